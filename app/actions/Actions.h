#pragma once

#include "app/Editor.h"

#include <QAction>
#include <QHash>

class QMainWindow;
class QMenu;

namespace tarn {

struct ActionSpec {
    QString id; ///< Also its icon's name, if there is such an icon. Empty for a separator.
    QString text;
    QStringList keys;
    std::function<void()> run;
    std::function<bool()> enabled;
    std::function<bool()> checked;
    QString tip;
    /// For a key whose meaning depends on the mode. While this gives a key, no other action has it.
    std::function<QStringList()> keysNow;
    /// For a submenu, whose entries depend on the moment.
    std::function<void(QMenu&)> fill;
};

struct MenuSpec {
    QString title;
    std::vector<ActionSpec> actions;
};

/// The one table of actions, from which come the menus, the toolbars and the shortcuts.
std::vector<MenuSpec> actionTable(const Editor& editor);

/// Makes the table's actions and the window's menus, and keeps their state up to date.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(const Editor& editor, QMainWindow& window);

    /// An empty id gives a separator.
    QList<QAction*> named(const QStringList& ids);

private:
    QAction* make(const ActionSpec& spec, QMenu& menu);
    void refresh();

    const Editor& editor_;
    std::vector<MenuSpec> table_;
    QHash<QString, QAction*> actions_;
};

} // namespace tarn
