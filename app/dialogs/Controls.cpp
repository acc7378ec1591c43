#include "app/dialogs/Controls.h"

#include "app/Theme.h"
#include "viewport/tools/Translation.h"

#include <QAction>
#include <QBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace tarn {

QSpinBox* numberBox(const QString& name, int least, int most) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(least, most);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

QLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

QAction* dialogAction(QWidget* dialog, const QString& iconName, const QString& text,
                      const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* action = new QAction(icon(iconName), text, dialog);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
    }
    dialog->addAction(action);
    QObject::connect(action, &QAction::triggered, dialog, run);
    return action;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    button->setToolButtonStyle(style);
    button->setIconSize({22, 22});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QAction* undoActionFor(QWidget* dialog, const std::function<void()>& undo) {
    return dialogAction(dialog, "undo", Text::tr("Undo"), {QKeySequence("Ctrl+Z")}, undo);
}

QAction* redoActionFor(QWidget* dialog, const std::function<void()>& redo) {
    return dialogAction(dialog, "redo", Text::tr("Redo"),
                        {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}, redo);
}

} // namespace tarn
