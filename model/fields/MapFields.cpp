#include "model/fields/Row.h"

namespace tarn {
namespace {

bool isPerspective(const Camera& camera) {
    return camera.projection == Projection::Perspective;
}

bool isOblique(const Camera& camera) {
    return camera.projection == Projection::Oblique;
}

bool hasBounds(const MapSettings& settings) {
    return settings.bounds.has_value();
}

} // namespace

template <>
const std::vector<Field<Entity>>& fieldsOf() {
    static const std::vector table{
        row<&Entity::def>({.name = "def",
                           .label = "Definition",
                           .tooltip = "The .edef file that says what it is.",
                           .asset = AssetKind::Definition}),
        row<&Entity::flags>({"flags", "Flags", "Replaces the definition's flags on this instance."}),
        row<&Entity::reflected>({"reflected", "In reflections", "Whether it shows in water and mirrors."}),
        row<&Entity::tarnishFile>({.name = "tarnish",
                                   .label = "Tarnish",
                                   .tooltip = "Where a mirror shows the fallback.",
                                   .asset = AssetKind::Mask},
                                  never<Entity>),
    };
    return table;
}

template <>
const std::vector<Field<Object>>& fieldsOf() {
    static const std::vector table{
        row<&Object::id>({"id", "Id", "What the game and other objects know it by."}, never<Object>),
        row<&Object::name>({"name", "Name", "Shown in the outline, and saved for the game."}),
        row<&Object::className>(classField()),
        row<&Object::group>({"group", "Group", "A click selects all the objects that have this group's name."}),
        row<&Object::hidden>({"hidden", "Hidden", "A hidden object is not drawn and gives no light."}),
        row<&Object::locked>({"locked", "Locked", "Clicks in the viewport pass through a locked object."}),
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
            opaque("mirror-fallback", "Mirror fallback",
                   "What a mirror shows when it is not live, and where it is tarnished.")),
        row<&MapSettings::mirrorFallbackTexture>(
            {.name = "mirror-fallback-texture",
             .label = "Fallback texture",
             .tooltip = "An image that covers each mirror, in place of the fallback colour.",
             .asset = AssetKind::Image}),
        row<&MapSettings::filter>({.name = "filter",
                                   .label = "Filter",
                                   .tooltip = "Nearest keeps pixel art crisp. Linear suits painted art.",
                                   .choices = {"nearest", "linear"}}),
        row<&MapSettings::parallaxOrigin>({.name = "parallax-origin",
                                           .label = "Parallax origin",
                                           .tooltip = "With the 2D camera here, parallax moves no layer.",
                                           .axes = "XZ"}),
        row<&MapSettings::bounds>({.name = "bounds",
                                   .label = "Bounds",
                                   .tooltip = "The level's edges, in pixels.",
                                   .min = -(1 << 24),
                                   .max = 1 << 24,
                                   .step = 1,
                                   .axes = "XYWH"},
                                  hasBounds),
        row<&MapSettings::className>(classField()),
    };
    return table;
}

template <>
const std::vector<Field<TileRange>>& fieldsOf() {
    static const std::vector table{
        row<&TileRange::src>(
            {.name = "src", .label = "Tileset", .tooltip = "The file.", .asset = AssetKind::Tileset}),
        row<&TileRange::first>({.name = "first",
                                .label = "First",
                                .tooltip = "The number of its first tile.",
                                .min = 1,
                                .max = limits::tileNumbers,
                                .alwaysWritten = true}),
        row<&TileRange::size>({.name = "size",
                               .label = "Size",
                               .tooltip = "The columns and rows that have numbers.",
                               .min = 1,
                               .max = limits::tileNumbers,
                               .alwaysWritten = true}),
    };
    return table;
}

} // namespace tarn
