#pragma once

#include "model/scene/WaterChoice.h"
#include "model/tiles/TileChoice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QRadioButton;

namespace tarn {

/// Shows the tiles that a map uses, and asks which of their pixels are water.
class WaterDialog : public QDialog {
    Q_OBJECT

public:
    /// If the mask has been painted, it offers to keep that.
    WaterDialog(const Scene& scene, const TileChoice& inHand, bool isPainted, QWidget* parent);

    const WaterChoice& choice() const { return choice_; }
    bool keepsPainted() const;

private:
    class Sheet;

    QComboBox* makeTerrainList(const TileChoice& inHand);
    void pick(int number, Color color, bool removes);
    void showChoice();

    const Scene& scene_;
    WaterChoice choice_;
    Sheet* sheet_;
    QRadioButton* byColor_;
    QCheckBox* keeps_;
    QPushButton* fill_ = nullptr;
};

} // namespace tarn
