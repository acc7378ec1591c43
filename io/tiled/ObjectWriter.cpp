#include "io/tiled/ObjectWriter.h"

#include "io/native/ValueText.h"
#include "io/tiled/Added.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

namespace tarn::tiled {
namespace {

/// Removes the override that flips the sprite as Tiled does, and gives those flips.
Cell takeFlips(Entity& entity, const TileShape& shape, vec2 pivot) {
    for (const Cell flips : {flipX, flipY, flipX | flipY}) {
        const Override flip = flipOverride(flips, shape.size, pivot);
        for (Override& own : entity.overrides) {
            const auto holds = [&](const auto& entry) { return std::ranges::count(own.values, entry) > 0; };
            if (own.node == flip.node && std::ranges::all_of(flip.values, holds)) {
                std::erase_if(own.values, [&](const auto& entry) { return flip.values.contains(entry.first); });
                return flips;
            }
        }
    }
    return 0;
}

void addOverrides(Writer& writer, Object& rest) {
    for (const Override& override : rest.entity() ? rest.entity()->overrides : std::vector<Override>()) {
        writer.warnOfUnknown(override.source);
        for (const auto& [name, value] : override.values) {
            addValue(rest.properties, fmt::format("override:{}:{}", override.node, name), *findNodeField(name),
                     value);
        }
    }
}

} // namespace

ObjectWriter::ObjectWriter(Writer& writer, const Map& map, const Assets& assets,
                           const std::vector<std::vector<const Object*>>& byLayer)
    : nextId(std::max(plainNumber(valueOr(keptIn(map.source), "nextobjectid")).value_or(1), 1)),
      writer_(writer), ranges_(map.tileRanges), assets_(assets), pixelsPerUnit_(map.settings.pixelsPerUnit),
      templates_(assets) {
    // An id that is a number is Tiled's own. Next come those that an object had when it was last read from
    // Tiled.
    std::unordered_set<int> taken{0};
    const auto offer = [&](const auto& wishOf) {
        for (const std::vector<const Object*>& objects : byLayer) {
            for (const Object* object : objects) {
                const int wish = writer.objectNumbers.contains(object->id) ? 0 : wishOf(*object);
                if (wish < std::numeric_limits<int>::max() && taken.insert(wish).second) {
                    writer.objectNumbers[object->id] = wish;
                    nextId = std::max(nextId, wish + 1);
                }
            }
        }
    };
    offer([](const Object& object) { return plainNumber(object.id).value_or(0); });
    offer([](const Object& object) { return plainNumber(valueOr(keptIn(object.source), "id")).value_or(0); });
    offer([&](const Object&) { return nextId; });

    for (const std::vector<const Object*>& objects : byLayer) {
        for (const Object* object : objects) {
            if (const std::optional<TileUse> noted = notedTileOf(*object)) {
                notedTiles_[object->id] = *noted;
            } else if (const Entity* entity = object->entity(); entity && !tiles_.contains(entity->def)) {
                tiles_[entity->def] = tileOfDefinition(entity->def);
            }
        }
    }
}

std::optional<ObjectWriter::TileUse> ObjectWriter::tileOfDefinition(const Path& path) const {
    const DefinitionPtr definition = assets_.findDefinition(path);
    if (!definition && !path.empty()) {
        writer_.warn(fmt::format("{} cannot be read, so its entities are written as points", path.fileName()));
    }
    if (!definition || !definition->tile) {
        return std::nullopt;
    }
    const TileName name{definition->tileset, *definition->tile};
    const TilesetPtr tileset = assets_.findTileset(name.tileset);
    const std::optional<TileShape> now = tileset ? shapeOfTile(*tileset, name.at) : std::nullopt;
    const bool isPlain = isPlainTile(*definition, assets_);
    const std::optional<TileShape> made = shapeAsMade(*definition);
    const std::optional<TileShape> shape = made && (isPlain || !now) ? made : now;
    if (!shape || (!now && (tileset || cellOf(ranges_, name) == 0))) {
        writer_.warn(
            fmt::format("the tile of {} is missing, so its entities are written as points", path.fileName()));
        return std::nullopt;
    }
    if (now && now->size != shape->size) {
        writer_.warn(fmt::format(
            "the tile of {} has changed size; its objects keep their old size and place, as they do in Tiled",
            path.fileName()));
    }
    return TileUse{name, *shape, pivotOf(*definition, *shape), isPlain};
}

std::optional<ObjectWriter::TileUse> ObjectWriter::notedTileOf(const Object& object) const {
    const XmlNode& kept = keptIn(object.source);
    const std::optional<TileName> name = tileOf(ranges_, plainNumber(valueOr(kept, tileNote)).value_or(0));
    if (!name || !object.entity() || valueOr(kept, definitionNote) != object.entity()->def.fileName()) {
        return std::nullopt;
    }
    const DefinitionPtr definition = assets_.findDefinition(object.entity()->def);
    const bool hasTile = definition && definition->tile;
    const TilesetPtr tileset = assets_.findTileset(name->tileset);
    const std::optional<TileShape> shape = tileset ? shapeOfTile(*tileset, name->at) : std::nullopt;
    if (!shape || (hasTile && (definition->tileset == name->tileset ||
                               !isMadeFrom(*definition, *name, ranges_, assets_)))) {
        return std::nullopt;
    }
    return TileUse{*name, *shape,
                   hasTile ? pivotOf(*definition, *shape) : pairIn(kept, pivotNote).value_or(shape->anchor)};
}

const ObjectWriter::TileUse* ObjectWriter::findTile(const Object& object) const {
    if (const auto noted = notedTiles_.find(object.id); noted != notedTiles_.end()) {
        return &noted->second;
    }
    const auto found = object.entity() ? tiles_.find(object.entity()->def) : tiles_.end();
    return found != tiles_.end() && found->second ? &*found->second : nullptr;
}

std::vector<TileName> ObjectWriter::tiles() const {
    std::vector<TileName> names;
    for (const auto& [path, use] : tiles_) {
        if (use) {
            names.push_back(use->name);
        }
    }
    for (const auto& [id, use] : notedTiles_) {
        names.push_back(use.name);
    }
    return names;
}

XmlNode ObjectWriter::write(const Object& object, const Numbering& numbering) {
    Object rest = object;
    Draft draft = writer_.draft("object", object.source);
    for (const std::string_view note : {tileNote, definitionNote, pivotNote}) {
        take(draft.kept(), note);
    }
    draft.set("id", writer_.objectNumbers[object.id]);
    const Path templateFile = takeFileProperty(rest.properties, templateProperty);
    draft.setPath("template", templateFile, writer_.folder);
    draft.setUnless("name", object.name);
    draft.setClassName(object.className);

    const TileUse* tile = findTile(object);
    Cell flips = 0;
    if (tile) {
        flips = writeTileObject(draft, rest, *tile, numbering.gidOf(tile->name));
    } else if (object.marker()) {
        writeMarker(draft, rest, numbering);
    } else {
        take(draft.kept(), "width");
        take(draft.kept(), "height");
        addValue(rest.properties, "kind", {}, std::string(kindName(object)));
        writePlace(draft, rest, vec2(0));
    }
    draft.setUnless("visible", object.hidden ? "0" : "");
    addOverrides(writer_, rest);
    if (const Room* room = object.room()) {
        addFaces(rest.properties, *room);
    }
    Properties properties = std::move(rest.properties);
    addFields(properties, rest,
              {plainNumber(object.id) ? "id" : "", "name", "class", "hidden", object.marker() ? "shape" : "",
               "size", object.marker() ? "points" : ""});

    const Result<Template> base =
        templateFile.empty()
            ? failure("")
            : Result<Template>(
                  templates_.find(templateFile).value_or(Template{.folder = templateFile.folder()}));
    const bool isInstance =
        base && (!base->tile || tile) && removeTemplateProperties(*base, draft.kept(), properties);
    writeProperties(writer_, draft, properties);
    if (!tile && !object.marker()) {
        writeShape(draft, {MarkerShape::Point}, {});
    }
    XmlNode node = draft.finish();
    if (isInstance) {
        removeTemplateValues(*base, tile ? tileText(tile->name, flips) : valueOr(node, "gid"), node);
    } else {
        removeInstanceNotes(node);
        if (take(node, "template")) {
            writer_.warn(fmt::format("an object that lacks part of {} no longer follows that template",
                                     templateFile.fileName()));
        }
    }
    // Tiled writes an object's shape last.
    std::ranges::stable_partition(node.children,
                                  [](const XmlNode& child) { return isElement(child, "properties"); });
    return node;
}

void ObjectWriter::writePlace(Draft& draft, Object& rest, vec2 offset) const {
    const vec3 position =
        std::exchange(rest.transform.position, vec3(0)) + onLevel(offset / static_cast<float>(pixelsPerUnit_));
    // It goes where the 2D camera shows it.
    draft.setNumber("x", position.x, {pixelsPerUnit_}, "");
    draft.setNumber("y", position.z, {pixelsPerUnit_, position.y}, "");
    if (position.y != 0) {
        addValue(rest.properties, "elevation", {.type = FieldType::Float}, position.y);
    }
}

Cell ObjectWriter::writeTileObject(Draft& draft, Object& rest, const TileUse& tile, Cell gid) const {
    auto& entity = std::get<Entity>(rest.content);
    Transform& transform = rest.transform;
    // Whatever Tiled's flat picture cannot say is added whole.
    const bool turnsFlat = transform.rotation.x == 0 && transform.rotation.y == 0;
    const bool scalesFlat = transform.scale.z == 1 && transform.scale.x != 0 && transform.scale.y != 0;
    const Transform flat{.rotation = turnsFlat ? transform.rotation : vec3(0), .scale = transform.scale};
    // A negative scale is a flip, unless the object came with a negative size.
    const auto signOf = [&](std::string_view side, float scale) {
        return scale < 0 && valueOr(draft.kept(), side).starts_with('-') ? -1 : 1;
    };
    const vec2 signs(signOf("width", transform.scale.x), signOf("height", transform.scale.y));
    const glm::bvec2 mirrored = glm::lessThan(vec2(transform.scale) * signs, vec2(0));

    const Cell flips = takeFlips(entity, tile.shape, tile.pivot) ^ (mirrored.x ? flipX : 0) ^
                       (mirrored.y ? flipY : 0) ^ (take(draft.kept(), "diagonal") ? flipDiagonal : 0);
    draft.set("gid", gid | flips);
    writePlace(draft, rest, anchorOffset(tile.shape, tile.pivot, flat, signs));
    draft.setNumber("width", std::abs(transform.scale.x) * signs.x, {tile.shape.size.x}, "");
    draft.setNumber("height", std::abs(transform.scale.y) * signs.y, {tile.shape.size.y}, "");
    draft.setNumber("rotation", flat.rotation.z, {-1}, "0");
    if (tile.pivot != tile.shape.anchor) {
        addValue(rest.properties, "pivot", {}, tile.pivot);
    }
    if (glm::any(mirrored)) {
        addValue(rest.properties, "mirror", {}, glm::mix(vec2(1), vec2(-1), mirrored));
    }
    transform.rotation = turnsFlat ? vec3(0) : transform.rotation;
    transform.scale = scalesFlat ? vec3(1) : transform.scale;
    entity.def = tile.isPlain ? Path() : entity.def;
    return flips;
}

void ObjectWriter::writeMarker(Draft& draft, Object& rest, const Numbering& numbering) const {
    Marker marker = *rest.marker();
    Transform& transform = rest.transform;
    const bool turnsFlat = transform.rotation.x == 0 && transform.rotation.z == 0;
    const float turn = turnsFlat ? std::exchange(transform.rotation, vec3(0)).y : 0;
    // A game reads a shape's size, so the scale goes into that.
    const vec2 scale = groundOf(std::exchange(transform.scale, vec3(1)));
    marker.size *= scale;
    for (vec2& point : marker.points) {
        point *= scale;
    }
    const glm::bvec2 mirrored = glm::lessThan(scale, vec2(0));
    const vec2 corner = glm::mix(vec2(0), marker.size, mirrored);
    marker.size = glm::mix(marker.size, -marker.size, mirrored);

    if (const std::optional<double> unknownGid = parseNumber(valueOr(draft.kept(), "gid"))) {
        auto gid = static_cast<Cell>(std::clamp<double>(*unknownGid, 0, std::numeric_limits<Cell>::max()));
        numbering.toGids({&gid, 1});
        draft.set("gid", gid);
        marker.size.y = -marker.size.y;
    }
    writePlace(draft, rest,
               groundOf(rotationMatrix({0, turn, 0}) * onLevel(corner)) * static_cast<float>(pixelsPerUnit_));
    writeShape(draft, marker, {pixelsPerUnit_});
    draft.setNumber("rotation", turn, {-1}, "0");
}

} // namespace tarn::tiled
