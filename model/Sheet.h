#pragma once

#include "model/Definition.h"
#include "model/Image.h"

#include <optional>

// Finding the figures on a sprite sheet.
namespace tarn {

struct SheetGrid {
    ivec2 cell{16};
    int margin = 0;
    int spacing = 0;

    ivec2 pitch() const { return cell + spacing; }
    /// The columns and rows of whole cells that a sheet of that size holds.
    ivec2 countOn(ivec2 size) const { return glm::max(size - margin + spacing, 0) / pitch(); }
    /// The column and row that hold the pixel, or the gap after them.
    ivec2 placeOf(ivec2 pixel) const { return floorDivide(pixel - margin, pitch()); }
    PixelRect rectAt(ivec2 place) const;
    bool operator==(const SheetGrid&) const = default;
};

/// The finest grid that fits the sheet and cuts through no figure. Nothing if its figures are not on one.
std::optional<SheetGrid> guessGrid(const Image& sheet);

/// The whole cells that the area touches, row by row, less the empty ones.
std::vector<PixelRect> filledCells(const Image& sheet, const SheetGrid& grid, const PixelRect& area);
/// Whether a figure runs on from one of these cells into the next on its right, as a fence does.
bool areJoined(const Image& sheet, const std::vector<PixelRect>& cells);

/// A still sprite that spans cells with gaps between them becomes one for each cell, with the gaps closed.
std::vector<Sprite> closedUp(const Sprite& sprite, const SheetGrid& grid);

/// The bounds of each patch of touching pixels that are not clear.
std::vector<PixelRect> islandsOf(const Image& sheet);
/// The islands that the area touches, row by row. In a row, those that lie above each other are one figure.
std::vector<PixelRect> figuresIn(std::vector<PixelRect> islands, const PixelRect& area);

} // namespace tarn
