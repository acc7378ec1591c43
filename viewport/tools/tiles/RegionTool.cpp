#include "viewport/tools/tiles/RegionTool.h"

#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/TileBounds.h"
#include "viewport/tools/tiles/TileDrags.h"
#include "viewport/tools/tiles/TileTargets.h"

#include <QKeyEvent>

namespace tarn {
namespace {

class RegionDrag : public Drag {
public:
    RegionDrag(Layer layer, ivec2 start) : layer_(std::move(layer)), start_(start) {}

    /// A click selects nothing, and a drag within one cell selects that.
    void move(const ToolContext& context, const Pointer& pointer) override {
        rect_ = rectThrough(start_, CellLens(context, layer_).cellAt(pointer.position).value_or(start_));
    }

    void finish(const ToolContext& context) override { context.document.selectRegion(rect_); }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        if (const CellLens cells(context, layer_); !rect_.empty()) {
            cells.outline(overlay, rect_, ink::selected);
            cells.labelSize(overlay, rect_);
        }
    }

private:
    Layer layer_;
    ivec2 start_;
    PixelRect rect_;
};

class RegionMove : public Drag {
public:
    RegionMove(const Document& document, const Layer& layer, ivec2 grip)
        : work_(document, layer), from_(document.region()), to_(from_), grip_(grip),
          lifted_(stampOfRegion({}, layer.tiles, from_)) {
        const PixelRect tiles = lifted_.cells.bounds();
        held_ = PixelRect::between(from_.start() + tiles.start(), from_.start() + tiles.end());
        work_.canvas().clip = allCells;
    }

    void moveBy(Document& document, ivec2 shift, bool copies) {
        // They stop at the map's bounds, rather than fall off.
        const PixelRect room = work_.bounds().united(held_);
        shift = glm::clamp(shift, room.start() - held_.start(), room.end() - held_.end());
        shift = glm::clamp(shift, allCells.start() - from_.start(), allCells.end() - from_.end());
        to_ = PixelRect::between(from_.start() + shift, from_.end() + shift);
        copies_ = copies;
        work_.restart();
        if (to_ != from_) {
            work_.canvas().clear(copies ? PixelRect() : from_);
            work_.canvas().lay(lifted_.cells, to_.start());
        }
        work_.show(document);
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        const ivec2 shift = CellLens(context, work_.layer()).cellAt(pointer.position).value_or(grip_) - grip_;
        const bool copies = pointer.modifiers.testFlag(Qt::ControlModifier);
        if (from_.start() + shift != to_.start() || copies != copies_) {
            moveBy(context.document, shift, copies);
        }
    }

    void finish(const ToolContext& context) override {
        work_.finish(context.document, copies_ ? Text::tr("Copy tiles") : Text::tr("Move tiles"));
        context.document.selectRegion(to_);
    }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        CellLens(context, work_.layer()).outline(overlay, to_, ink::selected);
    }

private:
    TileWork work_;
    PixelRect from_;
    PixelRect to_;
    ivec2 grip_;
    Stamp lifted_;
    PixelRect held_; ///< Where its tiles were.
    bool copies_ = false;
};

class RegionTool : public Tool {
public:
    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const Layer* layer = layerForTiles(document);
        const std::optional<ivec2> cell =
            layer ? CellLens(context, *layer).cellAt(pointer.position) : std::nullopt;
        if (!cell || pointer.erases) {
            document.selectRegion({});
            return nullptr;
        }
        document.setCurrentLayer(layer->id);
        if (pointer.modifiers.testFlag(Qt::AltModifier)) {
            return makePickDrag(*layer, pointer);
        }
        if (!document.region().contains(*cell)) {
            return std::make_unique<RegionDrag>(*layer, *cell);
        }
        return obstacleToTiles(document, layer).isEmpty()
                   ? std::make_unique<RegionMove>(document, *layer, *cell)
                   : nullptr;
    }

    bool key(const ToolContext& context, const QKeyEvent& event) override {
        Document& document = context.document;
        const int key = event.key();
        const ivec2 step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                         (key == Qt::Key_Down) - (key == Qt::Key_Up));
        if (step == ivec2(0) || event.type() != QEvent::KeyPress || document.region().empty()) {
            return false;
        }
        document.interrupt();
        if (const Layer* layer = layerForTiles(document); obstacleToTiles(document, layer).isEmpty()) {
            RegionMove nudge(document, *layer, ivec2(0));
            nudge.moveBy(document, step, false);
            nudge.finish(context);
        }
        return true;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const Layer* layer = layerForTiles(context.document);
        if (layer) {
            const CellLens cells(context, *layer);
            paintLimits(context, cells, overlay);
            if (const std::optional<ivec2> cell = pointer ? cells.cellAt(pointer->position) : std::nullopt;
                cell && !context.document.region().contains(*cell)) {
                cells.outline(overlay, rectThrough(*cell, *cell), ink::hovered);
            }
        }
        if (pointer) {
            paintRemark(overlay, pointer->position, obstacleToTiles(context.document, layer));
        }
    }

    QString hint(const ToolContext& context) const override {
        return context.document.region().empty()
                   ? Text::tr("Drag selects cells  ·  Ctrl+A selects the whole layer  ·  {brush} brush")
                   : Text::tr("Drag or arrows move, Ctrl+drag copies  ·  Ctrl+C, Ctrl+X, Del  ·  "
                              "{flip-tiles-x}, {flip-tiles-y} flip, {turn-tiles} "
                              "turns");
    }
};

} // namespace

std::unique_ptr<Tool> makeRegionTool() {
    return std::make_unique<RegionTool>();
}

void paintLimits(const ToolContext& context, const CellLens& cells, Overlay& overlay) {
    if (const std::optional<PixelRect> bounds = cellsInBounds(context.document.map(), cells.layer())) {
        cells.outline(overlay, *bounds, ink::hovered);
    }
    if (!context.document.region().empty()) {
        cells.outline(overlay, context.document.region(), ink::selected);
    }
}

} // namespace tarn
