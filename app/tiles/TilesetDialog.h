#pragma once

#include "model/Image.h"
#include "model/tiles/Tileset.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace tarn {

/// Sets how a sheet is cut into tiles, and shows the grid on it.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    TilesetDialog(Tileset tileset, ImagePtr sheet, QWidget* parent);

    const Tileset& tileset() const { return tileset_; }

private:
    class GridView;

    /// Edits a number of the tileset, within the range of its field.
    QSpinBox* boxFor(const QString& name, std::string_view field, int& number);
    void setKey(std::optional<Color> key);
    void showGrid();

    Tileset tileset_;
    ImagePtr sheet_;
    GridView* view_;
    QCheckBox* keyed_;
    QLabel* summary_;
    QPushButton* ok_ = nullptr;
};

} // namespace tarn
