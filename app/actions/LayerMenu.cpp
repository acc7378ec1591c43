#include "app/actions/Menus.h"
#include "app/commands/MapCommands.h"
#include "app/commands/Placer.h"

namespace tarn {

std::vector<ActionSpec> layerActions(const Editor& e) {
    const auto place = [&] {
        return e.document().currentLayer() ? e.document().map().layerIndex(e.document().currentLayer()->id)
                                           : -1;
    };
    return {
        {"add-layer", tr("Add &Layer"), {}, [&] { addLayer(e.document(), LayerKind::Objects); }},
        {"add-water",
         tr("Add &Reflection Layer"),
         {},
         [&] { addLayer(e.document(), LayerKind::Reflection); },
         {},
         {},
         tr("Water or polish, which mirrors the layers above it wherever its mask is painted.")},
        {"add-side-water",
         tr("Add Side-&View Water"),
         {},
         [&] { addSideViewWater(e.document(), std::round(e.placer.middleOfView().z)); },
         {},
         {},
         tr("For platformers: flips the layers below it about a line.")},
        {"add-shadow",
         tr("Add &Shadow Layer"),
         {},
         [&] { addLayer(e.document(), LayerKind::Shadow); },
         {},
         {},
         tr("Shows the shadows of the sprites in the layers above it.")},
        {},
        {"raise",
         tr("R&aise Layer"),
         {},
         [&e, place] { moveLayer(e.document(), place() + 1); },
         [&e, place] { return place() + 1 < std::ssize(e.document().map().layers); }},
        {"lower",
         tr("L&ower Layer"),
         {},
         [&e, place] { moveLayer(e.document(), place() - 1); },
         [place] { return place() > 0; }},
        {},
        {"delete-layer",
         tr("&Delete Layer"),
         {},
         [&] { deleteLayer(e.document()); },
         [place] { return place() >= 0; }},
    };
}

} // namespace tarn
