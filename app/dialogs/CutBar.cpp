#include "app/dialogs/CutBar.h"

#include "app/Theme.h"
#include "app/dialogs/Controls.h"
#include "model/Limits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace tarn {

CutBar::CutBar()
    : mode_(new QComboBox), gridFields_(new QWidget),
      numbers_{numberBox(tr("Cell width"), 1, limits::imageSide),
               numberBox(tr("Cell height"), 1, limits::imageSide),
               numberBox(tr("Margin"), 0, limits::imageSide), numberBox(tr("Spacing"), 0, limits::imageSide)},
      keyed_(new QCheckBox(tr("Colour key"))), swatch_(new QToolButton) {
    mode_->addItems({tr("Cut by transparency"), tr("Cut by grid")});
    mode_->setAccessibleName(tr("Cut"));
    gridFields_->setLayout(
        sideBySide({plainLabel(tr("Cell")), numbers_[0], plainLabel("×"), numbers_[1], plainLabel(tr("Margin")),
                    numbers_[2], plainLabel(tr("Spacing")), numbers_[3]}));
    gridFields_->layout()->setContentsMargins(6, 0, 0, 0);
    for (QSpinBox* box : numbers_) {
        box->setFixedWidth(46);
        connect(box, &QSpinBox::valueChanged, this, &CutBar::gridChanged);
    }
    keyed_->setAccessibleName(keyed_->text());
    keyed_->setToolTip(tr("Makes the pixels of one colour clear."));
    swatch_->setAccessibleName(tr("Pick the colour key"));
    swatch_->setToolTip(tr("Click this, and then the colour on the sheet."));
    swatch_->setCheckable(true);
    swatch_->setIconSize({28, 16});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mode_);
    row->addWidget(gridFields_);
    row->addStretch();
    row->addWidget(keyed_);
    row->addWidget(swatch_);
    connect(mode_, &QComboBox::currentIndexChanged, this, [this](int index) {
        gridFields_->setVisible(index == 1);
        emit gridChanged();
    });
    connect(keyed_, &QCheckBox::clicked, this, &CutBar::colorKeyTicked);
    connect(swatch_, &QToolButton::clicked, this, &CutBar::colorKeyPickAsked);
}

std::optional<SheetGrid> CutBar::grid() const {
    const SheetGrid typed{
        {numbers_[0]->value(), numbers_[1]->value()}, numbers_[2]->value(), numbers_[3]->value()};
    return mode_->currentIndex() == 1 ? std::optional(typed) : std::nullopt;
}

void CutBar::offerGrid(const SheetGrid& grid) {
    for (size_t i = 0; const int number : {grid.cell.x, grid.cell.y, grid.margin, grid.spacing}) {
        numbers_[i++]->setValue(number);
    }
}

void CutBar::useGrid(const std::optional<SheetGrid>& grid) {
    if (grid) {
        offerGrid(*grid);
    }
    mode_->setCurrentIndex(grid ? 1 : 0);
    gridFields_->setVisible(grid.has_value());
}

void CutBar::showColorKey(const std::optional<Color>& key, bool isPicking) {
    QPixmap patch(swatch_->iconSize());
    patch.fill(key ? QColor(key->r, key->g, key->b) : theme().base);
    swatch_->setIcon(patch);
    swatch_->setChecked(isPicking);
    keyed_->setChecked(key.has_value());
}

void CutBar::hideColorKey() {
    keyed_->hide();
    swatch_->hide();
}

} // namespace tarn
