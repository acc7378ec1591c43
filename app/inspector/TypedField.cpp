#include "app/inspector/TypedField.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTimer>

namespace tarn {

TypedField::TypedField() {
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            const QString typed = text();
            restore(); // It stays so if what was typed is refused.
            emit entered(typed);
        }
    });
}

void TypedField::showText(const std::optional<QString>& text) {
    if (std::exchange(shown_, text) != text && !isModified()) {
        restore();
    }
    setPlaceholderText(text ? QString() : tr("mixed"));
}

void TypedField::finishTyping() {
    if (auto* field = qobject_cast<TypedField*>(QApplication::focusWidget())) {
        emit field->editingFinished();
    }
}

void TypedField::restore() {
    setText(shown_.value_or(QString()));
    setCursorPosition(0);
    if (hasFocus()) {
        selectAll();
    }
}

bool TypedField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        // With nothing typed, undo means the map's.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void TypedField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        emit editingFinished();
        emit stepped(key == Qt::Key_Up ? 1 : -1);
    } else if (key == Qt::Key_Escape) {
        restore();
        clearFocus();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit editingFinished();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TypedField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) { // After the click has placed the cursor.
        QTimer::singleShot(0, this, [this] {
            if (!isModified()) {
                selectAll();
            }
        });
    }
}

} // namespace tarn
