#include "app/actions/Menus.h"
#include "app/commands/BuiltIns.h"
#include "app/commands/Placer.h"
#include "app/tiles/NewTilesets.h"
#include "app/tiles/TileCommands.h"
#include "viewport/tools/MarkerTool.h"

namespace tarn {

std::vector<ActionSpec> addActions(const Editor& e) {
    std::vector<ActionSpec> actions{
        {"place-file", tr("Image, Model or &Definition…"), {"Ctrl+I"}, [&] { e.placer.chooseAndPlace(); }}, {}};
    for (const BuiltIn& builtIn : builtIns()) {
        actions.push_back(
            {builtIn.id, builtIn.name, {}, [&] { e.placer.placeBuiltIn(builtIn.id); }, {}, {}, builtIn.tip});
    }
    const auto marker = [&](const QString& id, QString text, MarkerShape shape, QString tip) {
        return takingUp(e, id, std::move(text), {}, [shape] { return makeMarkerTool(shape); }, std::move(tip));
    };
    actions.insert(actions.end(), {
                                      {},
                                      marker("marker-point", tr("Point Marker"), MarkerShape::Point,
                                             tr("A place for the game, such as a spawn.")),
                                      marker("marker-rectangle", tr("Rectangle Marker"), MarkerShape::Rectangle,
                                             tr("An area for the game, such as a trigger.")),
                                      marker("marker-ellipse", tr("Ellipse Marker"), MarkerShape::Ellipse,
                                             tr("An area for the game, such as a trigger.")),
                                      marker("marker-polygon", tr("Polygon Marker"), MarkerShape::Area,
                                             tr("An area for the game, of any shape.")),
                                      marker("marker-polyline", tr("Polyline Marker"), MarkerShape::Line,
                                             tr("A path for the game, such as a patrol's.")),
                                  });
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
          {takesImages, tr("Choose a tileset that is made of separate images first.")}}});
    return actions;
}

} // namespace tarn
