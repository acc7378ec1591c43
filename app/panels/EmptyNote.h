#pragma once

#include "app/Theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QVBoxLayout>

namespace tarn {

/// Shows a text in the middle of a view whenever its model has no rows.
inline QLabel* addEmptyNote(QAbstractItemView* view, const QString& text) {
    QLabel* note = plainLabel(text, true);
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(view->viewport()))->addWidget(note);
    const QAbstractItemModel* model = view->model();
    const auto follow = [=] { note->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::modelReset, note, follow);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, note, follow);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, note, follow);
    follow();
    return note;
}

} // namespace tarn
