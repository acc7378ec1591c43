#include "io/tiled/Added.h"
#include "io/tiled/OldTerrains.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "io/tiled/TileIds.h"
#include "io/tiled/Tiled.h"
#include "io/tiled/Tilesets.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

const std::vector<std::string_view> alignments{"unspecified", "topleft",    "top",   "topright",
                                               "left",        "center",     "right", "bottomleft",
                                               "bottom",      "bottomright"};

class TilesetParts {
public:
    TilesetParts(Reader& reader, Tileset& tileset) : reader_(reader), tileset_(tileset) {}

    void readSheet(XmlNode& node, bool isEmbedded) {
        XmlNode* image = childOf(node, "image");
        if (image && valueOr(*image, "source").empty() && image->children.empty()) {
            takeChildren(node, {"image"});
        } else if (image) {
            tileset_.src = readImage(*image);
            tileset_.colorKey = reader_.color(*image, "trans");
            cleanCount(*image, "width", limits::tileNumbers);
            cleanCount(*image, "height", limits::tileNumbers);
            cleanCount(node, "columns", limits::tileNumbers);
            cleanCount(node, "tilecount", limits::tileNumbers);
            // A copy in a map is written by the sheet as it then is, so only what differs needs keeping.
            const ivec2 size = isEmbedded ? imageSizeOf(tileset_.src).value_or(ivec2(0)) : ivec2(0);
            if (valueOr(*image, "width") == std::to_string(size.x) &&
                valueOr(*image, "height") == std::to_string(size.y)) {
                take(*image, "width");
                take(*image, "height");
                take(node, "columns");
                take(node, "tilecount");
            }
        }
        XmlNode sizes = element("tileset", node.attributes);
        if (const XmlNode* sheet = childOf(node, "image")) {
            sizes.children.push_back(*sheet);
        }
        tileset_.source = keep(std::move(sizes));
        // With no sheet to go by, ids stay as they are.
        const int columns = isCollection(tileset_) ? 0 : idGridOf(tileset_).x;
        columns_ = columns > 0 ? columns : limits::tileNumbers + 1;
        if (isCollection(tileset_)) {
            take(node, "tilecount");
        }
    }

    void readTile(XmlNode node) {
        Tile tile{.at = readPlace(node, "id"),
                  .className = Reader::className(node),
                  .chance = reader_.number(node, "probability", 1, {}, 0),
                  .properties = readProperties(reader_, node)};
        if (XmlNode* image = childOf(node, "image")) {
            tile.src = readImage(*image);
            const PixelRect rect{pixels(node, "x"), pixels(node, "y"), pixels(node, "width"),
                                 pixels(node, "height")};
            tile.rect = rect.empty() ? std::nullopt : std::optional(rect);
        }
        if (XmlNode* animation = childOf(node, "animation")) {
            for (XmlNode& frame : takeChildren(*animation, {"frame"})) {
                if (valueOr(frame, "tileid").starts_with('-')) {
                    reader_.warn("a frame that names no tile is left out", frame.line);
                    continue;
                }
                const auto longest = static_cast<int>(findField(TileFrame(), "ms")->max);
                tile.frames.push_back({readPlace(frame, "tileid"),
                                       reader_.clampedWhole(frame, "duration", 0, longest),
                                       keep(std::move(frame))});
            }
        }
        if (XmlNode* shapes = childOf(node, "objectgroup")) {
            for (XmlNode& object : takeChildren(*shapes, {"object"})) {
                tile.colliders.push_back(readCollider(reader_, std::move(object)));
            }
        }
        readAdded(reader_, tile.properties, tile);
        tile.source = keep(std::move(node));
        const ivec2 at = tile.at;
        const int line = tile.source.line;
        if (!tileset_.tiles.insert_or_assign(at, std::move(tile)).second) {
            reader_.warn(fmt::format("tile {} is given twice, and the later counts", idOfPlace(at, columns_)),
                         line);
        }
    }

    void readWangSet(XmlNode node) {
        TerrainSet set{.name = take(node, "name").value_or(""), .properties = readProperties(reader_, node)};
        set.kind = lookUp(node, "type")
                       ? static_cast<TerrainKind>(reader_.choice(node, "type", findField(set, "kind")->choices))
                       : TerrainKind::Mixed;
        readIcon(node);
        for (XmlNode& color : takeChildren(node, {"wangcolor"})) {
            readIcon(color);
            set.terrains.push_back({take(color, "name").value_or(""),
                                    reader_.color(color, "color").value_or(Color()),
                                    reader_.number(color, "probability", 1, {}, 0),
                                    readProperties(reader_, color), keep(std::move(color))});
        }
        const int most = std::min(static_cast<int>(set.terrains.size()), 255);
        for (XmlNode& tile : takeChildren(node, {"wangtile"})) {
            std::vector<int> marks = parseIndices(valueOr(tile, "wangid")).value_or(std::vector<int>());
            if (marks.size() != TerrainMarks().size()) {
                reader_.fail(fmt::format("wangid takes 8 whole numbers from 0 to {}", most), tile.line);
                continue;
            }
            const auto isUnlisted = [&](int mark) { return mark < 0 || mark > most; };
            if (std::ranges::any_of(marks, isUnlisted)) {
                reader_.warn("a tile's terrain that is not in its set is read as none", tile.line);
                std::ranges::replace_if(marks, isUnlisted, 0);
            }
            std::ranges::copy(marks, set.tiles[readPlace(tile, "tileid")].begin());
        }
        set.source = keep(std::move(node));
        tileset_.terrainSets.push_back(std::move(set));
    }

