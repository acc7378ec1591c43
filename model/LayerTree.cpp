#include "model/LayerTree.h"

#include <algorithm>

namespace tarn {

std::vector<LayerLook> looksOf(const std::vector<Layer>& layers) {
    std::vector<LayerLook> looks(layers.size());
    std::vector<int> groups;
    for (int index = 0; index < std::ssize(layers); ++index) {
        const Layer& layer = layers[index];
        while (!groups.empty() && layers[groups.back()].id != layer.parent) {
            groups.pop_back();
        }
        LayerLook look = groups.empty() ? LayerLook() : looks[groups.back()];
        look.shown = look.shown && layer.visible;
        look.locked = look.locked || layer.locked;
        look.opacity *= layer.opacity;
        look.tint *= layer.tint.rgba();
        // A group's composite shader joins it as a whole, so its mode is not for each of its sprites.
        const bool inherits = !groups.empty() && layers[groups.back()].composite.empty();
        look.blend = layer.blend == Blend::Normal && inherits ? look.blend : layer.blend;
        look.shift += onLevel(layer.shift);
        look.parallax *= layer.parallax;
        look.depth = static_cast<int>(groups.size());
        if (look.sortedIn < 0 && layer.kind == LayerKind::Group && layer.sortsTogether) {
            look.sortedIn = index;
        }
        if (!layer.effect.empty() || !layer.effectVertex.empty()) {
            look.effectFrom = index;
        }
        looks[index] = look;
        groups.push_back(index);
        for (const int holder : groups) {
            looks[holder].end = index + 1;
        }
    }
    return looks;
}

int endOfLayer(const std::vector<Layer>& layers, int index) {
    int end = index + 1;
    while (end < std::ssize(layers) && layers[end].parent == layers[index].id) {
        end = endOfLayer(layers, end);
    }
    return end;
}

LayerSlot slotOf(const std::vector<Layer>& layers, int index) {
    const std::optional<LayerId> parent = layers[index].parent;
    return {parent,
            static_cast<int>(std::ranges::count(std::span(layers).first(index), parent, &Layer::parent))};
}

int childCount(const std::vector<Layer>& layers, std::optional<LayerId> parent) {
    return static_cast<int>(std::ranges::count(layers, parent, &Layer::parent));
}

std::vector<Layer> takeLayer(std::vector<Layer>& layers, int index) {
    const auto end = layers.begin() + endOfLayer(layers, index);
    std::vector<Layer> taken(layers.begin() + index, end);
    layers.erase(layers.begin() + index, end);
    return taken;
}

void insertLayer(std::vector<Layer>& layers, std::vector<Layer> added, LayerSlot slot) {
    int index = slot.parent
                    ? static_cast<int>(std::ranges::find(layers, *slot.parent, &Layer::id) - layers.begin()) + 1
                    : 0;
    for (int passed = 0;
         passed < slot.position && index < std::ssize(layers) && layers[index].parent == slot.parent;
         ++passed) {
        index = endOfLayer(layers, index);
    }
    added.front().parent = slot.parent;
    layers.insert(layers.begin() + index, added.begin(), added.end());
}

} // namespace tarn
