#include "model/scene/WaterChoice.h"

#include "model/Authoring.h"

#include <algorithm>
#include <bit>

namespace tarn {
namespace {

int leastGap(const std::vector<Color>& colors, Color color) {
    int least = 256;
    for (const Color other : colors) {
        least = std::min(least, colorGap(color, other));
    }
    return least;
}

template <class Visitor>
void forEachPixel(const Cutout& cutout, const Visitor& visit) {
    for (int y = 0; y < cutout.texels.height; ++y) {
        for (int x = 0; x < cutout.texels.width; ++x) {
            visit(cutout.image->at(cutout.texels.start() + ivec2(x, y)));
        }
    }
}

/// Whether a set's tiles are marked at that place, of the eight.
bool isMarked(TerrainKind kind, size_t place) {
    return kind == TerrainKind::Mixed || (place % 2 == 1) == (kind == TerrainKind::Corner);
}

int markCount(const TerrainMarks& marks, TerrainKind kind, int terrain) {
    int count = 0;
    for (size_t place = 0; place < marks.size(); ++place) {
        count += isMarked(kind, place) && marks[place] == terrain ? 1 : 0;
    }
    return count;
}

bool isFullOf(const TerrainMarks& marks, TerrainKind kind, int terrain) {
    return markCount(marks, kind, terrain) == (kind == TerrainKind::Mixed ? 8 : 4);
}

} // namespace

int colorGap(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

WaterFinder::WaterFinder(const Scene& scene, WaterChoice choice) : scene_(scene), choice_(std::move(choice)) {
    const TilesetPtr tileset = choice_.terrain ? scene.assets().findTileset(choice_.terrain->tileset) : nullptr;
    if (!tileset) {
        return;
    }
    terrains_ = &tileset->terrainSets.at(choice_.terrain->set);
    // Like colours count as one, so that painted art has no endless list.
    std::map<std::uint32_t, std::pair<Color, vec2>> uses; // Its pixels in this terrain's tiles, and in others'.
    vec2 total(0);
    for (const auto& [at, marks] : terrains_->tiles) {
        const bool isOwn = isFullOf(marks, terrains_->kind, choice_.terrain->terrain);
        if (!isOwn && markCount(marks, terrains_->kind, choice_.terrain->terrain) > 0) {
            continue;
        }
        const Flipbook pictures(spriteOfTile(*tileset, at), Filter::Nearest, scene.assets());
        forEachPixel(pictures.at(0).whole, [&](Color color) {
            if (color.a > 0) {
                const std::uint32_t like =
                    std::bit_cast<std::uint32_t>(Color{color.r, color.g, color.b}) & 0xf8f8f8f8U;
                ++uses.try_emplace(like, color, vec2(0)).first->second.second[isOwn ? 0 : 1];
                ++total[isOwn ? 0 : 1];
            }
        });
    }
    // Small palettes put the water's colour in a shadow here and there, so each goes to whichever uses it more.
    for (const auto& [like, use] : uses) {
        const vec2 shares = use.second / glm::max(total, 1.0F);
        (shares.x > shares.y ? ownColors_ : otherColors_).push_back(use.first);
    }
}

const TerrainMarks* WaterFinder::marksOf(Cell cell) const {
    const std::optional<TileName> name = terrains_ ? tileOf(scene_.map().tileRanges, cell) : std::nullopt;
    return name && name->tileset == choice_.terrain->tileset && terrains_->tiles.contains(name->at)
               ? &terrains_->tiles.at(name->at)
               : nullptr;
}

bool WaterFinder::looksLikeTerrain(Color color) const {
    constexpr int mostGap = 32;
    const auto [known, isNew] = judged_.try_emplace(std::bit_cast<std::uint32_t>(color));
    if (isNew) {
        known->second = leastGap(ownColors_, color) < std::min(leastGap(otherColors_, color), mostGap);
    }
    return known->second;
}

std::vector<bool> WaterFinder::waterIn(Cell cell) const {
    const TerrainMarks* marks = marksOf(cell);
    const bool hasTerrain = marks && markCount(*marks, terrains_->kind, choice_.terrain->terrain) > 0;
    // With no full tile to learn its colours from, a terrain takes its edge tiles whole.
    const bool isWhole =
        choice_.tiles.contains(numberOf(cell)) ||
        (hasTerrain && (ownColors_.empty() || isFullOf(*marks, terrains_->kind, choice_.terrain->terrain)));
    std::vector<bool> water;
    forEachPixel(scene_.tileArts()->of(cell).flipbook.at(0).whole, [&](Color color) {
        water.push_back(color.a > 0 && (isWhole || leastGap(choice_.colors, color) <= choice_.tolerance ||
                                        (hasTerrain && looksLikeTerrain(color))));
    });
    return water;
}

std::vector<int> tilesInUse(const Scene& scene) {
    std::vector<bool> used;
    for (int index = 0; const Layer& layer : scene.map().layers) {
        layer.tiles.forEachTile(scene.look(index++).isOnTheGround() ? layer.tiles.roughBounds() : PixelRect(),
                                [&](ivec2, Cell cell) {
                                    if (static_cast<size_t>(numberOf(cell)) >= used.size()) {
                                        used.resize(numberOf(cell) + 1);
                                    }
                                    used[numberOf(cell)] = true;
                                });
    }
    std::vector<int> numbers;
    for (size_t number = 0; number < used.size(); ++number) {
        if (used[number]) {
            numbers.push_back(static_cast<int>(number));
        }
    }
    return numbers;
}

} // namespace tarn
