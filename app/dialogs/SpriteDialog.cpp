#include "app/dialogs/SpriteDialog.h"

#include "app/Theme.h"
#include "app/dialogs/SheetView.h"
#include "io/QtText.h"
#include "model/Limits.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tarn {
namespace {

QSpinBox* spinBox(const QString& name, int least) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(least, limits::imageSide);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

QLayout* pairOf(QWidget* first, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first);
    row->addWidget(second);
    return row;
}

} // namespace

SpriteDialog::SpriteDialog(Sprite sprite, const ImagePtr& image, const std::optional<QString>& name,
                           QWidget* parent)
    : QDialog(parent), sprite_(std::move(sprite)), whole_(image->rect()), sheet_(new SheetView(image)),
      numbers_{spinBox(tr("Left"), 0),
               spinBox(tr("Top"), 0),
               spinBox(tr("Width"), 1),
               spinBox(tr("Height"), 1),
               spinBox(tr("Pivot X"), -limits::imageSide),
               spinBox(tr("Pivot Y"), -limits::imageSide)} {
    setWindowTitle(tr("Sprite from %1").arg(toQt(sprite_.src.fileName())));
    resize(1000, 680);
    auto* form = new QFormLayout;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (name) {
        name_ = new QLineEdit(*name);
        name_->selectAll();
        form->addRow(tr("Name"), name_);
        QPushButton* tiles = buttons->addButton(tr("Use as a Tileset…"), QDialogButtonBox::ResetRole);
        connect(tiles, &QPushButton::clicked, this, [this] { done(asTileset); });
        QPushButton* ground =
            buttons->addButton(tr("Lay Whole Image on the Ground"), QDialogButtonBox::ResetRole);
        connect(ground, &QPushButton::clicked, this, [this] { done(asGround); });
    } else {
        const PixelRect rect = sprite_.rect.value_or(whole_);
        sheet_->setSprite(rect, sprite_.pivot.value_or(defaultPivot(rect)));
    }
    form->addRow(tr("Corner"), pairOf(numbers_[0], numbers_[1]));
    form->addRow(tr("Size"), pairOf(numbers_[2], numbers_[3]));
    form->addRow(tr("Pivot"), pairOf(numbers_[4], numbers_[5]));

    const std::array cells{spinBox(tr("Cell width"), 0), spinBox(tr("Cell height"), 0),
                           spinBox(tr("Cell spacing"), 0)};
    cells[0]->setSpecialValueText(tr("none"));
    cells[1]->setSpecialValueText(tr("same"));
    form->addItem(new QSpacerItem(0, 12));
    form->addRow(tr("Cells"), pairOf(cells[0], cells[1]));
    form->addRow(tr("Spacing"), cells[2]);
    for (QSpinBox* box : cells) {
        connect(box, &QSpinBox::valueChanged, this, [=, this] {
            sheet_->setCells({cells[0]->value(), cells[cells[1]->value() > 0 ? 1 : 0]->value()},
                             cells[2]->value());
        });
    }
    QLabel* help = plainLabel(
        tr("Click a figure, or drag a box around it. If the sheet is a grid, give its cell size first.\n\n"
           "Drag the blue dot to where it stands: water mirrors it about that line.\n\n"
           "The wheel zooms, and the middle button pans."),
        true);
    help->setWordWrap(true);
    form->addItem(new QSpacerItem(0, 12));
    form->addRow(help);

    auto* side = new QWidget;
    side->setLayout(form);
    side->setFixedWidth(250);
    auto* layout = new QGridLayout(this);
    layout->addWidget(sheet_, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    for (QSpinBox* box : numbers_) {
        connect(box, &QSpinBox::valueChanged, this, &SpriteDialog::takeTyped);
    }
    connect(sheet_, &SheetView::picked, this, &SpriteDialog::showPicked);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPicked();
    (name_ ? static_cast<QWidget*>(name_) : numbers_[0])->setFocus();
}

void SpriteDialog::showPicked() {
    const PixelRect rect = sheet_->spriteRect();
    const ivec2 pivot = sheet_->pivot();
    for (size_t i = 0; const int number : {rect.x, rect.y, rect.width, rect.height, pivot.x, pivot.y}) {
        const QSignalBlocker quiet(numbers_[i]);
        numbers_[i++]->setValue(number);
    }
}

void SpriteDialog::takeTyped() {
    const PixelRect rect{numbers_[0]->value(), numbers_[1]->value(), numbers_[2]->value(),
                         numbers_[3]->value()};
    if (rect.size() == sheet_->spriteRect().size()) {
        sheet_->setSprite(rect, vec2(numbers_[4]->value(), numbers_[5]->value()));
        return;
    }
    sheet_->setSprite(rect, glm::floor(defaultPivot(rect)));
    for (const int axis : {0, 1}) {
        const QSignalBlocker quiet(numbers_[4 + axis]);
        numbers_[4 + axis]->setValue(static_cast<int>(sheet_->pivot()[axis]));
    }
}

Sprite SpriteDialog::sprite() const {
    Sprite result = sprite_;
    const PixelRect rect = sheet_->spriteRect();
    result.rect = rect == whole_ ? std::nullopt : std::optional(rect);
    result.pivot = sheet_->pivot() == defaultPivot(rect) ? std::nullopt : std::optional(sheet_->pivot());
    return result;
}

std::vector<Sprite> SpriteDialog::pieces() const {
    const PixelRect rect = sheet_->spriteRect();
    const ivec2 cell = sheet_->cellSize();
    const ivec2 pitch = glm::max(cell + sheet_->spacing(), 1);
    const ivec2 count = (rect.size() + sheet_->spacing()) / pitch;
    const bool isWholeCells =
        rect.start() % pitch == ivec2(0) && count * pitch - sheet_->spacing() == rect.size();
    if (cell.x == 0 || sheet_->spacing() == 0 || !isWholeCells || count == ivec2(1)) {
        return {sprite()};
    }
    const ivec2 gapsBefore = glm::clamp(ivec2(sheet_->pivot()) / pitch, ivec2(0), count - 1);
    const vec2 pivot = sheet_->pivot() - vec2(gapsBefore * sheet_->spacing());
    std::vector<Sprite> result;
    for (int i = 0; i < count.x * count.y; ++i) {
        const ivec2 place(i % count.x, i / count.x);
        const ivec2 corner = rect.start() + place * pitch;
        result.push_back({sprite_.src, PixelRect::between(corner, corner + cell), pivot - vec2(place * cell)});
    }
    return result;
}

QString SpriteDialog::name() const {
    return name_ ? name_->text().trimmed() : QString();
}

} // namespace tarn
