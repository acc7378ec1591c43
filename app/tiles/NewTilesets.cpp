#include "app/tiles/NewTilesets.h"

#include "app/Editor.h"
#include "app/dialogs/Messages.h"
#include "app/tiles/TileCommands.h"
#include "app/tiles/TilesetDialog.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Authoring.h"
#include "model/Text.h"
#include "model/tiles/SheetGuess.h"
#include "viewport/tools/Translation.h"

#include <QFileDialog>

namespace tarn {
namespace {

/// In the folder of its art, if that is in the project.
Path tilesetPathFor(const OpenMap& map, const Path& art, const std::string& name) {
    return (art.isInside(map.project) ? art.folder() : map.project) / (name + ".tileset");
}

void addTileset(OpenMap& map, const Path& art, const Tileset& tileset) {
    const auto isTaken = [&](const std::string& name) {
        const Path path = tilesetPathFor(map, art, name);
        return !map.document.assets().locate(path).empty() || !locateFile(path).empty();
    };
    const Path path = tilesetPathFor(map, art, unusedName(safeFileName(tileset.name), isTaken));
    Edit edit;
    edit.put(path, tileset);
    takeUpTileset(map.document, path, tileset, std::move(edit));
}

void cutSheet(OpenMap& map, const Path& sheet, QWidget* parent) {
    const ImagePtr image = map.document.assets().image(sheet).value_or(placeholderImage());
    Tileset guess = guessTileset(*image);
    guess.name = baseName(sheet);
    guess.src = sheet;
    if (TilesetDialog dialog(guess, image, parent); dialog.exec() == QDialog::Accepted) {
        addTileset(map, sheet, dialog.tileset());
    }
}

void addTileImages(OpenMap& map, const std::vector<Path>& images, const Path& into) {
    Document& document = map.document;
    const auto addTo = [&](Tileset& tileset) {
        for (const Path& image : images) {
            tileset.describe({gridOf(tileset, document.assets()).x, 0}).src = image;
        }
    };
    if (images.empty()) {
        return;
    }
    if (!into.empty()) {
        document.apply(Text::tr("Add tiles"), changeTileset(document.assets(), into, addTo));
        return;
    }
    const Path folder = images.front().folder();
    Tileset tileset{.name = folder == map.project ? "tiles" : folder.fileName()};
    addTo(tileset);
    addTileset(map, images.front(), tileset);
}

std::vector<Path> chosenFile(const Editor& editor, const QString& title, AssetKind kind) {
    const Path file = chooseAsset(&editor.window, title, kind, editor.workspace.active().project);
    return file.empty() ? std::vector<Path>() : editor.placer.intake().bringIn({file});
}

} // namespace

void useTileset(Document& document, const Path& file) {
    if (const TilesetPtr tileset = document.assets().findTileset(file)) {
        takeUpTileset(document, file, *tileset, {});
    }
}

void useSheet(OpenMap& map, const Path& sheet, QWidget* parent) {
    const Path beside = tilesetPathFor(map, sheet, baseName(sheet));
    const TilesetPtr existing = map.document.assets().findTileset(beside);
    existing && existing->src == sheet ? useTileset(map.document, beside) : cutSheet(map, sheet, parent);
}

void takeDroppedTiles(const Editor& editor, const std::vector<Path>& files, const Path& shown) {
    std::vector<Path> images;
    for (const Path& file : editor.placer.intake().bringIn(files)) {
        assetKindOf(file) == AssetKind::Image ? images.push_back(file) : useTileset(editor.document(), file);
    }
    const TilesetPtr tileset = shown.empty() ? nullptr : editor.document().assets().findTileset(shown);
    const std::optional<int> choice =
        tileset && tileset->src.empty() && !images.empty()
            ? ask(&editor.window, Text::tr("Add to the tileset %1?").arg(toQt(tileset->name)),
                  Text::tr("Each image becomes one tile of it."), {Text::tr("&Add"), Text::tr("&New Tileset")})
            : 1;
    if (choice == 1 && images.size() == 1) {
        useSheet(editor.workspace.active(), images.front(), &editor.window);
    } else if (choice) {
        addTileImages(editor.workspace.active(), images, choice == 0 ? shown : Path());
    }
}

void chooseSheet(const Editor& editor) {
    for (const Path& sheet : chosenFile(editor, Text::tr("Tile Sheet"), AssetKind::Image)) {
        cutSheet(editor.workspace.active(), sheet, &editor.window);
    }
}

void chooseTileImages(const Editor& editor, const Path& into) {
    std::vector<Path> images;
    for (const QString& name : QFileDialog::getOpenFileNames(
             &editor.window, Text::tr("Tile Images"), toQt(editor.workspace.active().project),
             Text::tr("Images (%1)").arg(patternsOf(AssetKind::Image)))) {
        images.push_back(realPath(toPath(name)));
    }
    addTileImages(editor.workspace.active(), editor.placer.intake().bringIn(images), into);
}

void chooseExistingTileset(const Editor& editor) {
    for (const Path& file : chosenFile(editor, Text::tr("Tileset"), AssetKind::Tileset)) {
        useTileset(editor.document(), file);
    }
}

} // namespace tarn
