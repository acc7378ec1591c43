#include "model/Fields.h"

#include "model/Overloaded.h"

namespace tarn {
namespace {

template <class T>
struct Unwrapped {
    using Type = T;
};

template <class T>
struct Unwrapped<std::optional<T>> {
    using Type = T;
};

template <class Pointer>
struct MemberOf;

template <class O, class T>
struct MemberOf<T O::*> {
    using Owner = O;
    using Type = T;
};

template <class T>
Value toValue(const T& member) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(member);
    } else if constexpr (std::is_same_v<T, typename Unwrapped<T>::Type>) {
        return member;
    } else {
        return member ? Value(*member) : Value();
    }
}

template <class T>
T fromValue(const Value& value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(std::get<int>(value));
    } else {
        return std::holds_alternative<std::monostate>(value) ? T{}
                                                             : T(std::get<typename Unwrapped<T>::Type>(value));
    }
}

template <class T>
FieldType typeOf() {
    // FieldType lists Value's alternatives in order, after monostate.
    return std::is_enum_v<T> ? FieldType::Choice : static_cast<FieldType>(toValue(T{}).index() - 1);
}

template <auto Member, class Owner = typename MemberOf<decltype(Member)>::Owner>
Field<Owner> row(FieldInfo info, bool (*isOffered)(const Owner&) = [](const Owner&) { return true; }) {
    using Type = typename MemberOf<decltype(Member)>::Type;
    info.type = typeOf<typename Unwrapped<Type>::Type>();
    static const Owner defaults{};
    info.defaultValue = toValue(defaults.*Member);
    return {std::move(info), [](const Owner& owner) { return toValue(owner.*Member); },
            [](Owner& owner, const Value& value) { owner.*Member = fromValue<Type>(value); }, isOffered};
}

template <class Owner>
bool never(const Owner& /*owner*/) {
    return false;
}

bool isPerspective(const Camera& camera) {
    return camera.projection == Projection::Perspective;
}

bool isOblique(const Camera& camera) {
    return camera.projection == Projection::Oblique;
}

bool holdsObjects(const Layer& layer) {
    return layer.kind == LayerKind::Objects;
}

bool reflects(const Layer& layer) {
    return layer.kind == LayerKind::Reflection;
}

bool shades(const Layer& layer) {
    return layer.kind == LayerKind::Shadow;
}

bool isFlat(const Layer& layer) {
    return reflects(layer) || shades(layer);
}

bool hasSun(const Layer& layer) {
    return shades(layer) && layer.shadowSource == ShadowSource::Sun;
}

bool hasWaterline(const Layer& layer) {
    return reflects(layer) && layer.waterline;
}

bool ripples(const Layer& layer) {
    return reflects(layer) && layer.ripple > 0;
}

bool hasMask(const Layer& layer) {
    return reflects(layer) && layer.mask;
}

FieldInfo opaque(std::string_view name, std::string_view label, std::string_view tooltip) {
    return {.name = name, .label = label, .tooltip = tooltip, .usesAlpha = false};
}

constexpr float positive = 0.001F;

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
        row<&Mesh::shape>({.name = "shape",
                           .label = "Shape",
                           .tooltip = "A built-in shape, one metre across.",
                           .choices = {"none", "box", "quad", "sphere", "cylinder"}}),
        row<&Mesh::texture>({.name = "texture",
                             .label = "Texture",
                             .tooltip = "An image that covers each face, in place of a model's own.",
                             .asset = AssetKind::Image}),
        row<&Mesh::color>({"color", "Colour",
                           "Multiplies the texture. Its alpha counts on transparent and reflective entities."}),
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
        row<&Sprite::rect>({.name = "rect",
                            .label = "Rect",
                            .tooltip = "The part of the image to show, in pixels. Blank shows all of it.",
                            .min = 0,
                            .max = limits::imageSide,
                            .step = 1,
                            .axes = "XYWH"}),
        row<&Sprite::pivot>({.name = "pivot",
                             .label = "Pivot",
                             .tooltip = "Where it stands, in pixels from the rect's top left. "
                                        "Water mirrors it about this line. Blank is the bottom centre.",
                             .step = 1}),
        row<&Sprite::color>({"color", "Colour", "Multiplies the image."}),
        row<&Sprite::billboard>({"billboard", "Billboard", "Turns to face a perspective camera."}),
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
             "Whether it casts shadows. The viewport draws only those of sprites, on a shadow layer."}),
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
        row<&Property::value>({"value", "Value", "Data for the game."}),
    };
    return table;
}

