#include "viewport/tools/tiles/TileWork.h"

#include "model/Authoring.h"
#include "model/tiles/TerrainInk.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/TileBounds.h"

namespace tarn {
namespace {

PixelRect selectedOrAllCells(const Document& document) {
    return document.region().empty() ? allCells : document.region();
}

} // namespace

TileWork::TileWork(const Document& document, const Layer& layer)
    : layer_(layer), ranges_(document.map().tileRanges),
      bounds_(cellsInBounds(document.map(), layer).value_or(allCells).intersected(allCells)),
      canvas_{layer.tiles, selectedOrAllCells(document).intersected(bounds_)} {}

void TileWork::liftBounds(const Document& document) {
    bounds_ = allCells;
    canvas_.clip = selectedOrAllCells(document);
}

QString TileWork::remarkAt(ivec2 cell) const {
    return bounds_.contains(cell)
               ? QString()
               : Text::tr("Outside the map's bounds: click a layer to edit them in the inspector");
}

std::optional<Stamp> TileWork::adopt(const Stamp& stamp, const Assets& assets) {
    std::optional<Stamp> own = renumbered(stamp, ranges_, assets);
    if (own) {
        ranges_ = own->ranges;
    }
    return own;
}

std::unique_ptr<Ink> TileWork::chosenInk(const Document& document, bool random, bool erases,
                                         std::uint32_t seed) {
    const TileChoice& choice = document.tileChoice();
    const Assets& assets = document.assets();
    if (choice.terrain) {
        const TilesetPtr tileset = assets.findTileset(choice.tileset);
        return numberTiles(ranges_, choice.tileset, gridOf(*tileset, assets))
                   ? makeTerrainInk(
                         {*tileset, tileset->terrainSets[choice.terrain->set], choice.tileset, ranges_},
                         choice.terrain->mark(), erases, seed)
                   : nullptr;
    }
    std::optional<Stamp> stamp = adopt(choice.stamp, assets);
    if (!stamp || stamp->empty()) {
        return nullptr;
    }
    return random ? makeRandomInk(*stamp, assets, seed) : makeStampInk(std::move(*stamp));
}

void TileWork::restart() {
    canvas_ = {layer_.tiles, canvas_.clip};
}

void TileWork::show(Document& document) {
    const Map& map = document.map();
    size_t chunks = canvas_.tiles.chunkCount();
    for (const Layer& other : map.layers) {
        chunks += other.id == layer_.id ? 0 : other.tiles.chunkCount();
    }
    // A map past the limit could be saved, but not opened again.
    trouble_ = chunks > limits::tileChunks ? Text::tr("The map has no room for more tiles") : QString();
    if (!trouble_.isEmpty() || canvas_.tiles.isSameAs(map.layer(layer_.id)->tiles)) {
        return;
    }
    Edit edit = changeLayer(map, layer_.id, [&](Layer& layer) { layer.tiles = canvas_.tiles; });
    if (ranges_.size() != map.tileRanges.size()) {
        edit.tileRanges = ranges_;
    }
    document.preview(std::move(edit));
}

void TileWork::finish(Document& document, const QString& name) {
    show(document);
    canvas_.tiles.isSameAs(layer_.tiles) ? document.cancelPreview() : document.commitPreview(name);
}

} // namespace tarn
