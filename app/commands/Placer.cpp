#include "app/commands/Placer.h"

#include "app/commands/BuiltIns.h"
#include "app/dialogs/SpriteDialog.h"
#include "io/ProjectCopy.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Authoring.h"
#include "model/Text.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Targets.h"
#include "viewport/widget/Viewport.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMimeData>
#include <QTimer>

namespace tarn {
namespace {

std::vector<Path> filesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        const Path file = toPath(url.toLocalFile());
        if (url.isLocalFile() && (assetKindOf(file) != AssetKind::None || file.extension() == ".tarn")) {
            files.push_back(realPath(file.folder()) / file.fileName());
        }
    }
    return files;
}

/// Whether a definition is just this one file, as a drop of it would have made.
bool showsOnly(const Definition& definition, const Path& file) {
    const std::vector<Node>& nodes = definition.tree.nodes;
    return !nodes.empty() && attribute(nodes.front(), "src") == Value(file) &&
           std::holds_alternative<std::monostate>(attribute(nodes.front(), "rect"));
}

} // namespace

Placer::Placer(Workspace& workspace, FileCommands& files, Viewport& viewport, QWidget* window)
    : workspace_(workspace), files_(files), viewport_(viewport), window_(window) {
    for (QWidget* target : {window, static_cast<QWidget*>(&viewport)}) {
        target->setAcceptDrops(true);
        target->installEventFilter(this);
    }
}

bool Placer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave || type == QEvent::Drop) {
        workspace_.document().interrupt();
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto& drag = static_cast<QDropEvent&>(*event);
    const bool onViewport = watched == &viewport_;
    // A drag from a panel that ends on a panel was not meant as a drop.
    if ((!onViewport && drag.source()) ||
        (!drag.mimeData()->hasFormat(builtInMimeType) && filesIn(*drag.mimeData()).empty())) {
        return false;
    }
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    if (type == QEvent::Drop) {
        drop(drag, onViewport);
    } else if (onViewport) {
        hover(drag);
    }
    return true;
}

/// Shows the thing in the map while it is dragged, with its light and its reflection.
void Placer::hover(QDropEvent& event) {
    Document& document = workspace_.document();
    document.cancelPreview();
    const std::vector<Path> files = filesIn(*event.mimeData());
    if (auto recipe =
            readyRecipe(event.mimeData()->data(builtInMimeType), files.size() == 1 ? files.front() : Path())) {
        complete(*recipe, placementAt(viewport_.toolContext(), {event.position(), event.modifiers()}));
        document.preview(std::move(recipe->edit));
    }
}

void Placer::drop(QDropEvent& event, bool onViewport) {
    const vec3 point = onViewport ? placementAt(viewport_.toolContext(), {event.position(), event.modifiers()})
                                  : middleOfView();
    // Later, so that a dialog does not hold up the program that the drag came from.
    QTimer::singleShot(0, this,
                       [this, point, files = filesIn(*event.mimeData()),
                        builtIn = QString(event.mimeData()->data(builtInMimeType))] {
                           window_->activateWindow();
                           if (!files.empty() && files.front().extension() == ".tarn") {
                               files_.open(files.front());
                           } else {
                               placeAt(builtIn, files, point);
                           }
                       });
}

