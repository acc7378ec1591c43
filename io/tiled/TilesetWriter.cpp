#include "io/tiled/Added.h"
#include "io/tiled/OldTerrains.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tiled.h"
#include "io/tiled/Tilesets.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

void writeSheet(Writer& writer, Draft& draft, const Tileset& tileset, ivec2 grid) {
    Draft image = draft.part("image");
    image.setPath("source", tileset.src, writer.folder);
    image.setUnless("trans", tileset.colorKey ? formatTiledColor(*tileset.colorKey).substr(1) : "");
    // Tiled goes by the stored width to tell that a sheet has changed, so it must give these columns.
    const auto givesColumns = [&](int width) { return width > 0 && tileset.gridOn(ivec2(width)).x == grid.x; };
    const std::optional<ivec2> size = imageSizeOf(tileset.src);
    if (!givesColumns(plainNumber(valueOr(image.kept(), "width")).value_or(0)) && grid.x > 0) {
        const ivec2 least = tileset.rectOnSheet(glm::max(grid - 1, 0)).end();
        const ivec2 written = size && givesColumns(size->x) ? *size : least;
        // Where no image could be so large, the count of columns stands alone.
        const bool isPossible =
            givesColumns(written.x) && written.x <= limits::tileNumbers && written.y <= limits::tileNumbers;
        image.setUnless("width", isPossible ? std::to_string(written.x) : "");
        image.setUnless("height", isPossible ? std::to_string(written.y) : "");
    }
    draft.set("tilecount", std::min<std::int64_t>(std::int64_t{grid.x} * grid.y, limits::tileNumbers));
    draft.set("columns", grid.x);
    draft.addPart(std::move(image));
}

void writeColliders(Writer& writer, Draft& tile, const std::vector<Collider>& colliders) {
    Draft group = tile.part("objectgroup");
    const auto keptId = [](const Collider& one) {
        return plainNumber(valueOr(keptIn(one.source), "id")).value_or(-1);
    };
    int highest = 0;
    for (const Collider& collider : colliders) {
        highest = std::max(highest, keptId(collider));
    }
    std::set<int> used{-1};
    for (const Collider& collider : colliders) {
        if (keptId(collider) < 0) {
            group.setKeptOr("draworder", "index");
        }
        // In old files all have the id 0.
        group.add(colliderElement(
            writer, collider,
            keptId(collider) == 0 || used.insert(keptId(collider)).second ? keptId(collider) : ++highest));
    }
    tile.addPart(std::move(group));
}

XmlNode tileElement(Writer& writer, const Tile& tile, int columns) {
    Draft draft = writer.draft("tile", tile.source);
    draft.set("id", idOfPlace(tile.at, columns));
    draft.setClassName(tile.className);
    draft.setNumber("probability", tile.chance, {}, "1");
    Properties properties = tile.properties;
    addFields(properties, tile, {"at", "src", "rect", "class", "chance"});
    writeProperties(writer, draft, properties);
    if (tile.rect) {
        draft.set("x", tile.rect->x);
        draft.set("y", tile.rect->y);
        draft.set("width", tile.rect->width);
        draft.set("height", tile.rect->height);
    }
    Draft image = draft.part("image");
    if (const std::optional<ivec2> size = imageSizeOf(tile.src)) {
        image.set("width", size->x);
        image.set("height", size->y);
    }
    image.setPath("source", tile.src, writer.folder);
    draft.addPart(std::move(image));
    writeColliders(writer, draft, tile.colliders);
    Draft animation = draft.part("animation");
    for (const TileFrame& shown : tile.frames) {
        Draft frame = writer.draft("frame", shown.source);
        frame.set("tileid", idOfPlace(shown.tile, columns));
        frame.set("duration", shown.milliseconds);
        animation.add(frame.finish());
    }
    draft.addPart(std::move(animation));
    return draft.finish();
}

void writeIcon(Draft& draft, int columns) {
    const std::vector<int> at =
        parseIndices(take(draft.kept(), iconNote).value_or("")).value_or(std::vector<int>());
    draft.set("tile", at.size() == 2 ? idOfPlace({at[0], at[1]}, columns) : -1);
}

