#include "app/tiles/TilesetDialog.h"

#include "app/Theme.h"
#include "app/dialogs/Controls.h"
#include "app/dialogs/PictureView.h"
#include "io/QtText.h"
#include "model/Fields.h"
#include "viewport/tools/Overlay.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace tarn {

class TilesetDialog::GridView : public PictureView {
public:
    explicit GridView(TilesetDialog& dialog) : dialog_(dialog) {
        setAccessibleName(TilesetDialog::tr("Tile sheet"));
        setMinimumSize(480, 360);
    }

protected:
    /// The gaps, and whatever is left over, are tinted.
    void paintOver(QPainter& painter) override {
        const Tileset& cut = dialog_.tileset_;
        const ivec2 size = dialog_.sheet_->size;
        const ivec2 grid = cut.gridOn(size);
        QColor line = ink::selected;
        line.setAlpha(std::min(cut.tileSize.x, cut.tileSize.y) * zoom() < 8 ? 70 : 170);
        for (int axis = 0; axis < 2; ++axis) {
            for (int index = 0; index <= grid[axis]; ++index) {
                ivec2 from(0);
                ivec2 to = size;
                from[axis] = index == 0 ? 0 : cut.rectOnSheet(ivec2(index - 1)).end()[axis];
                to[axis] = index == grid[axis] ? size[axis] : cut.rectOnSheet(ivec2(index)).start()[axis];
                const QRect gap = toWidget(PixelRect::between(from, to)).toRect();
                painter.fillRect(QRect(gap.topLeft(), gap.size().expandedTo({1, 1})), line);
            }
        }
    }

    void press(const QMouseEvent& event) override {
        if (const ivec2 pixel = glm::floor(toImage(event.position()));
            dialog_.keyed_->isChecked() && dialog_.sheet_->rect().contains(pixel)) {
            dialog_.setKey(dialog_.sheet_->at(pixel));
        }
    }

private:
    TilesetDialog& dialog_;
};

TilesetDialog::TilesetDialog(Tileset tileset, ImagePtr sheet, QWidget* parent)
    : QDialog(parent), tileset_(std::move(tileset)), sheet_(std::move(sheet)), view_(new GridView(*this)),
      keyed_(new QCheckBox), summary_(plainLabel()) {
    setWindowTitle(tr("Tileset from %1").arg(toQt(tileset_.src.fileName())));
    resize(1100, 660);
    auto* name = new QLineEdit(toQt(tileset_.name));
    name->setAccessibleName(tr("Name"));
    connect(name, &QLineEdit::textChanged, this, [this](const QString& text) {
        tileset_.name = text.trimmed().toStdString();
        showGrid();
    });
    QSpinBox* width = boxFor(tr("Tile width"), "tile", tileset_.tileSize.x);
    QSpinBox* height = boxFor(tr("Tile height"), "tile", tileset_.tileSize.y);
    connect(width, &QSpinBox::valueChanged, height, [height, last = width->value()](int value) mutable {
        if (std::exchange(last, value) == height->value()) { // Square tiles stay square.
            height->setValue(value);
        }
    });
    keyed_->setAccessibleName(tr("Colour key"));
    connect(keyed_, &QCheckBox::clicked, this,
            [this](bool on) { setKey(on ? std::optional(sheet_->at({0, 0})) : std::nullopt); });
    QLabel* help = plainLabel(tr("The lines should fall between the tiles. The margin is before the first row "
                                 "and column, and the spacing is between tiles.\n\n"
                                 "If a colour stands for clear, tick Colour key and click it on the sheet.\n\n"
                                 "The wheel zooms, and the middle button pans."),
                              true);
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), name);
    form->addRow(tr("Tile size"), sideBySide({width, height}));
    form->addRow(tr("Margin"), boxFor(tr("Margin"), "margin", tileset_.margin));
    form->addRow(tr("Spacing"), boxFor(tr("Spacing"), "spacing", tileset_.spacing));
    form->addRow(tr("Colour key"), keyed_);
    for (QLabel* label : {summary_, help}) {
        label->setWordWrap(true);
        form->addItem(new QSpacerItem(0, 12));
        form->addRow(label);
    }
    auto* side = new QWidget;
    side->setLayout(form);
    side->setFixedWidth(250);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->addWidget(view_, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    setKey(tileset_.colorKey);
    showGrid();
    width->setFocus();
    width->selectAll();
}

QSpinBox* TilesetDialog::boxFor(const QString& name, std::string_view field, int& number) {
    const FieldInfo& info = *findField(tileset_, field);
    QSpinBox* box = numberBox(name, static_cast<int>(info.min), static_cast<int>(info.max));
    box->setValue(number);
    connect(box, &QSpinBox::valueChanged, this, [this, &number](int value) {
        number = value;
        showGrid();
    });
    return box;
}

void TilesetDialog::setKey(std::optional<Color> key) {
    if (key) {
        key->a = 255;
    }
    tileset_.colorKey = key;
    keyed_->setChecked(key.has_value());
    keyed_->setText(key ? QColor(key->r, key->g, key->b).name() : tr("none"));
    view_->setCursor(key ? Qt::CrossCursor : Qt::ArrowCursor);
    view_->setPicture(key ? asQImage(sheet_->without(*key)) : asQImage(*sheet_));
}

void TilesetDialog::showGrid() {
    const ivec2 grid = tileset_.gridOn(sheet_->size);
    const bool hasTiles = grid.x > 0 && grid.y > 0;
    const ivec2 left = sheet_->size - tileset_.rectOnSheet(glm::max(grid - 1, 0)).end();
    QString text = hasTiles ? tr("%1 × %2 tiles.").arg(grid.x).arg(grid.y) : tr("No tile fits on the sheet.");
    if (hasTiles && std::max(left.x, left.y) > tileset_.margin + tileset_.spacing) {
        text += ' ' + tr("Left over: %1 pixels at the right and %2 below.").arg(left.x).arg(left.y);
    }
    summary_->setText(text);
    ok_->setEnabled(hasTiles && !tileset_.name.empty());
    view_->update();
}

} // namespace tarn
