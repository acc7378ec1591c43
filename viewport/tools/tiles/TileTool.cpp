#include "viewport/tools/tiles/TileTool.h"

#include "model/tiles/TerrainInk.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/CellLens.h"
#include "viewport/tools/tiles/RegionTool.h"
#include "viewport/tools/tiles/TileBounds.h"
#include "viewport/tools/tiles/TileDrags.h"
#include "viewport/tools/tiles/TileTargets.h"

#include <QRandomGenerator>

namespace tarn {
namespace {

/// The terrain set that is in hand, if one is.
std::optional<TerrainRules> chosenRules(const Document& document) {
    const TileChoice& choice = document.tileChoice();
    if (!choice.terrain) {
        return std::nullopt;
    }
    const TilesetPtr tileset = document.assets().findTileset(choice.tileset);
    return TerrainRules(*tileset, tileset->terrainSets[choice.terrain->set], choice.tileset,
                        document.map().tileRanges);
}

/// Where a fill of open ground stops: at the selected cells, the map's bounds or, outside those, the view.
PixelRect roomToFill(const ToolContext& context, const Layer& layer, ivec2 start) {
    if (!context.document.region().empty()) {
        return context.document.region();
    }
    const PixelRect bounds = cellsUnder(context.document.map().settings.bounds.value_or(PixelRect()), layer);
    return bounds.contains(start) ? bounds : CellLens(context, layer).visible();
}

class TileTool : public Tool {
public:
    explicit TileTool(ToolKind kind) : kind_(kind) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const Layer* layer = layerForTiles(document);
        if (layer && picks(pointer)) {
            return makePickDrag(*layer, pointer);
        }
        const std::optional<vec2> point =
            layer ? CellLens(context, *layer).pointAt(pointer.position) : std::nullopt;
        if (!point || !obstacleAt(context, pointer).isEmpty()) {
            return nullptr;
        }
        document.setCurrentLayer(layer->id);
        if (!document.selection().empty()) { // Delete must not take what the user has turned away from.
            document.select({});
        }
        TileJob job = jobAt(context, pointer, *point);
        ++seed_;
        if (!job.ink) {
            return nullptr;
        }
        const ivec2 cell = glm::floor(*point);
        if (kind_ == ToolKind::Fill) {
            job.ink->fill(job.work.canvas(), areaToFill(context, job, cell).value_or(CellArea()), cell);
            job.work.finish(document, job.name);
            return nullptr;
        }
        std::unique_ptr<Drag> drag = drawsShapes()
                                         ? makeTileShapeDrag(std::move(job), cell, kind_ == ToolKind::Ellipse)
                                         : makeStrokeDrag(std::move(job), lineStart(pointer).value_or(*point),
                                                          kind_ == ToolKind::Line || isShifted(pointer), last_);
        drag->move(context, pointer);
        return drag;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        const Layer* layer = layerForTiles(context.document);
        QString remark = pointer && !(layer && picks(*pointer)) ? obstacleAt(context, *pointer) : QString();
        if (layer) {
            const CellLens cells(context, *layer);
            paintLimits(context, cells, overlay);
            const std::optional<vec2> point = pointer ? cells.pointAt(pointer->position) : std::nullopt;
            if (point && picks(*pointer)) {
                cells.outline(overlay, stampRect(glm::floor(*point), ivec2(1)), ink::water);
            } else if (point && remark.isEmpty()) {
                remark = paintPreview(context, cells, overlay, *pointer, *point);
            }
        }
        if (pointer) {
            paintRemark(overlay, pointer->position, remark);
        }
    }

    QString hint(const ToolContext& context) const override {
        if (kind_ == ToolKind::Pick) {
            return Text::tr("Click picks a tile  ·  Drag picks a stamp");
        }
        QStringList keys{kind_ == ToolKind::Fill
                             ? Text::tr("Click fills, and open ground as far as the view  ·  {brush} brush")
                         : drawsShapes() ? Text::tr("Drag from corner to corner  ·  Shift makes a square")
                         : kind_ == ToolKind::Line
                             ? Text::tr("Drag from end to end")
                             : Text::tr("{brush} brush, {eraser} eraser, {fill} fill  ·  Shift draws a line")};
        if (kind_ != ToolKind::Eraser && !context.lens.sight.isPerspective()) {
            keys.append(Text::tr("Right erases"));
        }
        keys.append(Text::tr("Alt or {pick-tiles} picks"));
        keys.append(kind_ == ToolKind::Eraser || context.document.tileChoice().terrain
                        ? Text::tr("{brush-smaller} and {brush-larger} size")
                        : Text::tr("{flip-tiles-x}, {flip-tiles-y} flip, {turn-tiles} turns"));
        return keys.join("  ·  ");
    }

private:
    static bool isShifted(const Pointer& pointer) { return pointer.modifiers.testFlag(Qt::ShiftModifier); }
    bool drawsShapes() const { return kind_ == ToolKind::Ellipse || kind_ == ToolKind::Rectangle; }
    bool erases(const Pointer& pointer) const { return kind_ == ToolKind::Eraser || pointer.erases; }
    bool picks(const Pointer& pointer) const {
        return kind_ == ToolKind::Pick || pointer.modifiers.testFlag(Qt::AltModifier);
    }
    std::optional<vec2> lineStart(const Pointer& pointer) const {
        return isShifted(pointer) && !drawsShapes() ? last_ : std::nullopt;
    }

