#include "viewport/tools/LayerHandles.h"

#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// Changes the layer by where the pointer is on its plane. The change returns the readout.
auto layerRule(const Layer& layer, std::function<QString(Layer&, vec3 point, float step)> change) {
    return [id = layer.id, elevation = layer.elevation, change = std::move(change)](const ToolContext&,
                                                                                    const Pointer&) {
        return [=](const ToolContext& context, const Pointer& pointer) -> std::optional<DragStep> {
            const std::optional<vec3> point = context.lens.onGround(pointer.position, elevation);
            if (!point) {
                return std::nullopt;
            }
            DragStep step;
            step.also = changeLayer(context.document.map(), id, [&](Layer& changed) {
                step.readout = change(changed, *point, context.stepFor(pointer));
            });
            return step;
        };
    };
}

Handle waterlineHandle(const Lens& lens, const Layer& layer) {
    const qreal row = lens.project({0, layer.elevation, *layer.waterline})->y();
    const qreal width = lens.area().right();
    const auto move = [](Layer& changed, vec3 point, float step) {
        changed.waterline = roundTo(point.z, step);
        return shortNumber(*changed.waterline);
    };
    return {{{0, row, width, row}},         Handle::Tip::Dot,      {width / 2, row}, ink::water,
            Text::tr("Move the waterline"), layerRule(layer, move)};
}

/// A post in the middle of the view, whose shadow's tip is dragged.
std::optional<Handle> sunHandle(const Lens& lens, const Layer& layer) {
    const std::optional<vec3> foot =
        lens.onGround(lens.toPoint(vec2(lens.sight.size()) * vec2(0.5F, 0.6F)), layer.elevation);
    if (!foot) {
        return std::nullopt;
    }
    const float height = 96 * lens.metresPerPoint(*foot);
    const vec3 top = *foot + vec3(0, height, 0);
    const vec3 tip = *foot + vec3(layer.shadowOffset.x, 0, layer.shadowOffset.y) * height;
    const std::optional<QPointF> knob = lens.project(tip);
    if (!knob) {
        return std::nullopt;
    }
    const auto turn = [=](Layer& changed, vec3 point, float /*step*/) {
        changed.shadowOffset = glm::clamp(groundOf(roundTo((point - *foot) / height, 0.01F)), -100.0F, 100.0F);
        return QString("%1,  %2").arg(shortNumber(changed.shadowOffset.x), shortNumber(changed.shadowOffset.y));
    };
    return Handle{projectPath(lens, std::array{top, *foot, tip}),
                  Handle::Tip::Dot,
                  *knob,
                  ink::selected,
                  Text::tr("Set where shadows fall"),
                  layerRule(layer, turn)};
}

} // namespace

std::vector<Handle> layerHandles(const ToolContext& context) {
    const Layer* layer = context.document.currentLayer();
    if (!layer || !layer->visible) {
        return {};
    }
    if (layer->kind == LayerKind::Reflection && layer->waterline && !context.lens.sight.isPerspective()) {
        return {waterlineHandle(context.lens, *layer)};
    }
    if (layer->kind == LayerKind::Shadow && layer->shadowSource == ShadowSource::Sun) {
        if (std::optional<Handle> handle = sunHandle(context.lens, *layer)) {
            return {std::move(*handle)};
        }
    }
    return {};
}

} // namespace tarn
