#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QLayout;
class QSpinBox;
class QToolButton;
class QWidget;

// The small parts that the picture dialogs are made of.
namespace tarn {

QSpinBox* numberBox(const QString& name, int least, int most);
QLayout* sideBySide(std::initializer_list<QWidget*> widgets);

/// An action whose keys work anywhere in the dialog.
QAction* dialogAction(QWidget* dialog, const QString& iconName, const QString& text,
                      const QList<QKeySequence>& keys, const std::function<void()>& run);
/// It leaves the keyboard where it is.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QAction* undoActionFor(QWidget* dialog, const std::function<void()>& undo);
QAction* redoActionFor(QWidget* dialog, const std::function<void()>& redo);

} // namespace tarn