template <>
const std::vector<Field<Entity>>& fieldsOf() {
    static const std::vector table{
        row<&Entity::def>({.name = "def",
                           .label = "Definition",
                           .tooltip = "The .edef file that says what it is.",
                           .asset = AssetKind::Definition}),
        row<&Entity::flags>({"flags", "Flags", "Replaces the definition's flags on this instance."}),
        row<&Entity::reflected>({"reflected", "In reflections", "Whether it shows in water and mirrors."}),
    };
    return table;
}

template <>
const std::vector<Field<Object>>& fieldsOf() {
    static const std::vector table{
        row<&Object::id>({"id", "Id", "What the game and other objects know it by."}, never<Object>),
        row<&Object::name>({"name", "Name", "Shown in the outline, and saved for the game."}),
        row<&Object::className>({"class", "Class", "What kind of thing it is to the game."}),
        row<&Object::hidden>({"hidden", "Hidden", "A hidden object is not drawn and gives no light."}),
        row<&Object::locked>({"locked", "Locked", "Clicks in the viewport pass through a locked object."}),
    };
    return table;
}

template <>
const std::vector<Field<Layer>>& fieldsOf() {
    static const std::vector table{
        row<&Layer::name>({"name", "Name", "The layer's name."}),
        row<&Layer::kind>({.name = "kind",
                           .label = "Kind",
                           .tooltip = "What the layer holds.",
                           .choices = {"objects", "reflection", "shadow", "tiles"}},
                          never<Layer>),
        row<&Layer::visible>({"visible", "Visible", "A hidden layer gives no light or reflection either."}),
        row<&Layer::opacity>({.name = "opacity",
                              .label = "Opacity",
                              .tooltip = "Multiplies the alpha of all that the layer draws.",
                              .min = 0,
                              .max = 1,
                              .step = 0.05F}),
        row<&Layer::sort>({.name = "sort",
                           .label = "Sort by",
                           .tooltip = "What decides which object is in front, in the 2D camera.",
                           .choices = {"depth", "file"}},
                          holdsObjects),
        row<&Layer::maskFile>({.name = "mask",
                               .label = "Mask",
                               .tooltip = "A grey image of where the layer reflects.",
                               .asset = AssetKind::Mask},
                              never<Layer>),
        row<&Layer::origin>({.name = "origin",
                             .label = "Mask origin",
                             .tooltip = "The corner of the mask with the least X and Z.",
                             .axes = "XZ"},
                            hasMask),
        row<&Layer::size>({.name = "size",
                           .label = "Mask size",
                           .tooltip = "The ground that the mask covers, in metres.",
                           .min = positive,
                           .axes = "XZ"},
                          hasMask),
        row<&Layer::reflectivity>({.name = "reflectivity",
                                   .label = "Reflectivity",
                                   .tooltip = "How strong the reflection is where the mask is full.",
                                   .min = 0,
                                   .max = 1,
                                   .step = 0.05F},
                                  reflects),
        row<&Layer::elevation>(
            {"elevation", "Elevation", "The height of the water or of the shadows, in metres."}, isFlat),
        row<&Layer::waterline>({"waterline", "Waterline",
                                "The Z of the line about which side-view water flips the layers below it."},
                               hasWaterline),
        row<&Layer::waterColor>(
            {"water-color", "Water colour",
             "Laid under the reflection wherever the mask is painted. An alpha of 0 is none."},
            reflects),
        row<&Layer::ripple>({.name = "ripple",
                             .label = "Ripple",
                             .tooltip = "How far waves push the reflection sideways, in metres.",
                             .min = 0,
                             .max = 100,
                             .step = 0.025F},
                            reflects),
        row<&Layer::rippleLength>({.name = "ripple-length",
                                   .label = "Wave length",
                                   .tooltip = "Metres from one wave to the next.",
                                   .min = positive},
                                  ripples),
        row<&Layer::rippleSpeed>({"ripple-speed", "Wave speed", "How many waves pass in a second."}, ripples),
        row<&Layer::shadowSource>({.name = "source",
                                   .label = "Cast by",
                                   .tooltip = "One sun for all, or each light away from itself.",
                                   .choices = {"sun", "lights"}},
                                  shades),
        row<&Layer::shadowOffset>({.name = "offset",
                                   .label = "Direction",
                                   .tooltip = "Where the shadow of a point 1 m up falls.",
                                   .min = -100,
                                   .max = 100,
                                   .axes = "XZ"},
                                  hasSun),
        row<&Layer::shadowColor>(opaque("color", "Colour", "The colour of the shadows."), shades),
    };
    return table;
}

