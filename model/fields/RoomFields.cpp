#include "model/fields/Row.h"

namespace tarn {
namespace {

FieldInfo faceColor(std::string_view name, std::string_view label) {
    return opaque(name, label, "Multiplies its texture.");
}

FieldInfo faceTexture(std::string_view name, std::string_view label) {
    return {
        .name = name, .label = label, .tooltip = "An image that repeats across it.", .asset = AssetKind::Image};
}

FieldInfo groundPlace(std::string_view name, std::string_view label) {
    return {
        .name = name, .label = label, .tooltip = "One end, on a wall.", .axes = "XZ", .alwaysWritten = true};
}

} // namespace

template <>
const std::vector<Field<Room>>& fieldsOf() {
    static const std::vector table{
        row<&Room::points>({"points", "Points", "Its footprint."}, never<Room>),
        row<&Room::floor>({"floor", "Floor", "The floor's height, in metres."}),
        row<&Room::height>(
            {.name = "height", .label = "Height", .tooltip = "From floor to ceiling.", .min = 0}),
        row<&Room::hasCeiling>({"ceiling", "Ceiling", "With none it is a courtyard."}),
        row<&Room::floorColor>(faceColor("floor-color", "Floor colour")),
        row<&Room::wallColor>(faceColor("wall-color", "Wall colour")),
        row<&Room::ceilingColor>(faceColor("ceiling-color", "Ceiling colour")),
        row<&Room::floorTexture>(faceTexture("floor-texture", "Floor texture")),
        row<&Room::wallTexture>(faceTexture("wall-texture", "Wall texture")),
        row<&Room::ceilingTexture>(faceTexture("ceiling-texture", "Ceiling texture")),
        row<&Room::textureSize>({.name = "texture-size",
                                 .label = "Texture size",
                                 .tooltip = "Metres to a repeat.",
                                 .min = positive,
                                 .step = 0.25F}),
    };
    return table;
}

template <>
const std::vector<Field<Portal>>& fieldsOf() {
    static const std::vector table{
        row<&Portal::from>(groundPlace("from", "From")),
        row<&Portal::to>(groundPlace("to", "To")),
        row<&Portal::bottom>({"bottom", "Bottom", "The height of its sill, in metres."}),
        row<&Portal::top>({"top", "Top", "The height of its lintel."}),
    };
    return table;
}

} // namespace tarn
