#pragma once

#include "app/Theme.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace tarn {

/// Lays a panel out as a search field over a view, and returns the field.
inline QLineEdit* addSearchField(QWidget* panel, QWidget* view, const QString& prompt) {
    auto* field = new QLineEdit;
    field->setProperty("search", true);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(field);
    column->addWidget(view);
    return field;
}

} // namespace tarn