    QString obstacleAt(const ToolContext& context, const Pointer& pointer) const {
        const Document& document = context.document;
        const QString obstacle = obstacleToTiles(document, layerForTiles(document));
        return obstacle.isEmpty() && !erases(pointer) && document.tileChoice().empty()
                   ? Text::tr("Choose tiles in the Tiles panel, or pick some with Alt")
                   : obstacle;
    }

    /// With no ink if the map has no numbers left for what is chosen.
    TileJob jobAt(const ToolContext& context, const Pointer& pointer, vec2 point) const {
        const Document& document = context.document;
        TileJob job{{document, *layerForTiles(document)}};
        const bool erasing = erases(pointer);
        // With a terrain in hand, the right button erases that. So does the eraser, if it starts on its tiles.
        const std::optional<TerrainRules> rules = erasing ? chosenRules(document) : std::nullopt;
        const bool mendsShores = rules && (kind_ != ToolKind::Eraser ||
                                           rules->marksOf(job.work.layer().tiles.at(glm::floor(point))));
        if (erasing && !mendsShores) {
            job.work.liftBounds(document);
        }
        job.ink = erasing && !mendsShores
                      ? makeEraserInk()
                      : job.work.chosenInk(document, context.settings.randomTiles, erasing, seed_);
        job.name = erasing                   ? Text::tr("Erase tiles")
                   : kind_ == ToolKind::Fill ? Text::tr("Fill tiles")
                                             : Text::tr("Paint tiles");
        return job;
    }

    /// It is kept while the pointer stays within it, since a large one takes a while to find.
    const std::optional<CellArea>& areaToFill(const ToolContext& context, TileJob& job, ivec2 start) const {
        const Layer& layer = job.work.layer();
        const PixelRect room = roomToFill(context, layer, start);
        const PixelRect clip = job.work.canvas().clip;
        const auto terrain = context.document.tileChoice().terrain;
        const auto holdsStart = [&](const Span& span) { return span.rect().contains(start); };
        if (!found_.tiles.isSameAs(layer.tiles) || found_.room != room || found_.clip != clip ||
            found_.terrain != terrain ||
            (found_.area ? std::ranges::none_of(*found_.area, holdsStart)
                         : found_.cell != layer.tiles.at(start))) {
            found_ = {layer.tiles,
                      room,
                      clip,
                      terrain,
                      layer.tiles.at(start),
                      floodFrom(layer.tiles, start, clip, room,
                                [&](Cell a, Cell b) { return job.ink->areAlike(a, b); })};
        }
        return found_.area;
    }

    /// Shows what a press would do. Returns why it would do nothing, if that needs saying.
    QString paintPreview(const ToolContext& context, const CellLens& cells, Overlay& overlay,
                         const Pointer& pointer, vec2 point) const {
        const Document& document = context.document;
        const ivec2 cell = glm::floor(point);
        const ivec2 stampSize = document.tileChoice().stamp.size;
        if (!document.region().empty() && !document.region().contains(cell)) {
            return Text::tr("Only the selected cells change: Esc deselects them");
        }
        if (constexpr int mostToShow = 1 << 16; std::int64_t{stampSize.x} * stampSize.y > mostToShow) {
            cells.outline(overlay, stampRect(cell, erases(pointer) ? ivec2(1) : stampSize), Qt::white);
            return {};
        }
        TileJob job = jobAt(context, pointer, point);
        TileCanvas& canvas = job.work.canvas();
        if (!job.ink) {
            return Text::tr("The map has no numbers left for these tiles");
        }
        if (kind_ == ToolKind::Fill && canvas.clip.contains(cell)) {
            const std::optional<CellArea>& area = areaToFill(context, job, cell);
            if (!area) {
                return Text::tr("This is over %L1 cells: select a part to fill (R)").arg(mostCellsAtOnce);
            }
            cells.tint(overlay, *area, QColor(255, 255, 255, 40));
        }
        const bool strokes = kind_ != ToolKind::Fill && !drawsShapes();
        const int width = strokes ? tileBrushWidth(context.settings) : 1;
        const vec2 start = lineStart(pointer).value_or(point);
        strokes ? job.ink->stroke(canvas, {start, start, point, width})
                : job.ink->shape(canvas, rectThrough(cell, cell), false);
        cells.ghost(overlay, canvas.tiles, job.work.ranges(), canvas.touched);

        const QColor color = erases(pointer) ? ink::axes[0] : QColor(Qt::white);
        if (const std::optional<TerrainRules> rules = strokes ? chosenRules(document) : std::nullopt;
            rules && !erases(pointer)) {
            cells.dot(overlay, vec2(nearestMark(rules->kind(), point)) / 2.0F, color);
        } else {
            const bool isBlock =
                strokes && !erases(pointer) && !context.settings.randomTiles && stampSize != ivec2(1);
            cells.outline(overlay, stampRect(cell, isBlock ? stampSize : ivec2(width)), color);
        }
        return job.work.remarkAt(cell);
    }

    struct FoundArea {
        TileGrid tiles;
        PixelRect room;
        PixelRect clip;
        std::optional<TerrainIndex> terrain;
        Cell cell = 0;
        std::optional<CellArea> area;
    };

    ToolKind kind_;
    std::uint32_t seed_ =
        QRandomGenerator::global()->generate(); ///< Of the next press, so that its ghost is true.
    std::optional<vec2> last_;
    mutable FoundArea found_;
};

} // namespace

std::unique_ptr<Tool> makeTileTool(ToolKind kind) {
    return std::make_unique<TileTool>(kind);
}

} // namespace tarn
