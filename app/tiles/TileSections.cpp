#include "app/tiles/TileSections.h"

#include "app/dialogs/CollisionDialog.h"
#include "app/tiles/PaletteSheet.h"
#include "app/tiles/TileBlock.h"
#include "app/tiles/TileCommands.h"
#include "app/tiles/TilesetDialog.h"
#include "io/QtText.h"
#include "model/Authoring.h"
#include "model/tiles/CellArea.h"
#include "model/tiles/Terrains.h"
#include "viewport/widget/Viewport.h"

namespace tarn {
namespace {

/// Changes each part of the chosen tileset that partsOf visits.
template <class Part, class PartsOf>
Changer<Part> tilesetChanger(Document& document, PartsOf partsOf) {
    return [&document, path = document.tileChoice().tileset, partsOf](const std::function<void(Part&)>& how) {
        return changeTileset(document.assets(), path, [&](Tileset& tileset) { partsOf(tileset, how); });
    };
}

Changer<Tile> tilesChanger(Document& document, std::vector<ivec2> tiles) {
    return tilesetChanger<Tile>(document, [places = std::move(tiles)](Tileset& tileset, const auto& how) {
        for (const ivec2 at : places) {
            how(tileset.describe(at));
        }
    });
}

template <class Part>
Section propertiesOfParts(Document& document, const QString& title, const std::vector<const Part*>& parts,
                          const Changer<Part>& change, QWidget* parent) {
    std::vector<const Properties*> lists;
    lists.reserve(parts.size());
    for (const Part* part : parts) {
        lists.push_back(&part->properties);
    }
    Section section = propertySection(
        document, lists, {},
        [change](const auto& how) { return change([&](Part& part) { how(part.properties); }); }, parent);
    section.title = title;
    section.startsOpen = std::is_same_v<Part, Tile>;
    return section;
}

Button tilesetButton(Document& document, const QString& text, const QString& tip, const QString& step,
                     std::function<void(Tileset&)> change) {
    return {text, tip,
            [&document, step, how = std::move(change)] { changeChosenTileset(document, step, how); }};
}

/// Over the chosen tiles as one picture, or else over the first of them for all.
void drawCollision(Document& document, bool asBlock, QWidget* window) {
    const TilesetPtr tileset = chosenTileset(document);
    const std::vector<ivec2> places = document.tileChoice().tiles;
    const Assets& assets = document.assets();
    const Tile* first = tileset->tile(places.front());
    const auto drawn = asBlock ? editColliders(blockPicture(*tileset, places, assets), vec2(0),
                                               collidersOfBlock(*tileset, places), window)
                               : editColliders(tilePicture(*tileset, places.front(), assets), vec2(0),
                                               first ? first->colliders : std::vector<Collider>(), window);
    if (!drawn) {
        return;
    }
    const QString name = Text::tr("Change collision");
    asBlock
        ? changeChosenTileset(document, name,
                              [&](Tileset& changed) { shareOutColliders(changed, places, *drawn); })
        : document.apply(name, tilesChanger(document, places)([&](Tile& tile) { tile.colliders = *drawn; }));
    if (auto* viewport = window->findChild<Viewport*>("map")) {
        ToolSettings settings = viewport->settings();
        settings.showCollision = true;
        viewport->setSettings(settings);
    }
}

Section tileSection(Document& document, const Tileset& tileset, const std::vector<const Tile*>& tiles,
                    QWidget* parent) {
    const std::vector<ivec2>& places = document.tileChoice().tiles;
    const Changer<Tile> change = tilesChanger(document, places);
    Section section{tiles.size() == 1 ? Text::tr("Tile") : Text::tr("Tiles"), true,
                    rowsOf<Tile>(tiles, change)};
    if (const std::optional<int> stand = tiles.front()->stand; stand && tiles.size() == 1) {
        section.notes.push_back({Text::tr("Stands, with rows below it to its foot"), QString::number(*stand)});
    }
    size_t shapes = 0;
    for (const Tile* tile : tiles) {
        shapes += tile->colliders.size();
    }
    if (shapes > 0) {
        section.notes.push_back({Text::tr("Collision shapes"), QString::number(shapes)});
    }
    const bool isBlock =
        places.size() > 1 && !tileset.src.empty() && cellCount(rectAround(places)) == std::ssize(places);
    const bool copies = places.size() > 1 && !isBlock;
    section.buttons.push_back(
        {copies ? Text::tr("Same Collision for All…") : Text::tr("Collision…"),
         copies    ? Text::tr("Each of the chosen tiles gets the shapes that you draw on the first.")
         : isBlock ? Text::tr("Draw over the whole block. Each tile gets the shapes that meet it.")
                   : QString(),
         [&document, isBlock, parent] { drawCollision(document, isBlock, parent); }});
    if (tileset.src.empty()) {
        section.buttons.push_back(tilesetButton(
            document, Text::tr("Remove"), Text::tr("Cells that are painted with it then show a placeholder."),
            Text::tr("Remove tiles"), [places](Tileset& changed) {
                for (const ivec2 at : places) {
                    changed.tiles.erase(at);
                    for (TerrainSet& set : changed.terrainSets) {
                        set.tiles.erase(at);
                    }
                }
            }));
    }
    return section;
}

/// Of the first of the chosen tiles.
Section tileFramesSection(Document& document, const Tileset& tileset, const Tile& tile) {
    const std::vector<ivec2>& places = document.tileChoice().tiles;
    const Changer<Tile> change = tilesChanger(document, {tile.at});
    Section section{Text::tr("Animation")};
    for (size_t index = 0; index < tile.frames.size(); ++index) {
        std::vector<Row> rows = rowsOf<TileFrame>({&tile.frames[index]}, [=](const auto& how) {
            return change([&](Tile& changed) { how(changed.frames.at(index)); });
        });
        rows.front().label = Text::tr("Frame %1").arg(index + 1);
        rows.front().reset = [=] {
            return change([&](Tile& changed) { changed.frames.erase(changed.frames.begin() + index); });
        };
        rows.back().label = Text::tr("Time %1, ms").arg(index + 1);
        append(section.rows, std::move(rows));
    }
    const auto setFrames = [&](const QString& text, const QString& tip, std::vector<TileFrame> frames) {
        section.buttons.push_back(tilesetButton(document, text, tip, Text::tr("Change animation"),
                                                [at = tile.at, given = std::move(frames)](Tileset& changed) {
                                                    changed.describe(at).frames = given;
                                                }));
    };
    const int milliseconds = tile.frames.empty() ? TileFrame().milliseconds : tile.frames.back().milliseconds;
    std::vector<TileFrame> frames;
    if (places.size() > 1) {
        for (const ivec2 at : places) {
            frames.push_back({at, milliseconds});
        }
        setFrames(Text::tr("Animate"), Text::tr("The first of the chosen tiles will play them all, in order."),
                  frames);
    } else if (tile.frames.empty()) {
        section.notes.push_back(
            {Text::tr("To animate it, choose its frames in the palette, with this one first.")});
    }
    if (!tile.frames.empty()) {
        frames = tile.frames;
        const int lastColumn = gridOf(tileset, document.assets()).x - 1;
        frames.push_back(
            {{std::min(frames.back().tile.x + 1, lastColumn), frames.back().tile.y}, milliseconds});
        setFrames(Text::tr("Add Frame"), {}, frames);
        setFrames(Text::tr("Clear"), {}, {});
    }
    return section;
}

std::vector<Section> terrainSections(Document& document, const Tileset& tileset, TerrainIndex index,
                                     QWidget* parent) {
    const TerrainSet& set = tileset.terrainSets[index.set];
    const std::vector<const Terrain*> terrain{&set.terrains[index.terrain]};
    const auto changeSet = tilesetChanger<TerrainSet>(
        document, [index](Tileset& changed, const auto& how) { how(changed.terrainSets.at(index.set)); });
    const Changer<Terrain> change = [=](const auto& how) {
        return changeSet([&](TerrainSet& changed) { how(changed.terrains.at(index.terrain)); });
    };
    Section own{Text::tr("Terrain"), true, rowsOf<Terrain>(terrain, change)};
    own.buttons.push_back(tilesetButton(document, Text::tr("Remove Terrain"),
                                        Text::tr("Painted tiles stay as they are."), Text::tr("Remove terrain"),
                                        [index](Tileset& changed) { removeTerrain(changed, index); }));
    Section whole{Text::tr("Terrain set"), true, rowsOf<TerrainSet>({&set}, changeSet)};
    whole.rows.front().label = Text::tr("Set's name");
    whole.notes.push_back({Text::tr("Marked tiles"), QString::number(set.tiles.size())});
    whole.buttons.push_back(
        {Text::tr("Add Terrain"), Text::tr("Another that can meet those of this set."), [&document, index] {
             std::optional<TerrainIndex> added;
             changeChosenTileset(document, Text::tr("New terrain"),
                                 [&](Tileset& changed) { added = addTerrain(changed, index.set, {}); });
             chooseTerrain(document, document.tileChoice().tileset, added.value_or(index));
         }});
    return {own, whole, propertiesOfParts(document, Text::tr("Terrain's properties"), terrain, change, parent)};
}

std::vector<Section> tilesetSections(Document& document, const TilesetPtr& tileset, QWidget* parent) {
    const auto change =
        tilesetChanger<Tileset>(document, [](Tileset& changed, const auto& how) { how(changed); });
    Section section{Text::tr("Tileset"), false, rowsOf<Tileset>({tileset.get()}, change)};
    const auto cutAgain = [&document, tileset, parent] {
        TilesetDialog dialog(*tileset, document.assets().image(tileset->src).value_or(placeholderImage()),
                             parent);
        if (dialog.exec() == QDialog::Accepted) {
            changeChosenTileset(document, Text::tr("Change grid"),
                                [&](Tileset& changed) { changed = dialog.tileset(); });
        }
    };
    if (!tileset->src.empty()) {
        section.buttons.push_back({Text::tr("Grid and Colour Key…"), {}, cutAgain});
    }
    return {section, propertiesOfParts<Tileset>(document, Text::tr("Tileset's properties"), {tileset.get()},
                                                change, parent)};
}

} // namespace

std::vector<Section> tileSections(Document& document, QWidget* parent) {
    const TileChoice& choice = document.tileChoice();
    const TilesetPtr tileset = chosenTileset(document);
    std::vector<Section> sections;
    if (choice.terrain) {
        sections = terrainSections(document, *tileset, *choice.terrain, parent);
    } else if (!choice.tiles.empty()) {
        const Tile plain{choice.tiles.front()};
        std::vector<const Tile*> tiles;
        tiles.reserve(choice.tiles.size());
        for (const ivec2 at : choice.tiles) {
            tiles.push_back(tileset->tile(at) ? tileset->tile(at) : &plain);
        }
        sections = {tileSection(document, *tileset, tiles, parent),
                    tileFramesSection(document, *tileset, *tiles.front()),
                    propertiesOfParts(document, Text::tr("Properties for the game"), tiles,
                                      tilesChanger(document, choice.tiles), parent)};
    }
    append(sections, tilesetSections(document, tileset, parent));
    return sections;
}

QString titleOfChosenTiles(const Document& document) {
    const TileChoice& choice = document.tileChoice();
    const TilesetPtr tileset = chosenTileset(document);
    if (choice.terrain) {
        return toQt(tileset->terrainSets[choice.terrain->set].terrains[choice.terrain->terrain].name);
    }
    if (choice.tiles.size() == 1) {
        return Text::tr("Tile %1, %2").arg(choice.tiles.front().x).arg(choice.tiles.front().y);
    }
    return choice.tiles.empty() ? toQt(tileset->name) : Text::tr("%L1 tiles").arg(choice.tiles.size());
}

} // namespace tarn
