#include "io/native/ValueText.h"
#include "io/tiled/Added.h"
#include "io/tiled/Extent.h"
#include "io/tiled/ObjectReader.h"
#include "io/tiled/Properties.h"
#include "io/tiled/RangeReader.h"
#include "io/tiled/TileData.h"
#include "io/tiled/Tiled.h"
#include "model/References.h"
#include "model/Text.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

class MapImporter {
public:
    MapImporter(const Path& file, Assets& assets) : reader_(file), assets_(assets) {}

    Result<Imported> read(Tree tree, const Path& folder) {
        XmlNode& root = tree.root;
        readGrid(root);
        checkClaimedCells(reader_, root, size_);
        if (reader_.error) {
            return failure(*reader_.error);
        }
        RangeReader ranges(reader_, assets_, folder, takeChildren(root, {"tileset"}));
        ObjectReader objects(reader_, root, ranges.ranges(), assets_, folder);
        readSettings(root);
        readLayers(root, std::nullopt, objects);
        const int highest = std::max(highestTile_, objects.highestTile);
        if (highest > limits::tileNumbers) {
            reader_.fail(fmt::format("the tile id {} is past the limit of {}", highest, limits::tileNumbers),
                         highestLine_);
        }
        if (reader_.error) {
            return failure(*reader_.error);
        }
        map_.tileRanges = ranges.finish(highest);
        if (highestTile_ > 0 && !tileOf(map_.tileRanges, highestTile_)) {
            reader_.warn(fmt::format("no tileset holds the tile id {}", highestTile_), highestLine_);
        }
        map_.settings.bounds =
            boundsInTiled(map_, isInfinite_ ? std::nullopt : std::optional(size_), cellSize_);
        readAdded(reader_, map_.settings.properties, map_.settings);
        map_.source = keep(std::move(root));
        map_.document = tree.around;
        readMasks(map_, *assets_.source());
        map_.repaired = std::move(reader_.warnings);
        return reader_.error ? Result<Imported>(failure(*reader_.error))
                             : Imported{std::move(map_), std::move(objects.faults)};
    }

private:
    void readGrid(XmlNode& root) {
        reader_.checkVersion(root);
        if (const std::string kind = lowerAscii(take(root, "orientation").value_or("orthogonal"));
            kind != "orthogonal") {
            reader_.fail(fmt::format("this map is {:.60}, and Tarn opens only orthogonal maps", kind),
                         root.line);
        }
        if (!lookUp(root, "tilewidth") || !lookUp(root, "tileheight")) {
            reader_.fail("a Tiled map needs the attributes tilewidth and tileheight", root.line);
        }
        size_ = {reader_.whole(root, "width", 0, 0, limits::tileExtent),
                 reader_.whole(root, "height", 0, 0, limits::tileExtent)};
        cellSize_ = {reader_.whole(root, "tilewidth", 16, 1, limits::imageSide),
                     reader_.whole(root, "tileheight", 16, 1, limits::imageSide)};
        const std::vector<std::string_view>& orders = findField(Layer(), "order")->choices;
        order_ = static_cast<TileOrder>(reader_.choice(root, "renderorder", orders));
        isInfinite_ = reader_.flag(root, "infinite", false);
        // Tarn has these only on tile layers, and a map may have none.
        put(root, "renderorder", std::string(orders[static_cast<size_t>(order_)]));
        put(root, "tilewidth", std::to_string(cellSize_.x));
        put(root, "tileheight", std::to_string(cellSize_.y));
        if (isInfinite_) {
            put(root, "infinite", "1");
            put(root, "width", std::to_string(size_.x));
            put(root, "height", std::to_string(size_.y));
        }
        if (const int level = reader_.whole(root, "compressionlevel", -1, -1000, 1000); level != -1) {
            put(root, "compressionlevel", std::to_string(level));
        }
    }

