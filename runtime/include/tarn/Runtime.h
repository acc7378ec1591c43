#pragma once

// All that a game needs to load, question, change and draw a level. Distances are in metres with Y up, and a
// point of the ground is its x and z. Use a level from one thread at a time.

#include <glm/glm.hpp>
#include <tl/expected.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tarn::runtime {

/// A value, or a message that names the file and the cause.
template <class T = void>
using Result = tl::expected<T, std::string>;

using Id = std::string;

/// A colour is RGBA from 0 to 1. Text is UTF-8: a file is its whole path, an object its id, an enum its choice.
using Value = std::variant<bool, std::int64_t, double, glm::vec4, std::string>;
/// A class's members have dotted names, such as "stats.speed".
using Properties = std::map<std::string, Value, std::less<>>;

struct Transform {
    glm::vec3 position{0};
    glm::vec3 rotation{0}; ///< Degrees, as Ry * Rx * Rz.
    glm::vec3 scale{1};
};

struct Light {
    glm::vec3 color{1};
    float intensity = 1;
    float range = 5;
    bool shadows = true;
};

struct Camera {
    std::string name;
    bool perspective = false;
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    float zoom = 1; ///< In 2D.
    float fov = 60; ///< In perspective: degrees from top to bottom.
    bool parallax = true;
};

/// A marker's or a room's outline, or a collision shape, on the ground that the 2D camera shows it over.
struct Shape {
    std::string name;
    std::string className;
    /// One that is closed ends where it starts. An ellipse is a polygon, and a point has one.
    std::vector<glm::vec2> outline;
    Properties properties;
    Id owner; ///< Empty for a tile's.

    bool contains(glm::vec2 point) const;
};

enum class Kind { Entity, Light, Geometry, Marker, Room, Portal, Hatch };
enum class Physics { Normal, Static, Disabled };

/// A copy of how an object is now.
struct Object {
    Id id;
    Kind kind = Kind::Entity;
    std::string name;
    std::string className;
    std::string layer;
    Transform transform; ///< In the world, so with its layer's offset.
    bool hidden = false;
    Properties properties; ///< An entity's include its definition's.

    std::string definition; ///< An entity's, from the map's folder.
    std::vector<std::string> flags;
    Physics physics = Physics::Static;
    std::optional<Light> light;
    /// A marker or a room has one. An entity has its collision shapes.
    std::vector<Shape> shapes;
};

struct Layer {
    std::string name;
    std::string kind; ///< As in the file: "objects", "tiles" and so on.
    std::string className;
    bool visible = true;
    glm::vec2 cellSize{0}; ///< In metres.
    Properties properties;
};

struct Tile {
    glm::ivec2 cell{0};
    std::string tileset; ///< From the map's folder.
    glm::ivec2 at{0};    ///< Its column and row in that.
    std::string className;
    bool flippedX = false;
    bool flippedY = false;
    bool flippedDiagonally = false;
    Properties properties;
};

/// A map with all that it uses. Changes cost what they touch, and are never written to its files.
class Level {
public:
    /// A .tarn file, as `tarn export` writes it. It fails if that, or anything that it names, cannot be read.
    static Result<Level> load(const std::filesystem::path& map);

    Level(Level&&) noexcept;
    Level& operator=(Level&&) noexcept;
    ~Level();

    Properties properties() const;
    float pixelsPerUnit() const;
    std::vector<Camera> cameras() const;
    /// The first or, if there is none, one that shows the whole map in a picture of that size.
    Camera defaultCamera(glm::ivec2 size) const;
    /// Bottom first.
    std::vector<Layer> layers() const;

    std::optional<Object> object(const Id& id) const;
    // These give ids in file order. The first three look at every object, so keep what they find.
    std::vector<Id> objects() const;
    std::vector<Id> named(std::string_view name) const;
    std::vector<Id> ofClass(std::string_view className) const;
    /// Those that are shown, and whose bounds are over or under a rectangle of the ground.
    std::vector<Id> objectsIn(glm::vec2 low, glm::vec2 high) const;

    std::optional<Tile> tileAt(std::string_view layer, glm::vec2 point) const;
    /// Of tiles, in hidden layers too, and of entities that are not hidden and whose physics is not disabled.
    std::vector<Shape> collidersIn(glm::vec2 low, glm::vec2 high) const;
    /// From 0 on dry land to 1 on water that reflects fully.
    float reflectivityAt(glm::vec2 point) const;

    /// The definition's path is from the map's folder. With no layer named, it goes in the top one of objects.
    Result<Id> addEntity(std::string_view definition, const Transform& transform, std::string_view layer = {});
    Result<Id> addLight(const Light& light, glm::vec3 position, std::string_view layer = {});

    // Each of these returns false, and changes nothing, if there is no such object or a number is not finite.
    bool place(const Id& id, const Transform& transform);
    bool setLight(const Id& id, const Light& light);
    bool setHidden(const Id& id, bool hidden);
    /// Shows an animation in each of an entity's sprites that has one of that name. False if none does.
    bool play(const Id& id, std::string_view animation);
    bool remove(const Id& id);

private:
    friend class Renderer;
    friend class Walker;
    struct State;

    explicit Level(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Someone on foot in a 3D level, as in the editor. Rooms, geometry and static entities stop and carry them.
class Walker {
public:
    /// On whatever is under a point.
    Walker(const Level& level, glm::vec3 above);
    Walker(Walker&&) noexcept;
    Walker& operator=(Walker&&) noexcept;
    ~Walker();

    /// Takes a step of up to 4 m along the ground, falls for up to a second, and returns where the eye is.
    glm::vec3 advance(const Level& level, glm::vec2 step, float seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

struct Frame {
    glm::ivec2 size{1280, 720};
    double seconds = 0; ///< The moment of the level's animations.
    int samples = 1;
    /// Leaves a perspective view's depth in the framebuffer too, so that the game can draw among the level's
    /// things. That must then have 24 bits of depth and one sample a pixel.
    bool sharesDepth = false;
};

/// Draws levels. The game's OpenGL 3.3 core context must be current whenever it is made, used or destroyed.
class Renderer {
public:
    static Result<Renderer> create();

    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Into the bottom left of the framebuffer that is bound, which stays bound with the frame as its viewport.
    /// Other bindings change, and capabilities are left as a new context has them.
    Result<> draw(const Level& level, const Camera& camera, const Frame& frame);

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Takes the world to OpenGL's clip space, as the renderer does.
glm::mat4 viewProjection(const Level& level, const Camera& camera, glm::ivec2 size);

} // namespace tarn::runtime
