#include "io/native/ElementReader.h"
#include "io/native/ElementWriter.h"
#include "io/native/ValueText.h"

#include <fmt/format.h>

#include <algorithm>

namespace tarn {
namespace {

class TilesetReader : public ElementReader {
public:
    using ElementReader::ElementReader;

    void read(const XMLElement& root, Tileset& tileset) {
        tileset.source = readChildren(root, without(readAttributes(root, tileset), {"version"}),
                                      [&](const XMLElement& element, std::string_view name) {
                                          if (name == "tile") {
                                              readTile(element, tileset);
                                          } else if (name == "terrains") {
                                              readTerrains(element, tileset.terrainSets.emplace_back());
                                          } else {
                                              return takeProperty(element, name, tileset.properties);
                                          }
                                          return true;
                                      });
    }

private:
    void readTile(const XMLElement& element, Tileset& tileset) {
        Tile tile;
        readElement(element, tile, [&](const XMLElement& child, std::string_view tag) {
            if (tag == "frame") {
                readLeaf(child, tile.frames.emplace_back());
                return true;
            }
            return takeCollider(child, tag, tile.colliders) || takeProperty(child, tag, tile.properties);
        });
        if (const ivec2 at = tile.at; !tileset.tiles.emplace(at, std::move(tile)).second) {
            fail(fmt::format("the tile at {} {} is given twice", at.x, at.y), element.GetLineNum());
        }
    }

    void readTerrains(const XMLElement& element, TerrainSet& set) {
        const auto count = std::min<std::ptrdiff_t>(childCountOf(element, "terrain"), 255);
        readElement(element, set, [&](const XMLElement& child, std::string_view tag) {
            if (tag == "terrain") {
                readWithProperties(child, set.terrains.emplace_back());
            } else if (tag == "marks" && (child.Attribute("terrains") || !holdsMore(child))) {
                readMarks(child, count, set);
                keepRestOf(child, "terrains");
            } else {
                return takeProperty(child, tag, set.properties);
            }
            return true;
        });
    }

    static std::ptrdiff_t childCountOf(const XMLElement& element, const char* name) {
        std::ptrdiff_t count = 0;
        for (const XMLElement* child = element.FirstChildElement(name); child;
             child = child->NextSiblingElement(name)) {
            ++count;
        }
        return count;
    }

    void readMarks(const XMLElement& element, std::ptrdiff_t terrains, TerrainSet& set) {
        const std::optional<Value> at = readRequired(element, *findField(Tile(), "at"));
        const auto numbers = parseNumbers(element.Attribute("terrains") ? element.Attribute("terrains") : "");
        const auto isTerrain = [&](float number) {
            return number == std::floor(number) && number >= 0 && number <= static_cast<float>(terrains);
        };
        if (!numbers || numbers->size() != TerrainMarks().size() || !std::ranges::all_of(*numbers, isTerrain)) {
            fail(fmt::format("terrains takes 8 whole numbers from 0 to {}", terrains), element.GetLineNum());
        } else if (at) {
            std::ranges::copy(*numbers, set.tiles[std::get<ivec2>(*at)].begin());
        }
    }
};

void writeTerrains(ElementWriter& writer, const TerrainSet& set) {
    writer.writeElement("terrains", set, [&](Children& children) {
        writer.writeProperties(children, set.properties);
        writer.writeWithProperties(children, "terrain", set.terrains);
        for (const auto& [at, marks] : set.tiles) {
            children.next();
            writer.xml.open("marks");
            writer.writeValue(*findField(Tile(), "at"), at);
            writer.xml.attribute("terrains", fmt::format("{}", fmt::join(marks, " ")));
            writer.xml.close();
        }
    });
}

bool saysNothing(const Tile& tile) {
    return tile.frames.empty() && tile.colliders.empty() && tile.properties.empty() && !tile.source.foreign &&
           std::ranges::all_of(fieldsOf<Tile>(), [&](const Field<Tile>& field) {
               return field.alwaysWritten || field.get(tile) == field.defaultValue;
           });
}

} // namespace

Result<Tileset> parseTileset(std::string_view text, const Path& file) {
    TilesetReader reader(file);
    return reader.readDocument<Tileset>(std::string(text), "tileset",
                                        std::bind_front(&TilesetReader::read, &reader));
}

std::string formatTileset(const Tileset& tileset, const Path& file) {
    ElementWriter writer(file);
    return writer.writeDocument("tileset", tileset, tileset, [&](Children& children) {
        writer.writeProperties(children, tileset.properties);
        for (const auto& [at, described] : tileset.tiles) {
            if (const Tile& tile = described; !saysNothing(tile)) {
                children.next();
                writer.writeElement("tile", tile, [&](Children& own) {
                    writer.writeLeaves(own, "frame", tile.frames);
                    writer.writeWithProperties(own, "collision", tile.colliders);
                    writer.writeProperties(own, tile.properties);
                });
            }
        }
        for (const TerrainSet& set : tileset.terrainSets) {
            children.next();
            writeTerrains(writer, set);
        }
    });
}

} // namespace tarn
