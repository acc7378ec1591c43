#include "io/native/ElementWriter.h"
#include "io/native/TileRows.h"
#include "io/native/ValueText.h"
#include "model/Prefetch.h"

namespace tarn {
namespace {

class MapWriter : public ElementWriter {
public:
    MapWriter(const Map& map, const Path& file)
        : ElementWriter(file), map_(map), objects_(map.objectsByLayer()) {}

    std::string write() {
        size_t guess = 160 * map_.objects.size();
        for (const Layer& layer : map_.layers) {
            guess += layer.tiles.chunkCount() * 5 * std::tuple_size_v<TileGrid::Chunk>;
        }
        xml.reserve(guess);
        return writeDocument("map", map_, map_.settings, [&](Children& children) {
            writeProperties(children, map_.settings.properties);
            writeLeaves(children, "camera", map_.cameras);
            writeLeaves(children, "tileset", map_.tileRanges);
            writeLayers(children, std::nullopt);
        });
    }

private:
    void writeLayers(Children& children, std::optional<LayerId> parent) {
        while (next_ < map_.layers.size() && (!parent || map_.layers[next_].parent == parent)) {
            const size_t index = next_++;
            // With a size, a mask keeps its ground if a paint program saves it at another.
            std::optional<Layer> sized;
            if (const Layer& own = map_.layers[index]; own.mask && !own.size) {
                sized.emplace(own).size = maskExtent(own, map_.settings);
            }
            const Layer& layer = sized ? *sized : map_.layers[index];
            children.next();
            writeElement("layer", layer, [&](Children& members) {
                writeProperties(members, layer.properties);
                writeUniforms(members, layer.uniforms);
                writeRows(members, layer.tiles);
                forEachFetched(objects_[index], [&](const Object* object) {
                    members.nextAt(object->order);
                    writeObject(*object);
                });
                writeLayers(members, layer.id);
            });
        }
    }

    void writeUniforms(Children& children, const std::vector<Uniform>& uniforms) {
        for (const Uniform& uniform : uniforms) {
            children.next();
            xml.open("uniform");
            xml.attribute("name", uniform.name);
            std::string numbers = formatNumber(uniform.value[0]);
            for (int i = 1; i < uniform.count; ++i) {
                numbers += ' ' + formatNumber(uniform.value[i]);
            }
            xml.attribute("value", numbers);
            finishElement(uniform.source, noChildren);
        }
    }

    void writeRows(Children& children, const TileGrid& tiles) {
        forEachRowText(tiles, [&](ivec2 start, std::string_view text) {
            children.next();
            xml.open("row");
            writeValue(rowStartField(), start);
            xml.plainText(text);
            xml.close();
        });
    }

    void writeObject(const Object& object) {
        writeElement(kindName(object), object, [&](Children& children) {
            writeProperties(children, object.properties);
            for (Face face : object.room() ? object.room()->faces : std::vector<Face>()) {
                const int side =
                    std::exchange(face.side, std::max(face.side, Face().side)); // Only a wall has an index.
                children.next();
                writeElement(side == floorSide     ? "floor"
                             : side == ceilingSide ? "ceiling"
                                                   : "wall",
                             face, noChildren);
            }
            if (const Entity* entity = object.entity()) {
                for (const Override& override : entity->overrides) {
                    children.next();
                    writeOverride(override);
                }
            }
        });
    }

    void writeOverride(const Override& override) {
        xml.open("override");
        xml.attribute("node", override.node);
        for (const auto& [name, value] : override.values) {
            writeValue(*findNodeField(name), value);
        }
        finishElement(override.source, noChildren);
    }

    const Map& map_;
    std::vector<std::vector<const Object*>> objects_;
    size_t next_ = 0;
};

} // namespace

std::string formatMap(const Map& map, const Path& file) {
    return MapWriter(map, file).write();
}

} // namespace tarn
