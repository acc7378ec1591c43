
#include "app/inspector/Sections.h"
#include "io/QtText.h"

namespace tarn {
namespace {

Section layerSection(Document& document, Layer layer) {
    const Changer<Layer> change = [&document, id = layer.id](const auto& how) {
        return changeLayer(document.map(), id, how);
    };
    layer.size = maskExtent(layer, document.map().settings);
    const bool reflects = layer.kind == LayerKind::Reflection;
    const std::array titles{Text::tr("Layer"),      Text::tr("Reflection layer"), Text::tr("Shadow layer"),
                            Text::tr("Tile layer"), Text::tr("Image layer"),      Text::tr("Group")};
    Section section{titles[static_cast<size_t>(layer.kind)], true, rowsOf<Layer>({&layer}, change)};
    if (!reflects) {
        return section;
    }
    const auto setMask = [&document, change](const QString& name, const std::optional<ivec2>& blankSize) {
        document.apply(name, change([&](Layer& changed) {
                           changed.mask = blankSize ? std::make_shared<const Mask>(*blankSize) : nullptr;
                           if (!blankSize) {
                               changed.maskFile = {};
                               changed.maskError.clear();
                               changed.origin = vec2(0);
                               changed.size.reset();
                           }
                       }));
    };
    if (!layer.mask && layer.maskError.empty()) {
        section.notes.push_back(
            {Text::tr("With no mask it reflects everywhere. Paint with the brush (B) to choose where.")});
        return section;
    }
    if (layer.mask && layer.mask->painted().empty()) {
        section.notes.push_back(
            {Text::tr("Paint with the brush (B) where it should reflect the layers above it.")});
    } else if (layer.mask) {
        section.buttons.push_back({Text::tr("Clear Mask"), {}, [=, size = layer.mask->size()] {
                                       setMask(Text::tr("Clear mask"), size);
                                   }});
    }
    section.buttons.push_back({Text::tr("Reflect Everywhere"), Text::tr("Removes the mask."),
                               [=] { setMask(Text::tr("Remove mask"), std::nullopt); }});
    return section;
}

Section cameraSection(Document& document, size_t index) {
    const auto changeList = [&document](const auto& how) {
        Edit edit{.cameras = document.map().cameras};
        how(*edit.cameras);
        return edit;
    };
    const Changer<Camera> change = [=](const auto& how) {
        return changeList([&](std::vector<Camera>& cameras) { how(cameras.at(index)); });
    };
    const auto remove = [=, &document] {
        document.apply(Text::tr("Remove camera"), changeList([&](std::vector<Camera>& cameras) {
                           cameras.erase(cameras.begin() + index);
                       }));
    };
    const Camera& camera = document.map().cameras[index];
    return {Text::tr("Camera: %1").arg(toQt(camera.name)),
            false,
            rowsOf<Camera>({&camera}, change),
            {},
            {{Text::tr("Remove"), {}, remove}}};
}

} // namespace

QString labelOf(const FieldInfo& field) {
    return QCoreApplication::translate("Fields", std::string(field.label).c_str());
}

std::vector<Section> mapSections(Document& document) {
    std::vector<Section> sections;
    if (const Layer* layer = document.currentLayer()) {
        sections.push_back(layerSection(document, *layer));
    }
    const Changer<MapSettings> change = [&document](const auto& how) {
        Edit edit{.settings = document.map().settings};
        how(*edit.settings);
        return edit;
    };
    sections.push_back({Text::tr("Map"), true, rowsOf<MapSettings>({&document.map().settings}, change)});
    for (size_t index = 0; index < document.map().cameras.size(); ++index) {
        sections.push_back(cameraSection(document, index));
    }
    return sections;
}

} // namespace tarn
