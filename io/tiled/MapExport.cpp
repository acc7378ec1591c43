#include "io/native/ValueText.h"
#include "io/tiled/Added.h"
#include "io/tiled/Extent.h"
#include "io/tiled/ObjectWriter.h"
#include "io/tiled/Properties.h"
#include "io/tiled/TileData.h"
#include "io/tiled/Tiled.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

int keptNumber(const XmlNode& kept, std::string_view name, int otherwise) {
    return plainNumber(valueOr(kept, name)).value_or(otherwise);
}

class MapExporter {
public:
    MapExporter(Writer& writer, const Map& map, const Assets& assets)
        : writer_(writer), map_(map), byLayer_(map.objectsByLayer()), objects_(writer, map, assets, byLayer_),
          numbering_(writer, map, assets, objects_.tiles()), pixels_{map.settings.pixelsPerUnit} {}

    const Numbering& numbering() const { return numbering_; }

    XmlNode write() {
        Draft root = writer_.draft("map", map_.source);
        chooseGrid(root.kept());
        chooseExtent(root.kept());
        chooseEncoding(root.kept());
        nextLayerId_ = keptNumber(root.kept(), "nextlayerid", 1);
        for (const Layer& layer : map_.layers) {
            nextLayerId_ = std::max<std::int64_t>(nextLayerId_, keptNumber(keptIn(layer.source), "id", 0) + 1L);
        }
        writeHead(root);
        for (XmlNode& tileset : numbering_.tilesetElements()) {
            root.add(std::move(tileset));
        }
        writeLayers(root, std::nullopt);
        root.set("nextlayerid", nextLayerId_);
        root.set("nextobjectid", objects_.nextId);
        return root.finish();
    }

private:
    /// Tiled has one grid for all layers.
    void chooseGrid(const XmlNode& kept) {
        const int unit = std::clamp(static_cast<int>(map_.settings.pixelsPerUnit), 1, limits::imageSide);
        cellSize_ =
            glm::max(ivec2(keptNumber(kept, "tilewidth", unit), keptNumber(kept, "tileheight", unit)), 1);
        order_ = valueOr(kept, "renderorder", "right-down");
        const auto hasTiles = [](const Layer& layer) { return layer.kind == LayerKind::Tiles; };
        const auto fits = [&](const Layer& layer) { return hasTiles(layer) && layer.cellSize == cellSize_; };
        auto leader = std::ranges::find_if(map_.layers, fits);
        leader = leader != map_.layers.end() ? leader : std::ranges::find_if(map_.layers, hasTiles);
        if (leader != map_.layers.end()) {
            cellSize_ = leader->cellSize;
            order_ = orderOf(*leader);
        }
    }

    static std::string orderOf(const Layer& layer) {
        return formatValue(*findField(layer, "order"), attribute(layer, "order"), {});
    }

    void chooseExtent(const XmlNode& kept) {
        constexpr std::int64_t mostFiniteCells = std::int64_t{1} << 24U;
        const std::optional<PixelRect>& bounds = map_.settings.bounds;
        const PixelRect cells = cellsWithTiles(map_);
        const ivec2 stated = bounds ? (glm::max(bounds->end(), 0) + cellSize_ - 1) / cellSize_ : ivec2(0);
        size_ = glm::max(glm::max(stated, cells.end()), 1);
        const bool wasInfinite = lookUp(kept, "infinite") != nullptr;
        const std::int64_t area = std::int64_t{size_.x} * size_.y;
        const auto tileLayers = std::ranges::count(map_.layers, LayerKind::Tiles, &Layer::kind);
        const bool isFarFlung =
            (size_ != stated && area > mostFiniteCells) || area * tileLayers > mostClaimedCells;
        if (!wasInfinite && cells.x >= 0 && cells.y >= 0 && !isFarFlung) {
            layout_.mapSize = size_;
            if (bounds && size_ != stated) {
                writer_.warn(
                    fmt::format("the map grows to {} x {} cells, to hold all of its tiles", size_.x, size_.y));
            }
            return;
        }
        if (bounds && !wasInfinite) {
            writer_.warn("the map is written as an infinite one, since a finite one cannot hold its tiles");
        }
        size_ = {keptNumber(kept, "width", size_.x), keptNumber(kept, "height", size_.y)};
    }

