#include "app/dialogs/WaterDialog.h"

#include "app/Theme.h"
#include "app/dialogs/PictureView.h"
#include "io/QtText.h"
#include "model/References.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSlider>

namespace tarn {

/// The tiles side by side, with their water hatched.
class WaterDialog::Sheet : public PictureView {
public:
    explicit Sheet(WaterDialog& dialog)
        : dialog_(dialog), arts_(*dialog.scene_.tileArts()), numbers_(tilesInUse(dialog.scene_)) {
        std::erase_if(numbers_,
                      [&](int number) { return arts_.of(number).stand || pictureOf(number).texels.empty(); });
        for (const int number : numbers_) {
            pitch_ = glm::clamp(pictureOf(number).texels.size() + gap, pitch_, ivec2(largest + gap));
        }
        columns_ =
            std::max(static_cast<int>(std::ceil(std::sqrt(1.4 * static_cast<double>(numbers_.size())))), 4);
        Image all(pitch_ * ivec2(columns_,
                                 std::max((static_cast<int>(numbers_.size()) + columns_ - 1) / columns_, 1)) +
                  gap);
        forEachPixel([&](int, int, ivec2 place, Color color) { all.at(place) = color; });
        water_ = QImage(all.size.x, all.size.y, QImage::Format_ARGB32_Premultiplied);
        setPicture(asQImage(all));
        setAccessibleName(tr("Tiles in the map"));
        setMinimumSize(480, 360);
        setCursor(Qt::CrossCursor);
    }

    /// Returns whether there is any.
    bool showWater(const WaterFinder& finder) {
        bool any = false;
        std::vector<bool> water;
        water_.fill(0);
        forEachPixel([&](int number, int index, ivec2 place, Color) {
            if (index == 0) {
                water = finder.waterIn(number);
            }
            any = any || water[index];
            water_.setPixel(place.x, place.y, water[index] ? 0xffffffffU : 0);
        });
        update();
        return any;
    }

protected:
    void paintOver(QPainter& painter) override {
        QImage hatched(size(), QImage::Format_ARGB32_Premultiplied);
        hatched.fill(0);
        QPainter hatcher(&hatched);
        hatcher.drawImage(toWidget(PixelRect{0, 0, water_.width(), water_.height()}), water_);
        hatcher.setCompositionMode(QPainter::CompositionMode_SourceIn);
        QLinearGradient stripes(0, 0, 5, 5);
        stripes.setSpread(QGradient::RepeatSpread);
        stripes.setStops({{0, QColor(255, 60, 190, 230)},
                          {0.45, QColor(255, 60, 190, 230)},
                          {0.5, QColor(255, 60, 190, 60)},
                          {1, QColor(255, 60, 190, 60)}});
        hatcher.fillRect(rect(), stripes);
        painter.drawImage(0, 0, hatched);
    }

    void press(const QMouseEvent& event) override { moveTo(event); }

    void moveTo(const QMouseEvent& event) override {
        const ivec2 pixel = ivec2(glm::floor(toImage(event.position()))) - gap;
        const ivec2 slot = floorDivide(pixel, pitch_);
        const int index = slot.y * columns_ + slot.x;
        if (event.buttons() == Qt::NoButton || slot.x < 0 || slot.x >= columns_ || index < 0 ||
            index >= std::ssize(numbers_)) {
            return;
        }
        const Cutout& picture = pictureOf(numbers_[index]);
        if (const ivec2 texel = picture.texels.start() + pixel - slot * pitch_;
            picture.texels.contains(texel)) {
            dialog_.pick(numbers_[index], picture.image->at(texel), event.buttons().testFlag(Qt::RightButton));
        }
    }

private:
    static constexpr int gap = 2;
    static constexpr int largest = 128;

    const Cutout& pictureOf(int number) const { return arts_.of(number).flipbook.at(0).whole; }

    /// Calls visit(tile's number, pixel's index in it, place on the sheet, colour).
    template <class Visitor>
    void forEachPixel(const Visitor& visit) const {
        for (int slot = 0; slot < std::ssize(numbers_); ++slot) {
            const Cutout& picture = pictureOf(numbers_[slot]);
            const ivec2 corner = ivec2(slot % columns_, slot / columns_) * pitch_ + gap;
            const ivec2 shown = glm::min(picture.texels.size(), largest);
            for (int y = 0; y < shown.y; ++y) {
                for (int x = 0; x < shown.x; ++x) {
                    visit(numbers_[slot], y * picture.texels.width + x, corner + ivec2(x, y),
                          picture.image->at(picture.texels.start() + ivec2(x, y)));
                }
            }
        }
    }

