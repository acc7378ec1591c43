#include "app/MapTabs.h"

#include "app/Theme.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"

#include <QMouseEvent>

namespace tarn {

MapTabs::MapTabs(const Editor& editor) : editor_(editor) {
    setObjectName("maps");
    setAccessibleName(tr("Open maps"));
    setAutoHide(true);
    setDrawBase(false);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideMiddle);
    connect(this, &QTabBar::currentChanged, this, &MapTabs::turnTo);
    connect(this, &QTabBar::tabCloseRequested, this, &MapTabs::closeTab, Qt::QueuedConnection);

    const Workspace* workspace = &editor.workspace;
    connect(workspace, &Workspace::stateChanged, this, &MapTabs::refresh);
    connect(workspace, &Workspace::leaving, this,
            [=, this] { places_.insert_or_assign(&workspace->active(), editor_.viewport.place()); });
    connect(workspace, &Workspace::closing, this, [this](const OpenMap& map) { places_.erase(&map); });
    connect(workspace, &Workspace::activated, this, [=, this] {
        editor_.viewport.setDocument(workspace->document());
        if (const auto known = places_.find(&workspace->active()); known != places_.end()) {
            editor_.viewport.goTo(known->second);
        }
    });
    refresh();
}

void MapTabs::refresh() {
    const QSignalBlocker quiet(this);
    const auto& maps = editor_.workspace.maps();
    while (count() > std::ssize(maps)) {
        removeTab(count() - 1);
    }
    for (int index = 0; const std::unique_ptr<OpenMap>& map : maps) {
        if (const QString text = withoutMnemonic(map->title()) + (map->document.isModified() ? "*" : "");
            index == count()) {
            addTab(text);
        } else if (tabText(index) != text) {
            setTabText(index, text);
        }
        setTabToolTip(index, plainTip(toQt(map->origin())));
        if (map.get() == &editor_.workspace.active()) {
            setCurrentIndex(index);
        }
        ++index;
    }
}

void MapTabs::turnTo(int index) {
    TypedField::finishTyping();
    editor_.workspace.activate(*editor_.workspace.maps().at(index));
}

void MapTabs::closeTab(int index) {
    if (index >= 0 && index < count()) {
        OpenMap& front = editor_.workspace.active();
        const bool isBehind = editor_.workspace.maps()[index].get() != &front;
        turnTo(index);
        if (editor_.files.close() && isBehind) {
            editor_.workspace.activate(front);
        }
    }
}

void MapTabs::mouseReleaseEvent(QMouseEvent* event) {
    event->button() == Qt::MiddleButton ? closeTab(tabAt(event->position().toPoint()))
                                        : QTabBar::mouseReleaseEvent(event);
}

} // namespace tarn
