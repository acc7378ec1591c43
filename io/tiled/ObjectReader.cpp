#include "io/tiled/ObjectReader.h"

#include "io/tiled/Added.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "io/tiled/TileData.h"
#include "model/Authoring.h"

#include <fmt/format.h>

#include <unordered_set>

namespace tarn::tiled {
namespace {

void gatherObjects(XmlNode& holder, std::vector<XmlNode*>& objects) {
    for (XmlNode& child : holder.children) {
        if (isElement(child, "object") && holder.text == "objectgroup") {
            objects.push_back(&child);
        } else if (isElement(child, "group") || isElement(child, "objectgroup")) {
            gatherObjects(child, objects);
        }
    }
}

std::string takeTarnId(XmlNode& object) {
    std::string id;
    if (XmlNode* properties = childOf(object, "properties")) {
        std::erase_if(properties->children, [&](const XmlNode& property) {
            const bool isId = valueOr(property, "name") == "tarn:id";
            id = isId ? valueOr(property, "value") : id;
            return isId;
        });
    }
    return id;
}

} // namespace

ObjectReader::ObjectReader(Reader& reader, XmlNode& root, const TileRanges& ranges, Assets& assets, Path folder)
    : reader_(reader), ranges_(ranges), assets_(assets), folder_(std::move(folder)), templates_(assets) {
    settleIds(root);
}

void ObjectReader::settleIds(XmlNode& root) {
    constexpr int highestId = std::numeric_limits<int>::max() - 2 * limits::objects;
    std::vector<XmlNode*> objects;
    gatherObjects(root, objects);

    std::int64_t next = reader_.peekWhole(root, "nextobjectid", 1, 0, highestId);
    for (const XmlNode* object : objects) {
        next = std::max(next, reader_.peekWhole(*object, "id", 0, 0, highestId) + 1);
    }
    std::unordered_set<std::string> taken{"0"};
    for (XmlNode* object : objects) {
        const std::string claimed = std::to_string(reader_.peekWhole(*object, "id", 0, 0, highestId));
        const std::string id = taken.insert(claimed).second ? claimed : std::to_string(next++);
        if (id != claimed && claimed != "0") {
            reader_.warn(fmt::format(R"(duplicate id "{}"; this object is now "{}")", claimed, id),
                         object->line);
        }
        put(*object, "id", id);
        // A copy that was made in Tiled has its original's name for Tarn too.
        if (const std::string own = takeTarnId(*object);
            !own.empty() && !plainNumber(own) && taken.insert(own).second) {
            reader_.objectIds[id] = own;
        }
    }
}

const Template* ObjectReader::readTemplate(XmlNode& node, Properties& properties) {
    const Path file = reader_.path(node, "template");
    if (file.empty()) {
        return nullptr;
    }
    const Result<Template>& base = templates_.find(file);
    if (!base && faultyTemplates_.insert(file).second) {
        const Error& fault = base.error();
        faults.push_back({fmt::format("cannot use {}: {}{}", file.fileName(),
                                      fault.line > 0 ? fmt::format("line {}: ", fault.line) : "", fault.cause),
                          reader_.file.text(), node.line});
    }
    if (const Path& located = assets_.locate(file); !located.empty() && located != file) {
        reader_.warn(fmt::format("{} is spelled {} on disk, and some systems mind the letter case",
                                 file.relativeTo(reader_.folder), located.relativeTo(reader_.folder)),
                     node.line);
    }
    fillFromTemplate(base.value_or(Template()), node, properties);
    properties.push_back({std::string(templateProperty), PropertyType::File, file.text()});
    return base ? &*base : nullptr;
}

ObjectReader::MadeTile* ObjectReader::madeTile(const TileName& name) {
    const auto [entry, isNew] = tiles_[name.tileset].try_emplace(name.at);
    const TilesetPtr tileset = isNew ? assets_.findTileset(name.tileset) : nullptr;
    if (const std::optional<TileShape> shape = tileset ? shapeOfTile(*tileset, name.at) : std::nullopt) {
        entry->second = {*shape};
    }
    return entry->second ? &*entry->second : nullptr;
}

Object ObjectReader::read(XmlNode node, float pixelsPerUnit) {
    Object object{.properties = readProperties(reader_, node)};
    const Template* base = readTemplate(node, object.properties);
    const auto renamed = reader_.objectIds.find(valueOr(node, "id"));
    object.id = renamed != reader_.objectIds.end() ? renamed->second : *take(node, "id");
    object.name = take(node, "name").value_or("");
    object.className = Reader::className(node);
    object.hidden = !reader_.flag(node, "visible", true);
    if (valueOr(node, "opacity", "1") == "1") {
        take(node, "opacity");
    } else {
        reader_.warn("Tarn keeps an object's own opacity, but does not show it", node.line);
    }

    const Cell gid = reader_.peekWhole(node, "gid", 0, 0, std::numeric_limits<Cell>::max()) & ~hexagonalTurn;
    take(node, "gid");
    highestTile = std::max(highestTile, numberOf(gid));
    const std::optional<TileName> tile = gid == 0 && base ? base->tile : tileOf(ranges_, gid);
    const FieldInfo number{.name = "tarn:elevation", .type = FieldType::Float, .defaultValue = 0.0F};
    const float height =
        std::get<float>(takeAdded(reader_, object.properties, "elevation", number).value_or(0.0F));
    object.transform.position = {reader_.number(node, "x", 0, {pixelsPerUnit}), height,
                                 reader_.number(node, "y", height, {pixelsPerUnit, height})};
    const float turn = reader_.number(node, "rotation", 0, {-1});
    if (tile && madeTile(*tile)) {
        object.transform.rotation.z = turn;
        readTileObject(node, object, *tile, gid == 0 ? base->flips : gid, pixelsPerUnit);
    } else {
        object.transform.rotation.y = turn;
        readMarker(node, object, gid, {pixelsPerUnit});
    }
    readOverrides(object);
    readAdded(reader_, object.properties, object);
    if (auto* room = std::get_if<Room>(&object.content)) {
        readFaces(reader_, object.properties, *room);
    }
    object.source = keep(std::move(node));
    return object;
}

Path ObjectReader::takeOwnDefinition(Properties& properties, const TileName& name, int line) {
    const FieldInfo file{.name = "tarn:def", .type = FieldType::File, .defaultValue = Path()};
    Path path = std::get<Path>(takeAdded(reader_, properties, "def", file).value_or(Path()));
    const DefinitionPtr definition = path.empty() ? nullptr : assets_.findDefinition(path);
    if (definition && definition->tile && !isMadeFrom(*definition, name, ranges_, assets_)) {
        reader_.warn(
            fmt::format("an object shows another tile than {} does, so it no longer uses that definition",
                        path.fileName()),
            line);
        return {};
    }
    return definition && isAsMade(*definition) ? Path() : path;
}

void ObjectReader::readTileObject(XmlNode& node, Object& object, const TileName& name, Cell flips,
                                  float pixelsPerUnit) {
    MadeTile& made = *madeTile(name);
    Transform& transform = object.transform;
    vec2 signs(1);
    for (const int axis : {0, 1}) {
        const std::string_view side = axis == 0 ? "width" : "height";
        const std::string written = valueOr(node, side);
        const float scale = reader_.number(node, side, 0, {made.shape.size[axis]});
        transform.scale[axis] = scale == 0 ? 1 : scale;
        if (scale < 0) {
            signs[axis] = -1;
            put(node, side, valueOr(node, side, written)); // So that it is not written as a flip.
        }
    }
    const auto takePair = [&](std::string_view property, vec2 otherwise) {
        const FieldInfo pair{.name = property, .type = FieldType::Vec2, .defaultValue = otherwise};
        return std::get<vec2>(takeAdded(reader_, object.properties, property, pair).value_or(otherwise));
    };
    const Path own = takeOwnDefinition(object.properties, name, node.line);
    const vec2 addedPivot = takePair("pivot", made.shape.anchor);
    const vec2 pivot = own.empty() ? made.shape.anchor : addedPivot;
    const vec2 mirror = takePair("mirror", vec2(1));
    transform.scale *= vec3(mirror, 1);
    transform.position -= onLevel(anchorOffset(made.shape, pivot, transform, signs) / pixelsPerUnit);
    flips ^= (mirror.x < 0 ? flipX : 0) | (mirror.y < 0 ? flipY : 0);

    Entity& entity = object.content.emplace<Entity>();
    if ((flips & (flipX | flipY)) != 0) {
        entity.overrides.push_back(flipOverride(flips, made.shape.size, pivot));
    }
    if ((flips & flipDiagonal) != 0) {
        reader_.warn("Tarn keeps a tile object's diagonal flip, but does not show it", node.line);
        put(node, "diagonal", "1");
    }
    if (!own.empty()) {
        entity.def = own;
        put(node, tileNote, std::to_string(cellOf(ranges_, name)));
        put(node, definitionNote, own.fileName());
        putPair(node, pivotNote, pivot);
        return;
    }
    if (made.definition.empty()) {
        const TilesetPtr tileset = assets_.findTileset(name.tileset);
        made.definition =
            placeMadeFile(assets_, definitionFolderOf(folder_, name.tileset), names_.stemOf(tileset, name.at),
                          definitionOfTile(name, *tileset, made.shape));
    }
    entity.def = made.definition;
}

void ObjectReader::readMarker(XmlNode& node, Object& object, Cell unknownGid, Scale pixels) {
    Marker marker = readShape(reader_, node, pixels);
    if (unknownGid != 0) { // It shows where the tile would be.
        put(node, "gid", std::to_string(unknownGid));
        marker.size.y = -marker.size.y;
        reader_.warn("a tile object whose tile is missing is kept, and shown as a rectangle", node.line);
    }
    const FieldInfo kinds{.name = "tarn:kind",
                          .choices = {"entity", "light", "geometry", "room", "portal", "hatch"},
                          .type = FieldType::Choice,
                          .defaultValue = 0};
    const std::array<decltype(Object::content), 7> contents{Entity(), Light(), Mesh(),           Room(),
                                                            Portal(), Hatch(), std::move(marker)};
    object.content = contents[std::get<int>(takeAdded(reader_, object.properties, "kind", kinds).value_or(6))];
}

void ObjectReader::readOverrides(Object& object) {
    auto* entity = std::get_if<Entity>(&object.content);
    for (const Property& property : entity ? takeAddedUnder(object.properties, "override:") : Properties()) {
        const size_t colon = property.name.rfind(':');
        const FieldInfo* field =
            colon == std::string::npos ? nullptr : findNodeField(property.name.substr(colon + 1));
        if (!field) {
            reader_.warn(fmt::format("tarn:override:{} names no attribute, and is left out", property.name),
                         property.source.line);
            continue;
        }
        const std::string node = property.name.substr(0, colon);
        if (entity->overrides.empty() || entity->overrides.back().node != node) {
            entity->overrides.push_back({node});
        }
        entity->overrides.back().values[std::string(field->name)] =
            addedValue(reader_, property, *field).value_or(Value());
    }
}

} // namespace tarn::tiled
