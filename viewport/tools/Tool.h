#pragma once

#include "model/MaskStroke.h"
#include "model/scene/Resting.h"
#include "viewport/tools/Document.h"
#include "viewport/tools/Overlay.h"

class QKeyEvent;

namespace tarn {

/// Other is any tool that is handed to the viewport ready made.
enum class ToolKind {
    Move,
    Rotate,
    Scale,
    Light,
    Other,
    Brush,
    Eraser,
    Ellipse,
    Rectangle,
    Fill,
    Line,
    Pick,
    Region
};

/// Whether it works on tiles.
inline bool paints(ToolKind kind) {
    return kind >= ToolKind::Brush;
}

/// Whether it works on a reflection layer's mask as well.
inline bool paintsMask(ToolKind kind) {
    return paints(kind) && kind <= ToolKind::Fill;
}

inline bool isBrush(ToolKind kind) {
    return kind == ToolKind::Brush || kind == ToolKind::Eraser;
}

/// A view that answers one question.
enum class Insight { None, Light, Crowding, Mirrors, Rooms };

/// What the inspector shows positions in.
enum class PositionUnit { Metres, Pixels, Cells };

struct ToolSettings {
    static constexpr float leastBrush = 0.05F;
    static constexpr float mostBrush = 256;
    static constexpr float mostTileBrush = 32;

    bool snap = false;
    bool sticksToSurfaces = true;
    float gridStep = 1;
    PositionUnit unit = PositionUnit::Metres;
    float level = 0; ///< The height of the grid, and of what is drawn on it.
    Brush brush;
    float tarnishBrush = 0.5F; ///< Its width in metres.
    float tileBrush = 1;       ///< Its width in cells.
    bool randomTiles = false;
    bool showGrid = true;
    bool showMask = true; ///< While painting, or while its layer is the current one.
    bool showCollision = false;
    Insight insight = Insight::None;
    bool showStats = false;
    bool playing = false;
    bool gameView = false; ///< No overlay of any kind.
};

/// A mouse or a pen.
struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    float pressure = 1;
    bool erases = false; ///< The right button, or the pen's other end.
};

struct ToolContext {
    Document& document;
    const ToolSettings& settings;
    Lens lens;

    /// How far its offset and its parallax move a layer in this view.
    vec3 shiftOf(LayerId id) const;
    /// In which a layer's own coordinates, before its offset and its parallax, are where the pointer is.
    ToolContext inLayer(LayerId id) const;
    /// Shows the scene's coordinates of an object where parallax has put it.
    Lens lensFor(const SceneObject& object) const;

    /// The height of the grid. The 2D camera's is always on the ground.
    float level() const { return lens.isSpatial() ? settings.level : 0; }

    bool snaps(const Pointer& pointer) const {
        return settings.snap != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    /// Rooms must share their walls exactly, so they are on the grid unless Ctrl is held.
    float roomStepFor(const Pointer& pointer) const {
        return pointer.modifiers.testFlag(Qt::ControlModifier) ? 0.01F : settings.gridStep;
    }
    /// What positions are rounded to: the grid or, unsnapped, an art pixel in 2D and a centimetre in
    /// perspective.
    float stepFor(const Pointer& pointer) const {
        return snaps(pointer)     ? settings.gridStep
               : lens.isSpatial() ? 0.01F
                                  : 1 / document.map().settings.pixelsPerUnit;
    }
};

/// Lives from a press to its release, and shows its edit as the document's preview. Esc destroys it unfinished.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const ToolContext& context, const Pointer& pointer) = 0;
    virtual void finish(const ToolContext& context) = 0;
    virtual void paint(const ToolContext& context, Overlay& overlay) const = 0;
};

class Tool {
public:
    virtual ~Tool() = default;

    /// Null if the press starts nothing.
    virtual std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) = 0;
    /// With no pointer while that is outside the view.
    virtual void paint(const ToolContext& context, Overlay& overlay,
                       const std::optional<Pointer>& pointer) const = 0;
    /// What its buttons and keys do.
    virtual QString hint(const ToolContext& context) const = 0;

    /// A press or a release, before it can nudge. Returns whether it took the key.
    virtual bool key(const ToolContext& /*context*/, const QKeyEvent& /*event*/) { return false; }
    /// Whether a key comes to it, even if that is a shortcut.
    virtual bool claims(const QKeyEvent& /*event*/) const { return false; }
    /// The view has lost the keyboard, so keys that are down may never be seen to come up.
    virtual void letGo() {}
    /// Then the viewport puts it away. It is asked after each button and each key.
    virtual bool isDone() const { return false; }
    /// Whether animations play while it is in hand, whatever the switch says.
    virtual bool plays() const { return false; }
    /// Then it moves the camera itself, gets every button, and the view shows the game's picture.
    virtual bool isFirstPerson() const { return false; }
};

std::unique_ptr<Tool> makeTool(ToolKind kind);

/// The snapped point of the ground under the pointer or, above the horizon, a little way ahead.
vec3 groundAt(const ToolContext& context, const Pointer& pointer);

/// Where something dropped at a point goes: on the mesh that is there or, in the 2D camera, on the ground.
Spot spotAt(const ToolContext& context, const Pointer& pointer, bool passesSelection = false);

} // namespace tarn
