#include "io/emergence/Emergence.h"
#include "io/emergence/Names.h"
#include "io/emergence/Packing.h"
#include "io/emergence/Triangles.h"
#include "io/emergence/Viewpoint.h"
#include "io/native/MapLimits.h"
#include "io/native/ValueText.h"
#include "io/native/XmlDocument.h"
#include "model/Authoring.h"
#include "model/Limits.h"
#include "model/Text.h"
#include "model/scene/Prefab.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn::emergence {
namespace {

/// The engine turns about Y, then X, then Z.
vec3 anglesOf(vec3 given) {
    return rotationAngles(rotationMatrix({0, 0, given.z}) * rotationMatrix({-given.x, 0, 0}) *
                          rotationMatrix({0, -given.y, 0}));
}

/// Nothing unless the base64 holds plain text.
std::string scriptIn(std::string_view base64) {
    std::string script(base64.size(), '\0');
    script.resize(decodeBase64(base64, std::as_writable_bytes(std::span(script))).value_or(0));
    script.erase(script.find_last_not_of('\0') + 1);
    const auto isPlain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t'; };
    return std::ranges::all_of(script, isPlain) ? script : "";
}

Properties dataOf(const Element& element, const std::vector<std::string_view>& understood) {
    Properties properties;
    for (XmlAttribute& attribute : attributesOf(element)) {
        if (!attribute.value.empty() && std::ranges::count(understood, attribute.name) == 0) {
            properties.push_back({.name = std::move(attribute.name), .value = std::move(attribute.value)});
        }
    }
    return properties;
}

class LevelReader {
public:
    LevelReader(Reader& reader, const FileSource& source, Assets& assets)
        : reader_(reader), source_(source), assets_(assets) {}

    Map read() {
        map_.settings.filter = Filter::Linear;
        readGeometry();
        readLights();
        readTags();
        readGraphs();
        readCollision();
        readRegions();
        if (const std::optional<Camera> camera = viewpointIn(scenery_)) {
            map_.cameras.push_back(*camera);
        }
        // Layers of data go below the others, so that the editor starts on one that shows.
        std::ranges::stable_partition(map_.layers, [](const Layer& layer) { return !layer.visible; });
        return std::move(map_);
    }

private:
    void add(const Element& element, const char* layerName, Object object, bool isShown = true) {
        if (map_.objects.size() == limits::objects) {
            reader_.fail(tooManyObjects(0).cause, element);
            return;
        }
        auto layer = std::ranges::find(map_.layers, layerName, &Layer::name);
        if (layer == map_.layers.end()) {
            layer = map_.layers.insert(layer, newLayer(map_, LayerKind::Objects, layerName));
            layer->visible = isShown;
        }
        object.layer = layer->id;
        do {
            object.order = map_.nextOrder++;
            object.id = idFromNumber(object.order);
        } while (map_.objects.contains(object.id));
        object.source.line = element.GetLineNum();
        const ObjectId id = object.id;
        map_.objects[id] = std::make_shared<const Object>(std::move(object));
    }

    void readGeometry() {
        Model model = readTriangles(reader_, source_);
        for (const Primitive& primitive : model.primitives) {
            scenery_.surfaces.push_back(primitive.geometry);
        }
        if (!reader_.failed()) {
            assets_.offer(reader_.file(), std::move(model));
        }
        // Locked, since every click and drag inside the level would otherwise take hold of it.
        add(reader_.root(), "scene",
            {.name = std::string(textOf(reader_.root(), "name")),
             .locked = true,
             .content = Mesh{.src = reader_.file()}});
    }

    void readLights() {
        for (const Element* element : childrenOf(reader_.root(), "light")) {
            const vec3 color = reader_.numbers<4>(*element, "color", vec4(1));
            const float intensity = std::max({color.r, color.g, color.b, 1.0F});
            const Light light{colorOf(vec4(color / intensity, 1)), intensity,
                              reader_.length(*element, "range")};
            scenery_.lights.push_back(reader_.position(*element, "pos"));
            add(*element, "scene", {.content = light, .transform = {scenery_.lights.back()}});
        }
    }

    void readTags() {
        for (const Element* tag : childrenOf(reader_.root(), "tag")) {
            Object object{.transform = {reader_.position(*tag, "pos"),
                                        anglesOf(reader_.numbers<3>(*tag, "rotation", vec3(0)))}};
            if (lowerAscii(textOf(*tag, "type")) == "entity") {
                object.content = entityOf(textOf(*tag, "entity"), object.transform);
                object.properties = dataOf(*tag, {"id", "pos", "rotation", "type", "entity"});
                add(*tag, "scene", std::move(object));
                continue;
            }
            object.content = Marker();
            object.className = textOf(*tag, "type");
            object.properties = dataOf(*tag, {"id", "pos", "rotation", "type"});
            if (std::string script = scriptIn(textOf(*tag, "info"));
                !script.empty() && !tag->Attribute("script")) {
                object.properties.push_back({.name = "script", .value = std::move(script)});
            }
            scenery_.places.push_back(object.transform.position);
            add(*tag, "scene", std::move(object));
        }
    }

