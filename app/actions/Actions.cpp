#include "app/actions/Actions.h"

#include "app/Theme.h"
#include "app/inspector/TypedField.h"
#include "viewport/widget/Viewport.h"

#include <QFile>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>

namespace tarn {

Actions::Actions(const Editor& editor, QMainWindow& window)
    : QObject(&window), editor_(editor), table_(actionTable(editor_)) {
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
    connect(&keymap_, &Keymap::changed, this, &Actions::bindKeys);
    bindKeys();
    refresh();
}

QAction* Actions::make(const ActionSpec& spec, QMenu& menu) {
    QAction* action = spec.fill ? menu.addMenu(spec.text)->menuAction() : menu.addAction(spec.text);
    action->setObjectName(spec.id);

    action->setCheckable(spec.checked != nullptr);
    if (QFile::exists(iconFile(spec.id))) {
        action->setIcon(icon(spec.id));
        action->setIconVisibleInMenu(!spec.checked); // It would hide the tick.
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
        if (obstacleTo(spec).isEmpty()) {
            spec.run();
        }
        refresh();
    });
    return action;
}

QString Actions::obstacleTo(const ActionSpec& spec) const {
    if (spec.needsMap && editor_.workspace.isEmpty()) {
        return tr("Open a map first.");
    }
    return !spec.need.isMet || spec.need.isMet() ? QString() : spec.need.advice;
}

QString Actions::obstacleTo(const QKeySequence& key) const {
    for (const ActionSpec& spec : specsOf(table_)) {
        if (const QAction* action = actions_[spec.id];
            !action->isEnabled() && action->shortcuts().contains(key)) {
            return tr("%1: %2").arg(plainName(spec.text), obstacleTo(spec));
        }
    }
    return {};
}

QString Actions::withKeys(QString text) const {
    static const QRegularExpression named(R"(\{([a-z0-9-]+)\})");
    for (const QRegularExpressionMatch& match : named.globalMatch(QString(text))) {
        text.replace(match.captured(),
                     keymap_.keysOf(match.captured(1)).value(0).toString(QKeySequence::NativeText));
    }
    return text;
}

void Actions::describe(const ActionSpec& spec) {
    QAction* action = actions_[spec.id];
    const QString key = keymap_.keysOf(spec.id).value(0).toString(QKeySequence::NativeText);
    QStringList lines{key.isEmpty() ? plainName(spec.text) : QString("%1 (%2)").arg(plainName(spec.text), key),
                      withKeys(spec.tip), obstacleTo(spec)};
    lines.removeAll(QString());
    action->setToolTip(lines.size() == 1 && key.isEmpty() ? QString() : plainTip(lines.join('\n')));
}

void Actions::bindKeys() {
    QList<QKeySequence> taken;
    for (const QString& id : modesOn_) {
        taken.append(keymap_.keysOf(id).value(0));
    }
    for (const ActionSpec& spec : specsOf(table_)) {
        QList<QKeySequence> keys = keymap_.keysOf(spec.id);
        if (!modesOn_.contains(spec.id)) {
            keys = keys.mid(spec.isInMode ? 1 : 0);
            keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        }
        actions_[spec.id]->setShortcuts(keys);
        describe(spec);
    }
}

void Actions::refresh() {
    QStringList modesOn;
    for (const ActionSpec& spec : specsOf(table_)) {
        QAction* action = actions_[spec.id];
        if (const QString obstacle = obstacleTo(spec);
            std::exchange(obstacles_[action], obstacle) != obstacle) {
            action->setEnabled(obstacle.isEmpty());
            describe(spec);
        }
        action->setChecked(spec.checked && spec.checked());
        if (spec.isInMode && spec.isInMode()) {
            modesOn.append(spec.id);
        }
    }
    if (std::exchange(modesOn_, modesOn) != modesOn) {
        bindKeys();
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