vec3 Placer::middleOfView() const {
    return placementAt(viewport_.toolContext(), {viewport_.rect().center()});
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

void Placer::placeAt(const QString& builtIn, const std::vector<Path>& files, vec3 point) {
    if ((!files.empty() || !readyRecipe(builtIn, {})) && !files_.ensureProject()) {
        return;
    }
    Document& document = workspace_.document();
    std::vector<ObjectId> placed;
    for (size_t i = 0; i < std::max<size_t>(files.size(), 1); ++i) {
        std::optional<Recipe> recipe = files.empty() ? readyRecipe(builtIn, {}) : recipeFor(files[i]);
        if (!recipe) {
            break;
        }
        placed.push_back(complete(*recipe, point).front());
        document.apply(tr("Place %1").arg(toQt(displayName(recipe->object))), std::move(recipe->edit));
        point.x += std::ceil(document.scene().object(placed.back())->bounds.size().x + 0.5F);
    }
    if (!placed.empty()) {
        viewport_.setTool(ToolKind::Move);
        document.select(placed);
        viewport_.setFocus();
    }
}

std::vector<ObjectId> Placer::complete(Recipe& recipe, vec3 point) const {
    recipe.object.transform.position = moved(point, recipe.object.transform.position);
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
    if (const auto known = std::ranges::find(builtIns(), builtIn, &BuiltIn::id);
        known != builtIns().end() && known->make) {
        return Recipe{{}, known->make(vec3(0))};
    }
    if (builtIn == "mirror" && !project.empty()) {
        const Path path = project / "mirror.edef";
        const DefinitionPtr existing = assets.findDefinition(path);
        return existing && existing->tree.flags.has(Flag::Reflective) ? Recipe{{}, {.content = Entity{path}}}
                                                                      : instanceOf(path, standingMirror());
    }
    if (!file.isInside(project)) {
        return std::nullopt;
    }
    const bool isDefinition = assetKindOf(file) == AssetKind::Definition;
    const Path path = isDefinition ? file : file.folder() / (baseName(file) + ".edef");
    const DefinitionPtr existing = assets.findDefinition(path);
    return existing && (isDefinition || showsOnly(*existing, file))
               ? std::optional(Recipe{{}, {.content = Entity{path}}})
               : std::nullopt;
}

Path Placer::broughtIntoProject(const Path& file) {
    const Path project = workspace_.active().project;
    const std::optional<int> choice =
        file.isInside(project)
            ? 1
            : ask(window_, tr("Copy %1 into the project?").arg(toQt(file.fileName())),
                  tr("It is outside %1. A copy travels with the map; a link breaks if either one moves.")
                      .arg(toQt(project)),
                  {tr("&Copy"), tr("&Link")});
    if (!choice) {
        return {};
    }
    struct Job {
        Assets assets;
        Result<Path> file;
    };
    const auto job = std::make_shared<Job>(Job{Assets(workspace_.source()), file});
    const auto work = [job, project, copies = *choice == 0](Progress&) {
        if (const Error* fault = job->assets.faultOf(assetKindOf(*job->file), *job->file)) {
            job->file = failure(*fault);
        } else if (copies) {
            job->file = copyIntoProject(*job->file, project, job->assets);
        }
    };
    if (!runInBackground(window_, tr("Reading %1…").arg(toQt(file.fileName())), work)) {
        return {};
    }
    if (!job->file) {
        showError(window_, tr("%1 could not be placed.").arg(toQt(file.fileName())), job->file.error());
        return {};
    }
    workspace_.adopt(std::move(job->assets));
    return *job->file;
}

std::optional<Placer::Recipe> Placer::recipeFor(Path file) {
    if (std::optional<Recipe> ready = readyRecipe({}, file)) {
        return ready;
    }
    file = broughtIntoProject(file);
    if (std::optional<Recipe> ready = readyRecipe({}, file); ready || file.empty()) {
        return ready;
    }
    if (assetKindOf(file) == AssetKind::Definition) {
        return Recipe{{}, {.content = Entity{file}}};
    }
    if (assetKindOf(file) == AssetKind::Image) {
        return recipeForImage(file);
    }
    return instanceOf(
        definitionFolderFor(file) / (baseName(file) + ".edef"),
        definitionOf(Mesh{.src = file}, workspace_.document().map().settings, workspace_.assets()));
}

Path Placer::definitionFolderFor(const Path& file) const {
    const Path& project = workspace_.active().project;
    return file.isInside(project) ? file.folder() : project;
}

std::optional<Placer::Recipe> Placer::recipeForImage(const Path& file) {
    const Assets& assets = workspace_.assets();
    const MapSettings& settings = workspace_.document().map().settings;
    const ImagePtr image = assets.image(file).value_or(placeholderImage());
    const Path folder = definitionFolderFor(file);
    const std::string suggestion = unusedDefinitionPath(folder, baseName(file), assets).stem();
    SpriteDialog dialog({.src = file}, image, toQt(suggestion), window_);
    const int result = dialog.exec();
    if (result == SpriteDialog::asGround) {
        return Recipe{
            {},
            {.name = baseName(file),
             .content = Mesh{.shape = Shape::Quad, .texture = file},
             .transform = {vec3(0), {-90, 0, 0}, vec3(vec2(image->size) / settings.pixelsPerUnit, 1)}}};
    }
    if (result != QDialog::Accepted) {
        return std::nullopt;
    }
    const std::string name = dialog.name().isEmpty() ? suggestion : safeFileName(dialog.name().toStdString());
    return instanceOf(folder / (name + ".edef"), definitionOf(dialog.pieces(), settings, assets));
}

void Placer::defineFrom(const Path& file) {
    std::optional<Recipe> recipe =
        assetKindOf(file) == AssetKind::Image ? recipeForImage(file) : recipeFor(file);
    if (recipe && recipe->object.entity()) {
        workspace_.document().apply(tr("New definition"), std::move(recipe->edit));
        workspace_.document().focusOnDefinition(recipe->object.entity()->def);
    }
}

void Placer::defineFromSelection() {
    Document& document = workspace_.document();
    if (!files_.ensureProject()) {
        return;
    }
    const QString name =
        QInputDialog::getText(window_, tr("New Definition"), tr("Name, for a file in the project:"),
                              QLineEdit::Normal, "entity")
            .trimmed();
    const std::vector<const Object*> objects = document.selectedObjects();
    if (name.isEmpty() || objects.empty()) {
        return;
    }
    // It stands under the middle of its parts: on the ground, unless they all hang above it.
    Box all;
    for (const Object* object : objects) {
        all.add(document.scene().object(object->id)->bounds);
    }
    vec3 origin = roundTo(selectionCentre(document), 1e-4F);
    origin.y = roundTo(std::max(all.min.y, std::min(origin.y, 0.0F)), 1e-4F);
    Recipe recipe = instanceOf(workspace_.active().project / (safeFileName(name.toStdString()) + ".edef"),
                               definitionOf(objects, origin, document.scene()));
    recipe.object.transform.position = origin;
    const auto ids = addObjects(recipe.edit, document.map(), {recipe.object}, objects.back()->layer);
    for (const Object* object : objects) {
        recipe.edit.objects[object->id] = nullptr;
    }
    document.apply(tr("New definition"), std::move(recipe.edit));
    document.select(ids);
}

} // namespace tarn
