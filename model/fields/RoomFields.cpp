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

bool hasFrame(const Portal& portal) {
    return portal.frameWidth > 0;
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
        row<&Room::textureSize>(
            textureSizeField("Metres to a repeat, on each side that has no size of its own.")),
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
        row<&Portal::frameWidth>({.name = "frame-width",
                                  .label = "Frame width",
                                  .tooltip = "Of the posts and the lintel, in metres. With 0 it has no frame.",
                                  .min = 0,
                                  .step = 0.02F}),
        row<&Portal::frameDepth>({.name = "frame-depth",
                                  .label = "Frame depth",
                                  .tooltip = "Through the wall, half on each side.",
                                  .min = positive,
                                  .step = 0.05F},
                                 hasFrame),
        row<&Portal::hasSill>({"sill", "Sill", "Closes the frame below, as a window's is."}, hasFrame),
        row<&Portal::frameColor>(faceColor("frame-color", "Frame colour"), hasFrame),
        row<&Portal::frameTexture>(faceTexture("frame-texture", "Frame texture"), hasFrame),
    };
    return table;
}

template <>
const std::vector<Field<Face>>& fieldsOf() {
    static const std::vector table{
        row<&Face::side>({.name = "index",
                          .label = "Index",
                          .tooltip = "Of the point at which the wall starts.",
                          .min = 0,
                          .max = limits::points},
                         never<Face>),
        row<&Face::open>({"open", "Left out", "It is not drawn, and stops neither light nor walking."}),
        row<&Face::texture>(faceTexture("texture", "Texture")),
        row<&Face::color>(faceColor("color", "Colour")),
        row<&Face::textureSize>(textureSizeField("Metres to a repeat.")),
        row<&Face::textureOffset>(textureOffsetField()),
        row<&Face::textureRotation>(textureRotationField()),
    };
    return table;
}

template <>
const std::vector<Field<Hatch>>& fieldsOf() {
    static const std::vector table{
        row<&Hatch::points>({"points", "Points", "Its outline."}, never<Hatch>),
        row<&Hatch::bottom>({"bottom", "Bottom", "The height of the lowest floor or ceiling that it cuts."}),
        row<&Hatch::top>({"top", "Top", "The height of the highest."}),
        row<&Hatch::color>(opaque("color", "Lining colour", "Of the sides between the two heights.")),
    };
    return table;
}

} // namespace tarn
