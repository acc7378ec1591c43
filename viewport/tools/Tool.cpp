#include "viewport/tools/Tool.h"

#include "model/scene/Picking.h"
#include "viewport/tools/LightTool.h"
#include "viewport/tools/SelectTool.h"
#include "viewport/tools/tiles/PaintTool.h"

namespace tarn {

std::unique_ptr<Tool> makeTool(ToolKind kind) {
    if (paints(kind)) {
        return makePaintTool(kind);
    }
    return kind == ToolKind::Light ? makeLightTool() : makeSelectTool(kind);
}

vec3 ToolContext::shiftOf(LayerId id) const {
    const Scene& scene = document.scene();
    const int layer = scene.layerIndex(id);
    return scene.look(layer).shift + scene.parallaxShift(layer, lens.sight);
}

ToolContext ToolContext::inLayer(LayerId id) const {
    return {document, settings, lens.shiftedBy(shiftOf(id))};
}

Lens ToolContext::lensFor(const SceneObject& object) const {
    const Scene& scene = document.scene();
    return lens.shiftedBy(scene.parallaxShift(scene.layerIndex(object.layer), lens.sight));
}

Spot spotAt(const ToolContext& context, const Pointer& pointer, bool passesSelection) {
    const Lens& lens = context.lens;
    for (const Hit& hit : lens.isSpatial() ? meshesAlong(context.document.scene(), lens.ray(pointer.position))
                                           : std::vector<Hit>()) {
        if (!passesSelection || !context.document.isSelected(hit.object->source->id)) {
            Spot spot = Spot::of(hit);
            // Snapping slides along the surface and never leaves it.
            spot.point = glm::mix(roundTo(hit.point, context.stepFor(pointer)), spot.point,
                                  glm::greaterThan(glm::abs(hit.normal), vec3(0.001F)));
            return spot;
        }
    }
    return {groundAt(context, pointer)};
}

vec3 groundAt(const ToolContext& context, const Pointer& pointer) {
    const float level = context.level();
    const vec3 under =
        context.lens.onGround(pointer.position, level).value_or(context.lens.ray(pointer.position).at(10));
    return onLevel(groundOf(roundTo(under, context.stepFor(pointer))), level);
}

} // namespace tarn
