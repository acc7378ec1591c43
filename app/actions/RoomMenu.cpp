#include "app/actions/Menus.h"
#include "model/scene/Reach.h"
#include "viewport/tools/DoorwayTool.h"
#include "viewport/tools/FirstPersonTool.h"
#include "viewport/tools/PlanMarks.h"
#include "viewport/tools/RoomTools.h"

namespace tarn {
namespace {

void changeStorey(const Editor& e, bool upward) {
    const std::vector<float> storeys = storeysOf(e.document().scene());
    ToolSettings settings = e.viewport.settings();
    const auto next = upward ? std::ranges::upper_bound(storeys, settings.level) - storeys.begin()
                             : std::ranges::lower_bound(storeys, settings.level) - storeys.begin() - 1;
    if (next >= 0 && next < std::ssize(storeys)) {
        settings.level = storeys[next];
        e.viewport.setSettings(settings);
    }
}

/// So that the plan and the grid are where the walker is.
void followToStorey(Viewport& viewport, const Scene& scene) {
    if (const SceneObject* room = roomHolding(scene, viewport.camera().position);
        room && storeyOf(*room) != viewport.settings().level) {
        ToolSettings settings = viewport.settings();
        settings.level = storeyOf(*room);
        viewport.setSettings(settings);
    }
}

void walkThrough(Viewport& viewport) {
    if (viewport.isFirstPerson()) {
        viewport.setTool(ToolKind::Move);
        return;
    }
    viewport.setProjection(Projection::Perspective);
    viewport.useTool(makeFirstPersonTool(
        viewport.toolContext(), viewport.camera(),
        [&viewport, &scene = viewport.toolContext().document.scene()](const Camera& camera) {
            viewport.setCamera(camera);
            followToStorey(viewport, scene);
        }));
}

} // namespace

std::vector<ActionSpec> roomActions(const Editor& e) {
    return {
        takingUp(
            e, "room", tr("&Room"), {"N"}, [] { return makeRoomTool(MarkerShape::Rectangle); },
            tr("Drag its floor on the grid. It looks like the room that is selected, or one that it touches.")),
        takingUp(
            e, "room-polygon", tr("Room of Any &Shape"), {"Shift+N"},
            [] { return makeRoomTool(MarkerShape::Area); }, tr("Click each corner of its floor.")),
        {},
        takingUp(
            e, "doorway", tr("&Doorway"), {"K"}, [] { return makeDoorwayTool(false); },
            tr("Click a room's wall.")),
        takingUp(
            e, "window", tr("&Window"), {"Shift+K"}, [] { return makeDoorwayTool(true); },
            tr("Click a room's wall.")),
        takingUp(
            e, "hatch", tr("Opening in &Floor"), {}, [] { return makeHatchTool(floorSide); },
            tr("Drag it on the floor. It opens the ceiling below too.")),
        takingUp(
            e, "ceiling-hatch", tr("Opening in &Ceiling"), {}, [] { return makeHatchTool(ceilingSide); },
            tr("Drag on the floor under it, as around stairs. It opens the floor above too.")),
        {},
        {"storey-up",
         tr("Storey &Up"),
         {"Ctrl+PgUp"},
         [&] { changeStorey(e, true); },
         {},
         {},
         tr("Raises the grid and the plan to the next floor or ceiling.")},
        {"storey-down", tr("Storey D&own"), {"Ctrl+PgDown"}, [&] { changeStorey(e, false); }},
        {},
        {"first-person",
         tr("Walk &Through"),
         {"Shift+T"},
         [&] { walkThrough(e.viewport); },
         {},
         [&] { return e.viewport.isFirstPerson(); },
         tr("At eye height, with the game's picture.")},
    };
}

} // namespace tarn
