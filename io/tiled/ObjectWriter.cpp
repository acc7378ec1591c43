#include "io/tiled/ObjectWriter.h"

#include "io/native/ValueText.h"
#include "io/tiled/Added.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "model/References.h"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

namespace tarn::tiled {
namespace {

vec2 pivotOf(const Definition& definition, const TileShape& shape) {
    const auto* sprite =
        definition.tree.nodes.empty() ? nullptr : std::get_if<Sprite>(&definition.tree.nodes.front().content);
    return sprite ? sprite->pivot.value_or(defaultPivot(PixelRect::between({0, 0}, shape.size))) : shape.anchor;
}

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

Path takeTemplateFile(Properties& properties) {
    const auto found = std::ranges::find(properties, templateProperty, &Property::name);
    if (found == properties.end()) {
        return {};
    }
    Path file = Path::fromUtf8(found->value);
    properties.erase(found);
    return file;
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
      writer_(writer), pixelsPerUnit_(map.settings.pixelsPerUnit), templates_(assets) {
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

    for (const Path& path : definitionsUsedBy(map)) {
        const DefinitionPtr definition = assets.findDefinition(path);
        const TilesetPtr tileset =
            definition && definition->tile ? assets.findTileset(definition->tileset) : nullptr;
        if (const std::optional<TileShape> shape =
                tileset ? shapeOfTile(*tileset, *definition->tile) : std::nullopt) {
            tiles_[path] = {{definition->tileset, *definition->tile},
                            *shape,
                            pivotOf(*definition, *shape),
                            isPlainTile(*definition, assets)};
        }
    }
}

std::vector<TileName> ObjectWriter::tiles() const {
    std::vector<TileName> names;
    names.reserve(tiles_.size());
    for (const auto& [path, use] : tiles_) {
        names.push_back(use.name);
    }
    return names;
}

XmlNode ObjectWriter::write(const Object& object, const Numbering& numbering) {
    Object rest = object;
    Draft draft = writer_.draft("object", object.source);
    draft.set("id", writer_.objectNumbers[object.id]);
    const Path templateFile = takeTemplateFile(rest.properties);
    draft.setUnless("template", templateFile.relativeTo(writer_.folder));
    draft.setUnless("name", object.name);
    draft.setClassName(object.className);

    const auto tile = object.entity() ? tiles_.find(object.entity()->def) : tiles_.end();
    if (tile != tiles_.end()) {
        writeTileObject(draft, rest, tile->second, numbering.gidOf(tile->second.name));
    } else if (object.marker()) {
        writeMarker(draft, rest, numbering);
    } else {
        addValue(rest.properties, "kind", {}, std::string(kindName(object)));
        writePlace(draft, rest, vec2(0));
    }
    draft.setUnless("visible", object.hidden ? "0" : "");
    addOverrides(writer_, rest);
    Properties properties = std::move(rest.properties);
    addFields(properties, rest,
              {plainNumber(object.id) ? "id" : "", "name", "class", "hidden", object.marker() ? "shape" : "",
               "size", "points"});

    const Result<Template> base = templateFile.empty()
                                      ? failure("")
                                      : Result<Template>(templates_.find(templateFile).value_or(Template()));
    const bool isInstance = base && (!base->tile || tile != tiles_.end()) &&
                            removeTemplateProperties(*base, draft.kept(), properties);
    writeProperties(writer_, draft, properties);
    if (tile == tiles_.end() && !object.marker()) {
        writeShape(draft, {MarkerShape::Point}, {});
    }
    XmlNode node = draft.finish();
    if (isInstance) {
        removeTemplateValues(
            *base, base->tile ? std::to_string(numbering.gidOf(*base->tile) | base->flips) : "", node);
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
        addValue(rest.properties, "height", {.type = FieldType::Float}, position.y);
    }
}

void ObjectWriter::writeTileObject(Draft& draft, Object& rest, const TileUse& tile, Cell gid) const {
    auto& entity = std::get<Entity>(rest.content);
    Transform& transform = rest.transform;
    // Whatever Tiled's flat picture cannot say is added whole.
    const bool turnsFlat = transform.rotation.x == 0 && transform.rotation.y == 0;
    const bool scalesFlat = transform.scale.z == 1 && transform.scale.x != 0 && transform.scale.y != 0;
    const Transform flat{.rotation = turnsFlat ? transform.rotation : vec3(0), .scale = transform.scale};
    const glm::bvec2 mirrored = glm::lessThan(vec2(transform.scale), vec2(0));

    const Cell flips =
        takeFlips(entity, tile.shape, tile.pivot) ^ (mirrored.x ? flipX : 0) ^ (mirrored.y ? flipY : 0);
    draft.set("gid", gid | flips | (take(draft.kept(), "diagonal") ? flipDiagonal : 0));
    writePlace(draft, rest, anchorOffset(tile.shape, tile.pivot, flat));
    draft.setNumber("width", std::abs(transform.scale.x), {tile.shape.size.x}, "");
    draft.setNumber("height", std::abs(transform.scale.y), {tile.shape.size.y}, "");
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
