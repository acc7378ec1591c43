#include "model/tiles/Ink.h"

#include "model/tiles/Lottery.h"

namespace tarn {
namespace {

class EraserInk : public Ink {
public:
    void fill(TileCanvas& canvas, const CellArea& area, ivec2 /*anchor*/) const override {
        canvas.paint(area, [](ivec2, Cell) { return Cell{0}; });
    }
};

class StampInk : public Ink {
public:
    explicit StampInk(Stamp stamp) : stamp_(std::move(stamp)) {}

    void stroke(TileCanvas& canvas, const StrokePiece& piece) const override {
        if (stamp_.size == ivec2(1)) {
            Ink::stroke(canvas, piece);
            return;
        }
        const ivec2 first = stampRect(glm::floor(piece.start), stamp_.size).start();
        const auto blockAt = [&](vec2 point) {
            return floorDivide(ivec2(glm::floor(point)) - first, stamp_.size);
        };
        for (const ivec2 block : placesAlong(blockAt(piece.from), blockAt(piece.to), true)) {
            canvas.lay(stamp_.cells, first + block * stamp_.size);
        }
    }

    void fill(TileCanvas& canvas, const CellArea& area, ivec2 anchor) const override {
        std::vector<Cell> row(stamp_.size.x);
        for (const Span& span : area) {
            const ivec2 within =
                span.start - anchor - floorDivide(span.start - anchor, stamp_.size) * stamp_.size;
            stamp_.cells.readRow({0, within.y}, row);
            canvas.paint({span}, [&](ivec2 place, Cell old) {
                const Cell cell = row[(within.x + place.x - span.start.x) % stamp_.size.x];
                return cell != 0 ? cell : old;
            });
        }
    }

private:
    Stamp stamp_;
};

class RandomInk : public Ink {
public:
    RandomInk(const Stamp& stamp, const Assets& assets, std::uint32_t seed) : seed_(seed) {
        std::map<Cell, int> counts;
        stamp.cells.forEachTile(allCells, [&](ivec2, Cell cell) { ++counts[cell]; });
        for (const auto& [cell, count] : counts) {
            const TileName name = tileOf(stamp.ranges, cell).value_or(TileName());
            const TilesetPtr tileset = assets.findTileset(name.tileset);
            const Tile* tile = tileset ? tileset->tile(name.at) : nullptr;
            lottery_.add(cell, count * static_cast<double>(tile ? tile->chance : 1));
        }
    }

    void fill(TileCanvas& canvas, const CellArea& area, ivec2 /*anchor*/) const override {
        canvas.paint(area, [&](ivec2 place, Cell) { return lottery_.pick(place, seed_); });
    }

private:
    Lottery lottery_;
    std::uint32_t seed_;
};

} // namespace

PixelRect stampRect(ivec2 centre, ivec2 size) {
    return PixelRect::between(centre - size / 2, centre - size / 2 + size);
}

void Ink::stroke(TileCanvas& canvas, const StrokePiece& piece) const {
    for (const ivec2 place : placesAlong(glm::floor(piece.from), glm::floor(piece.to), true)) {
        fill(canvas, areaOf(stampRect(place, ivec2(piece.width)), true), place);
    }
}

void Ink::shape(TileCanvas& canvas, const PixelRect& rect, bool round) const {
    fill(canvas, areaOf(rect, round), rect.start());
}

std::unique_ptr<Ink> makeEraserInk() {
    return std::make_unique<EraserInk>();
}

std::unique_ptr<Ink> makeStampInk(Stamp stamp) {
    return std::make_unique<StampInk>(std::move(stamp));
}

std::unique_ptr<Ink> makeRandomInk(const Stamp& stamp, const Assets& assets, std::uint32_t seed) {
    return std::make_unique<RandomInk>(stamp, assets, seed);
}

} // namespace tarn