    void chooseEncoding(const XmlNode& kept) {
        layout_.compressionLevel = keptNumber(kept, "compressionlevel", -1);
        layout_.toGids = [this](std::span<Cell> cells) { numbering_.toGids(cells); };
        const XmlNode* settings = childOf(kept, "editorsettings");
        if (const XmlNode* size = settings ? childOf(*settings, "chunksize") : nullptr) {
            layout_.chunkSize =
                glm::clamp(ivec2(keptNumber(*size, "width", 16), keptNumber(*size, "height", 16)), 4, 1024);
        }
        for (const Layer& layer : map_.layers) {
            if (const XmlNode* data = childOf(keptIn(layer.source), "data");
                data && usualData_.attributes.empty()) {
                usualData_.attributes = data->attributes;
            }
        }
    }

    void writeHead(Draft& root) {
        const MapSettings& settings = map_.settings;
        const bool wasInfinite = lookUp(root.kept(), "infinite") != nullptr;
        root.setKeptOr("version", newVersion);
        root.setUnless("tiledversion", valueOr(root.kept(), "tiledversion"));
        root.setUnless("class", settings.className);
        root.set("orientation", "orthogonal");
        root.set("renderorder", order_);
        root.set("width", size_.x);
        root.set("height", size_.y);
        root.set("tilewidth", cellSize_.x);
        root.set("tileheight", cellSize_.y);
        root.set("infinite", layout_.mapSize ? "0" : "1");
        root.setNumber("parallaxoriginx", settings.parallaxOrigin.x, pixels_, "0");
        root.setNumber("parallaxoriginy", settings.parallaxOrigin.y, pixels_, "0");
        const std::optional<Color> was = parseTiledColor(valueOr(root.kept(), "backgroundcolor"));
        const Color background = settings.background;
        if (was || background != MapSettings().background) {
            root.set("backgroundcolor",
                     formatTiledColor({background.r, background.g, background.b, was.value_or(Color()).a}));
        }

        Properties properties = settings.properties;
        Draft editor = root.part("editorsettings");
        Draft exported = editor.part("export");
        exported.setPath("target", takeFileProperty(properties, exportProperty), writer_.folder);
        editor.addPart(std::move(exported));
        root.addPart(std::move(editor));
        addFields(properties, settings,
                  {"pixels-per-unit", "background", "parallax-origin", "bounds", "class"});
        if (settings.pixelsPerUnit != static_cast<float>(cellSize_.x)) {
            addField(properties, settings, "pixels-per-unit");
        }
        // Bounds that came from Tiled follow the tiles, as they do there.
        const bool follows =
            settings.bounds && (wasInfinite || (layout_.mapSize && settings.bounds->start() == ivec2(0) &&
                                                settings.bounds->size() % cellSize_ == ivec2(0)));
        if (!follows && settings.bounds != boundsInTiled(map_, layout_.mapSize, cellSize_)) {
            addField(properties, settings, "bounds");
        }
        for (size_t i = 0; i < map_.cameras.size(); ++i) {
            writer_.warnOfUnknown(map_.cameras[i].source);
            addFields(properties, map_.cameras[i], {}, fmt::format("camera-{}:", i + 1));
        }
        writeProperties(writer_, root, properties);
    }

    void writeLayers(Draft& holder, std::optional<LayerId> parent) {
        while (next_ < map_.layers.size() && (!parent || map_.layers[next_].parent == parent)) {
            const size_t index = next_++;
            const Layer& layer = map_.layers[index];
            const bool holdsObjects = layer.kind == LayerKind::Objects || layer.isFlat();
            holder.add(layerElement(layer, holdsObjects ? byLayer_[index] : std::vector<const Object*>()));
            if (!holdsObjects && !byLayer_[index].empty()) {
                writer_.warn(fmt::format("the objects of \"{}\" get an object layer of their own", layer.name));
                holder.add(layerElement({.name = layer.name,
                                         .visible = layer.visible,
                                         .opacity = layer.opacity,
                                         .tint = layer.tint,
                                         .shift = layer.shift,
                                         .parallax = layer.parallax},
                                        byLayer_[index]));
            }
        }
    }