    void readSettings(XmlNode& root) {
        MapSettings& settings = map_.settings;
        settings.properties = readProperties(reader_, root);
        const FieldInfo& scale = *findField(settings, "pixels-per-unit");
        setAttribute(settings, scale.name,
                     takeAdded(reader_, settings.properties, scale.name, scale)
                         .value_or(static_cast<float>(cellSize_.x)));
        XmlNode* editor = childOf(root, "editorsettings");
        if (XmlNode* exported = editor ? childOf(*editor, "export") : nullptr;
            exported && !valueOr(*exported, "target").empty()) {
            settings.properties.push_back(
                {std::string(exportProperty), PropertyType::File, reader_.path(*exported, "target").text()});
        }
        settings.className = take(root, "class").value_or("");
        settings.parallaxOrigin = {reader_.number(root, "parallaxoriginx", 0, {settings.pixelsPerUnit}),
                                   reader_.number(root, "parallaxoriginy", 0, {settings.pixelsPerUnit})};
        if (const std::optional<Color> color = reader_.color(root, "backgroundcolor")) {
            settings.background = {color->r, color->g, color->b};
            put(root, "backgroundcolor", formatTiledColor(*color));
        }
        const auto hasCamera = [&](const std::string& prefix) {
            return std::ranges::count(settings.properties, "tarn:" + prefix + "projection", &Property::name) >
                   0;
        };
        for (std::string prefix; hasCamera(prefix = fmt::format("camera-{}:", map_.cameras.size() + 1));) {
            readAdded(reader_, settings.properties, map_.cameras.emplace_back(), prefix);
        }
    }

    void readLayers(XmlNode& holder, std::optional<LayerId> parent, ObjectReader& objects) {
        for (XmlNode& node : takeChildren(holder, {"layer", "objectgroup", "imagelayer", "group"})) {
            if (reader_.error) {
                return;
            }
            // Its place is held while those inside it are read.
            Layer layer{
                .id = static_cast<LayerId>(map_.layers.size()), .parent = parent, .source = {node.line}};
            map_.layers.emplace_back();
            readLook(node, layer);
            if (node.text == "layer") {
                readTiles(node, layer);
            } else if (node.text == "objectgroup") {
                readObjects(node, layer, objects);
            } else if (node.text == "imagelayer") {
                readImage(node, layer);
            } else {
                layer.kind = LayerKind::Group;
                readLayers(node, layer.id, objects);
            }
            readAddedToLayer(layer);
            layer.source = keep(std::move(node));
            map_.layers[layer.id] = std::move(layer);
        }
    }

    void readLook(XmlNode& node, Layer& layer) {
        const Scale pixels{map_.settings.pixelsPerUnit};
        layer.name = take(node, "name").value_or("");
        layer.className = take(node, "class").value_or("");
        layer.visible = reader_.flag(node, "visible", true);
        layer.locked = reader_.flag(node, "locked", false);
        layer.opacity = reader_.number(node, "opacity", 1, {}, 0, 1);
        layer.tint = reader_.color(node, "tintcolor").value_or(Color());
        layer.properties = readProperties(reader_, node);
        const FieldInfo& rate = *findField(layer, "parallax");
        for (const int axis : {0, 1}) {
            const std::string letter = axis == 0 ? "x" : "y";
            // Before Tiled 0.15 an image layer had a position, and no offset.
            const bool isOld =
                node.text == "imagelayer" && !lookUp(node, "offset" + letter) && lookUp(node, letter);
            if (isOld) {
                put(node, "offset" + letter, *take(node, letter));
            } else if (valueOr(node, letter) == "0") {
                take(node, letter);
            }
            layer.shift[axis] = reader_.number(node, "offset" + letter, 0, pixels);
            layer.parallax[axis] = reader_.number(node, "parallax" + letter, 1, {}, rate.min, rate.max);
        }
        const std::vector<std::string_view>& modes = findField(layer, "blend")->choices;
        const std::string mode = valueOr(node, "mode", modes.front());
        if (std::ranges::count(modes, mode) > 0) {
            layer.blend = static_cast<Blend>(reader_.choice(node, "mode", modes));
        } else {
            reader_.warn(fmt::format("Tarn keeps the blend mode {:.60}, but shows it as normal", mode),
                         node.line);
        }
    }

