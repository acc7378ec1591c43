#pragma once

#include "app/Workspace.h"
#include "app/inspector/SectionView.h"
#include "viewport/tools/Tool.h"

#include <QHash>
#include <QTimer>

class QPushButton;
class QVBoxLayout;

namespace tarn {

class DefinitionEditor;

/// Edits the selection, the definition or the tiles in focus or, with none, the current layer and the map.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Workspace& workspace, const DefinitionEditor& definitionEditor);

    QSize sizeHint() const override { return {330, 600}; }
    /// Puts the cursor in the name of what is shown.
    void rename();
    void showPositionsIn(PositionUnit unit);

private:
    void refreshSoon();
    void refresh();
    void showSections(std::vector<Section> sections);
    void edit(FieldEditor::Phase phase, const QString& label, const std::function<Edit()>& make);

    Workspace& workspace_;
    const DefinitionEditor& definitionEditor_;
    QWidget* tilePreview_;
    QLabel* title_;
    QLabel* subtitle_;
    QPushButton* done_;
    QVBoxLayout* column_;
    std::vector<SectionView*> views_;
    std::vector<SectionView*> spareViews_; ///< Hidden, for when their kind of section comes back.
    QHash<QString, bool> openByTitle_;
    /// Runs while a refresh is due. A large selection waits for it, so that dragging that stays smooth.
    QTimer pending_;
    QString kindShown_;
    bool previewing_ = false;
    PositionUnit unit_ = PositionUnit::Metres;
    bool interrupted_ = false;
};

} // namespace tarn
