#include "viewport/tools/tiles/MaskFill.h"

#include "model/tiles/MaskFlood.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/TileTargets.h"

namespace tarn {
namespace {

class MaskFillTool : public Tool {
public:
    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const Layer* layer = layerForPainting(document);
        refusedAt_ = pointer.position;
        refusal_ = layer && layer->mask ? obstacleToTiles(document, layer)
                                        : Text::tr("There is no mask yet: paint an outline with the brush (B)");
        const std::optional<vec3> point =
            refusal_.isEmpty() ? context.inLayer(layer->id).lens.onGround(pointer.position, layer->elevation)
                               : std::nullopt;
        if (!point) {
            return nullptr;
        }
        const vec2 size = layer->mask->size();
        const vec2 texel =
            (groundOf(*point) - layer->origin) / maskExtent(*layer, document.map().settings) * size;
        std::optional<Mask> filled = floodMask(*layer->mask, glm::floor(glm::clamp(texel, vec2(-1), size)),
                                               pointer.erases ? 0 : context.settings.brush.strength);
        if (!filled) {
            refusal_ = pointer.erases ? Text::tr("Nothing is painted here")
                                      : Text::tr("Click inside a closed outline");
            return nullptr;
        }
        const LayerId id = layer->id;
        document.apply(Text::tr("Fill mask"), changeLayer(document.map(), id, [&](Layer& changed) {
                           changed.mask = std::make_shared<const Mask>(std::move(*filled));
                       }));
        document.setCurrentLayer(id);
        return nullptr;
    }

    void paint(const ToolContext& /*context*/, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        if (pointer && QLineF(pointer->position, refusedAt_).length() < 40) {
            paintRemark(overlay, pointer->position, refusal_);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr(
            "Click fills inside an outline on the mask  ·  Right click erases a patch  ·  {brush} brush");
    }

private:
    QString refusal_;
    QPointF refusedAt_;
};

} // namespace

std::unique_ptr<Tool> makeMaskFillTool() {
    return std::make_unique<MaskFillTool>();
}

} // namespace tarn
