#pragma once

#include "model/check/Problem.h"
#include "model/scene/Scene.h"
#include "model/scene/Sight.h"

namespace tarn {

/// One kind of problem. It looks at whichever of these it has a function for, so that an edit rechecks only
/// what it touched. The checker notes on each problem which object or definition it is about.
struct Validator {
    void (*object)(const Scene&, const SceneObject&, Problems&) = nullptr;
    void (*definition)(const Scene&, const Path&, const Definition&, Problems&) = nullptr;
    /// Runs after every edit, so it must not visit the objects.
    void (*map)(const Scene&, Problems&) = nullptr;
    /// For each of the map's cameras, and for the editor's view.
    void (*view)(const Scene&, const Sight&, const std::string& viewName, Problems&) = nullptr;
};

// Each is listed in Checker.cpp.
extern const Validator missingAssets;
extern const Validator unknownFlags;
extern const Validator reflectiveAndTransparent;
extern const Validator mirrorBudget;
extern const Validator lightBudget;
extern const Validator strayOverrides;
extern const Validator zeroScale;
extern const Validator brokenRooms;
extern const Validator idleComposites;
extern const Validator repairs;
extern const Validator forbiddenValues;
extern const Validator danglingReferences;
extern const Validator unknownAnimations;
extern const Validator unsoundGlass;
extern const Validator darkEntities;
extern const Validator idleLights;
extern const Validator idleWater;

/// Whether its ambient light is too dim to make things out by.
bool isDark(const MapSettings& settings);

Fix removing(const Object& object);

} // namespace tarn
