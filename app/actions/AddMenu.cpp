#include "app/actions/Menus.h"
#include "app/commands/BuiltIns.h"
#include "app/commands/Placer.h"
#include "app/tiles/NewTilesets.h"
#include "app/tiles/TileCommands.h"

namespace tarn {

std::vector<ActionSpec> addActions(const Editor& e) {
    std::vector<ActionSpec> actions{
        {"place-file", tr("Image, Model or &Definition…"), {"Ctrl+I"}, [&] { e.placer.chooseAndPlace(); }}, {}};
    for (const BuiltIn& builtIn : builtIns()) {
        actions.push_back(
            {builtIn.id, builtIn.name, {}, [&] { e.placer.placeBuiltIn(builtIn.id); }, {}, {}, builtIn.tip});
    }
    const auto takesImages = [&] {
        const TilesetPtr tileset = chosenTileset(e.document());
        return tileset && tileset->src.empty();
    };
    actions.insert(
        actions.end(),
        {{},
         {"add-tileset", tr("Tileset from a &Sheet…"), {}, [&] { chooseSheet(e); }},
         {"add-image-tileset", tr("Tileset from Separate &Images…"), {}, [&] { chooseTileImages(e, {}); }},
         {"add-existing-tileset", tr("&Existing Tileset…"), {}, [&] { chooseExistingTileset(e); }},
         {"add-tile-images",
          tr("Images to This &Tileset…"),
          {},
          [&] { chooseTileImages(e, Path(e.document().tileChoice().tileset)); },
          takesImages}});
    return actions;
}

} // namespace tarn