    int pixels(XmlNode& node, std::string_view name) {
        return reader_.whole(node, name, 0, 0, limits::imageSide);
    }

private:
    ivec2 readPlace(XmlNode& node, std::string_view name) {
        return placeOfId(reader_.whole(node, name, 0, 0, limits::tileNumbers - 1), columns_);
    }

    void readIcon(XmlNode& node) const {
        if (const std::optional<int> id = plainNumber(take(node, "tile").value_or(""))) {
            const ivec2 at = placeOfId(*id, columns_);
            put(node, iconNote, fmt::format("{},{}", at.x, at.y));
        }
    }

    Path readImage(XmlNode& image) {
        if (childOf(image, "data")) {
            reader_.warn("Tarn keeps an image that is within the file, but does not show it", image.line);
        }
        return reader_.path(image, "source");
    }

    void cleanCount(XmlNode& node, std::string_view name, int most) {
        if (const int count = reader_.whole(node, name, 0, -1, most); count > 0) {
            put(node, name, std::to_string(count));
        }
    }

    Reader& reader_;
    Tileset& tileset_;
    int columns_ = 1;
};

} // namespace

Tileset readTileset(Reader& reader, XmlNode node, bool isEmbedded) {
    reader.checkVersion(node);
    upgradeTerrains(reader, node);
    Tileset tileset{.name = take(node, "name").value_or(""), .className = take(node, "class").value_or("")};
    TilesetParts parts(reader, tileset);
    const int leastSide = childOf(node, "image") ? 1 : 0;
    tileset.tileSize = glm::max(ivec2(reader.whole(node, "tilewidth", 16, leastSide, limits::imageSide),
                                      reader.whole(node, "tileheight", 16, leastSide, limits::imageSide)),
                                1);
    tileset.margin = parts.pixels(node, "margin");
    tileset.spacing = parts.pixels(node, "spacing");
    if (reader.choice(node, "tilerendersize", {"tile", "grid"}) == 1) {
        tileset.fit = reader.choice(node, "fillmode", {"stretch", "preserve-aspect-fit"}) == 1
                          ? TileFit::Keep
                          : TileFit::Stretch;
    }
    if (const int alignment = reader.choice(node, "objectalignment", alignments); alignment > 0) {
        put(node, "objectalignment", std::string(alignments[alignment]));
    }
    if (XmlNode* offset = childOf(node, "tileoffset")) {
        tileset.offset = {reader.number(*offset, "x", 0, {}, -limits::imageSide, limits::imageSide),
                          reader.number(*offset, "y", 0, {}, -limits::imageSide, limits::imageSide)};
    }
    tileset.properties = readProperties(reader, node);
    readAdded(reader, tileset.properties, tileset);
    parts.readSheet(node, isEmbedded);
    for (XmlNode& tile : takeChildren(node, {"tile"})) {
        parts.readTile(std::move(tile));
    }
    for (XmlNode& sets : node.children) {
        if (isElement(sets, "wangsets")) {
            for (XmlNode& set : takeChildren(sets, {"wangset"})) {
                parts.readWangSet(std::move(set));
            }
        }
    }
    tileset.source = keep(std::move(node));
    return tileset;
}

vec2 objectAnchorOf(const Tileset& tileset) {
    const auto named = std::ranges::find(alignments, valueOr(keptIn(tileset.source), "objectalignment"));
    if (named == alignments.end() || named == alignments.begin()) {
        return {0, 1};
    }
    return vec2(placeOfId(static_cast<int>(named - alignments.begin()) - 1, 3)) / 2.0F;
}

Result<Tileset> parseTileset(std::string text, const Path& file) {
    return parseTree(std::move(text), file, "tileset").and_then([&](Tree&& tree) -> Result<Tileset> {
        Reader reader(file);
        Tileset tileset = readTileset(reader, std::move(tree.root), false);
        tileset.document = tree.around;
        return reader.error ? Result<Tileset>(failure(*reader.error)) : std::move(tileset);
    });
}

} // namespace tarn::tiled
