#include "app/tiles/TileCommands.h"

#include "model/Fields.h"
#include "model/tiles/CellArea.h"
#include "model/tiles/TerrainLayouts.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/TileTargets.h"

namespace tarn {
namespace {

/// With the edit, as one undo step.
void goToTileLayer(Document& document, const Tileset& tileset, const QString& name, Edit edit) {
    const Layer* layer = layerForTiles(document);
    const LayerId id =
        layer ? layer->id : addTileLayer(edit, document, cellSizeFor(tileset, document.assets()));
    document.apply(name, std::move(edit));
    document.setCurrentLayer(id);
}

void takeUpChoice(Document& document, TileChoice choice) {
    const TilesetPtr tileset = document.assets().findTileset(choice.tileset);
    if (!tileset) {
        return;
    }
    goToTileLayer(document, *tileset, Text::tr("Add layer"), {});
    document.chooseTiles(std::move(choice));
    if (const Layer* layer =
            chosenTilesStand(document) ? layerForStanding(document) : layerForFlatChoice(document)) {
        document.setCurrentLayer(layer->id);
    } else {
        goToLayerForStanding(document, Text::tr("Sort tiles with sprites"));
    }
}

} // namespace

void chooseTiles(Document& document, const Path& tileset, std::vector<ivec2> tiles) {
    Stamp stamp = stampOfTiles(document.assets(), tileset, tiles);
    takeUpChoice(document, {tileset, std::move(tiles), std::nullopt, std::move(stamp)});
}

void chooseTerrain(Document& document, const Path& tileset, TerrainIndex terrain) {
    takeUpChoice(document, {.tileset = tileset, .terrain = terrain});
}

void takeUpTileset(Document& document, const Path& path, const Tileset& tileset, Edit edit) {
    const QString name = edit.empty() ? Text::tr("Add layer") : Text::tr("New tileset");
    goToTileLayer(document, tileset, name, std::move(edit));
    const bool startsAtCorner = !tileset.src.empty() || tileset.tiles.empty();
    chooseTiles(document, path, {startsAtCorner ? ivec2(0) : tileset.tiles.begin()->first});
}

TilesetPtr chosenTileset(const Document& document) {
    const Path& path = document.tileChoice().tileset;
    return path.empty() ? nullptr : document.assets().findTileset(path);
}

void changeChosenTileset(Document& document, const QString& name, const std::function<void(Tileset&)>& change) {
    document.interrupt();
    document.apply(name, changeTileset(document.assets(), document.tileChoice().tileset, change));
}

void setStanding(Document& document, bool stands) {
    const std::vector<ivec2> tiles = document.tileChoice().tiles;
    const int foot = rectAround(tiles).end().y - 1;
    const auto most = static_cast<int>(findField(Tile(), "stand")->max);
    document.interrupt();
    Edit edit = changeTileset(document.assets(), document.tileChoice().tileset, [&](Tileset& tileset) {
        for (const ivec2 at : tiles) {
            tileset.describe(at).stand = stands ? std::optional(std::min(foot - at.y, most)) : std::nullopt;
        }
    });
    stands ? goToLayerForStanding(document, Text::tr("Stand tiles"), std::move(edit))
           : document.apply(Text::tr("Lay tiles flat"), std::move(edit));
}

bool makeTerrain(Document& document) {
    const TileChoice choice = document.tileChoice();
    std::optional<TerrainIndex> made;
    bool byLayout = false;
    changeChosenTileset(document, Text::tr("New terrain"), [&](Tileset& tileset) {
        const PixelRect block = rectAround(choice.tiles);
        const ImagePtr sheet =
            tileset.src.empty() ? nullptr : document.assets().keyedImage(tileset.src, tileset.colorKey);
        made = sheet && cellCount(block) == std::ssize(choice.tiles)
                   ? addTerrainFromBlock(tileset, *sheet, block)
                   : std::nullopt;
        byLayout = made.has_value();
        made = made ? made : addTerrain(tileset, static_cast<int>(tileset.terrainSets.size()), choice.tiles);
    });
    if (made) {
        chooseTerrain(document, choice.tileset, *made);
    }
    return byLayout;
}

} // namespace tarn
