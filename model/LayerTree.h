#pragma once

#include "model/Layer.h"

namespace tarn {

// A map's layers are one list, bottom first, in which each group is followed by all that it holds.

/// A layer's settings together with those of the groups that hold it.
struct LayerLook {
    bool shown = true;
    bool locked = false;
    float opacity = 1;
    vec4 tint{1};
    Blend blend = Blend::Normal;
    vec3 shift{0};
    vec2 parallax{1};
    int depth = 0; ///< How many groups hold it.
    // Places in the list, or -1 for none.
    int end = 0;         ///< Past all that it holds.
    int sortedIn = -1;   ///< The outermost group that sorts it with others.
    int effectFrom = -1; ///< The nearest of it and its groups that has an effect shader.

    /// Whether it shows, and keeps its place as the camera moves.
    bool isOnTheGround() const { return shown && parallax == vec2(1); }
};

std::vector<LayerLook> looksOf(const std::vector<Layer>& layers);

/// The place past a layer and all that it holds.
int endOfLayer(const std::vector<Layer>& layers, int index);

/// Where a layer can be put: into a group, or none, with this many of the group's own layers under it.
struct LayerSlot {
    std::optional<LayerId> parent;
    int position = 0;
};

LayerSlot slotOf(const std::vector<Layer>& layers, int index);
int childCount(const std::vector<Layer>& layers, std::optional<LayerId> parent);
/// Removes a layer with all that it holds, and returns them.
std::vector<Layer> takeLayer(std::vector<Layer>& layers, int index);
/// Puts a layer, followed by all that it holds, in a slot.
void insertLayer(std::vector<Layer>& layers, std::vector<Layer> added, LayerSlot slot);

} // namespace tarn
