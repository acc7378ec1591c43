#include "app/actions/Menus.h"
#include "viewport/tools/MarkerTool.h"
#include "viewport/tools/WalkTool.h"

namespace tarn {
namespace {

/// Pans the 2D camera just enough to keep a point well inside the view.
void keepInView(Viewport& viewport, vec3 point) {
    const Sight sight = viewport.toolContext().lens.sight;
    const vec2 size(sight.size());
    const vec2 pixel = sight.project(point).value_or(size / 2.0F);
    if (const vec2 past = glm::round(pixel - glm::clamp(pixel, size * 0.2F, size * 0.8F));
        past != vec2(0) && !sight.isPerspective()) {
        Camera camera = viewport.camera();
        camera.position += onLevel(past * sight.metresPerPixel(point));
        viewport.setCamera(camera);
    }
}

void startWalking(Viewport& viewport) {
    viewport.useTool(
        makeWalkTool(viewport.toolContext(), [&viewport](vec3 point) { keepInView(viewport, point); }));
    ToolSettings settings = viewport.settings();
    settings.playing = true;
    viewport.setSettings(settings);
    viewport.setFocus();
}

} // namespace

std::vector<ActionSpec> gameActions(const Editor& e) {
    const auto marker = [&](QString id, QString text, MarkerShape shape, QString tip) {
        const auto start = [&e, shape] {
            e.viewport.useTool(makeMarkerTool(shape));
            e.viewport.setFocus();
        };
        return ActionSpec{std::move(id), std::move(text), {}, start, {}, {}, std::move(tip)};
    };
    return {
        marker("marker-point", tr("&Point Marker"), MarkerShape::Point,
               tr("A place for the game, such as a spawn.")),
        marker("marker-rectangle", tr("&Rectangle Marker"), MarkerShape::Rectangle,
               tr("An area for the game, such as a trigger.")),
        marker("marker-ellipse", tr("&Ellipse Marker"), MarkerShape::Ellipse,
               tr("An area for the game, such as a trigger.")),
        marker("marker-polygon", tr("P&olygon Marker"), MarkerShape::Area,
               tr("An area for the game, of any shape.")),
        marker("marker-polyline", tr("Poly&line Marker"), MarkerShape::Line,
               tr("A path for the game, such as a patrol's.")),
        {},
        {"walk",
         tr("&Walk an Entity"),
         {"T"},
         [&] { startWalking(e.viewport); },
         {},
         {},
         tr("With the arrow keys, to watch its reflection, shadow and light. The map does not change.")},
    };
}

} // namespace tarn
