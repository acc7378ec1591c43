#pragma once

#include "app/Theme.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QShortcut>
#include <QVBoxLayout>

namespace tarn {

/// Lays a panel out as a search field over a view, and returns the field. Down leads from it to the first
/// result.
inline QLineEdit* addSearchField(QWidget* panel, QAbstractItemView* view, const QString& prompt) {
    auto* field = new QLineEdit;
    field->setProperty("search", true);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    const auto toResults = [view] {
        view->setFocus(Qt::TabFocusReason);
        if (!view->currentIndex().isValid()) {
            view->setCurrentIndex(view->model()->index(0, 0));
        }
    };
    if (view->focusPolicy() != Qt::NoFocus) {
        new QShortcut(Qt::Key_Down, field, view, toResults, Qt::WidgetShortcut);
    }
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(field);
    column->addWidget(view);
    return field;
}

} // namespace tarn
