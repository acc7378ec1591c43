#include "app/inspector/LayerSections.h"

#include "io/QtText.h"
#include "model/References.h"
#include "viewport/tools/Translation.h"

#include <QAction>
#include <QWidget>

namespace tarn {
namespace {

/// Those of the actions that can run.
std::vector<Button> actionButtons(QWidget* window, const QStringList& ids) {
    std::vector<Button> buttons;
    for (const QString& id : ids) {
        if (auto* action = window->findChild<QAction*>(id); action && action->isEnabled()) {
            buttons.push_back(
                {action->text().remove('&'), action->data().toString(), [action] { action->trigger(); }});
        }
    }
    return buttons;
}

const FieldInfo& fieldOfUniform(const ShaderUniform& uniform) {
    static std::map<std::pair<FieldType, int>, FieldInfo> fields;
    return fields
        .try_emplace({uniform.type, uniform.count},
                     FieldInfo{.name = "value",
                               .tooltip = "A uniform that the shader declares.",
                               .step = uniform.type == FieldType::Int ? 1 : 0.05F,
                               .axes = "XYZW",
                               .usesAlpha = uniform.count == 4,
                               .type = uniform.type})
        .first->second;
}

Value valueOfUniform(const ShaderUniform& uniform, vec4 numbers) {
    const glm::u8vec4 bytes(glm::clamp(numbers, 0.0F, 1.0F) * 255.0F + 0.5F);
    return uniform.type == FieldType::Bool ? Value(numbers.x != 0)
           : uniform.type == FieldType::Color
               ? Color{bytes.r, bytes.g, bytes.b, uniform.count == 4 ? bytes.a : Color().a}
               : valueOfNumbers(uniform.type, numbers);
}

vec4 numbersOfUniform(const Value& value) {
    if (const auto* color = std::get_if<Color>(&value)) {
        return {roundTo(color->rgb(), 0.001F), roundTo(color->rgba().a, 0.001F)};
    }
    return value == Value(true) ? vec4(1, 0, 0, 0) : numbersOf(value);
}

Row uniformRow(const Layer& layer, const ShaderUniform& uniform, const Changer<Layer>& change) {
    const auto valueIn = [uniform](const Layer& holder) {
        const auto own = std::ranges::find(holder.uniforms, uniform.name, &Uniform::name);
        return valueOfUniform(uniform, own == holder.uniforms.end() ? uniform.initial : own->value);
    };
    Row row{&fieldOfUniform(uniform), toQt(uniform.name), {valueIn(layer)}};
    row.edit = [=](const Revise& revise) {
        return change([&](Layer& changed) {
            const vec4 numbers = numbersOfUniform(revise(valueIn(changed)));
            const auto own = std::ranges::find(changed.uniforms, uniform.name, &Uniform::name);
            Uniform& stored =
                own == changed.uniforms.end() ? changed.uniforms.emplace_back(Uniform{uniform.name}) : *own;
            stored.value = numbers;
            stored.count = uniform.count;
        });
    };
    row.overridden = std::ranges::count(layer.uniforms, uniform.name, &Uniform::name) > 0;
    if (row.overridden) {
        row.reset = [=] {
            return change([&](Layer& changed) {
                std::erase_if(changed.uniforms, [&](const Uniform& own) { return own.name == uniform.name; });
            });
        };
    }
    return row;
}

Section shaderSection(const Assets& assets, const Layer& layer, std::vector<Row> files,
                      const Changer<Layer>& change, QWidget* window) {
    Section section{Text::tr("Shaders"), false, std::move(files)};
    std::set<std::string> seen;
    for (const Reference& file : referencesOf(layer)) {
        if (file.kind != AssetKind::Shader) {
            continue;
        }
        section.startsOpen = true;
        const auto shader = assets.shader(file.path).value_or(std::make_shared<const Shader>());
        for (const ShaderUniform& uniform : shader->uniforms) {
            if (seen.insert(uniform.name).second) {
                section.rows.push_back(uniformRow(layer, uniform, change));
            }
        }
    }
    section.buttons = actionButtons(
        window, {layer.effect.empty() ? "add-outline" : "-", layer.composite.empty() ? "add-grade" : "-",
                 section.startsOpen && layer.kind != LayerKind::Reflection ? "add-mask" : "-"});
    return section;
}

Section maskSection(const Layer& layer, std::vector<Row> rows, QWidget* window) {
    Section section{Text::tr("Mask"), true, std::move(rows)};
    const bool isPainted = layer.mask && !layer.mask->painted().empty();
    if (!layer.mask && layer.maskError.empty()) {
        section.notes.push_back(
            {Text::tr("With no mask it reflects everywhere. Paint with the brush (B) to choose where.")});
    } else if (layer.mask && !isPainted) {
        section.notes.push_back({Text::tr("It is blank. Paint it with the brush (B).")});
    } else if (isPainted && layer.kind == LayerKind::Reflection && layer.waterColor.a == 0) {
        section.notes.push_back(
            {Text::tr("The water is clear, so only reflections show on it. Water colour tints it.")});
    }
    section.buttons = actionButtons(
        window, isPainted ? QStringList{"fill-mask", "feather-mask", "invert-mask", "resample-mask",
                                        "import-mask", "export-mask", "clear-mask", "remove-mask"}
                          : QStringList{"fill-mask", "import-mask",
                                        layer.mask || !layer.maskError.empty() ? "remove-mask" : "-"});
    return section;
}

} // namespace

std::vector<Section> layerSections(Document& document, Layer layer, QWidget* window) {
    const Changer<Layer> change = [&document, id = layer.id](const auto& how) {
        return changeLayer(document.map(), id, how);
    };
    layer.size = maskExtent(layer, document.map().settings);
    std::vector<Row> rows = rowsOf<Layer>({&layer}, change);
    std::vector<Row> maskRows = takeRows(rows, {"origin", "size"});
    std::vector<Row> shaderRows = takeRows(rows, {"effect", "effect-vertex", "composite"});
    const std::array titles{Text::tr("Layer"),      Text::tr("Reflection layer"), Text::tr("Shadow layer"),
                            Text::tr("Tile layer"), Text::tr("Image layer"),      Text::tr("Group")};
    std::vector<Section> sections{{titles[static_cast<size_t>(layer.kind)], true, std::move(rows)}};
    if (layer.takesMaskPaint()) {
        sections.push_back(maskSection(layer, std::move(maskRows), window));
    }
    sections.push_back(shaderSection(document.assets(), layer, std::move(shaderRows), change, window));
    sections.push_back(propertySection(
        document, {&layer.properties}, {},
        [change](const auto& how) { return change([&](Layer& changed) { how(changed.properties); }); },
        window));
    sections.back().title = Text::tr("Layer's properties");
    sections.back().startsOpen = !sections.back().rows.empty();
    return sections;
}

} // namespace tarn
