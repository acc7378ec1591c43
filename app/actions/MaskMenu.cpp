#include "app/actions/Menus.h"
#include "app/commands/MaskCommands.h"
#include "viewport/tools/Targets.h"

namespace tarn {

std::vector<ActionSpec> maskActions(const Editor& e) {
    const auto isOpen = [&] {
        const Layer* layer = layerForPainting(e.document());
        return layer && !e.document().scene().look(e.document().scene().layerIndex(layer->id)).locked;
    };
    const Need takesMask{isOpen, tr("Choose a reflection layer that is not locked first.")};
    const Need hasMask{[&e, isOpen] { return isOpen() && layerForPainting(e.document())->mask; },
                       tr("Choose a layer that has a mask, and is not locked, first.")};
    const auto canFill = [&e, isOpen] {
        return !e.document().map().tileRanges.empty() && (isOpen() || !layerForPainting(e.document()));
    };
    const auto lacksMask = [&] {
        const Layer* layer = e.document().currentLayer();
        return layer && !layer->mask && layer->maskError.empty() &&
               !e.document().scene().look(e.document().scene().layerIndex(layer->id)).locked;
    };
    return {
        {"fill-mask",
         tr("&Fill from Tiles…"),
         {},
         [&] { fillMaskFromTiles(e); },
         {canFill, tr("It needs tiles to fill from, and the reflection layer unlocked.")},
         {},
         tr("Puts water wherever chosen tiles, colours or a terrain are.")},
        {"feather-mask", tr("Fea&ther…"), {}, [&] { featherMask(e); }, hasMask, {}, tr("Softens every edge.")},
        {"invert-mask", tr("&Invert"), {}, [&] { invertMask(e); }, hasMask},
        {"resample-mask",
         tr("&Resample…"),
         {},
         [&] { resampleMask(e); },
         hasMask,
         {},
         tr("Gives it more texels or fewer.")},
        {},
        {"import-mask",
         tr("I&mport…"),
         {},
         [&] { importMask(e); },
         takesMask,
         {},
         tr("Takes an image's brightness as the mask.")},
        {"export-mask",
         tr("&Export…"),
         {},
         [&] { exportMask(e); },
         hasMask,
         {},
         tr("Writes it as a grey PNG.")},
        {},
        {"add-mask",
         tr("&Add Mask"),
         {},
         [&] { addMask(e); },
         {lacksMask, tr("Choose a layer that has no mask, and is not locked, first.")},
         {},
         tr("A blank one to paint. The current layer's shaders read it as u_tex1.")},
        {"clear-mask", tr("&Clear"), {}, [&] { clearMask(e); }, hasMask},
        {"remove-mask",
         tr("Remo&ve Mask"),
         {},
         [&] { removeMask(e); },
         takesMask,
         {},
         tr("With none, a reflection layer reflects everywhere.")},
    };
}

} // namespace tarn