template <>
const std::vector<Field<Camera>>& fieldsOf() {
    static const std::vector table{
        row<&Camera::name>({"name", "Name", "What tarn render --camera calls it."}),
        row<&Camera::projection>({.name = "projection",
                                  .label = "Projection",
                                  .tooltip = "The 2D camera, or a perspective one.",
                                  .choices = {"2d", "perspective"},
                                  .alwaysWritten = true}),
        row<&Camera::position>(
            {"position", "Position", "The middle of a 2D view, or the eye of a perspective one."}),
        row<&Camera::rotation>({.name = "rotation",
                                .label = "Rotation",
                                .tooltip = "Degrees. It looks along its own -Z.",
                                .step = 5},
                               isPerspective),
        row<&Camera::zoom>({.name = "zoom",
                            .label = "Zoom",
                            .tooltip = "Screen pixels to an art pixel.",
                            .min = 1e-6F,
                            .max = 4096,
                            .step = 1},
                           isOblique),
        row<&Camera::fov>({.name = "fov",
                           .label = "Field of view",
                           .tooltip = "Degrees from the top of the view to the bottom.",
                           .min = 0.1F,
                           .max = 179,
                           .step = 5},
                          isPerspective),
    };
    return table;
}

template <>
const std::vector<Field<MapSettings>>& fieldsOf() {
    static const std::vector table{
        row<&MapSettings::pixelsPerUnit>({.name = "pixels-per-unit",
                                          .label = "Pixels per metre",
                                          .tooltip = "How many pixels of a sprite make a metre.",
                                          .min = positive,
                                          .max = 65536,
                                          .step = 1}),
        row<&MapSettings::background>(opaque("background", "Background", "What shows where nothing is.")),
        row<&MapSettings::ambient>(opaque(
            "ambient", "Ambient light", "The light that is everywhere. Darken it for night, and lights show.")),
        row<&MapSettings::maxMirrors>({.name = "max-mirrors",
                                       .label = "Live mirrors",
                                       .tooltip = "How many mirrors the game draws in one view.",
                                       .min = 0,
                                       .max = limits::mirrors,
                                       .step = 1}),
        row<&MapSettings::mirrorDepth>({.name = "mirror-depth",
                                        .label = "Mirror depth",
                                        .tooltip = "How many times a view may bounce between mirrors.",
                                        .min = 0,
                                        .max = limits::mirrorDepth,
                                        .step = 1}),
        row<&MapSettings::entityLights>({.name = "entity-lights",
                                         .label = "Lights per entity",
                                         .tooltip = "How many of the nearest lights an entity takes.",
                                         .min = 0,
                                         .max = limits::entityLights,
                                         .step = 1}),
        row<&MapSettings::mirrorFallback>(
            opaque("mirror-fallback", "Mirror fallback", "What a mirror shows when it is not live.")),
        row<&MapSettings::filter>({.name = "filter",
                                   .label = "Filter",
                                   .tooltip = "Nearest keeps pixel art crisp. Linear suits painted art.",
                                   .choices = {"nearest", "linear"}}),
    };
    return table;
}

int numberCount(FieldType type) {
    return type == FieldType::Rect ? 4 : type == FieldType::Vec3 ? 3 : type == FieldType::Vec2 ? 2 : 1;
}

bool takesWholeNumbers(FieldType type) {
    return type == FieldType::Int || type == FieldType::Rect;
}

vec4 numbersOf(const Value& value) {
    return std::visit(Overloaded{[](int number) { return vec4(number, 0, 0, 0); },
                                 [](float number) { return vec4(number, 0, 0, 0); },
                                 [](vec2 numbers) { return vec4(numbers, 0, 0); },
                                 [](vec3 numbers) { return vec4(numbers, 0); },
                                 [](PixelRect rect) { return vec4(rect.start(), rect.size()); },
                                 [](const auto&) { return vec4(0); }},
                      value);
}

Value valueOfNumbers(FieldType type, vec4 numbers) {
    const glm::ivec4 whole(glm::round(numbers));
    switch (type) {
    case FieldType::Int:
        return whole.x;
    case FieldType::Rect:
        return PixelRect{whole.x, whole.y, whole.z, whole.w};
    case FieldType::Vec2:
        return vec2(numbers);
    case FieldType::Vec3:
        return vec3(numbers);
    default:
        return numbers.x;
    }
}

const FieldInfo* findNodeField(std::string_view name) {
    static const std::array<Node, 3> kinds{{{.content = Mesh{}}, {.content = Sprite{}}, {.content = Light{}}}};
    for (const Node& node : kinds) {
        if (const FieldInfo* field = findField(node, name); field && name != "name") {
            return field;
        }
    }
    return nullptr;
}

} // namespace tarn
