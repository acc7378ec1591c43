#include "viewport/tools/MirrorMarks.h"

#include "viewport/tools/Translation.h"

namespace tarn {

void paintMirrorFront(const ToolContext& context, Overlay& overlay, const SceneObject& mirror) {
    const vec3 middle = transformPoint(mirror.world, mirror.prefab->surfaceBounds.centre() * vec3(1, 1, 0));
    const vec3 front =
        rotationMatrix(mirror.source->transform.rotation)[2] * glm::sign(mirror.source->transform.scale.z);
    const vec3 tip = middle + front * 56.0F * context.lens.metresPerPoint(middle);
    overlay.path(std::array{middle, tip}, ink::water);
    if (const auto at = context.lens.project(tip)) {
        overlay.dot(*at, 3, ink::water);
        overlay.label(*at + QPointF(28, 0), Text::tr("front"), ink::water);
    }
}

} // namespace tarn
