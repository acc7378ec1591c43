#include "io/native/ElementReader.h"
#include "io/native/MapLimits.h"
#include "io/native/NativeFormat.h"
#include "io/native/TileRows.h"
#include "io/native/ValueText.h"
#include "model/Prefetch.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn {
namespace {

class MapReader : public ElementReader {
public:
    MapReader(const Path& file, size_t textSize)
        : ElementReader(file), uncountedChunks_(4096 + 4 * textSize / sizeof(TileGrid::Chunk)) {}

    void read(const XMLElement& root, Map& map) {
        map.source = readChildren(root, without(readAttributes(root, map.settings), {"version"}),
                                  [&](const XMLElement& element, std::string_view name) {
                                      if (name == "camera") {
                                          readLeaf(element, map.cameras.emplace_back());
                                      } else if (name == "tileset") {
                                          readLeaf(element, map.tileRanges.emplace_back());
                                      } else if (name == "layer") {
                                          readLayer(element, map, std::nullopt);
                                      } else {
                                          return takeProperty(element, name, map.settings.properties);
                                      }
                                      return true;
                                  });
        settleIds(map);
        settleRanges(map);
        map.repaired = std::move(warnings);
    }

private:
    void readLayer(const XMLElement& element, Map& map, std::optional<LayerId> parent) {
        // Its place is held while those inside it are read.
        Layer layer{.id = static_cast<LayerId>(map.layers.size()), .parent = parent};
        map.layers.emplace_back();
        std::int64_t count = 0;
        readElement(element, layer, [&](const XMLElement& child, std::string_view tag) {
            if (tag == "layer" && layer.kind == LayerKind::Group) {
                readLayer(child, map, layer.id);
            } else if (tag == "row" && layer.kind == LayerKind::Tiles) {
                if (!takeRow(child, layer.tiles)) {
                    return false;
                }
            } else if (tag == "uniform") {
                layer.uniforms.push_back(readUniform(child));
            } else if (!takeObject(child, tag, layer.id, count) &&
                       !takeProperty(child, tag, layer.properties)) {
                return false;
            }
            ++count;
            return true;
        });
        map.nextOrder = std::max(map.nextOrder, count);
        map.layers[layer.id] = std::move(layer);
    }

    /// One with no cells is only kept, if it has something else.
    bool takeRow(const XMLElement& element, TileGrid& tiles) {
        const std::optional<Value> start = readRequired(element, rowStartField());
        cells_.clear();
        if (const Result<> read = parseCellsIn(element, cells_); !read) {
            fail(read.error().cause, element.GetLineNum());
        } else if (cells_.empty()) {
            return !holdsMore(element);
        } else if (start) {
            keepRestOf(element);
            storeRow(element, std::get<ivec2>(*start), tiles);
        }
        return true;
    }

    void storeRow(const XMLElement& element, ivec2 start, TileGrid& tiles) {
        if (start.x + std::ssize(cells_) > limits::tileExtent) {
            fail(fmt::format("the row is past the limit of {} cells from the origin", limits::tileExtent),
                 element.GetLineNum());
        }
        // Rows that come in order, as Tarn writes them, cannot overlap.
        const ivec2 end = start + ivec2(cells_.size(), 0);
        if (tiles.chunkCount() > 0 && ByRows()(start, rowsEnd_) && replacesTiles(tiles, start)) {
            warn("this row replaces tiles of an earlier one, as after a merge", element.GetLineNum());
        }
        rowsEnd_ = tiles.chunkCount() == 0 ? end : std::max(rowsEnd_, end, ByRows());
        const size_t before = tiles.chunkCount();
        tiles.writeRow(start, cells_);
        chunks_ += tiles.chunkCount() - before;
        if (chunks_ > std::min<size_t>(uncountedChunks_, limits::tileChunks) &&
            !std::exchange(areTilesCounted_, true)) {
            if (const Result<> counted = checkTileCount(*element.GetDocument()->RootElement()); !counted) {
                fail(counted.error().cause, counted.error().line);
            }
        }
        int highest = 0;
        for (const Cell cell : cells_) {
            highest = std::max(highest, numberOf(cell));
        }
        highestTile_ = std::max(highestTile_, {highest, -element.GetLineNum()});
    }

    /// The row's empty cells take the tiles that are there.
    bool replacesTiles(const TileGrid& tiles, ivec2 start) {
        std::vector<Cell> earlier(cells_.size());
        tiles.readRow(start, earlier);
        bool replaces = false;
        for (size_t i = 0; i < cells_.size(); ++i) {
            cells_[i] = cells_[i] == 0 ? earlier[i] : cells_[i];
            replaces = replaces || (earlier[i] != 0 && earlier[i] != cells_[i]);
        }
        return replaces;
    }

    Uniform readUniform(const XMLElement& element) {
        Uniform uniform{element.Attribute("name") ? element.Attribute("name") : ""};
        const auto numbers = parseNumbers(element.Attribute("value") ? element.Attribute("value") : "");
        if (!numbers || numbers->empty() || numbers->size() > 4) {
            fail("a uniform's value takes from 1 to 4 numbers", element.GetLineNum());
        } else {
            uniform.count = static_cast<int>(numbers->size());
            for (int i = 0; i < uniform.count; ++i) {
                uniform.value[i] = (*numbers)[i];
            }
        }
        uniform.source = readChildren(element, without(attributesOf(element), {"name", "value"}), takeNothing);
        return uniform;
    }

