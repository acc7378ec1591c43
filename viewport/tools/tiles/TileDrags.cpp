#include "viewport/tools/tiles/TileDrags.h"

#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/RegionTool.h"
#include "viewport/tools/tiles/TileTargets.h"

namespace tarn {
namespace {

class TileJobDrag : public Drag {
public:
    explicit TileJobDrag(TileJob given) : job(std::move(given)) {}

    void move(const ToolContext& context, const Pointer& pointer) override {
        position_ = pointer.position;
        if (const std::optional<vec2> point = CellLens(context, job.work.layer()).pointAt(pointer.position)) {
            paintTo(context, *point, pointer.modifiers);
            job.work.show(context.document);
        }
    }

    void finish(const ToolContext& context) override { job.work.finish(context.document, job.name); }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        const CellLens cells(context, job.work.layer());
        paintLimits(context, cells, overlay);
        paintMarks(cells, overlay);
        const std::optional<ivec2> cell = cells.cellAt(position_);
        paintRemark(overlay, position_,
                    cell && job.work.trouble().isEmpty() ? job.work.remarkAt(*cell) : job.work.trouble());
    }

protected:
    virtual void paintTo(const ToolContext& context, vec2 point, Qt::KeyboardModifiers modifiers) = 0;
    virtual void paintMarks(const CellLens& /*cells*/, Overlay& /*overlay*/) const {}

    TileJob job;

private:
    QPointF position_;
};

class StrokeDrag : public TileJobDrag {
public:
    StrokeDrag(TileJob given, vec2 start, bool straight, std::optional<vec2>& last)
        : TileJobDrag(std::move(given)), start_(start), from_(start), straight_(straight), last_(last) {}

protected:
    void paintTo(const ToolContext& context, vec2 point, Qt::KeyboardModifiers /*modifiers*/) override {
        // Until a stroke leaves its first cell, it is not known which way a path of terrain goes.
        if (!isUnderWay_) {
            job.work.restart();
        }
        job.ink->stroke(job.work.canvas(), {start_, from_, point, tileBrushWidth(context.settings)});
        isUnderWay_ = isUnderWay_ || (!straight_ && glm::floor(point) != glm::floor(start_));
        from_ = isUnderWay_ ? point : start_;
        last_ = point;
    }

private:
    vec2 start_;
    vec2 from_;
    bool straight_;
    bool isUnderWay_ = false;
    std::optional<vec2>& last_;
};

class TileShapeDrag : public TileJobDrag {
public:
    TileShapeDrag(TileJob given, ivec2 start, bool round)
        : TileJobDrag(std::move(given)), start_(start), round_(round) {}

protected:
    void paintTo(const ToolContext& /*context*/, vec2 point, Qt::KeyboardModifiers modifiers) override {
        ivec2 span = ivec2(glm::floor(point)) - start_;
        if (modifiers.testFlag(Qt::ShiftModifier)) {
            span =
                (1 - 2 * ivec2(glm::lessThan(span, ivec2(0)))) * std::max(std::abs(span.x), std::abs(span.y));
        }
        if (const PixelRect rect = rectThrough(start_, start_ + span);
            rect != rect_ && cellCount(rect) <= mostCellsAtOnce) {
            rect_ = rect;
            job.work.restart();
            job.ink->shape(job.work.canvas(), rect_, round_);
        }
    }

    void paintMarks(const CellLens& cells, Overlay& overlay) const override {
        cells.outline(overlay, rect_, Qt::white);
        cells.labelSize(overlay, rect_);
    }

private:
    ivec2 start_;
    bool round_;
    PixelRect rect_;
};

/// Standing tiles keep off the ground, and flat ones off a layer that was current only for standing ones.
const Layer& layerForPicked(const Document& document, const Layer& source) {
    if (chosenTilesStand(document)) {
        const Layer* sorted = layerForStanding(document);
        return sorted ? *sorted : source;
    }
    const Layer& current = *layerForTiles(document);
    return sortsWithObjects(document, current) && current.id != document.lastTileLayer() ? source : current;
}

class PickDrag : public Drag {
public:
    PickDrag(LayerId layer, QPointF start) : layer_(layer), start_(start), end_(start) {}

    void move(const ToolContext& /*context*/, const Pointer& pointer) override { end_ = pointer.position; }

    void finish(const ToolContext& context) override {
        Document& document = context.document;
        const Map& map = document.map();
        std::vector<const Layer*> layers{map.layer(layer_)};
        for (int index = static_cast<int>(map.layers.size()) - 1; index >= 0; --index) {
            if (map.layers[index].kind == LayerKind::Tiles && document.scene().look(index).shown) {
                layers.push_back(&map.layers[index]);
            }
        }
        for (const Layer* layer : layers) {
            if (Stamp stamp = stampOfRegion(map.tileRanges, layer->tiles, spanned({context, *layer}));
                !stamp.empty()) {
                chooseStamp(document, std::move(stamp));
                document.setCurrentLayer(layerForPicked(document, *layer).id);
                return;
            }
        }
    }

    void paint(const ToolContext& context, Overlay& overlay) const override {
        const CellLens cells(context, *context.document.map().layer(layer_));
        cells.outline(overlay, spanned(cells), ink::water);
        cells.labelSize(overlay, spanned(cells));
    }

private:
    PixelRect spanned(const CellLens& cells) const {
        const std::optional<ivec2> start = cells.cellAt(start_);
        return start ? rectThrough(*start, cells.cellAt(end_).value_or(*start)) : PixelRect();
    }

    LayerId layer_;
    QPointF start_;
    QPointF end_;
};

} // namespace

std::unique_ptr<Drag> makeStrokeDrag(TileJob job, vec2 start, bool straight, std::optional<vec2>& last) {
    return std::make_unique<StrokeDrag>(std::move(job), start, straight, last);
}

std::unique_ptr<Drag> makeTileShapeDrag(TileJob job, ivec2 start, bool round) {
    return std::make_unique<TileShapeDrag>(std::move(job), start, round);
}

std::unique_ptr<Drag> makePickDrag(const Layer& layer, const Pointer& pointer) {
    return std::make_unique<PickDrag>(layer.id, pointer.position);
}

void chooseStamp(Document& document, Stamp stamp) {
    TileChoice choice{.stamp = std::move(stamp)};
    for (const TileName& tile : tilesIn(choice.stamp)) {
        choice.tileset = tile.tileset;
        choice.tiles.push_back(tile.at);
    }
    document.chooseTiles(std::move(choice));
}

int tileBrushWidth(const ToolSettings& settings) {
    return static_cast<int>(std::lround(settings.tileBrush));
}

} // namespace tarn
