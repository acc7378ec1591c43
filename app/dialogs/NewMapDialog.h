#pragma once

#include "model/Map.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QToolButton;

namespace tarn {

/// Asks for a new map's kind, its name and its project folder.
class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(const Path& folder, QWidget* parent);

    Projection projection() const;
    Path project() const;
    Path file() const;

private:
    /// Why the map cannot be made as it is named, or nothing.
    QString obstacle() const;

    QToolButton* flat_;
    QLineEdit* name_;
    QLineEdit* folder_;
};

} // namespace tarn