    Override readOverride(const XMLElement& element) {
        Override override;
        std::vector<XmlAttribute> unknown;
        for (const XMLAttribute* attribute = element.FirstAttribute(); attribute;
             attribute = attribute->Next()) {
            if (attribute->Name() == std::string_view("node")) {
                override.node = attribute->Value();
            } else if (const FieldInfo* field = findNodeField(attribute->Name())) {
                override.values[attribute->Name()] = readValue(*field, *attribute).value_or(Value());
            } else {
                unknown.push_back({attribute->Name(), attribute->Value()});
            }
        }
        override.source = readChildren(element, std::move(unknown), takeNothing);
        return override;
    }

    bool takeFace(const XMLElement& element, std::string_view name, Room& room) {
        if (name != "wall" && name != "floor" && name != "ceiling") {
            return false;
        }
        Face& face = room.faces.emplace_back();
        readLeaf(element, face);
        if (name != "wall") {
            face.side = name == "floor" ? floorSide : ceilingSide;
        } else if (face.side < 0) {
            fail("a <wall> needs an index: that of the room's point at which it starts, from 0",
                 element.GetLineNum());
        }
        return true;
    }

    bool takeObject(const XMLElement& element, std::string_view name, LayerId layer, std::int64_t order) {
        const auto made = std::make_shared<Object>();
        Object& object = *made;
        object.layer = layer;
        object.order = order;
        if (name == "light") {
            object.content = Light{};
        } else if (name == "geometry") {
            object.content = Mesh{};
        } else if (name == "marker") {
            object.content = Marker{};
        } else if (name == "room") {
            object.content = Room{};
        } else if (name == "portal") {
            object.content = Portal{};
        } else if (name == "hatch") {
            object.content = Hatch{};
        } else if (name != "entity") {
            return false;
        }

        readElement(element, object, [&](const XMLElement& child, std::string_view tag) {
            if (auto* entity = std::get_if<Entity>(&object.content); entity && tag == "override") {
                entity->overrides.push_back(readOverride(child));
                return true;
            }
            auto* room = std::get_if<Room>(&object.content);
            return (room && takeFace(child, tag, *room)) || takeProperty(child, tag, object.properties);
        });
        objects_.push_back(made);
        return true;
    }

    void settleRanges(Map& map) {
        std::ranges::stable_sort(map.tileRanges, {}, &TileRange::first);
        std::int64_t next = 1;
        for (const TileRange& range : map.tileRanges) {
            if (range.first < std::exchange(next, range.end())) {
                fail(fmt::format("two tilesets share the tile number {}, as after a merge", range.first),
                     range.source.line);
            } else if (next - 1 > limits::tileNumbers) {
                fail(fmt::format("the tileset's numbers are past the limit of {}", limits::tileNumbers),
                     range.source.line);
            }
        }
        if (const auto [number, line] = highestTile_; number >= next) {
            warn(fmt::format("no tileset holds the tile number {}", number), -line);
        }
    }

    /// An id goes to the first object that claims it. The others get theirs from their places in the file.
    void settleIds(Map& map) {
        map.objects.reserve(objects_.size());
        std::vector<std::shared_ptr<Object>> nameless;
        forEachFetched(objects_, [&](std::shared_ptr<Object>& object) {
            if (const ObjectId& id = object->id;
                id.empty() || !map.objects.try_emplace(id, std::move(object)).second) {
                nameless.push_back(std::move(object));
            }
        });
        for (const std::shared_ptr<Object>& object : nameless) {
            const ObjectId claimed = object->id;
            std::uint64_t number = static_cast<std::uint64_t>(object->layer) << 24U | object->order;
            do {
                object->id = idFromNumber(number);
                number += std::uint64_t{1} << 48U;
            } while (!map.objects.emplace(object->id, object).second);
            if (!claimed.empty()) {
                warn(fmt::format(R"(duplicate id "{}"; this object is now "{}")", claimed, object->id),
                     object->source.line);
            }
        }
    }

    std::vector<std::shared_ptr<Object>> objects_;
    std::vector<Cell> cells_;
    ivec2 rowsEnd_{0};
    size_t chunks_ = 0;
    /// Scattered tiles take far more memory than their text. Only a map that grows past this is counted ahead.
    size_t uncountedChunks_;
    bool areTilesCounted_ = false;
    std::pair<int, int> highestTile_; ///< Its number, and minus the first line that has it.
};

} // namespace

Result<Map> parseMap(std::string text, const Path& file) {
    if (const Result<> counted =
            checkObjectCount(text, {"entity", "light", "geometry", "marker", "room", "portal", "hatch"});
        !counted) {
        return failure(counted.error().cause, file.text(), counted.error().line);
    }
    MapReader reader(file, text.size());
    return reader.readDocument<Map>(std::move(text), "map", std::bind_front(&MapReader::read, &reader));
}

} // namespace tarn
