#include "viewport/tools/LightTool.h"

#include "model/Overrides.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// Sets a light's range so that it ends under the pointer, on the level of its ring.
ObjectDrag::Rule rangeRule(vec3 light, float level, std::function<DragStep(float)> setRange) {
    return [=, set = std::move(setRange)](const ToolContext& context,
                                          const Pointer& pointer) -> std::optional<DragStep> {
        const std::optional<vec3> end = context.lens.onGround(pointer.position, level);
        if (!end) {
            return std::nullopt;
        }
        const float unit = context.snaps(pointer) ? context.settings.gridStep : 0.05F;
        const float range = std::max(roundTo(glm::distance(light, *end), unit), unit);
        DragStep step = set(range);
        step.readout = Text::tr("Range %1 m").arg(shortNumber(range));
        return step;
    };
}

DragStep ownRange(float range) {
    return {[=](Object& object) { std::get<Light>(object.content).range = range; }};
}

/// In the definition while that is being edited, and otherwise as an override.
std::function<DragStep(float)> nodeRange(const Document& document, const Path& path, size_t node) {
    const Assets& assets = document.assets();
    if (document.focus() == Document::Focus::Definition &&
        assets.locate(document.focusedDefinition()) == assets.locate(path)) {
        return [&assets, path, node](float range) {
            return DragStep{.also = changeDefinition(assets, path, [&](Definition& definition) {
                                setAttribute(*flattenedNodes(definition.tree)[node], "range", range);
                            })};
        };
    }
    return [target = overrideTarget(assets, path, node)](float range) {
        return DragStep{.change =
                            [=, name = target.node.name](Object& object) {
                                setOverride(std::get<Entity>(object.content), name, "range", range);
                            },
                        .also = target.naming};
    };
}

/// The knob goes where the ring is best seen: at its right, if that is in view.
std::optional<QPointF> knobOn(const Lens& lens, const std::vector<vec3>& ring) {
    const QRectF view = lens.area().adjusted(16, 16, -16, -16);
    for (size_t i = 0; i < ring.size(); ++i) {
        // From an eighth of the way round, clear of the arrows that move the light.
        if (const auto point = lens.project(ring[(i + ring.size() / 8) % ring.size()]);
            point && view.contains(*point)) {
            return point;
        }
    }
    return std::nullopt;
}

class LightTool : public Tool {
public:
    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        const Spot spot = spotAt(whereObjectsGo(context), pointer);
        const Object light = lightAt(spot);
        Edit edit;
        const std::vector<ObjectId> ids = placeObjects(edit, context.document, {light});
        context.document.preview(std::move(edit));
        context.document.select(ids);
        return std::make_unique<ObjectDrag>(
            context, ids, pointer, Text::tr("Add light"),
            rangeRule(light.transform.position, std::min(spot.point.y, light.transform.position.y), ownRange));
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        paintLightMarkers(context, overlay);
        if (pointer) {
            const Object object = lightAt(spotAt(context, *pointer));
            const auto& light = std::get<Light>(object.content);
            const SceneLight shown{object.transform.position, light.color.rgb(), light.range};
            paintLightMarker(context, overlay, shown);
            paintLightReach(context, overlay, shown);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr(
            "Click to place a light, or drag to set its range too  ·  Ctrl toggles snapping  ·  Esc cancels");
    }
};

} // namespace

std::unique_ptr<Tool> makeLightTool() {
    return std::make_unique<LightTool>();
}

Object lightAt(const Spot& spot) {
    const vec3 away = spot.normal.y > 0 && !spot.isOnWall() ? vec3(0, 2, 0) : spot.normal * 0.3F;
    return {.content = Light{.color = {0xff, 0xd8, 0xa0}}, .transform = {moved(spot.point, away)}};
}

RangeRing rangeRingOf(const SceneLight& light, float ground) {
    const float height = light.position.y - ground;
    if (light.range <= std::abs(height) * 1.02F) {
        return {light.position, light.range};
    }
    return {onLevel(groundOf(light.position), ground), std::sqrt(light.range * light.range - height * height)};
}

std::vector<Handle> rangeHandles(const ToolContext& context) {
    std::vector<Handle> handles;
    const Document& document = context.document;
    if (document.selection().size() > mostDetailed) {
        return handles;
    }
    for (const ObjectId& id : document.selection()) {
        const SceneObject& object = *document.scene().object(id);
        for (auto part = object.prefab->lights.begin(); const SceneLight& light : object.lights) {
            const size_t node = part++->node;
            const vec3 position = light.position;
            const RangeRing ring = rangeRingOf(light, context.level());
            const std::optional<QPointF> knob = knobOn(context.lens, levelRing(ring.centre, ring.radius));
            if (!knob) {
                continue;
            }
            const auto begin = [=, source = object.source](const ToolContext& now, const Pointer&) {
                const Entity* entity = source->entity();
                return rangeRule(position, ring.centre.y,
                                 entity ? nodeRange(now.document, entity->def, node) : ownRange);
            };
            handles.push_back({{}, Handle::Tip::Dot, *knob, ink::selected, Text::tr("Set range"), begin, {id}});
        }
    }
    return handles;
}

} // namespace tarn
