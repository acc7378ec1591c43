#pragma once

#include "model/Definition.h"
#include "model/Image.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace tarn {

class SheetView;

/// Picks a sprite's rect and pivot on its sheet.
class SpriteDialog : public QDialog {
    Q_OBJECT

public:
    // What exec gives when the user wants something else made of the whole image.
    static constexpr int asGround = 2;
    static constexpr int asTileset = 3;

    /// With a name it makes a new definition, and asks what to call it.
    SpriteDialog(Sprite sprite, const ImagePtr& image, const std::optional<QString>& name, QWidget* parent);

    /// Without a rect or a pivot where the default is the same.
    Sprite sprite() const;
    /// The sprite or, where it spans cells that have gaps between them, one for each cell, closed up.
    std::vector<Sprite> pieces() const;
    QString name() const;

private:
    void showPicked();
    void takeTyped();

    Sprite sprite_;
    PixelRect whole_;
    SheetView* sheet_;
    QLineEdit* name_ = nullptr;
    std::array<QSpinBox*, 6> numbers_{}; ///< The rect, then the pivot.
};

} // namespace tarn
