#include "io/native/MapLimits.h"

#include "io/native/TileRows.h"
#include "io/native/ValueText.h"
#include "io/native/XmlDocument.h"
#include "model/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace tarn {
namespace {

void addChunksOfRow(const tinyxml2::XMLElement& row, std::set<ivec2, ByRows>& chunks) {
    const Result<Value> start = parseValue(rowStartField(), row.Attribute("at") ? row.Attribute("at") : "", {});
    std::vector<Cell> cells;
    if (!start || !parseCellsIn(row, cells)) {
        return;
    }
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (cells[i] != 0) {
            chunks.insert(floorDivide(std::get<ivec2>(*start) + ivec2(i, 0), ivec2(TileGrid::chunkSide)));
        }
    }
}

Result<> countChunks(const tinyxml2::XMLElement& holder, size_t& count) {
    for (const auto* layer = holder.FirstChildElement("layer"); layer;
         layer = layer->NextSiblingElement("layer")) {
        const std::string kind = lowerAscii(trimmed(layer->Attribute("kind") ? layer->Attribute("kind") : ""));
        if (Result<> inside = kind == "group" ? countChunks(*layer, count) : Result<>(); !inside) {
            return inside;
        }
        std::set<ivec2, ByRows> chunks;
        for (const auto* row = layer->FirstChildElement("row"); row && kind == "tiles";
             row = row->NextSiblingElement("row")) {
            addChunksOfRow(*row, chunks);
            if (count + chunks.size() > limits::tileChunks) {
                return failure(tooManyTiles(row->GetLineNum()));
            }
        }
        count += chunks.size();
    }
    return {};
}

} // namespace

Error tooManyObjects(int line) {
    return {fmt::format("the map is past the limit of {} objects", limits::objects), {}, line};
}

Error tooManyTiles(int line) {
    return {fmt::format("the tiles are past the limit of {} blocks of 32 x 32 cells", limits::tileChunks),
            {},
            line};
}

Result<> checkObjectCount(std::string_view xml, std::initializer_list<std::string_view> names) {
    if (xml.size() < limits::objects * std::string_view("<room/>").size()) {
        return {};
    }
    int count = 0;
    for (size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at)) {
        const std::string_view tag = xml.substr(++at);
        const auto isNamed = [&](std::string_view name) {
            return tag.size() > name.size() && tag.front() == name.front() && tag.starts_with(name) &&
                   std::string_view(" />\t\r\n").find(tag[name.size()]) != std::string_view::npos;
        };
        if (tag.starts_with('!')) {
            at = xml.find(tag.starts_with("!--") ? "-->" : tag.starts_with("![") ? "]]>" : ">", at);
        } else if (std::ranges::any_of(names, isNamed) && ++count > limits::objects) {
            return failure(tooManyObjects(lineAt(xml, at)));
        }
    }
    return {};
}

Result<> checkTileCount(const tinyxml2::XMLElement& map) {
    size_t count = 0;
    return countChunks(map, count);
}

} // namespace tarn
