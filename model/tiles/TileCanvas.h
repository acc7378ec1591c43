#pragma once

#include "model/tiles/CellArea.h"

namespace tarn {

/// A layer's cells while they are being painted.
struct TileCanvas {
    TileGrid tiles;
    PixelRect clip = allCells; ///< Nothing outside it changes.
    PixelRect touched;         ///< Holds all that has changed, and perhaps more.

    /// Puts newCell(place, old cell) in each place.
    template <class NewCell>
    void paint(const CellArea& area, const NewCell& newCell) {
        std::vector<Cell> row;
        for (const Span& span : area) {
            const PixelRect part = span.rect().intersected(clip);
            row.resize(part.width);
            tiles.readRow(part.start(), row);
            for (int i = 0; i < part.width; ++i) {
                row[i] = newCell(part.start() + ivec2(i, 0), row[i]);
            }
            tiles.writeRow(part.start(), row);
            touched = touched.united(part);
        }
    }

    void set(ivec2 place, Cell cell) {
        if (clip.contains(place)) {
            tiles.set(place, cell);
            touched = touched.united(rectThrough(place, place));
        }
    }

    /// Lays down other cells, which leave what is under their gaps. It costs what they hold, however far apart.
    void lay(const TileGrid& cells, ivec2 shift) {
        cells.forEachTile(PixelRect::between(clip.start() - shift, clip.end() - shift),
                          [&](ivec2 place, Cell cell) { set(place + shift, cell); });
    }

    void clear(const PixelRect& rect) {
        TileGrid(tiles).forEachTile(rect, [&](ivec2 place, Cell) { set(place, 0); });
    }
};

} // namespace tarn
