#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// How Tiled's JSON spells what TMX says with elements and plain text.
namespace tarn::tiled {

/// A member that stands for child elements.
struct JsonPart {
    std::string_view owner;
    std::string_view key;
    std::string_view tag;
    bool isList = false;
    std::string_view wrapper; ///< The element that holds the list in TMX, if any.
};

constexpr auto jsonParts = std::to_array<JsonPart>({
    {"map", "tilesets", "tileset", true},
    {"map", "editorsettings", "editorsettings"},
    {"editorsettings", "chunksize", "chunksize"},
    {"editorsettings", "export", "export"},
    {"objectgroup", "objects", "object", true},
    {"template", "tileset", "tileset"},
    {"template", "object", "object"},
    {"tileset", "editorsettings", "editorsettings"},
    {"tileset", "grid", "grid"},
    {"tileset", "tileoffset", "tileoffset"},
    {"tileset", "transformations", "transformations"},
    {"tileset", "tiles", "tile", true},
    {"tileset", "terrains", "terrain", true, "terraintypes"},
    {"tileset", "wangsets", "wangset", true, "wangsets"},
    {"tile", "objectgroup", "objectgroup"},
    {"tile", "animation", "frame", true, "animation"},
    {"wangset", "colors", "wangcolor", true},
    {"wangset", "edgecolors", "wangedgecolor", true},
    {"wangset", "cornercolors", "wangcornercolor", true},
    {"wangset", "wangtiles", "wangtile", true},
});

/// Members, and the attributes of <image> that they stand for.
constexpr auto jsonImageKeys = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"image", "source"}, {"transparentcolor", "trans"}, {"imagewidth", "width"}, {"imageheight", "height"}});

template <size_t Count>
bool isAmong(std::string_view word, const std::string_view (&words)[Count]) { // NOLINT(*-c-arrays)
    return std::ranges::find(words, word) != std::end(words);
}

inline bool holdsNumber(std::string_view key) {
    return isAmong(key, {"x",
                         "y",
                         "width",
                         "height",
                         "id",
                         "gid",
                         "rotation",
                         "opacity",
                         "firstgid",
                         "tilewidth",
                         "tileheight",
                         "imagewidth",
                         "imageheight",
                         "nextlayerid",
                         "nextobjectid",
                         "compressionlevel",
                         "hexsidelength",
                         "parallaxoriginx",
                         "parallaxoriginy",
                         "offsetx",
                         "offsety",
                         "parallaxx",
                         "parallaxy",
                         "columns",
                         "margin",
                         "spacing",
                         "tilecount",
                         "probability",
                         "tile",
                         "tileid",
                         "duration",
                         "pixelsize",
                         "skewx",
                         "skewy"});
}

inline bool holdsBool(std::string_view key) {
    return isAmong(key,
                   {"visible", "infinite", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
                    "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning"});
}

/// Before Tiled 1.2, properties and tiles were objects, and not lists.
inline bool isOldVersion(std::string_view version) {
    return isAmong(version, {"1", "1.0", "1.1"});
}

/// JSON calls <layer> a tilelayer, and the others by their tags.
inline bool isLayerTag(std::string_view tag) {
    return isAmong(tag, {"layer", "objectgroup", "imagelayer", "group"});
}

/// Shapes that JSON marks with a true member.
inline bool isPlainShape(std::string_view name) {
    return isAmong(name, {"ellipse", "point", "capsule"});
}

} // namespace tarn::tiled
