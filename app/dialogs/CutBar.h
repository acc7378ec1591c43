#pragma once

#include "model/Sheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QToolButton;

namespace tarn {

/// How a sheet is cut: by transparency or by a grid, and with which colour key.
class CutBar : public QWidget {
    Q_OBJECT

public:
    CutBar();

    std::optional<SheetGrid> grid() const;
    /// Fills in the numbers, for when the user turns to a grid.
    void offerGrid(const SheetGrid& grid);
    void useGrid(const std::optional<SheetGrid>& grid);
    void showColorKey(const std::optional<Color>& key, bool isPicking);
    void hideColorKey();

signals:
    void gridChanged();
    void colorKeyTicked(bool on);
    void colorKeyPickAsked(bool on);

private:
    QComboBox* mode_;
    QWidget* gridFields_;
    std::array<QSpinBox*, 4> numbers_; ///< Cell width and height, margin and spacing.
    QCheckBox* keyed_;
    QToolButton* swatch_;
};

} // namespace tarn
