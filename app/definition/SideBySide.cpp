#include "app/definition/SideBySide.h"

#include "app/definition/DefinitionEditor.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>

namespace tarn {

SideBySide::SideBySide(QMainWindow& window, const Workspace& workspace, DefinitionEditor* editor,
                       QDockWidget* inspector)
    : window_(window), workspace_(workspace), editor_(editor), inspector_(inspector) {
    setHandleWidth(3);

    addWidget(window.takeCentralWidget());
    addWidget(editor);
    setCollapsible(1, false);
    window.installEventFilter(this);
    connect(editor, &DefinitionEditor::opened, this, &SideBySide::makeRoom);
    connect(editor, &DefinitionEditor::closed, this, [this] {
        setSizes({1, 0});
        window_.restoreState(layoutBefore_);
    });
}

void SideBySide::makeRoom() {
    constexpr int roomForAll = 1900;
    layoutBefore_ = window_.saveState();
    // A map that only shows the definition has nothing to add to the preview.
    const bool isAlone = workspace_.active().isPreview();
    const int inspectorWidth = inspector_->width();
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        if ((isAlone || window_.width() < roomForAll) && !dock->isFloating() && dock != inspector_ &&
            window_.dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
            dock->hide();
        }
    }
    inspector_->show();
    inspector_->raise();
    window_.resizeDocks({inspector_}, {inspectorWidth}, Qt::Horizontal);
    setSizes({isAlone ? 0 : 3800, 6200}); // As shares.
}

/// The layout that is remembered is the one without the editor.
bool SideBySide::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        editor_->finish();
    }
    return false;
}

} // namespace tarn
