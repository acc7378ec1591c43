#pragma once

#include "model/Definition.h"
#include "model/IdMap.h"
#include "model/Layer.h"
#include "model/Result.h"
#include "model/Room.h"

#include <map>
#include <unordered_map>

namespace tarn {

enum class Filter { Nearest, Linear };

struct MapSettings {
    float pixelsPerUnit = 16;
    Color background{0, 0, 0};
    Color ambient;
    int maxMirrors = 2;
    int mirrorDepth = 1;
    int entityLights = 4;
    Color mirrorFallback{0x80, 0x90, 0xa0};
    Path mirrorFallbackTexture;
    Filter filter = Filter::Nearest;
    std::string className;
    /// The level's edges on the ground, in art pixels. Tile painting stops at them.
    std::optional<PixelRect> bounds;
    vec2 parallaxOrigin{0};
    Properties properties;
};

enum class Projection { Oblique, Perspective };

struct Camera {
    std::string name;
    Projection projection = Projection::Oblique;
    vec3 position{0};
    vec3 rotation{0};
    float zoom = 1;
    float fov = 60;
    bool parallax = true; ///< Off in one that frames the whole map. It is not saved.
    /// The editor's plan: a 2D camera that looks straight down from its position. It is not saved.
    bool overhead = false;
    Source source;
};

/// Replaces attributes of one named node of an entity's definition.
struct Override {
    std::string node;
    std::map<std::string, Value, std::less<>> values;
    Source source;
};

struct Entity {
    Path def;
    std::optional<Flags> flags;
    bool reflected = true;
    std::vector<Override> overrides;
    Path tarnishFile; ///< Where the tarnish was read from. Saving decides where it goes.
    /// Over the width and height of its meshes: how much of a mirror shows the fallback.
    std::shared_ptr<const Mask> tarnish;
};

struct Object {
    ObjectId id;
    LayerId layer = 0;
    std::int64_t order = 0; ///< Its place among its layer's objects. Gaps mean nothing.
    std::string name;
    std::string className;
    std::string group; ///< Those that share one are selected together.
    bool hidden = false;
    bool locked = false;
    std::variant<Entity, Light, Mesh, Marker, Room, Portal, Hatch> content;
    Transform transform;
    Properties properties;
    Source source;

    const Entity* entity() const { return std::get_if<Entity>(&content); }
    const Marker* marker() const { return std::get_if<Marker>(&content); }
    const Room* room() const { return std::get_if<Room>(&content); }
    const Portal* portal() const { return std::get_if<Portal>(&content); }
    const Hatch* hatch() const { return std::get_if<Hatch>(&content); }
    /// Whether it makes an opening in rooms.
    bool cuts() const { return portal() || hatch(); }
};

using ObjectPtr = std::shared_ptr<const Object>;

struct Map {
    MapSettings settings;
    std::vector<Camera> cameras;
    TileRanges tileRanges;
    std::vector<Layer> layers; ///< Bottom first. A group is followed by all that it holds.
    IdMap<ObjectPtr> objects;
    std::int64_t nextOrder = 0; ///< Past the order of every object that the map has had.
    Source source;
    Source document;             ///< What stands before and after the root element.
    std::vector<Error> repaired; ///< What reading mended, such as duplicate ids.

    const Object* object(const ObjectId& id) const;
    const Layer* layer(LayerId id) const;
    /// Its place in layers, or -1.
    int layerIndex(LayerId id) const;
    /// Each layer's objects, in file order.
    std::vector<std::vector<const Object*>> objectsByLayer() const;
    void sortInFileOrder(std::vector<const Object*>& some) const;
};

/// The name of the object's element: "entity", "light", "room" and so on.
std::string_view kindName(const Object& object);

/// Its name or, with none, what it is.
std::string displayName(const Object& object);

/// Six letters and digits that depend only on the number.
ObjectId idFromNumber(std::uint64_t number);

/// The ground that a layer's mask covers. Without a size it has one texel to an art pixel.
vec2 maskExtent(const Layer& layer, const MapSettings& settings);

} // namespace tarn
