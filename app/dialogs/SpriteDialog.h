#pragma once

#include "app/dialogs/History.h"
#include "model/Result.h"
#include "model/SpriteDraft.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tarn {

class AnimationList;
class Assets;
class CutBar;
class FrameNumbers;
class FrameStrip;
class SheetView;
class SpritePreview;

/// Picks a sprite's picture, animations and pivot on its sheet.
class SpriteDialog : public QDialog {
    Q_OBJECT

public:
    // What exec gives when the user wants something else made of the whole image.
    static constexpr int asGround = 2;
    static constexpr int asTileset = 3;

    /// With a name it makes a new definition, and asks what to call it. The assets are for frames that have an
    /// image of their own.
    SpriteDialog(Sprite sprite, ImagePtr image, const std::optional<QString>& name, QWidget* parent,
                 const Assets* assets = nullptr);

    /// For an override, which cannot hold frames.
    void offerStillOnly();

    /// Without a rect or a pivot where the default is the same.
    Sprite sprite() const { return draft_.sprite(); }
    /// The sprite or, where it spans cells that have gaps between them, one for each cell, closed up.
    std::vector<Sprite> pieces() const;
    QString name() const;
    std::map<std::string, std::string> renamedAnimations() const { return draft_.renamed(); }

    /// Asks first, if animations would be lost.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Revision = std::function<void(SpriteDraft&)>;

    QWidget* buildSide();
    void connectSheet();
    void connectControls();
    void guessHowToCut(bool isNew);

    void revise(const Revision& revision);
    /// Each starts from the draft as it was before the drag.
    void reviseInDrag(const Revision& revision);
    void endDrag(bool keeps);
    void step(bool back);
    void pickArea(SpriteDraft& draft, const PixelRect& area, bool adds) const;
    void movePivot(SpriteDraft& draft, vec2 by) const;
    void askForColorKey(bool asks);
    std::optional<Error> importAseprite(const Path& json);

    ImagePtr imageOf(const Path& src) const;
    SpriteDraft draftOf(Sprite sprite) const;
    /// The first that is selected.
    std::optional<size_t> heldFrame() const;
    QString hint() const;
    void refresh();

    Path src_;
    ImagePtr image_;
    const Assets* assets_;
    std::optional<Color> shownKey_;
    SpriteDraft draft_;
    std::optional<SpriteDraft> beforeDrag_;
    History<SpriteDraft> history_;
    bool isPickingKey_ = false;
    bool hasDraggedArea_ = false;
    /// Whether a drag along a row of separate figures starts an animation by itself.
    bool guessesAnimation_ = false;
    /// Whether a drag replaces the frames of the animation that is shown, which the user has just chosen.
    bool refills_ = false;
    QString notice_; ///< Takes the place of the hint until the next change.

    CutBar* cut_;
    SheetView* sheet_;
    FrameStrip* strip_;
    SpritePreview* preview_;
    AnimationList* animations_;
    QLineEdit* name_ = nullptr;
    FrameNumbers* numbers_;
    QCheckBox* onlySelected_;
    QLabel* hint_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace tarn
