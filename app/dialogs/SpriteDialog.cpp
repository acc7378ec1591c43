#include "app/dialogs/SpriteDialog.h"

#include "app/Theme.h"
#include "app/dialogs/AnimationList.h"
#include "app/dialogs/Controls.h"
#include "app/dialogs/CutBar.h"
#include "app/dialogs/FrameNumbers.h"
#include "app/dialogs/FrameStrip.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/SheetView.h"
#include "io/Aseprite.h"
#include "io/QtText.h"
#include "model/Assets.h"
#include "model/tiles/SheetGuess.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QToolButton>

namespace tarn {

SpriteDialog::SpriteDialog(Sprite sprite, ImagePtr image, const std::optional<QString>& name, QWidget* parent,
                           const Assets* assets)
    : QDialog(parent), src_(sprite.src), image_(std::move(image)), assets_(assets),
      draft_(draftOf(std::move(sprite))), cut_(new CutBar), sheet_(new SheetView), strip_(new FrameStrip),
      preview_(new SpritePreview), animations_(new AnimationList), name_(name ? new QLineEdit(*name) : nullptr),
      numbers_(new FrameNumbers), onlySelected_(new QCheckBox(tr("In the selected frames only"))),
      hint_(plainLabel({}, true)), undo_(undoActionFor(this, [this] { step(true); })),
      redo_(redoActionFor(this, [this] { step(false); })) {
    setWindowTitle(tr("Sprite from %1").arg(toQt(src_.fileName())));
    resize(QSize(1100, 740).boundedTo(screen()->availableSize() - QSize(60, 90)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (name) {
        QPushButton* tiles = buttons->addButton(tr("Use as a Tileset…"), QDialogButtonBox::ResetRole);
        connect(tiles, &QPushButton::clicked, this, [this] { done(asTileset); });
        QPushButton* ground =
            buttons->addButton(tr("Lay Whole Image on the Ground"), QDialogButtonBox::ResetRole);
        connect(ground, &QPushButton::clicked, this, [this] { done(asGround); });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    hint_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* layout = new QGridLayout(this);
    layout->addLayout(sideBySide({cut_, buttonFor(undo_), buttonFor(redo_)}), 0, 0);
    layout->addWidget(sheet_, 1, 0);
    layout->addWidget(hint_, 2, 0);
    layout->addWidget(strip_, 3, 0);
    layout->addWidget(buildSide(), 0, 1, 4, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    connectSheet();
    connectControls();
    guessHowToCut(name.has_value());
    refresh();
    (name_ ? static_cast<QWidget*>(name_) : sheet_)->setFocus();
}

QWidget* SpriteDialog::buildSide() {
    auto* form = new QFormLayout;
    if (name_) {
        name_->setAccessibleName(tr("Name"));
        name_->selectAll();
        form->addRow(tr("Name"), name_);
    }
    onlySelected_->setAccessibleName(onlySelected_->text());
    onlySelected_->setToolTip(tr("Otherwise the pivot moves in every frame of every animation."));
    form->addRow(preview_);
    form->addRow(numbers_);
    form->addRow(onlySelected_);
    auto* side = new QWidget;
    side->setFixedWidth(280);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 0, 0, 0);
    column->addLayout(form);
    column->addWidget(animations_, 1);
    column->addStretch();
    return side;
}

void SpriteDialog::connectSheet() {
    connect(sheet_, &SheetView::clicked, this, [this](const PixelRect& piece) {
        revise([&](SpriteDraft& draft) {
            draft.shown() < 0 ? draft.pickStill(piece, sheet_->sheet())
                              : draft.pickFrames({piece}, sheet_->grid().has_value(), false, sheet_->sheet());
        });
    });
    connect(sheet_, &SheetView::rightClicked, this, [this](ivec2 pixel) {
        const auto isThere = [&](const Frame& frame) {
            return frame.src.empty() && frame.rect->contains(pixel);
        };
        if (draft_.shown() >= 0 && std::ranges::any_of(draft_.frames(), isThere)) {
            revise([&](SpriteDraft& draft) { std::erase_if(draft.frames(), isThere); });
        }
    });
    connect(sheet_, &SheetView::areaDragged, this, [this](const PixelRect& area, bool adds) {
        hasDraggedArea_ = true;
        strip_->select({});
        reviseInDrag([&](SpriteDraft& draft) { pickArea(draft, area, adds); });
    });
    const auto dragPivot = [this](vec2 by) { reviseInDrag([&](SpriteDraft& draft) { movePivot(draft, by); }); };
    connect(sheet_, &SheetView::pivotDragged, this, dragPivot);
    connect(preview_, &SpritePreview::pivotDragged, this, dragPivot);
    connect(sheet_, &SheetView::dragEnded, this, &SpriteDialog::endDrag);
    connect(preview_, &SpritePreview::dragEnded, this, &SpriteDialog::endDrag);
    connect(sheet_, &SheetView::pixelGiven, this, [this](ivec2 pixel) {
        const Color color = image_->at(pixel);
        revise([&](SpriteDraft& draft) { draft.colorKey = Color{color.r, color.g, color.b}; });
        askForColorKey(false);
    });
}

void SpriteDialog::connectControls() {
    connect(cut_, &CutBar::gridChanged, this, [this] {
        sheet_->setGrid(cut_->grid());
        hint_->setText(hint());
    });
    connect(cut_, &CutBar::colorKeyPickAsked, this, &SpriteDialog::askForColorKey);
    connect(cut_, &CutBar::colorKeyTicked, this, [this](bool on) {
        const Color corner = image_->at({0, 0});
        const Color key = guessTileset(*image_).colorKey.value_or(Color{corner.r, corner.g, corner.b});
        revise([&](SpriteDraft& draft) { draft.colorKey = on ? std::optional(key) : std::nullopt; });
    });
    connect(strip_, &FrameStrip::selectionChanged, this, &SpriteDialog::refresh);
    connect(strip_, &FrameStrip::revised, this, [this](const FrameStrip::Revision& revision) {
        revise([&](SpriteDraft& draft) { revision(draft.frames()); });
    });
    connect(animations_, &AnimationList::revised, this, &SpriteDialog::revise);
    connect(animations_, &AnimationList::chosen, this, [this](int index) {
        draft_.show(index);
        refills_ = true;
        notice_.clear();
        strip_->select({});
        refresh();
    });
    connect(animations_, &AnimationList::importAsked, this, [this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Import from Aseprite"), toQt(src_.folder()),
                                                          tr("Aseprite's sheet data (*.json)"));
        if (const auto fault = file.isEmpty() ? std::nullopt : importAseprite(toPath(file))) {
            showError(this, tr("The animations could not be imported."), *fault);
        }
    });
    connect(numbers_, &FrameNumbers::pivotMoved, this,
            [this](vec2 by) { revise([&](SpriteDraft& draft) { movePivot(draft, by); }); });
    connect(numbers_, &FrameNumbers::rectTyped, this, [this](const PixelRect& rect) {
        revise([&](SpriteDraft& draft) { draft.setRect(heldFrame().value_or(0), rect); });
    });
}

void SpriteDialog::guessHowToCut(bool isNew) {
    const Tileset asTiles = guessTileset(*image_);
    const bool isBlank = isNew && !draft_.sprite().rect && draft_.animations().empty();
    if (isBlank) {
        draft_.colorKey = asTiles.colorKey;
    }
    shownKey_ = draft_.colorKey;
    sheet_->setSheet(imageOf(src_));
    cut_->offerGrid({asTiles.tileSize, asTiles.margin, asTiles.spacing});
    cut_->useGrid(guessGrid(sheet_->sheet()));
    guessesAnimation_ = draft_.animations().empty();
    if (isBlank) {
        draft_.pickStill(image_->rect(), sheet_->sheet());
        const Path json = asepriteFileBeside(src_);
        if (const auto fault = json.empty() ? std::nullopt : importAseprite(json)) {
            notice_ = tr("%1 was not imported: %2").arg(toQt(json.fileName()), toQt(fault->cause));
        }
    }
}

void SpriteDialog::offerStillOnly() {
    cut_->hideColorKey();
    animations_->hide();
    strip_->hide();
    onlySelected_->hide();
    guessesAnimation_ = false;
    refresh();
}

std::optional<Error> SpriteDialog::importAseprite(const Path& json) {
    const Result<Sprite> read = readAsepriteFor(json, src_, image_->size);
    if (!read) {
        return read.error();
    }
    revise([&](SpriteDraft& draft) { draft.merge(draftOf(*read)); });
    notice_ = tr("The frames and animations come from %1.").arg(toQt(json.fileName()));
    refresh();
    return std::nullopt;
}

void SpriteDialog::revise(const Revision& revision) {
    reviseInDrag(revision);
    endDrag(true);
}

void SpriteDialog::reviseInDrag(const Revision& revision) {
    beforeDrag_ = beforeDrag_.value_or(draft_);
    draft_ = *beforeDrag_;
    revision(draft_);
    notice_.clear();
    refresh();
}

void SpriteDialog::endDrag(bool keeps) {
    if (std::optional<SpriteDraft> before = std::exchange(beforeDrag_, std::nullopt); before && keeps) {
        history_.record(std::move(*before));
        refills_ = false;
    } else if (before) {
        draft_ = std::move(*before);
    }
    guessesAnimation_ = guessesAnimation_ && draft_.animations().empty();
    refresh();
}

void SpriteDialog::step(bool back) {
    back ? history_.undo(draft_) : history_.redo(draft_);
    refills_ = false;
    refresh();
}

void SpriteDialog::reject() {
    if (!history_.canUndo() || draft_.animations().empty()) {
        QDialog::reject();
    } else if (const auto answer =
                   ask(this, tr("Keep your changes to this sprite?"),
                       tr("Its animations and all else that you did here are lost if you discard them."),
                       {tr("Keep"), tr("Discard")})) {
        done(*answer == 0 ? Accepted : Rejected);
    }
}

void SpriteDialog::pickArea(SpriteDraft& draft, const PixelRect& area, bool adds) const {
    const std::vector<PixelRect> found = sheet_->piecesIn(area);
    const bool areCells = sheet_->grid().has_value();
    const bool startsFirst = guessesAnimation_ && areCells && found.size() > 1 &&
                             area.height == found.front().height && !areJoined(sheet_->sheet(), found);
    const bool startsAnother =
        draft.shown() >= 0 && !draft.frames().empty() && !found.empty() && !adds && !refills_;
    if (startsFirst || startsAnother) {
        draft.addAnimation();
    }
    if (draft.shown() >= 0) {
        draft.pickFrames(found, areCells, !adds, sheet_->sheet());
    } else if (!area.empty()) {
        draft.pickStill(area, sheet_->sheet());
    }
}

void SpriteDialog::movePivot(SpriteDraft& draft, vec2 by) const {
    if (!onlySelected_->isEnabled() || !onlySelected_->isChecked()) {
        draft.movePivots(by);
        return;
    }
    for (const int row : strip_->selection()) {
        *draft.frames()[row].pivot += by;
    }
}

void SpriteDialog::askForColorKey(bool asks) {
    isPickingKey_ = asks;
    sheet_->askForPixel(asks);
    refresh();
}

void SpriteDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && isPickingKey_) {
        askForColorKey(false);
    } else if (name_ && !event->text().isEmpty() && event->text().front().isLetterOrNumber()) {
        // Typing names the sprite, though a click on the sheet took the focus.
        name_->setFocus(Qt::TabFocusReason);
        name_->insert(event->text());
    } else if (!isEnter ||
               !qobject_cast<QSpinBox*>(QApplication::focusWidget())) { // There it only ends a number.
        QDialog::keyPressEvent(event);
    }
}

ImagePtr SpriteDialog::imageOf(const Path& src) const {
    if (src == src_) {
        return shownKey_ ? std::make_shared<const Image>(image_->without(*shownKey_)) : image_;
    }
    const ImagePtr own = assets_ ? assets_->keyedImage(src, shownKey_) : nullptr;
    return own ? own : placeholderImage();
}

SpriteDraft SpriteDialog::draftOf(Sprite sprite) const {
    return {std::move(sprite), [this](const Path& src) { return imageOf(src)->rect(); }};
}

std::optional<size_t> SpriteDialog::heldFrame() const {
    const std::vector<int> rows = strip_->selection();
    return rows.empty() ? std::nullopt : std::optional<size_t>(rows.front());
}

QString SpriteDialog::hint() const {
    const QString foot =
        ' ' + tr("Drag the blue dot to where it stands. The wheel zooms, and the middle button pans.");
    if (isPickingKey_) {
        return tr("Click the colour that should be clear.");
    }
    if (!notice_.isEmpty()) {
        return notice_;
    }
    if (draft_.shown() >= 0) {
        const QString drag =
            draft_.frames().empty() ? tr("Drag along a row for the frames.")
            : refills_ ? tr("A drag along a row replaces these frames, or with Shift adds to them.")
                       : tr("A drag along a row makes another animation, or with Shift adds to this one.");
        return drag + ' ' + tr("A click adds a frame, and a right click removes it.") + foot;
    }
    return (guessesAnimation_ && sheet_->grid()
                ? tr("Click a figure for a still picture, or drag along a row of them for an animation.")
                : tr("Click a figure, or drag a box around it.")) +
           foot;
}

void SpriteDialog::refresh() {
    if (std::exchange(shownKey_, draft_.colorKey) != draft_.colorKey) {
        sheet_->setSheet(imageOf(src_));
        if (!cut_->grid()) { // The figures may show only now.
            cut_->useGrid(guessGrid(sheet_->sheet()));
        }
    }
    const bool isAnimation = draft_.shown() >= 0;
    std::vector<FramePicture> pictures;
    for (const Frame& frame : draft_.frames()) {
        const QImage whole =
            asQImage(frame.src.empty() || frame.src == src_ ? sheet_->sheet() : *imageOf(frame.src));
        const PixelRect& rect = *frame.rect;
        pictures.push_back({rect.empty() ? QImage() : whole.copy(rect.x, rect.y, rect.width, rect.height),
                            *frame.pivot, frame.milliseconds});
    }
    strip_->showFrames(isAnimation ? pictures : std::vector<FramePicture>());
    preview_->showFrames(std::move(pictures), heldFrame());
    sheet_->showFrames(draft_.frames(), isAnimation);
    cut_->showColorKey(draft_.colorKey, isPickingKey_);
    animations_->showDraft(draft_);
    onlySelected_->setEnabled(heldFrame().has_value());
    numbers_->showFrame(draft_.frames().empty() ? nullptr : &draft_.frames()[heldFrame().value_or(0)],
                        !isAnimation || strip_->selection().size() == 1);
    undo_->setEnabled(history_.canUndo() && !beforeDrag_);
    redo_->setEnabled(history_.canRedo() && !beforeDrag_);
    hint_->setText(hint());
}

std::vector<Sprite> SpriteDialog::pieces() const {
    Sprite spelledOut = sprite();
    if (hasDraggedArea_) { // Otherwise the whole of a sheet is one picture, however many cells it has.
        spelledOut.rect = spelledOut.rect.value_or(image_->rect());
    }
    const std::vector<Sprite> cells =
        sheet_->grid() ? closedUp(spelledOut, *sheet_->grid()) : std::vector<Sprite>();
    return cells.size() > 1 ? cells : std::vector{sprite()};
}

QString SpriteDialog::name() const {
    return name_ ? name_->text().trimmed() : QString();
}

} // namespace tarn
