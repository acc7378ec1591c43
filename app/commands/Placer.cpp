#include "app/commands/Placer.h"

#include "app/commands/BuiltIns.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/SpriteDialog.h"
#include "app/tiles/NewTilesets.h"
#include "io/Aseprite.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Authoring.h"
#include "model/Merging.h"
#include "model/Text.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/LightTool.h"
#include "viewport/tools/Targets.h"
#include "viewport/widget/Viewport.h"

#include <QFileDialog>
#include <QInputDialog>

namespace tarn {
namespace {

/// Whether a definition began as the whole of this file, whatever has been added to it since.
bool isMadeFrom(const Definition& definition, const Path& file) {
    const std::vector<Node>& nodes = definition.tree.nodes;
    return !nodes.empty() && attribute(nodes.front(), "src") == Value(file) &&
           std::holds_alternative<std::monostate>(attribute(nodes.front(), "rect"));
}

} // namespace

Placer::Placer(Workspace& workspace, FileCommands& files, Viewport& viewport, QWidget* window)
    : workspace_(workspace), files_(files), viewport_(viewport), window_(window) {}

void Placer::preview(const QString& builtIn, const Path& file, const Spot& spot) {
    if (std::optional<Recipe> recipe = readyRecipe(builtIn, file)) {
        complete(*recipe, spot);
        workspace_.document().preview(std::move(recipe->edit));
    }
}

Spot Placer::middleOfView() const {
    const ToolContext context = whereObjectsGo(viewport_.toolContext());
    return spotAt(context, {context.lens.middle()});
}

void Placer::placeBuiltIn(const QString& id) {
    placeAt(id, {}, middleOfView());
}

void Placer::placeFile(const Path& file) {
    placeAt({}, {file}, middleOfView());
}

void Placer::chooseAndPlace() {
    const QString filter = tr("Images, models and definitions (%1 %2 *.edef)")
                               .arg(patternsOf(AssetKind::Image), patternsOf(AssetKind::Model));
    if (const QString file = QFileDialog::getOpenFileName(window_, tr("Place a File"),
                                                          toQt(workspace_.active().project), filter);
        !file.isEmpty()) {
        placeFile(realPath(toPath(file)));
    }
}

void Placer::placeAt(const QString& builtIn, const std::vector<Path>& files, Spot spot) {
    if ((!files.empty() || !readyRecipe(builtIn, {})) && !files_.ensureProject()) {
        return;
    }
    Document& document = workspace_.document();
    std::vector<ObjectId> placed;
    for (size_t i = 0; i < std::max<size_t>(files.size(), 1); ++i) {
        std::optional<Recipe> recipe = files.empty() ? readyRecipe(builtIn, {}) : recipeFor(files[i]);
        if (!recipe && !files.empty() && assetKindOf(files[i]) == AssetKind::Tileset) {
            continue; // It has gone to the palette.
        }
        if (!recipe) {
            break;
        }
        placed.push_back(complete(*recipe, spot).front());
        document.apply(tr("Place %1").arg(toQt(displayName(recipe->object))), std::move(recipe->edit));
        const vec3 right = spot.isOnWall() ? vec3(spot.normal.z, 0, -spot.normal.x) : vec3(1, 0, 0);
        spot.point += right * std::ceil(document.scene().object(placed.back())->bounds.size().x + 0.5F);
    }
    if (!placed.empty()) {
        viewport_.setTool(ToolKind::Move);
        document.select(placed);
        viewport_.setFocus();
    }
}

std::vector<ObjectId> Placer::complete(Recipe& recipe, const Spot& spot) const {
    Object& object = recipe.object;
    const MapSettings& settings = workspace_.document().map().settings;
    if (std::holds_alternative<Light>(object.content)) {
        object.transform = lightAt(spot).transform;
    } else if (!spot.isOnMesh) {
        object.transform.position = moved(spot.point, object.transform.position);
    } else if (recipe.edit.shared.empty()) {
        object.transform = restingAt(spot, object, flatten(object, settings, workspace_.assets()));
    } else { // Its definition is not among the assets yet.
        const MeshTree& tree = std::get<Definition>(*recipe.edit.shared.begin()->second).tree;
        object.transform = restingAt(spot, object, flatten(tree, {}, settings, workspace_.assets()));
    }
    return placeObjects(recipe.edit, workspace_.document(), {recipe.object});
}

Placer::Recipe Placer::instanceOf(const Path& wish, Definition definition) const {
    const Path path = unusedDefinitionPath(wish.folder(), wish.stem(), workspace_.assets());
    Recipe recipe{{}, {.content = Entity{path}}};
    recipe.edit.put(path, std::move(definition));
    return recipe;
}

std::optional<Placer::Recipe> Placer::readyRecipe(const QString& builtIn, const Path& file) const {
    const Assets& assets = workspace_.assets();
    const Path& project = workspace_.active().project;
    const auto known = std::ranges::find(builtIns(), builtIn, &BuiltIn::id);
    if (known != builtIns().end() && known->make) {
        return Recipe{{}, known->make()};
    }
    if (known != builtIns().end() && !project.empty()) {
        const Path path = project / (builtIn.toStdString() + ".edef");
        const DefinitionPtr existing = assets.findDefinition(path);
        Definition fresh = known->define();
        const bool isOfItsKind = existing && (existing->tree.flags.known & fresh.tree.flags.known) != 0;
        return isOfItsKind ? Recipe{{}, {.content = Entity{path}}} : instanceOf(path, std::move(fresh));
    }
    if (!file.isInside(project)) {
        return std::nullopt;
    }
    const bool isDefinition = assetKindOf(file) == AssetKind::Definition;
    const Path path = isDefinition ? file : file.folder() / (baseName(file) + ".edef");
    const DefinitionPtr existing = assets.findDefinition(path);
    return existing && (isDefinition || isMadeFrom(*existing, file))
               ? std::optional(Recipe{{}, {.content = Entity{path}}})
               : std::nullopt;
}

std::optional<Placer::Recipe> Placer::recipeFor(const Path& given) {
    if (std::optional<Recipe> ready = readyRecipe({}, given)) {
        return ready;
    }
    if (assetKindOf(given) == AssetKind::Shader) {
        emit files_.reported(tr("A shader belongs to a layer: choose it in the layer's inspector."));
        return std::nullopt;
    }
    const Result<Sprite> exported = given.extension() == ".json" ? readAseprite(given) : Sprite{.src = given};
    if (!exported) {
        const QString headline = isAsepriteFile(given)
                                     ? tr("%1 could not be placed.")
                                     : tr("%1 is neither a Tiled map nor sheet data from Aseprite.");
        showError(window_, headline.arg(toQt(given.fileName())), exported.error());
        return std::nullopt;
    }
    const std::vector<Path> brought = intake_.bringIn({exported->src});
    if (brought.empty()) {
        return std::nullopt;
    }
    const Path& file = brought.front();
    if (std::optional<Recipe> ready = readyRecipe({}, file)) {
        return ready;
    }
    if (assetKindOf(file) == AssetKind::Tileset) {
        useTileset(workspace_.document(), file);
        return std::nullopt;
    }
    if (assetKindOf(file) == AssetKind::Definition) {
        return Recipe{{}, {.content = Entity{file}}};
    }
    if (assetKindOf(file) == AssetKind::Image) {
        // Aseprite's data stays behind when its sheet is copied.
        const Path data = exported->src != given ? given : asepriteFileBeside(given);
        const ivec2 size = workspace_.assets().image(file).value_or(placeholderImage())->size;
        const Sprite plain{.src = file};
        return recipeForImage(data.empty() ? plain : readAsepriteFor(data, file, size).value_or(plain));
    }
    return instanceOf(
        definitionFolderFor(file) / (baseName(file) + ".edef"),
        definitionOf(Mesh{.src = file}, workspace_.document().map().settings, workspace_.assets()));
}

Path Placer::definitionFolderFor(const Path& file) const {
    const Path& project = workspace_.active().project;
    return file.isInside(project) ? file.folder() : project;
}

std::optional<Placer::Recipe> Placer::recipeForImage(const Sprite& sprite) {
    const Path& file = sprite.src;
    const Assets& assets = workspace_.assets();
    const MapSettings& settings = workspace_.document().map().settings;
    const ImagePtr image = assets.image(file).value_or(placeholderImage());
    const Path folder = definitionFolderFor(file);
    const std::string suggestion = unusedDefinitionPath(folder, baseName(file), assets).stem();
    SpriteDialog dialog(sprite, image, toQt(suggestion), window_);
    const int result = dialog.exec();
    if (result == SpriteDialog::asGround) {
        return Recipe{
            {},
            {.name = baseName(file),
             .content = Mesh{.shape = Shape::Quad, .texture = file},
             .transform = {vec3(0), {-90, 0, 0}, vec3(vec2(image->size) / settings.pixelsPerUnit, 1)}}};
    }
    if (result == SpriteDialog::asTileset) {
        useSheet(workspace_.active(), file, window_);
    }
    if (result != QDialog::Accepted) {
        return std::nullopt;
    }
    const std::string name = dialog.name().isEmpty() ? suggestion : safeFileName(dialog.name().toStdString());
    return instanceOf(folder / (name + ".edef"), definitionOf(dialog.pieces(), settings, assets));
}

void Placer::defineFrom(const Path& file) {
    std::optional<Recipe> recipe =
        assetKindOf(file) == AssetKind::Image ? recipeForImage({.src = file}) : recipeFor(file);
    if (recipe && recipe->object.entity()) {
        workspace_.document().apply(tr("New definition"), std::move(recipe->edit));
        workspace_.document().focusOnDefinition(recipe->object.entity()->def);
    }
}

void Placer::defineFromSelection() {
    Document& document = workspace_.document();
    const Result<Merged> merged = mergeObjects(document.selectedObjects(), document.scene());
    if (!merged) {
        showError(window_, tr("The selection cannot become a definition."), merged.error());
        return;
    }
    QStringList losses;
    for (const std::string& loss : merged->losses) {
        losses.append(toQt(loss));
    }
    const QString warning =
        tr("They differ in %1. A definition has only one setting for all its parts, so some will change.")
            .arg(losses.join(", "));
    if (!files_.ensureProject() ||
        (!losses.isEmpty() && !ask(window_, tr("Make one definition of these?"), warning, {tr("&Go On")}))) {
        return;
    }
    const QString name =
        QInputDialog::getText(window_, tr("New Definition"), tr("Name, for a file in the project:"),
                              QLineEdit::Normal, "entity")
            .trimmed();
    if (name.isEmpty()) {
        return;
    }
    Recipe recipe = instanceOf(workspace_.active().project / (safeFileName(name.toStdString()) + ".edef"),
                               merged->definition);
    Object instance = merged->instance;
    std::get<Entity>(instance.content).def = recipe.object.entity()->def;
    const auto ids = addObjects(recipe.edit, document.map(), {instance}, std::nullopt);
    for (const ObjectId& id : document.selection()) {
        recipe.edit.objects[id] = nullptr;
    }
    document.apply(tr("New definition"), std::move(recipe.edit));
    document.select(ids);
}

} // namespace tarn
