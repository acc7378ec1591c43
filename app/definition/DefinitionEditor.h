#pragma once

#include "app/definition/NodeCommands.h"

#include <QWidget>

class QKeyEvent;
class QMenu;

namespace tarn {

class NodeList;
class Preview;

/// A definition's tree and its preview; the inspector has its rows. It opens when the document's focus goes to
/// a definition, and stays until it is told to go, so that the map can be worked on beside it.
class DefinitionEditor : public QWidget {
    Q_OBJECT

public:
    explicit DefinitionEditor(const Editor& editor);
    ~DefinitionEditor() override;

    NodeIndices selectedNodes() const { return standIns_.selection(); }
    bool isOpen() const { return !standIns_.path().empty(); }
    void finish();

signals:
    void opened();
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A key of its own, or the id of the window's action whose keys it follows.
    struct Keys {
        QString own;
        QString twin;
    };
    struct Command {
        QString id; ///< Also its icon's name, if there is such an icon.
        QString text;
        Keys keys;
        std::function<void()> run;
        std::function<bool()> enabled;
        std::function<bool()> checked;
    };

    std::vector<Command> nodeCommands();
    std::vector<Command> viewCommands();
    void addCommand(const Command& command);
    QList<QAction*> named(const QStringList& ids);
    QWidget* toolBar(const QStringList& ids);
    QLayout* topRow();
    void layOut();

    void followFocus();
    void open(const Path& path);
    void shut();
    void takeFocus();
    void cancel();
    QAction* actionFor(const QKeyEvent& key) const;

    const Editor& editor_;
    StandIns standIns_;
    NodeCommands commands_{editor_, standIns_};
    NodeList* list_;
    Preview* preview_;
    QHash<QString, QAction*> actions_;
    std::optional<std::pair<Camera, Camera>> turn_; ///< The map's view before and after it made room for this.
};

} // namespace tarn
