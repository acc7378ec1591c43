#include "app/Shipped.h"
#include "app/actions/Menus.h"
#include "app/commands/LayerCommands.h"
#include "app/dialogs/Messages.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "model/Text.h"

namespace tarn {
namespace {

/// Gives the current layer its own copy of one of the shaders that come with Tarn. A copy that has not been
/// changed is used again.
void startShader(const Editor& e, const std::string& name, Path Layer::* slot) {
    if (!e.files.ensureProject()) {
        return;
    }
    const std::string text = shippedBytes(toQt(":/templates/" + name + ".frag"));
    const auto fileOf = [&](const std::string& stem) {
        return e.workspace.active().project / (stem + ".frag");
    };
    const Path file = fileOf(unusedName(name, [&](const std::string& stem) {
        return !locateFile(fileOf(stem)).empty() && readFile(fileOf(stem)).value_or("") != text;
    }));
    if (const Result<> written = writeTogether(file, {{file, text}}); !written) {
        showError(&e.window, tr("The shader could not be written."), written.error());
        return;
    }
    Document& document = e.document();
    document.apply(tr("Add shader"), changeLayer(document.map(), document.currentLayer()->id,
                                                 [&](Layer& layer) { layer.*slot = file; }));
    document.focusOnLayer(document.currentLayer()->id);
}

void chooseImageLayer(const Editor& e) {
    if (const Path file =
            chooseAsset(&e.window, tr("Add Image Layer"), AssetKind::Image, e.workspace.active().project);
        !file.empty()) {
        addImageLayer(e.document(), file);
    }
}

} // namespace

std::vector<ActionSpec> layerActions(const Editor& e) {
    const Need hasLayer{[&] { return e.document().currentLayer() != nullptr; }, tr("Add a layer first.")};
    const auto isOfKind = [&](LayerKind kind) {
        return e.document().currentLayer() && e.document().currentLayer()->kind == kind;
    };
    const auto step = [&](QString id, QString text, int direction) {
        return ActionSpec{std::move(id),
                          std::move(text),
                          {},
                          [&e, direction] { moveLayer(e.document(), *nextSlot(e.document(), direction)); },
                          {[&e, direction] { return nextSlot(e.document(), direction).has_value(); },
                           direction > 0 ? tr("It is at the top.") : tr("It is at the bottom.")}};
    };
    return {
        {"add-tile-layer", tr("Add &Tile Layer"), {}, [&] { addLayer(e.document(), LayerKind::Tiles); }},
        {"add-layer", tr("Add &Layer for Objects"), {}, [&] { addLayer(e.document(), LayerKind::Objects); }},
        {"add-image-layer",
         tr("Add &Image Layer…"),
         {},
         [&] { chooseImageLayer(e); },
         {},
         {},
         tr("One picture, which may repeat: a sky, or a backdrop.")},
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
         [&] {
             e.viewport.setTool(ToolKind::Move);
             addSideViewWater(e.document(), std::round(e.placer.middleOfView().point.z));
             emit e.files.reported(
                 tr("Drag the waterline to the surface. The inspector has its colour and ripple."));
         },
         {},
         {},
         tr("For platformers: flips the layers below it about a line.")},
        {"add-shadow",
         tr("Add &Shadow Layer"),
         {},
         [&] { addLayer(e.document(), LayerKind::Shadow); },
         {},
         {},
         tr("Shows the shadows of the sprites and standing tiles in the layers above it.")},
        {"add-group",
         tr("Put in a New &Group"),
         {},
         [&] { groupLayer(e.document()); },
         hasLayer,
         {},
         tr("Drag other layers onto the group to add them.")},
        {"ungroup",
         tr("U&ngroup"),
         {},
         [&] { ungroupLayer(e.document()); },
         {[=] { return isOfKind(LayerKind::Group); }, tr("Choose a group in the Layers panel first.")},
         {},
         tr("Its layers take its place, without what it handed down to them.")},
        {},
        {"add-outline",
         tr("Add Outline &Effect"),
         {},
         [&] { startShader(e, "outline", &Layer::effect); },
         {[=] { return hasLayer.isMet() && !isOfKind(LayerKind::Shadow); },
          tr("Choose a layer other than a shadow layer first.")},
         {},
         tr("Puts outline.frag in the project. Edit it in any text editor, and the layer follows.")},
        {"add-grade",
         tr("Add &Colour Grade"),
         {},
         [&] { startShader(e, "color-grade", &Layer::composite); },
         hasLayer,
         {},
         tr("Puts color-grade.frag in the project. Edit it in any text editor, and the layer follows.")},
        {},
        step("raise", tr("R&aise Layer"), 1),
        step("lower", tr("L&ower Layer"), -1),
        {"duplicate-layer", tr("D&uplicate Layer"), {}, [&] { duplicateLayer(e.document()); }, hasLayer},
        {"delete-layer", tr("&Delete Layer"), {}, [&] { deleteLayer(e.document()); }, hasLayer},
    };
}

} // namespace tarn
