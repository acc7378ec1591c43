#pragma once

#include "model/Map.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QToolButton;

namespace tarn {

class FolderField;

/// Asks for a new map's kind, its name and its project folder.
class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(const Path& folder, Projection kind, QWidget* parent);

    Projection projection() const;
    Path project() const;
    Path file() const;
    bool takesStarterArt() const;

private:
    /// Why the map cannot be made as it is named, or nothing.
    QString obstacle() const;

    QToolButton* flat_;
    QLineEdit* name_;
    FolderField* folder_;
    QCheckBox* starter_;
};

} // namespace tarn
