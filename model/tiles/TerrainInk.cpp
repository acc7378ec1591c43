#include "model/tiles/TerrainInk.h"

#include "model/tiles/TerrainSolver.h"

namespace tarn {
namespace {

class TerrainInk : public Ink {
public:
    TerrainInk(TerrainRules rules, int terrain, bool erases, std::uint32_t seed)
        : rules_(std::move(rules)), ground_(rules_.groundOf(terrain)),
          wish_{erases ? ground_ : terrain, ground_, erases, seed}, clears_(erases && ground_ == terrain) {}

    void stroke(TileCanvas& canvas, const StrokePiece& piece) const override {
        const ivec2 first = nearestMark(rules_.kind(), piece.start);
        const bool isPath = piece.width == 1 && (first.x + first.y) % 2 != 0;
        const bool isDab = piece.from == piece.start && glm::floor(piece.to) == glm::floor(piece.start);
        if (isPath && isDab) {
            paint(canvas, {{first, 1}});
            return;
        }
        // A path goes through the middles of cells, and so over their edges. Anything else goes by corners.
        const bool byMiddles = isPath || rules_.kind() == TerrainKind::Edge;
        const auto snapped = [&](vec2 point) { return ivec2(glm::floor(byMiddles ? point : point + 0.5F)); };
        const std::vector<ivec2> places = placesAlong(snapped(piece.from), snapped(piece.to), false);
        CellArea points;
        for (size_t i = 0; i < 2 * places.size() - 1; ++i) {
            const ivec2 point = places[i / 2] + places[(i + 1) / 2] + (byMiddles ? 1 : 0);
            const int reach = piece.width - 1;
            const PixelRect rect = rectThrough(point, point + 2 * reach);
            for (const Span& span : areaOf(rect, reach > 2)) {
                points.push_back({span.start - (reach + 1) / 2 * 2, span.length});
            }
        }
        paint(canvas, points);
    }

    /// Its shores are within it, if it is wide enough to have two.
    void shape(TileCanvas& canvas, const PixelRect& rect, bool round) const override {
        const bool needsCorners = rules_.kind() == TerrainKind::Corner || rect.size() == ivec2(1);
        const ivec2 inset = needsCorners ? glm::min(rect.size() - 1, 1) : ivec2(1);
        paint(canvas, areaOf(rectThrough(2 * rect.start() + inset, 2 * rect.end() - inset), round));
    }

    void fill(TileCanvas& canvas, const CellArea& area, ivec2 /*anchor*/) const override {
        CellArea points;
        for (const Span& span : area) {
            for (int row = 0; row < 3; ++row) {
                points.push_back({2 * span.start + ivec2(0, row), 2 * span.length + 1});
            }
        }
        paint(canvas, points);
    }

    bool areAlike(Cell a, Cell b) const override {
        const std::optional<TerrainMarks> marks = rules_.marksOf(a);
        return marks && marks == rules_.marksOf(b);
    }

private:
    void paint(TileCanvas& canvas, const CellArea& points) const {
        if (!clears_) {
            solveTerrain(canvas, rules_, points, wish_);
            return;
        }
        for (const Span& span : points) {
            canvas.paint(areaOf(cellsTouching(span.rect())),
                         [&](ivec2, Cell old) { return rules_.marksOf(old) ? 0 : old; });
        }
    }

    TerrainRules rules_;
    int ground_;
    TerrainWish wish_;
    bool clears_;
};

} // namespace

ivec2 nearestMark(TerrainKind kind, vec2 point) {
    const vec2 within = point - glm::floor(point) - 0.5F;
    const vec2 offCentre = glm::abs(within);
    ivec2 offset(within.x < 0 ? -1 : 1, within.y < 0 ? -1 : 1);
    if (kind == TerrainKind::Edge ||
        (kind == TerrainKind::Mixed && std::min(offCentre.x, offCentre.y) < 1.0F / 6)) {
        offset[offCentre.x < offCentre.y ? 0 : 1] = 0;
    }
    return 2 * ivec2(glm::floor(point)) + 1 + offset;
}

std::unique_ptr<Ink> makeTerrainInk(TerrainRules rules, int terrain, bool erases, std::uint32_t seed) {
    return std::make_unique<TerrainInk>(std::move(rules), terrain, erases, seed);
}

} // namespace tarn
