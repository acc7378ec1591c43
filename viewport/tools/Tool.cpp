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
    return {document, settings, {lens.sight.shiftedBy(shiftOf(id)), lens.pixelsPerPoint}};
}

Lens ToolContext::lensFor(const SceneObject& object) const {
    const Scene& scene = document.scene();
    return {lens.sight.shiftedBy(scene.parallaxShift(scene.layerIndex(object.layer), lens.sight)),
            lens.pixelsPerPoint};
}

vec3 placementAt(const ToolContext& context, const Pointer& pointer) {
    const Lens& lens = context.lens;
    const float step = context.stepFor(pointer);
    if (lens.sight.isPerspective()) {
        for (const Hit& hit : objectsAt(context.document.scene(), lens.sight, lens.toPixel(pointer.position))) {
            if (hit.onMesh) {
                // Snapping slides along the surface and never leaves it.
                return glm::mix(roundTo(hit.point, step), roundTo(hit.point, 0.001F),
                                glm::greaterThan(glm::abs(hit.normal), vec3(0.1F)));
            }
        }
    }
    return groundAt(context, pointer);
}

vec3 groundAt(const ToolContext& context, const Pointer& pointer) {
    const vec3 ahead = context.lens.ray(pointer.position).at(10);
    return roundTo(context.lens.onGround(pointer.position, 0).value_or(vec3(ahead.x, 0, ahead.z)),
                   context.stepFor(pointer));
}

} // namespace tarn
