#include "app/actions/Actions.h"

#include "app/Theme.h"
#include "app/inspector/TypedField.h"
#include "viewport/widget/Viewport.h"

#include <QFile>
#include <QMainWindow>
#include <QMenuBar>

namespace tarn {
namespace {

QList<QKeySequence> sequencesOf(const QStringList& keys) {
    return {keys.begin(), keys.end()};
}

} // namespace

Actions::Actions(const Editor& editor, QMainWindow& window) : editor_(editor), table_(actionTable(editor_)) {
    for (const MenuSpec& spec : table_) {
        QMenu* menu = window.menuBar()->addMenu(spec.title);
        menu->setToolTipsVisible(true);
        for (const ActionSpec& action : spec.actions) {
            if (action.id.isEmpty()) {
                menu->addSeparator();
            } else {
                actions_[action.id] = make(action, *menu);
            }
        }
    }
    connect(&editor_.workspace, &Workspace::stateChanged, this, &Actions::refresh);
    connect(&editor_.workspace, &Workspace::selectionChanged, this, &Actions::refresh);
    connect(&editor_.viewport, &Viewport::toolChanged, this, &Actions::refresh);
    connect(&editor_.viewport, &Viewport::cameraMoved, this, &Actions::refresh);
    refresh();
}

QAction* Actions::make(const ActionSpec& spec, QMenu& menu) {
    QAction* action = spec.fill ? menu.addMenu(spec.text)->menuAction() : menu.addAction(spec.text);
    action->setObjectName(spec.id);
    action->setData(spec.tip);
    action->setCheckable(spec.checked != nullptr);
    if (QFile::exists(":/icons/" + spec.id + ".svg")) {
        action->setIcon(icon(spec.id));
        action->setIconVisibleInMenu(!spec.checked); // It would hide the tick.
    }
    action->setShortcuts(sequencesOf(spec.keys));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    if (const QString name = action->iconText(); !keys.isEmpty() || !spec.tip.isEmpty()) {
        action->setToolTip(plainTip((keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys)) +
                                    (spec.tip.isEmpty() ? "" : '\n' + spec.tip)));
    }
    if (QMenu* submenu = action->menu()) {
        connect(submenu, &QMenu::aboutToShow, this, [submenu, &spec] {
            submenu->clear();
            spec.fill(*submenu);
        });
        return action;
    }
    connect(action, &QAction::triggered, this, [this, &spec] {
        TypedField::finishTyping();
        // No action works on half of a drag, but these deal with one themselves or leave it be.
        static const QStringList mindsDrags{"undo",         "cancel",  "snap",    "grid",
                                            "mask-overlay", "zoom-in", "zoom-out"};
        if (!mindsDrags.contains(spec.id)) {
            editor_.document().interrupt();
        }
        if (!spec.enabled || spec.enabled()) {
            spec.run();
        }
        refresh();
    });
    return action;
}

void Actions::refresh() {
    QStringList taken;
    for (const MenuSpec& menu : table_) {
        for (const ActionSpec& spec : menu.actions) {
            taken += spec.keysNow ? spec.keysNow() : QStringList();
        }
    }
    for (const MenuSpec& menu : table_) {
        for (const ActionSpec& spec : menu.actions) {
            if (spec.enabled) {
                actions_[spec.id]->setEnabled(spec.enabled());
            }
            if (QStringList keys = spec.keys; !keys.isEmpty()) {
                keys.removeIf([&](const QString& key) { return taken.contains(key); });
                actions_[spec.id]->setShortcuts(sequencesOf(spec.keysNow ? spec.keysNow() : keys));
            }
            if (spec.checked) {
                actions_[spec.id]->setChecked(spec.checked());
            }
        }
    }
    const QUndoStack& stack = editor_.document().undoStack();
    actions_["undo"]->setText(tr("&Undo %1").arg(withoutMnemonic(stack.undoText())).trimmed());
    actions_["redo"]->setText(tr("&Redo %1").arg(withoutMnemonic(stack.redoText())).trimmed());
}

QList<QAction*> Actions::named(const QStringList& ids) {
    QList<QAction*> result;
    for (const QString& id : ids) {
        result.append(id.isEmpty() ? new QAction(this) : actions_.value(id));
        result.back()->setSeparator(id.isEmpty());
    }
    return result;
}

} // namespace tarn