XmlNode wangSetElement(Writer& writer, const TerrainSet& set, int columns) {
    Draft draft = writer.draft("wangset", set.source);
    draft.set("name", set.name);
    draft.set("type", std::string(findField(set, "kind")->choices[static_cast<size_t>(set.kind)]));
    writeIcon(draft, columns);
    for (const Terrain& terrain : set.terrains) {
        Draft color = writer.draft("wangcolor", terrain.source);
        color.set("name", terrain.name);
        color.set("color", formatTiledColor(terrain.color));
        writeIcon(color, columns);
        color.setNumber("probability", terrain.chance, {}, "");
        writeProperties(writer, color, terrain.properties);
        draft.add(color.finish());
    }
    for (const auto& [at, marks] : set.tiles) {
        draft.add(element("wangtile", {{"tileid", std::to_string(idOfPlace(at, columns))},
                                       {"wangid", fmt::to_string(fmt::join(marks, ","))}}));
    }
    writeProperties(writer, draft, set.properties);
    return draft.finish();
}

} // namespace

XmlNode tilesetElement(Writer& writer, const Tileset& tileset, ivec2 grid, std::optional<int> firstGid) {
    Draft draft = writer.draft("tileset", tileset.source);
    if (firstGid) {
        draft.set("firstgid", *firstGid);
        take(draft.kept(), "version");
        take(draft.kept(), "tiledversion");
    } else {
        draft.setKeptOr("version", newVersion);
        draft.setUnless("tiledversion", valueOr(draft.kept(), "tiledversion"));
    }
    draft.set("name", tileset.name);
    draft.setUnless("class", tileset.className);
    draft.set("tilewidth", tileset.tileSize.x);
    draft.set("tileheight", tileset.tileSize.y);
    draft.setUnless("spacing", std::to_string(tileset.spacing), "0");
    draft.setUnless("margin", std::to_string(tileset.margin), "0");
    if (tileset.fit != TileFit::Own) {
        draft.set("tilerendersize", "grid");
        draft.setUnless("fillmode", tileset.fit == TileFit::Keep ? "preserve-aspect-fit" : "");
    }
    Draft offset = draft.part("tileoffset");
    if (tileset.offset != vec2(0)) {
        offset.setNumber("x", tileset.offset.x, {}, "");
        offset.setNumber("y", tileset.offset.y, {}, "");
        draft.addPart(std::move(offset));
    }
    Properties properties = tileset.properties;
    addFields(properties, tileset,
              {"name", "src", "tile", "margin", "spacing", "offset", "fit", "class",
               isCollection(tileset) ? "" : "color-key"});
    writeProperties(writer, draft, properties);
    if (isCollection(tileset)) {
        draft.set("tilecount", std::ssize(tileset.tiles));
        draft.setKeptOr("columns", "0");
    } else {
        writeSheet(writer, draft, tileset, grid);
    }
    for (const auto& [at, tile] : tileset.tiles) {
        if (XmlNode node = tileElement(writer, tile, grid.x);
            node.attributes.size() > 1 || !node.children.empty()) {
            draft.add(std::move(node));
        }
    }
    Draft sets = draft.part("wangsets");
    for (const TerrainSet& set : tileset.terrainSets) {
        sets.add(wangSetElement(writer, set, grid.x));
    }
    draft.addPart(std::move(sets));
    return draft.finish();
}

std::string formatTileset(const Tileset& tileset, const Path& file, std::vector<Error>& warnings) {
    Writer writer(file);
    if (changesIds(tileset)) {
        writer.warn(
            fmt::format("the tiles of {} have new ids, since its columns changed; other Tiled maps that use "
                        "it now show wrong tiles",
                        file.fileName()));
    }
    std::string text =
        writer.format({tilesetElement(writer, tileset, idGridOf(tileset), std::nullopt), tileset.document});
    std::ranges::move(writer.warnings, std::back_inserter(warnings));
    return text;
}

} // namespace tarn::tiled
