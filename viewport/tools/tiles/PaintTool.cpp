#include "viewport/tools/tiles/PaintTool.h"

#include "viewport/tools/MaskTool.h"
#include "viewport/tools/TarnishTool.h"
#include "viewport/tools/tiles/MaskFill.h"
#include "viewport/tools/tiles/RegionTool.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/tools/tiles/TileTool.h"

namespace tarn {
namespace {

/// It keeps all three tools, since a drag may change the current layer while it still needs its own.
class AnyPaintTool : public Tool {
public:
    explicit AnyPaintTool(ToolKind kind)
        : kind_(kind), forTiles_(makeTileTool(kind)),
          forMask_(kind == ToolKind::Fill ? makeMaskFillTool() : makeMaskTool(kind)),
          forMirror_(makeTarnishTool(kind)) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Tool& tool = toolFor(context, pointer);
        if (&tool != forMirror_.get() &&
            selectedMirror(context.document)) { // So that the toolbar shows this brush's size.
            context.document.select({});
        }
        return tool.press(context, pointer);
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        toolFor(context, pointer).paint(context, overlay, pointer);
    }

    QString hint(const ToolContext& context) const override {
        return toolFor(context, std::nullopt).hint(context);
    }

private:
    Tool& toolFor(const ToolContext& context, const std::optional<Pointer>& pointer) const {
        return isBrush(kind_) && mirrorToPaint(context, pointer) ? *forMirror_
               : paintsTiles(context.document, kind_)            ? *forTiles_
                                                                 : *forMask_;
    }

    ToolKind kind_;
    std::unique_ptr<Tool> forTiles_;
    std::unique_ptr<Tool> forMask_;
    std::unique_ptr<Tool> forMirror_;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(ToolKind kind) {
    if (paintsMask(kind)) {
        return std::make_unique<AnyPaintTool>(kind);
    }
    return kind == ToolKind::Region ? makeRegionTool() : makeTileTool(kind);
}

} // namespace tarn