    void readTiles(XmlNode& node, Layer& layer) {
        layer.kind = LayerKind::Tiles;
        layer.cellSize = cellSize_;
        layer.tileOrder = order_;
        const PixelRect area{reader_.whole(node, "x", 0, -limits::tileExtent, limits::tileExtent),
                             reader_.whole(node, "y", 0, -limits::tileExtent, limits::tileExtent),
                             reader_.whole(node, "width", size_.x, 0, limits::tileExtent),
                             reader_.whole(node, "height", size_.y, 0, limits::tileExtent)};
        XmlNode* data = childOf(node, "data");
        if (const int highest = data ? readTileData(reader_, *data, area, layer.tiles) : 0;
            highest > highestTile_) {
            highestTile_ = highest;
            highestLine_ = data->line;
        }
    }

    void readObjects(XmlNode& node, Layer& layer, ObjectReader& objects) {
        layer.sort = static_cast<LayerSort>(reader_.choice(node, "draworder", {"topdown", "index"}));
        std::int64_t order = 0;
        for (XmlNode& child : takeChildren(node, {"object"})) {
            auto object = std::make_shared<Object>(objects.read(std::move(child), map_.settings.pixelsPerUnit));
            object->layer = layer.id;
            object->order = order++;
            map_.objects.emplace(object->id, object);
        }
        map_.nextOrder = std::max(map_.nextOrder, order);
    }

    void readImage(XmlNode& node, Layer& layer) {
        layer.kind = LayerKind::Image;
        layer.repeatsX = reader_.flag(node, "repeatx", false);
        layer.repeatsZ = reader_.flag(node, "repeaty", false);
        if (XmlNode* image = childOf(node, "image")) {
            layer.image = reader_.path(*image, "source");
            layer.colorKey = reader_.color(*image, "trans");
        }
    }

    void readAddedToLayer(Layer& layer) {
        const LayerKind kind = layer.kind;
        readAdded(reader_, layer.properties, layer);
        if (layer.kind != kind && (kind != LayerKind::Objects || !layer.isFlat())) {
            reader_.warn("tarn:kind makes only an object layer into a reflection or a shadow layer",
                         layer.source.line);
            layer.kind = kind;
        }
        for (const Property& property : takeAddedUnder(layer.properties, "uniform:")) {
            const std::vector<float> numbers = parseNumbers(property.value).value_or(std::vector<float>());
            if (numbers.empty() || numbers.size() > 4) {
                reader_.fail("a uniform's value takes from 1 to 4 numbers", property.source.line);
                return;
            }
            Uniform& uniform =
                layer.uniforms.emplace_back(Uniform{property.name, vec4(0), static_cast<int>(numbers.size())});
            for (int i = 0; i < uniform.count; ++i) {
                uniform.value[i] = numbers[i];
            }
        }
    }

    Reader reader_;
    Assets& assets_;
    Map map_;
    ivec2 size_{0};
    ivec2 cellSize_{16};
    TileOrder order_ = TileOrder::RightDown;
    bool isInfinite_ = false;
    int highestTile_ = 0;
    int highestLine_ = 1;
};

void gatherMasks(const XmlNode& node, const Path& folder, std::set<Path>& masks) {
    if (isElement(node, "property") &&
        (valueOr(node, "name") == "tarn:mask" || valueOr(node, "name") == "tarn:tarnish")) {
        masks.insert(folder / valueOr(node, "value"));
    }
    for (const XmlNode& child : node.children) {
        gatherMasks(child, folder, masks);
    }
}

} // namespace

bool isMapName(const Path& file) {
    const std::string extension = file.extension();
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

bool isMap(const Path& file) {
    return tiled::isMapName(file) && (file.extension() != ".json" || readTree(file, "map"));
}

Result<Imported> importMap(const Path& file, Assets& assets, const Path& folder) {
    return readTree(file, "map").and_then([&](Tree&& tree) {
        return MapImporter(file, assets).read(std::move(tree), folder);
    });
}

std::set<Path> masksNamedIn(const Path& file) {
    std::set<Path> masks;
    if (const Result<Tree> tree = readTree(file, "map")) {
        gatherMasks(tree->root, file.folder(), masks);
    }
    return masks;
}

} // namespace tarn::tiled
