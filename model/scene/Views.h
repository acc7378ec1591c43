#pragma once

#include "model/scene/Reach.h"
#include "model/scene/Scene.h"
#include "model/scene/Sight.h"

namespace tarn {

struct MirrorInSight {
    const SceneObject* object = nullptr;
    Plane plane;
    PixelRect rect;
};

/// The plane that it reflects about. One that is scaled to a line has none.
std::optional<Plane> mirrorPlaneOf(const SceneObject& mirror);

/// Takes the world to a mirror's tarnish and fallback texture: x and y from 0 at its top left to 1.
mat4 glassMatrix(const SceneObject& mirror);

/// Those that face the eye, nearest first. The first max-mirrors of them are live.
std::vector<MirrorInSight> mirrorsInSight(const Scene& scene, const Sight& sight, const Reach& reach);

/// The part of a reflection or shadow layer that may show in a view.
Polygon flatLayerInSight(const Layer& layer, const MapSettings& settings, const Sight& sight);

/// Whether the picture changes with time.
bool isAnimated(const Scene& scene);

/// The main view, or what one mirror, reflection layer or shadow layer shows in another view.
struct View {
    Sight sight;
    int parent = -1;
    int level = 0; ///< How many views lie between it and the main one, itself included.
    const SceneObject* mirror = nullptr;
    const Layer* flat = nullptr;
    Reach reach{sight};
};

/// The views of one frame, within the map's budgets. The main one is first, and parents precede children.
std::vector<View> findViews(const Scene& scene, const Sight& main);

} // namespace tarn
