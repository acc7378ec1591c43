#include "io/tiled/OldTerrains.h"

#include "io/tiled/Writer.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <charconv>

namespace tarn::tiled {
namespace {

/// Terrains had no colours of their own.
std::string spareColor(size_t index) {
    constexpr std::array colors{"#e5484d", "#46a758", "#3e63dd", "#f76b15", "#12a5c4", "#ab4aba", "#e2b714"};
    return colors[index % colors.size()];
}

void upgradeTerrainTypes(Reader& reader, XmlNode& tileset, XmlNode& types) {
    XmlNode set = element("wangset", {{"name", "Terrains"}, {"type", "corner"}}, types.line);
    for (XmlNode& terrain : takeChildren(types, {"terrain"})) {
        terrain.text = "wangcolor";
        put(terrain, "color", spareColor(set.children.size()));
        set.children.push_back(std::move(terrain));
    }
    for (XmlNode& tile : tileset.children) {
        const std::optional<std::string> text = isElement(tile, "tile") ? take(tile, "terrain") : std::nullopt;
        const std::vector<int> corners = parseIndices(text.value_or("")).value_or(std::vector<int>());
        if (corners.size() == 4) { // Top left, top right, bottom left and bottom right.
            const std::string marks = fmt::format("0,{},0,{},0,{},0,{}", corners[1] + 1, corners[3] + 1,
                                                  corners[2] + 1, corners[0] + 1);
            set.children.push_back(
                element("wangtile", {{"tileid", valueOr(tile, "id")}, {"wangid", marks}}, tile.line));
        } else if (text) {
            reader.fail("terrain takes 4 terrains, parted by commas", tile.line);
        }
    }
    if (!set.children.empty()) {
        put(tileset, oldTerrainsNote, "1");
        tileset.children.emplace_back(element("wangsets")).children.push_back(std::move(set));
    }
}

/// From a list, or from a number with one hexadecimal digit for each, lowest first.
std::vector<int> oldMarks(const std::string& text) {
    if (!text.starts_with("0x")) {
        return parseIndices(text).value_or(std::vector<int>());
    }
    std::uint32_t digits = 0;
    std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
    std::vector<int> marks;
    for (; marks.size() < 8; digits >>= 4U) {
        marks.push_back(static_cast<int>(digits & 15U));
    }
    return marks;
}

/// Edges and corners had their own lists of colours.
void upgradeWangSet(Reader& reader, XmlNode& set) {
    std::array<std::vector<int>, 2> numbers{{{0}, {0}}};
    int count = 0;
    for (XmlNode& color : set.children) {
        if (isElement(color, "wangedgecolor") || isElement(color, "wangcornercolor")) {
            numbers[color.text == "wangcornercolor" ? 1 : 0].push_back(++count);
            color.text = "wangcolor";
        }
    }
    if (count > 0) {
        put(set, "type", numbers[0].size() == 1 ? "corner" : numbers[1].size() == 1 ? "edge" : "mixed");
    }
    for (XmlNode& tile : takeChildren(set, {"wangtile"})) {
        std::vector<int> marks = oldMarks(valueOr(tile, "wangid"));
        for (size_t i = 0; i < marks.size() && count > 0; ++i) {
            const std::vector<int>& own = numbers[i % 2];
            marks[i] = marks[i] >= 0 && marks[i] < std::ssize(own) ? own[marks[i]] : 0;
        }
        put(tile, "wangid", fmt::to_string(fmt::join(marks, ",")));
        if (reader.flag(tile, "hflip", false) || reader.flag(tile, "vflip", false) ||
            reader.flag(tile, "dflip", false)) {
            reader.warn("flipped tiles in an old Wang set are left out, as in Tiled 1.5 and later", tile.line);
        } else {
            set.children.push_back(std::move(tile));
        }
    }
}

} // namespace

void upgradeTerrains(Reader& reader, XmlNode& tileset) {
    if (XmlNode* sets = childOf(tileset, "wangsets")) {
        for (XmlNode& set : sets->children) {
            if (childOf(set, "wangedgecolor") || childOf(set, "wangcornercolor")) {
                put(tileset, oldTerrainsNote, "1");
            }
            upgradeWangSet(reader, set);
        }
    }
    for (XmlNode& types : takeChildren(tileset, {"terraintypes"})) {
        upgradeTerrainTypes(reader, tileset, types);
    }
}

std::optional<std::vector<int>> parseIndices(std::string_view text) {
    std::vector<int> numbers;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(',', start), text.size());
        const std::string_view word = trimmed(text.substr(start, end - start));
        const std::optional<int> number = word.empty() || word == "-1" ? -1 : plainNumber(word);
        if (!number || *number > limits::tileNumbers) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        start = end + 1;
    }
    return numbers;
}

} // namespace tarn::tiled
