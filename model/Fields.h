#pragma once

#include "model/Limits.h"
#include "model/Map.h"
#include "model/tiles/Tileset.h"

#include <string_view>

// The one table of attributes. The XML reader and writer, overrides, relinking and the inspector all work from
// it, so a new attribute is a member, a row in model/fields and the code that uses it.
namespace tarn {

enum class FieldType {
    Bool,
    Int,
    Float,
    Vec2,
    Vec3,
    Rect,
    Color,
    Text,
    File,
    Flags,
    Pair,
    PointList,
    Vec4,
    Choice
};
enum class AssetKind { None, Image, Model, Definition, Mask, Tileset, Shader };

struct FieldInfo {
    std::string_view name; ///< As in the file.
    std::string_view label;
    std::string_view tooltip;
    float min = -limits::magnitude;
    float max = limits::magnitude;
    float step = 0.1F;                     ///< What an arrow key adds in the inspector.
    std::vector<std::string_view> choices; ///< In the order of the enum.
    std::string_view axes = "XYZ";         ///< A letter for each number of a vector.
    AssetKind asset = AssetKind::None;
    bool alwaysWritten = false;
    bool usesAlpha = true; ///< For a colour.

    // Taken from the member.
    FieldType type = FieldType::Text;
    Value defaultValue;
};

template <class Owner>
struct Field : FieldInfo {
    Value (*get)(const Owner&);
    void (*set)(Owner&, const Value&);
    /// Whether the inspector offers it. Files hold it either way.
    bool (*isOffered)(const Owner&);
};

template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();

// clang-format off
template <> const std::vector<Field<Transform>>& fieldsOf();
template <> const std::vector<Field<Mesh>>& fieldsOf();
template <> const std::vector<Field<Sprite>>& fieldsOf();
template <> const std::vector<Field<Light>>& fieldsOf();
template <> const std::vector<Field<Node>>& fieldsOf();
template <> const std::vector<Field<MeshTree>>& fieldsOf();
template <> const std::vector<Field<Physics>>& fieldsOf();
template <> const std::vector<Field<Property>>& fieldsOf();
template <> const std::vector<Field<Entity>>& fieldsOf();
template <> const std::vector<Field<Object>>& fieldsOf();
template <> const std::vector<Field<Layer>>& fieldsOf();
template <> const std::vector<Field<Camera>>& fieldsOf();
template <> const std::vector<Field<MapSettings>>& fieldsOf();
template <> const std::vector<Field<Frame>>& fieldsOf();
template <> const std::vector<Field<Animation>>& fieldsOf();
template <> const std::vector<Field<Marker>>& fieldsOf();
template <> const std::vector<Field<Collider>>& fieldsOf();
template <> const std::vector<Field<Definition>>& fieldsOf();
template <> const std::vector<Field<TileRange>>& fieldsOf();
template <> const std::vector<Field<Tileset>>& fieldsOf();
template <> const std::vector<Field<Tile>>& fieldsOf();
template <> const std::vector<Field<TileFrame>>& fieldsOf();
template <> const std::vector<Field<TerrainSet>>& fieldsOf();
template <> const std::vector<Field<Terrain>>& fieldsOf();
template <> const std::vector<Field<Room>>& fieldsOf();
template <> const std::vector<Field<Face>>& fieldsOf();
template <> const std::vector<Field<Portal>>& fieldsOf();
template <> const std::vector<Field<Hatch>>& fieldsOf();
// clang-format on

/// Calls visit(field, owner) for each attribute of a const or mutable element, in file order. The owner is the
/// element itself or, for objects, nodes and colliders, the part of it that holds the attribute.
template <class Element, class Visitor>
void forEachField(Element& element, const Visitor& visit) {
    using Plain = std::remove_const_t<Element>;
    for (const Field<Plain>& field : fieldsOf<Plain>()) {
        visit(field, element);
    }
    if constexpr (std::is_same_v<Plain, Object> || std::is_same_v<Plain, Node>) {
        std::visit([&](auto& content) { forEachField(content, visit); }, element.content);
        forEachField(element.transform, visit);
    } else if constexpr (std::is_same_v<Plain, Collider>) {
        forEachField(element.marker, visit);
    }
}

/// Null if the element has no such attribute.
template <class Element>
const FieldInfo* findField(const Element& element, std::string_view name) {
    const FieldInfo* found = nullptr;
    forEachField(element, [&](const auto& field, const auto&) { found = field.name == name ? &field : found; });
    return found;
}

template <class Element>
Value attribute(const Element& element, std::string_view name) {
    Value value;
    forEachField(element, [&](const auto& field, const auto& owner) {
        if (field.name == name) {
            value = field.get(owner);
        }
    });
    return value;
}

/// Does nothing if the element has no such attribute.
template <class Element>
void setAttribute(Element& element, std::string_view name, const Value& value) {
    forEachField(element, [&](const auto& field, auto& owner) {
        if (field.name == name) {
            field.set(owner, value);
        }
    });
}

// Numbers, vectors and rects, all as up to four floats.
int numberCount(FieldType type);
bool takesWholeNumbers(FieldType type);
vec4 numbersOf(const Value& value);
Value valueOfNumbers(FieldType type, vec4 numbers);

/// What an override may set: the attribute of that name on any kind of node, or null.
const FieldInfo* findNodeField(std::string_view name);

} // namespace tarn
