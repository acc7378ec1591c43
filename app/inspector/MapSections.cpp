
#include "app/inspector/LayerSections.h"
#include "app/inspector/Sections.h"
#include "io/QtText.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

Section ambientSection(Document& document, std::vector<Row> rows) {
    Section section{Text::tr("Time of day"), true, std::move(rows)};
    for (const auto& [name, color] : {std::pair(Text::tr("Day"), Color()),
                                      {Text::tr("Dusk"), {0xa0, 0x88, 0xa0}},
                                      {Text::tr("Night"), nightAmbient}}) {
        section.buttons.push_back({name, {}, [&document, ambient = color] { setAmbient(document, ambient); }});
    }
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
    return translated(field.label);
}

void setAmbient(Document& document, Color ambient) {
    Edit edit{.settings = document.map().settings};
    edit.settings->ambient = ambient;
    document.apply(Text::tr("Change ambient light"), std::move(edit));
}

std::vector<Section> mapSections(Document& document, QWidget* parent) {
    std::vector<Section> sections;
    if (const Layer* layer = document.currentLayer()) {
        sections = layerSections(document, *layer, parent);
    }
    const Changer<MapSettings> change = [&document](const auto& how) {
        Edit edit{.settings = document.map().settings};
        how(*edit.settings);
        return edit;
    };
    std::vector<Row> rows = rowsOf<MapSettings>({&document.map().settings}, change);
    sections.insert(sections.begin(), ambientSection(document, takeRows(rows, {"ambient"})));
    sections.push_back({Text::tr("Map"), true, std::move(rows)});
    sections.push_back(propertySection(
        document, {&document.map().settings.properties}, {},
        [change](const auto& how) { return change([&](MapSettings& settings) { how(settings.properties); }); },
        parent));
    sections.back().title = Text::tr("Map's properties");
    sections.back().startsOpen = !sections.back().rows.empty();
    for (size_t index = 0; index < document.map().cameras.size(); ++index) {
        sections.push_back(cameraSection(document, index));
    }
    return sections;
}

} // namespace tarn