    Entity entityOf(std::string_view id, const Transform& transform) {
        if (!definitions_) {
            definitions_ = definitionsFor(reader_.file(), source_);
        }
        const auto known = definitions_->find(id);
        Entity entity{known != definitions_->end() ? known->second
                      : id.empty()                 ? Path()
                                                   : reader_.file().folder() / (safeFileName(id) + ".edef")};
        const Prefab prefab = flatten(Object{.content = entity}, map_.settings, assets_);
        const Box bounds = boundsOf(prefab, transform.matrix());
        scenery_.things.push_back(bounds);
        // The engine's lights cast no shadows, so a lamp may enclose its own.
        const auto isHeld = [&](vec3 light) { return bounds.grown(0.25F).meets({light, light}); };
        if (known != definitions_->end() && !prefab.flags.has(Flag::NoShadow) &&
            glm::length(bounds.size()) < 3 && std::ranges::any_of(scenery_.lights, isHeld)) {
            entity.flags = prefab.flags.with(Flag::NoShadow);
        }
        return entity;
    }

    void readGraphs() {
        for (const Element* graph : childrenOf(reader_.root(), "graph")) {
            for (const Element* vertex : childrenOf(*graph, "vertex")) {
                Property edges{.name = "edges"};
                for (const Element* edge : childrenOf(*vertex, "edge")) {
                    edges.value += (edges.value.empty() ? "" : " ") + std::string(textOf(*edge, "to"));
                }
                scenery_.places.push_back(reader_.position(*vertex, "pos"));
                add(*vertex, "navigation",
                    {.name = fmt::format("{} {}", textOf(*graph, "name"), textOf(*vertex, "id")),
                     .className = std::string(textOf(*graph, "type")),
                     .content = Marker(),
                     .transform = {scenery_.places.back()},
                     .properties = {std::move(edges)}},
                    false);
            }
        }
    }

    /// A rectangle at its foot, with its height as a property.
    Object boxOf(const Element& element, const char* least, const char* most) {
        Box box;
        box.add(reader_.position(element, least));
        box.add(reader_.position(element, most));
        return {.className = element.Name(),
                .content = Marker{MarkerShape::Rectangle, glm::min(groundOf(box.size()), limits::magnitude)},
                .transform = {box.min},
                .properties = {numberProperty("height", box.size().y)}};
    }

    void readCollision() {
        for (const Element* brushes : childrenOf(reader_.root(), "geo_brushes")) {
            for (const Element* box : childrenOf(*brushes, "aabb")) {
                add(*box, "collision", boxOf(*box, "min", "max"), false);
            }
        }
    }

    void readRegions() {
        vec3 ambient(0);
        for (const Element* region : childrenOf(reader_.root(), "region")) {
            ambient = glm::max(ambient, vec3(reader_.numbers<4>(*region, "ambient", vec4(0))));
            Object object = region->Attribute("bounds_min")
                                ? boxOf(*region, "bounds_min", "bounds_max")
                                : Object{.className = "region", .content = Marker()};
            object.name = textOf(*region, "name");
            std::ranges::move(dataOf(*region, {"name", "ambient", "bounds_min", "bounds_max"}),
                              std::back_inserter(object.properties));
            add(*region, "regions", std::move(object), false);
        }
        for (const Element* portal : childrenOf(reader_.root(), "portal")) {
            Object object{.className = "portal",
                          .content = Marker(),
                          .transform = {rightHanded(reader_.numbers<3>(*portal, "pos", vec3(0)))},
                          .properties = dataOf(*portal, {"pos", "radius"})};
            object.properties.push_back(
                numberProperty("radius", reader_.numbers<1>(*portal, "radius", glm::vec1(0)).x));
            add(*portal, "regions", std::move(object), false);
        }
        // A game sets its own as it runs, so the file's may be black.
        if (!scenery_.lights.empty()) {
            map_.settings.ambient = colorOf(vec4(glm::clamp(ambient, 0.5F, 1.0F), 1));
        }
    }

    Reader& reader_;
    const FileSource& source_;
    Assets& assets_;
    Map map_;
    Scenery scenery_;
    std::optional<std::map<std::string, Path, std::less<>>> definitions_;
};

} // namespace

Result<Map> importLevel(const Path& file, const FileSource& source, Assets& assets) {
    Reader reader(file);
    return reader.load(source).and_then(
        [&] { return reader.finish(LevelReader(reader, source, assets).read()); });
}

} // namespace tarn::emergence
