#pragma once

#include <QLineEdit>

#include <optional>

namespace tarn {

/// A line of text that reports what was typed on Enter or on losing the focus, and forgets it on Esc.
class TypedField : public QLineEdit {
    Q_OBJECT

public:
    TypedField();

    /// With nothing, it shows that the values differ. It never replaces what is being typed.
    void showText(const std::optional<QString>& text);

    /// Has the field with the focus report what was typed in it, for actions that take no focus.
    static void finishTyping();

    QSize sizeHint() const override { return {40, QLineEdit::sizeHint().height()}; }

signals:
    void entered(const QString& text);
    /// Up is 1 and Down is -1.
    void stepped(int direction);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void restore();

    std::optional<QString> shown_;
};

} // namespace tarn
