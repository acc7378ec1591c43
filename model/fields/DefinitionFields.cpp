#include "model/fields/Row.h"

namespace tarn {
namespace {

bool hasSize(const Marker& marker) {
    return marker.shape == MarkerShape::Rectangle || marker.shape == MarkerShape::Ellipse;
}

bool hasPart(const Mesh& mesh) {
    return !mesh.part.empty();
}

bool isStairs(const Mesh& mesh) {
    return mesh.shape == Shape::Stairs;
}

bool hasTexture(const Mesh& mesh) {
    return !mesh.texture.empty();
}

bool repeatsTexture(const Mesh& mesh) {
    return hasTexture(mesh) && mesh.textureSize != vec2(0);
}

} // namespace

template <>
const std::vector<Field<Transform>>& fieldsOf() {
    static const std::vector table{
        row<&Transform::position>({"position", "Position", "In metres. Y is up."}),
        row<&Transform::rotation>(
            {.name = "rotation", .label = "Rotation", .tooltip = "Degrees about X, Y and Z.", .step = 5}),
        row<&Transform::scale>({"scale", "Scale", "A negative number flips that axis."}),
    };
    return table;
}

template <>
const std::vector<Field<Mesh>>& fieldsOf() {
    static const std::vector table{
        row<&Mesh::src>({.name = "src",
                         .label = "Model",
                         .tooltip = "A glTF, GLB, OBJ or FBX file. It is used in place of the shape.",
                         .asset = AssetKind::Model}),
        row<&Mesh::part>({"part", "Part", "Draws only the part of the model that has this name."}, hasPart),
        row<&Mesh::shape>({.name = "shape",
                           .label = "Shape",
                           .tooltip = "A built-in shape, one metre across.",
                           .choices = {"none", "box", "quad", "sphere", "cylinder", "ramp", "stairs"}}),
        row<&Mesh::steps>({.name = "steps",
                           .label = "Steps",
                           .tooltip = "With 0 there is one for each 20 cm of height.",
                           .min = 0,
                           .max = limits::stairSteps,
                           .step = 1},
                          isStairs),
        row<&Mesh::texture>({.name = "texture",
                             .label = "Texture",
                             .tooltip = "An image for its faces, in place of a model's own.",
                             .asset = AssetKind::Image}),
        row<&Mesh::color>(
            {"color", "Colour",
             "Multiplies the texture. Its alpha counts on transparent, reflective and refractive entities."}),
        row<&Mesh::textureSize>(textureSizeField("Metres to a repeat. With 0 the image covers each face once."),
                                hasTexture),
        row<&Mesh::textureOffset>(textureOffsetField(), repeatsTexture),
        row<&Mesh::textureRotation>(textureRotationField(), repeatsTexture),
    };
    return table;
}

template <>
const std::vector<Field<Sprite>>& fieldsOf() {
    static const std::vector table{
        row<&Sprite::src>({.name = "src",
                           .label = "Image",
                           .tooltip = "The picture, or the sheet that holds it.",
                           .asset = AssetKind::Image}),
        row<&Sprite::rect>(rectField()),
        row<&Sprite::pivot>({.name = "pivot",
                             .label = "Pivot",
                             .tooltip = "Where it stands, in pixels from the rect's top left. "
                                        "Water mirrors it about this line. Blank is the bottom centre.",
                             .step = 1}),
        row<&Sprite::color>({"color", "Colour", "Multiplies the image."}),
        row<&Sprite::billboard>({"billboard", "Billboard", "Turns to face a perspective camera."}),
        row<&Sprite::colorKey>(colorKeyField(), never<Sprite>),
        row<&Sprite::animation>({"animation", "Animation", "Which of its animations it shows."}, never<Sprite>),
    };
    return table;
}

template <>
const std::vector<Field<Light>>& fieldsOf() {
    static const std::vector table{
        row<&Light::color>(opaque("color", "Colour", "The colour of the light.")),
        row<&Light::intensity>({.name = "intensity",
                                .label = "Intensity",
                                .tooltip = "Multiplies the colour.",
                                .min = 0,
                                .step = 0.05F}),
        row<&Light::range>({.name = "range",
                            .label = "Range",
                            .tooltip = "The distance in metres at which the light ends.",
                            .min = 0,
                            .step = 0.25F}),
        row<&Light::shadows>(
            {"shadows", "Shadows",
             "Whether meshes and walls block it, and it throws sprites' shadows on a shadow layer."}),
    };
    return table;
}

template <>
const std::vector<Field<Node>>& fieldsOf() {
    static const std::vector table{
        row<&Node::name>({"name", "Name", "What instances call this node when they override it."}),
    };
    return table;
}

template <>
const std::vector<Field<MeshTree>>& fieldsOf() {
    static const std::vector table{
        row<&MeshTree::flags>({"flags", "Flags", "How every instance is drawn."}),
        row<&MeshTree::lighting>({.name = "lighting",
                                  .label = "Lighting",
                                  .tooltip =
                                      "Origin: the nearest few lights, measured once. "
                                      "Surface: every light, at each pixel, which suits walls and houses.",
                                  .choices = {"origin", "surface"}}),
        row<&MeshTree::refraction>(
            {.name = "refraction",
             .label = "Refraction",
             .tooltip = "How much a refractive entity bends light: 1.33 for water, 1.5 for glass.",
             .min = 1,
             .max = 4,
             .step = 0.05F}),
    };
    return table;
}

template <>
const std::vector<Field<Physics>>& fieldsOf() {
    static const std::vector table{
        row<&Physics::type>({.name = "type",
                             .label = "Physics",
                             .tooltip = "Data for the game.",
                             .choices = {"normal", "static", "disabled"}}),
    };
    return table;
}

template <>
const std::vector<Field<Property>>& fieldsOf() {
    static const std::vector table{
        row<&Property::name>(
            {.name = "name", .label = "Name", .tooltip = "What the game calls it.", .alwaysWritten = true}),
        row<&Property::type>(
            {.name = "type",
             .label = "Type",
             .tooltip = "What kind of value it holds.",
             .choices = {"string", "int", "float", "bool", "color", "file", "object", "enum", "class"}}),
        row<&Property::typeName>({"type-name", "Type name", "What the game calls the enum or the class."}),
        row<&Property::value>({"value", "Value", "Data for the game."}),
        row<&Property::choices>({"choices", "Choices", "An enum's values, joined by |."}),
        row<&Property::min>({"min", "Least", "The least that a number may be."}),
        row<&Property::max>({"max", "Most", "The most that a number may be."}),
    };
    return table;
}

template <>
const std::vector<Field<Frame>>& fieldsOf() {
    static const std::vector table{
        row<&Frame::src>({.name = "src",
                          .label = "Image",
                          .tooltip = "In place of the sprite's own.",
                          .asset = AssetKind::Image}),
        row<&Frame::rect>(rectField()),
        row<&Frame::pivot>(
            {.name = "pivot", .label = "Pivot", .tooltip = "In place of the sprite's own.", .step = 1}),
        row<&Frame::milliseconds>(durationField()),
    };
    return table;
}

template <>
const std::vector<Field<Animation>>& fieldsOf() {
    static const std::vector table{
        row<&Animation::name>({.name = "name",
                               .label = "Name",
                               .tooltip = "What the sprite and the game call it.",
                               .alwaysWritten = true}),
    };
    return table;
}

template <>
const std::vector<Field<Marker>>& fieldsOf() {
    static const std::vector table{
        row<&Marker::shape>({.name = "shape",
                             .label = "Shape",
                             .tooltip = "What it marks out.",
                             .choices = {"point", "rectangle", "ellipse", "polygon", "polyline"},
                             .alwaysWritten = true},
                            never<Marker>),
        row<&Marker::size>({.name = "size", .label = "Size", .tooltip = "From its corner.", .axes = "WH"},
                           hasSize),
        row<&Marker::points>({"points", "Points", "From its position."}, never<Marker>),
    };
    return table;
}

template <>
const std::vector<Field<Collider>>& fieldsOf() {
    static const std::vector table{
        row<&Collider::name>({"name", "Name", "What the game calls it."}),
        row<&Collider::className>(classField()),
        row<&Collider::position>(
            {.name = "position", .label = "Position", .tooltip = "In pixels, right and down.", .step = 1}),
        row<&Collider::rotation>(
            {.name = "rotation", .label = "Rotation", .tooltip = "Degrees clockwise.", .step = 5}),
    };
    return table;
}

template <>
const std::vector<Field<Definition>>& fieldsOf() {
    static const std::vector table{
        row<&Definition::tileset>({.name = "tileset",
                                   .label = "Tileset",
                                   .tooltip = "That it was made from.",
                                   .asset = AssetKind::Tileset},
                                  never<Definition>),
        row<&Definition::tile>({.name = "tile",
                                .label = "Tile",
                                .tooltip = "That it was made from.",
                                .min = 0,
                                .max = limits::tileNumbers},
                               never<Definition>),
    };
    return table;
}

} // namespace tarn