    WaterDialog& dialog_;
    const TileArts& arts_;
    std::vector<int> numbers_;
    ivec2 pitch_{1};
    int columns_ = 1;
    QImage water_;
};

WaterDialog::WaterDialog(const Scene& scene, const TileChoice& inHand, bool isPainted, QWidget* parent)
    : QDialog(parent), scene_(scene), choice_{.tolerance = 16}, sheet_(new Sheet(*this)),
      byColor_(new QRadioButton(tr("That colour, in every tile"))),
      keeps_(new QCheckBox(tr("Add to the mask that is there"))) {
    setWindowTitle(tr("Fill Mask from Tiles"));
    resize(960, 620);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    fill_ = buttons->addButton(tr("Fill"), QDialogButtonBox::AcceptRole);
    auto* tolerance = new QSlider(Qt::Horizontal);
    tolerance->setAccessibleName(tr("Colour range"));
    tolerance->setRange(0, 128);
    tolerance->setValue(choice_.tolerance);
    byColor_->setChecked(true);
    keeps_->setChecked(true);
    QLabel* help = plainLabel(
        tr("These are the map's tiles. Click or drag over their water until it is all striped. The right "
           "button takes back.\n\nPicking colours makes the mask follow the shore as it is drawn."),
        true);
    help->setWordWrap(true);
    auto* side = new QWidget;
    side->setFixedWidth(260);
    auto* form = new QFormLayout(side);
    form->setVerticalSpacing(8);
    form->addRow(help);
    if (QComboBox* terrains = makeTerrainList(inHand)) {
        form->addRow(tr("Terrain"), terrains);
    }
    form->addRow(plainLabel(tr("A click picks")));
    form->addRow(byColor_);
    form->addRow(new QRadioButton(tr("The whole tile")));
    form->addRow(tr("Colour range"), tolerance);
    form->addRow(keeps_);
    keeps_->setVisible(isPainted);
    auto* layout = new QGridLayout(this);
    layout->addWidget(sheet_, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    connect(tolerance, &QSlider::valueChanged, this, [this](int levels) {
        choice_.tolerance = levels;
        showChoice();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showChoice();
}

/// Null if the map's tilesets have no terrains. It starts at one that sounds like water, or else the one in
/// hand.
QComboBox* WaterDialog::makeTerrainList(const TileChoice& inHand) {
    qsizetype chosen = 0;
    QStringList names{tr("none")};
    std::vector<std::optional<WaterChoice::OfTerrain>> terrains{std::nullopt};
    for (const Path& path : tilesetsUsedBy(scene_.map())) {
        const TilesetPtr tileset = scene_.assets().findTileset(path);
        for (size_t set = 0; tileset && set < tileset->terrainSets.size(); ++set) {
            for (int mark = 1; const Terrain& terrain : tileset->terrainSets[set].terrains) {
                const bool isInHand = inHand.tileset == path && inHand.terrain &&
                                      inHand.terrain->set == static_cast<int>(set) &&
                                      inHand.terrain->mark() == mark;
                chosen = isInHand ? names.size() : chosen;
                names.append(toQt(terrain.name));
                terrains.emplace_back(WaterChoice::OfTerrain{path, set, mark++});
            }
        }
    }
    if (names.size() == 1) {
        return nullptr;
    }
    auto* list = new QComboBox;
    list->setAccessibleName(tr("Terrain"));
    list->addItems(names);
    const QRegularExpression wet(tr(".*(water|pond|lake|sea|river).*"),
                                 QRegularExpression::CaseInsensitiveOption);
    list->setCurrentIndex(static_cast<int>(names.indexOf(wet) > 0 ? names.indexOf(wet) : chosen));
    choice_.terrain = terrains[list->currentIndex()];
    connect(list, &QComboBox::currentIndexChanged, this, [this, terrains](int index) {
        choice_.terrain = terrains[index];
        showChoice();
    });
    return list;
}

bool WaterDialog::keepsPainted() const {
    return keeps_->isChecked();
}

void WaterDialog::pick(int number, Color color, bool removes) {
    if (removes) {
        choice_.tiles.erase(number);
        std::erase_if(choice_.colors,
                      [&](Color picked) { return colorGap(picked, color) <= choice_.tolerance; });
    } else if (!byColor_->isChecked()) {
        choice_.tiles.insert(number);
    } else if (color.a > 0 && std::ranges::count(choice_.colors, color) == 0) {
        choice_.colors.push_back(color);
    }
    showChoice();
}

void WaterDialog::showChoice() {
    fill_->setEnabled(sheet_->showWater(WaterFinder(scene_, choice_)));
}

} // namespace tarn
