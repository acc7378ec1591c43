#include "viewport/tools/tiles/PaintTool.h"

#include "viewport/tools/MaskTool.h"
#include "viewport/tools/tiles/MaskFill.h"
#include "viewport/tools/tiles/RegionTool.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/tools/tiles/TileTool.h"

namespace tarn {
namespace {

/// It keeps both tools, since a drag may change the current layer while it still needs its own.
class TileOrMaskTool : public Tool {
public:
    explicit TileOrMaskTool(ToolKind kind)
        : kind_(kind), forTiles_(makeTileTool(kind)),
          forMask_(kind == ToolKind::Fill ? makeMaskFillTool() : makeMaskTool(kind)) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        return toolFor(context).press(context, pointer);
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        toolFor(context).paint(context, overlay, pointer);
    }

    QString hint(const ToolContext& context) const override { return toolFor(context).hint(context); }

private:
    Tool& toolFor(const ToolContext& context) const {
        return paintsTiles(context.document, kind_) ? *forTiles_ : *forMask_;
    }

    ToolKind kind_;
    std::unique_ptr<Tool> forTiles_;
    std::unique_ptr<Tool> forMask_;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(ToolKind kind) {
    if (paintsMask(kind)) {
        return std::make_unique<TileOrMaskTool>(kind);
    }
    return kind == ToolKind::Region ? makeRegionTool() : makeTileTool(kind);
}

} // namespace tarn
