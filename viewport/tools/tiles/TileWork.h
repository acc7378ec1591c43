#pragma once

#include "model/tiles/Ink.h"
#include "viewport/tools/Document.h"

namespace tarn {

/// One gesture's change to a tile layer, which it shows as the document's preview.
class TileWork {
public:
    TileWork(const Document& document, const Layer& layer);

    /// The map's, with any that the work needs.
    const TileRanges& ranges() const { return ranges_; }
    /// Why the last step could not be shown, or nothing.
    const QString& trouble() const { return trouble_; }
    const Layer& layer() const { return layer_; }
    TileCanvas& canvas() { return canvas_; }

    /// The cells that may get tiles, by the map's bounds.
    const PixelRect& bounds() const { return bounds_; }
    /// Lets it erase what lies outside them.
    void liftBounds(const Document& document);
    /// Says so if the cell is outside them.
    QString remarkAt(ivec2 cell) const;

    /// In the map's numbers. Nothing if those have run out.
    std::optional<Stamp> adopt(const Stamp& stamp, const Assets& assets);
    /// What is chosen in the palette, which must not be empty. Erasing is for a terrain. Null if the map's
    /// numbers have run out.
    std::unique_ptr<Ink> chosenInk(const Document& document, bool random, bool erases, std::uint32_t seed);

    /// Takes the canvas back to how the layer was.
    void restart();
    void show(Document& document);
    /// Makes it an undo step, if it changed anything.
    void finish(Document& document, const QString& name);

private:
    Layer layer_; ///< As it was.
    TileRanges ranges_;
    PixelRect bounds_;
    TileCanvas canvas_;
    QString trouble_;
};

} // namespace tarn
