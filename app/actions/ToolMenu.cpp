#include "app/actions/Menus.h"
#include "app/tiles/RegionCommands.h"
#include "viewport/tools/TarnishTool.h"
#include "viewport/tools/WalkTool.h"

namespace tarn {
namespace {

ActionSpec toolAction(const Editor& e, QString id, QString text, QString key, ToolKind kind, QString tip = {}) {
    return {std::move(id),
            std::move(text),
            {std::move(key)},
            [&e, kind] { e.viewport.setTool(kind); },
            {},
            [&e, kind] { return e.viewport.tool() == kind; },
            std::move(tip)};
}

/// Its own key means it only in some mode. The other, if there is one, always does.
ActionSpec inMode(ActionSpec spec, std::function<bool()> isInMode, const QStringList& always = {}) {
    spec.isInMode = std::move(isInMode);
    spec.keys += always;
    return spec;
}

void resizeBrush(const Editor& e, int direction) {
    ToolSettings settings = e.viewport.settings();
    if (e.viewport.keysMeanTiles()) {
        settings.tileBrush = std::clamp(std::round(settings.tileBrush) + static_cast<float>(direction), 1.0F,
                                        ToolSettings::mostTileBrush);
    } else {
        float& size = isBrush(e.viewport.tool()) && selectedMirror(e.document()) ? settings.tarnishBrush
                                                                                 : settings.brush.size;
        size = std::clamp(roundTo(size * (direction < 0 ? 0.8F : 1.25F), 0.01F), ToolSettings::leastBrush,
                          ToolSettings::mostBrush);
    }
    e.viewport.setSettings(settings);
}

ActionSpec turnAction(const Editor& e, QString id, QString text, QString key, StampTurn turn) {
    const auto turnsRegion = [&] { return e.viewport.tool() == ToolKind::Region; };
    const auto run = [&e, turnsRegion, turn] {
        if (!turnsRegion()) {
            turnStamp(e.document(), turn);
        } else if (const QString refusal = turnRegion(e.document(), turn); !refusal.isEmpty()) {
            emit e.files.reported(refusal);
        }
    };
    const auto enabled = [&e, turnsRegion] {
        return e.viewport.keysMeanTiles() &&
               (turnsRegion() ? !e.document().region().empty() : !e.document().tileChoice().stamp.empty());
    };
    return inMode({std::move(id),
                   std::move(text),
                   {std::move(key)},
                   run,
                   {enabled, tr("Choose tiles to paint with, or select cells, first.")}},
                  [&] { return e.viewport.keysMeanTiles(); });
}

} // namespace

std::vector<ActionSpec> toolActions(const Editor& e) {
    const auto onTiles = [&] { return e.viewport.keysMeanTiles(); };
    const auto painting = [&] { return paints(e.viewport.tool()) || e.viewport.keysMeanTiles(); };
    return {
        toolAction(e, "move", tr("Select and &Move"), "W", ToolKind::Move),
        toolAction(e, "rotate", tr("&Rotate"), "E", ToolKind::Rotate),
        toolAction(e, "scale", tr("&Scale"), "R", ToolKind::Scale),
        toolAction(e, "light-tool", tr("Place &Light"), "L", ToolKind::Light),
        takingUp(
            e, "walk", tr("&Walk an Entity"), {"T"},
            [&] {
                return makeWalkTool(e.viewport.toolContext(), [&e](vec3 point) {
                    if (e.viewport.camera().projection == Projection::Oblique) {
                        e.viewport.keepInView(point);
                    }
                });
            },
            tr("With the arrow keys, to watch its reflection, shadow and light. The map does not change.")),
        {},
        toolAction(e, "brush", tr("&Brush"), "B", ToolKind::Brush,
                   tr("Paints tiles on a tile layer, water on a reflection layer, and tarnish on a mirror.")),
        inMode(toolAction(e, "eraser", tr("&Eraser"), "E", ToolKind::Eraser, tr("Shift+E when not painting.")),
               painting, {"Shift+E"}),
        inMode(
            toolAction(e, "fill", tr("&Fill"), "F", ToolKind::Fill,
                       tr("Open ground is filled as far as the selected cells, the map's bounds or the view.")),
            painting),
        toolAction(e, "rectangle", tr("Rec&tangle"), "U", ToolKind::Rectangle, tr("Of tiles, or on a mask.")),
        toolAction(e, "ellipse", tr("Ell&ipse"), "O", ToolKind::Ellipse, tr("Of tiles, or on a mask.")),
        toolAction(e, "tile-line", tr("Line of Tiles"), "Shift+L", ToolKind::Line),
        inMode(toolAction(e, "select-tiles", tr("Sele&ct Tiles"), "R", ToolKind::Region,
                          tr("To move, copy or delete them. Shift+R when not painting.")),
               onTiles, {"Shift+R"}),
        toolAction(e, "pick-tiles", tr("Pick Tiles"), "I", ToolKind::Pick,
                   tr("Alt does so with any tile tool.")),
        {},
        {"brush-smaller",
         tr("Smaller Brush"),
         {"["},
         [&] { resizeBrush(e, -1); },
         {painting, tr("Take up the brush first.")}},
        {"brush-larger",
         tr("Larger Brush"),
         {"]"},
         [&] { resizeBrush(e, 1); },
         {painting, tr("Take up the brush first.")}},
        toggle(e, "random-tiles", tr("Random Tiles"), "D", &ToolSettings::randomTiles,
               tr("Paints any of the chosen tiles in each cell, by their chances.")),
        turnAction(e, "flip-tiles-x", tr("Flip Tiles Left to Right"), "X", StampTurn::LeftRight),
        turnAction(e, "flip-tiles-y", tr("Flip Tiles Upside Down"), "Y", StampTurn::UpDown),
        turnAction(e, "turn-tiles", tr("Turn Tiles Clockwise"), "Z", StampTurn::Clockwise),
        turnAction(e, "turn-tiles-back", tr("Turn Tiles Anticlockwise"), "Shift+Z", StampTurn::Anticlockwise),
        {},
        toggle(e, "snap", tr("S&nap"), "Shift+G", &ToolSettings::snap,
               tr("To the grid, to 15 degrees and to quarters. Holding Ctrl does the opposite.")),
    };
}

} // namespace tarn