    XmlNode layerElement(const Layer& layer, const std::vector<const Object*>& objects) {
        constexpr std::array tags{"objectgroup", "objectgroup", "objectgroup", "layer", "imagelayer", "group"};
        Draft draft = writer_.draft(tags[static_cast<size_t>(layer.kind)], layer.source);
        const int keptId = keptNumber(draft.kept(), "id", 0);
        draft.set("id", layerIds_.insert(keptId).second ? keptId : nextLayerId_++);
        draft.set("name", layer.name);
        draft.setUnless("class", layer.className);
        if (layer.kind == LayerKind::Tiles) {
            draft.set("width", size_.x);
            draft.set("height", size_.y);
        }
        writeLook(draft, layer);
        writeProperties(writer_, draft, propertiesOf(layer));
        if (layer.kind == LayerKind::Tiles) {
            const bool isNew = keptId == 0 && !childOf(draft.kept(), "data");
            draft.add(
                dataElement(isNew ? Draft("data", usualData_) : draft.part("data"), layer.tiles, layout_));
        } else if (layer.kind == LayerKind::Image) {
            Draft image = draft.part("image");
            image.setPath("source", layer.image, writer_.folder);
            image.setUnless("trans", layer.colorKey ? formatTiledColor(*layer.colorKey).substr(1) : "");
            draft.addPart(std::move(image));
            draft.setUnless("repeatx", layer.repeatsX ? "1" : "");
            draft.setUnless("repeaty", layer.repeatsZ ? "1" : "");
        } else if (layer.kind == LayerKind::Group) {
            writeLayers(draft, layer.id);
        } else {
            draft.setUnless("draworder", layer.sort == LayerSort::File ? "index" : "");
        }
        for (const Object* object : objects) {
            draft.add(objects_.write(*object, numbering_));
        }
        return draft.finish();
    }

    void writeLook(Draft& draft, const Layer& layer) const {
        draft.setUnless("visible", layer.visible ? "" : "0");
        draft.setUnless("locked", layer.locked ? "1" : "");
        draft.setNumber("opacity", layer.opacity, {}, "1");
        draft.setUnless("tintcolor", formatTiledColor(layer.tint), formatTiledColor({}));
        if (layer.shift != vec2(0)) {
            draft.setNumber("offsetx", layer.shift.x, pixels_, "");
            draft.setNumber("offsety", layer.shift.y, pixels_, "");
        } else {
            take(draft.kept(), "offsetx");
            take(draft.kept(), "offsety");
        }
        draft.setNumber("parallaxx", layer.parallax.x, {}, "1");
        draft.setNumber("parallaxy", layer.parallax.y, {}, "1");
        if (layer.blend != Blend::Normal) {
            draft.set("mode", formatValue(*findField(layer, "blend"), attribute(layer, "blend"), {}));
        }
    }

    Properties propertiesOf(const Layer& layer) {
        Properties properties = layer.properties;
        addFields(properties, layer,
                  {"name", "class", "visible", "locked", "opacity", "tint", "blend", "shift", "parallax",
                   "cell", "order", "image", "color-key", "repeat-x", "repeat-z", "sort",
                   layer.isFlat() ? "" : "kind"});
        if (layer.kind == LayerKind::Tiles && layer.cellSize != cellSize_) {
            addField(properties, layer, "cell");
            writer_.warn(
                fmt::format("Tiled has one cell size, so it shows \"{}\" on the map's grid", layer.name));
        }
        if (layer.kind == LayerKind::Tiles && orderOf(layer) != order_) {
            addField(properties, layer, "order");
        }
        for (const Uniform& uniform : layer.uniforms) {
            std::string numbers;
            for (int i = 0; i < uniform.count; ++i) {
                numbers += (i == 0 ? "" : " ") + formatNumber(uniform.value[i]);
            }
            addValue(properties, "uniform:" + uniform.name, {}, numbers);
        }
        return properties;
    }

    Writer& writer_;
    const Map& map_;
    std::vector<std::vector<const Object*>> byLayer_;
    ObjectWriter objects_;
    Numbering numbering_;
    Scale pixels_;
    ivec2 size_{1};
    ivec2 cellSize_{16};
    std::string order_;
    DataLayout layout_;
    XmlNode usualData_; ///< The encoding that a new layer gets.
    size_t next_ = 0;
    std::set<int> layerIds_{0};
    std::int64_t nextLayerId_ = 1;
};

} // namespace

Result<std::string> formatMap(const Map& map, const Assets& assets, const Path& file,
                              std::vector<Error>& warnings) {
    Writer writer(file);
    MapExporter exporter(writer, map, assets);
    if (!exporter.numbering().isWithinLimit()) {
        return failure(
            fmt::format("the tilesets would be past the limit of {} tile numbers", limits::tileNumbers),
            file.text());
    }
    std::string text = writer.format({exporter.write(), map.document});
    if (text.size() > limits::fileBytes) {
        return failure(fmt::format("the file would be past the limit of {} MiB", limits::fileBytes >> 20U),
                       file.text());
    }
    std::ranges::move(writer.warnings, std::back_inserter(warnings));
    return text;
}

} // namespace tarn::tiled
