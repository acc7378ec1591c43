#pragma once

#include "app/Editor.h"
#include "app/actions/Keymap.h"

#include <QAction>
#include <QHash>

class QMainWindow;
class QMenu;

namespace tarn {

/// The one table of actions, from which come the menus, the toolbars and the shortcuts.
std::vector<MenuSpec> actionTable(const Editor& editor);

/// Makes the table's actions and the window's menus, and keeps their state up to date.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(const Editor& editor, QMainWindow& window);

    /// An empty id gives a separator.
    QList<QAction*> named(const QStringList& ids);
    const std::vector<MenuSpec>& table() const { return table_; }
    Keymap& keymap() { return keymap_; }

    /// Why an action is disabled, or nothing.
    QString obstacleTo(const ActionSpec& spec) const;
    /// Of the disabled action that has the key, with its name.
    QString obstacleTo(const QKeySequence& key) const;
    /// Puts an action's key in the place of its id in braces, as in "{brush} paints".
    QString withKeys(QString text) const;

private:
    QAction* make(const ActionSpec& spec, QMenu& menu);
    void refresh();
    void bindKeys();
    void describe(const ActionSpec& spec);

    const Editor& editor_;
    std::vector<MenuSpec> table_;
    QHash<QString, QAction*> actions_;
    QHash<const QAction*, QString> obstacles_;
    Keymap keymap_{table_};
    QStringList modesOn_; ///< The ids of the actions whose modes hold.
};

} // namespace tarn
