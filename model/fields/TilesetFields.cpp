#include "model/fields/Row.h"

namespace tarn {
namespace {

FieldInfo placeField(std::string_view name) {
    return {.name = name,
            .label = "Tile",
            .tooltip = "Its column and row.",
            .min = 0,
            .max = limits::tileNumbers,
            .step = 1,
            .alwaysWritten = true};
}

FieldInfo pixelsField(std::string_view name, std::string_view label, std::string_view tooltip, float least) {
    return {.name = name,
            .label = label,
            .tooltip = tooltip,
            .min = least,
            .max = limits::imageSide,
            .step = 1,
            .axes = "WH"};
}

FieldInfo chanceField() {
    return {.name = "chance",
            .label = "Chance",
            .tooltip = "Its weight where one of several is picked at random.",
            .min = 0};
}

bool hasSheet(const Tileset& tileset) {
    return !tileset.src.empty();
}

bool hasOwnImage(const Tile& tile) {
    return !tile.src.empty();
}

} // namespace

template <>
const std::vector<Field<Tileset>>& fieldsOf() {
    static const std::vector table{
        row<&Tileset::name>({"name", "Name", "Shown in the palette."}),
        row<&Tileset::src>({.name = "src",
                            .label = "Sheet",
                            .tooltip = "The image that holds the tiles.",
                            .asset = AssetKind::Image},
                           hasSheet),
        row<&Tileset::tileSize>(pixelsField("tile", "Tile size", "In pixels.", 1), hasSheet),
        row<&Tileset::margin>(pixelsField("margin", "Margin", "Pixels before the first row and column.", 0),
                              hasSheet),
        row<&Tileset::spacing>(pixelsField("spacing", "Spacing", "Pixels between tiles.", 0), hasSheet),
        row<&Tileset::colorKey>(colorKeyField(), never<Tileset>),
        row<&Tileset::offset>({.name = "offset",
                               .label = "Offset",
                               .tooltip = "Moves each tile from its cell, in pixels right and down.",
                               .min = -limits::imageSide,
                               .max = limits::imageSide,
                               .step = 1}),
        row<&Tileset::fit>(
            {.name = "fit",
             .label = "Fit",
             .tooltip =
                 "Whether a tile has its own size, is stretched over its cell, or fits it and keeps its shape.",
             .choices = {"own", "stretch", "keep"}}),
        row<&Tileset::className>(classField()),
    };
    return table;
}

template <>
const std::vector<Field<Tile>>& fieldsOf() {
    static const std::vector table{
        row<&Tile::at>(placeField("at"), never<Tile>),
        row<&Tile::src>(
            {.name = "src", .label = "Image", .tooltip = "Its own picture.", .asset = AssetKind::Image},
            hasOwnImage),
        row<&Tile::rect>(rectField(), never<Tile>),
        row<&Tile::className>(classField()),
        row<&Tile::stand>({.name = "stand",
                           .label = "Stands",
                           .tooltip = "How many rows below it its foot is.",
                           .min = 0,
                           .max = 255,
                           .step = 1},
                          never<Tile>),
        row<&Tile::chance>(chanceField()),
    };
    return table;
}

template <>
const std::vector<Field<TileFrame>>& fieldsOf() {
    static const std::vector table{
        row<&TileFrame::tile>(placeField("tile")),
        row<&TileFrame::milliseconds>(durationField()),
    };
    return table;
}

template <>
const std::vector<Field<TerrainSet>>& fieldsOf() {
    static const std::vector table{
        row<&TerrainSet::name>({"name", "Name", "Shown in the palette."}),
        row<&TerrainSet::kind>({.name = "kind",
                                .label = "Matches",
                                .tooltip = "Where its tiles must agree with their neighbours.",
                                .choices = {"corner", "edge", "mixed"},
                                .alwaysWritten = true}),
    };
    return table;
}

template <>
const std::vector<Field<Terrain>>& fieldsOf() {
    static const std::vector table{
        row<&Terrain::name>({"name", "Name", "Shown in the palette."}),
        row<&Terrain::color>(opaque("color", "Colour", "Marks it on the sheet.")),
        row<&Terrain::chance>(chanceField()),
    };
    return table;
}

} // namespace tarn
