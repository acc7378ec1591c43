#include "app/commands/MaskCommands.h"

#include "app/dialogs/Background.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/WaterDialog.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "io/assets/Png.h"
#include "model/MaskStroke.h"
#include "model/Text.h"
#include "model/scene/MaskFill.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"

#include <QFileDialog>
#include <QInputDialog>

namespace tarn {
namespace {

void changeMask(const Editor& editor, const QString& name, const std::function<void(Layer&)>& change) {
    Document& document = editor.document();
    document.apply(name, changeLayer(document.map(), layerForPainting(document)->id, change));
}

/// Nothing if the user cancels. The work must own all that it uses.
template <class Work>
auto withProgress(const Editor& editor, const QString& label, Work work) {
    using Made = decltype(work(KeepGoing()));
    const auto made = std::make_shared<std::optional<Made>>();
    const bool finished =
        runInBackground(&editor.window, label, [made, work = std::move(work)](Progress& progress) {
            progress.total = 100;
            *made = work([&](float share) {
                progress.done = static_cast<int>(100 * share);
                return !progress.cancelled;
            });
        });
    return finished ? std::move(*made) : std::nullopt;
}

void filterMask(const Editor& editor, const QString& name,
                const std::function<Mask(const Mask&, const KeepGoing&)>& filter) {
    const auto work = [filter, mask = layerForPainting(editor.document())->mask](const KeepGoing& keepGoing) {
        return filter(*mask, keepGoing);
    };
    if (const std::optional<Mask> mask = withProgress(editor, name, work)) {
        changeMask(editor, name, [&](Layer& layer) {
            if (mask->size() != layer.mask->size()) {
                layer.size = maskExtent(layer, editor.document().map().settings);
            }
            layer.mask = std::make_shared<const Mask>(*mask);
        });
    }
}

/// Along x and z.
vec2 texelsPerPixel(const Document& document) {
    const Layer& layer = *layerForPainting(document);
    return vec2(layer.mask->size()) /
           (maskExtent(layer, document.map().settings) * document.map().settings.pixelsPerUnit);
}

} // namespace

void fillMaskFromTiles(const Editor& editor) {
    Document& document = editor.document();
    const Layer* layer = layerForPainting(document);
    WaterDialog dialog(document.scene(), document.tileChoice(),
                       layer && layer->mask && !layer->mask->painted().empty(), &editor.window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (!layer) {
        Edit edit;
        addFlatLayer(edit, document, LayerKind::Reflection);
        document.preview(std::move(edit));
    }
    const auto work = [fill = MaskFill(document.scene(), *layerForPainting(document), dialog.choice()),
                       keeps = dialog.keepsPainted()](const KeepGoing& keepGoing) {
        return fill.run(keeps, keepGoing);
    };
    const std::optional<Layer> filled = withProgress(editor, Text::tr("Fill mask"), work);
    if (!filled) {
        document.cancelPreview();
        return;
    }
    Edit edit;
    edit.put(document.map(), *filled);
    document.preview(std::move(edit));
    document.commitPreview(Text::tr("Fill mask"));
    document.focusOnLayer(filled->id);
}

void featherMask(const Editor& editor) {
    bool accepted = false;
    const int pixels = QInputDialog::getInt(&editor.window, Text::tr("Feather Mask"),
                                            Text::tr("Art pixels to fade over, each side of an edge:"), 4, 1,
                                            256, 1, &accepted);
    if (accepted) {
        const ivec2 reach =
            glm::clamp(glm::round(texelsPerPixel(editor.document()) * static_cast<float>(pixels)), 1.0F,
                       float{limits::imageSide});
        filterMask(editor, Text::tr("Feather mask"), [=](const Mask& mask, const KeepGoing& keepGoing) {
            return feathered(mask, reach, keepGoing);
        });
    }
}

void invertMask(const Editor& editor) {
    filterMask(editor, Text::tr("Invert mask"),
               [](const Mask& mask, const KeepGoing&) { return inverted(mask); });
}

void resampleMask(const Editor& editor) {
    const ivec2 old = layerForPainting(editor.document())->mask->size();
    const vec2 pixels = vec2(old) / texelsPerPixel(editor.document());
    QStringList choices;
    std::vector<ivec2> sizes;
    for (const float density : {4.0F, 2.0F, 1.0F, 0.5F, 0.25F, 0.125F, 0.0625F}) {
        if (const vec2 size = glm::max(glm::round(pixels * density), 1.0F);
            std::max(size.x, size.y) <= limits::imageSide && ivec2(size) != old) {
            sizes.emplace_back(size);
            choices.append(Text::tr("%1 × %2  (%3 to an art pixel)").arg(size.x).arg(size.y).arg(density));
        }
    }
    bool accepted = false;
    const QString chosen = QInputDialog::getItem(
        &editor.window, Text::tr("Resample Mask"),
        Text::tr("It has %1 × %2 texels. Over the same ground, give it:").arg(old.x).arg(old.y), choices,
        static_cast<int>(choices.size() / 2), false, &accepted);
    if (accepted && choices.contains(chosen)) {
        filterMask(editor, Text::tr("Resample mask"),
                   [size = sizes[choices.indexOf(chosen)]](const Mask& mask, const KeepGoing& keepGoing) {
                       return resampled(mask, vec2(0), mask.size(), size, keepGoing);
                   });
    }
}

void importMask(const Editor& editor) {
    const Path file = chooseAsset(&editor.window, Text::tr("Import Mask"), AssetKind::Mask,
                                  editor.workspace.active().project);
    const auto work = [file, source = editor.workspace.source()](const KeepGoing&) {
        return source->readMask(file);
    };
    const auto mask = file.empty() ? std::nullopt : withProgress(editor, Text::tr("Import mask"), work);
    if (mask && !*mask) {
        showError(&editor.window, Text::tr("The mask could not be read."), mask->error());
    } else if (mask) {
        changeMask(editor, Text::tr("Import mask"), [&](Layer& layer) {
            // One that went out to a paint program comes back over the same ground.
            const bool keepsGround =
                layer.mask && (!layer.mask->painted().empty() || layer.mask->size() == (**mask)->size());
            layer.size = keepsGround  ? maskExtent(layer, editor.document().map().settings)
                         : layer.mask ? std::nullopt
                                      : layer.size;
            layer.mask = **mask;
            layer.maskError.clear();
        });
    }
}

void exportMask(const Editor& editor) {
    const Layer& layer = *layerForPainting(editor.document());
    QFileDialog dialog(&editor.window, Text::tr("Export Mask"),
                       toQt(editor.workspace.active().project / (safeFileName(layer.name) + "-mask.png")),
                       "*.png");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Path file = toPath(dialog.selectedFiles().front());
    const auto png = withProgress(editor, Text::tr("Export mask"),
                                  [mask = layer.mask](const KeepGoing&) { return encodePng(*mask); });
    const Result<> written =
        !png ? Result<>()
        : file.extension() != ".png"
            ? failure(Text::tr("a mask is written as a .png file").toStdString(), file.text())
            : png->and_then([&](const std::string& bytes) { return writeTogether(file, {{file, bytes}}); });
    if (!written) {
        showError(&editor.window, Text::tr("The mask could not be written."), written.error());
    }
}

void clearMask(const Editor& editor) {
    changeMask(editor, Text::tr("Clear mask"),
               [](Layer& layer) { layer.mask = std::make_shared<const Mask>(layer.mask->size()); });
}

void removeMask(const Editor& editor) {
    changeMask(editor, Text::tr("Remove mask"), [](Layer& layer) {
        layer.mask = nullptr;
        layer.maskFile = {};
        layer.maskError.clear();
        layer.origin = vec2(0);
        layer.size.reset();
    });
}

void addMask(const Editor& editor) {
    const Map& map = editor.document().map();
    editor.document().apply(Text::tr("Add mask"),
                            changeLayer(map, editor.document().currentLayer()->id, [&](Layer& layer) {
                                layer = withPlainMask(layer, map.settings, vec2(0), vec2(0), 0);
                            }));
}

} // namespace tarn
