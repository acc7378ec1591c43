#pragma once

#include "model/Path.h"

#include <QLineEdit>

namespace tarn {

/// A folder's name, typed or browsed for. It need not exist.
class FolderField : public QWidget {
    Q_OBJECT

public:
    FolderField(const QString& name, const Path& proposed);

    /// Empty if nothing is typed.
    Path folder() const;
    QLineEdit* const text = new QLineEdit;
};

/// Empty if the user cancels.
Path chooseFolder(QWidget* parent, const QString& title, const QString& choice, const Path& proposed);

} // namespace tarn
