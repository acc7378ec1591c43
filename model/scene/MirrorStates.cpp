#include "model/scene/MirrorStates.h"

#include <algorithm>

namespace tarn {

std::map<const SceneObject*, MirrorState> mirrorStates(const Scene& scene, const std::vector<View>& views) {
    using enum MirrorState;
    std::map<const SceneObject*, MirrorState> states;
    const auto note = [&](const SceneObject* mirror, MirrorState state) {
        MirrorState& known = states.try_emplace(mirror, state).first->second;
        known = std::min(known, state);
    };
    const View& main = views.front();
    for (const SceneObject* mirror : scene.mirrors()) {
        if (!main.sight.cover(mirror->prefab->surfaceBounds, mirror->world).empty()) {
            note(mirror, main.reach.cover(mirror->prefab->surfaceBounds, mirror->world).empty() ? BehindWalls
                                                                                                : FacesAway);
        }
    }
    const MapSettings& settings = scene.map().settings;
    for (const View& view : views) {
        if (view.mirror) {
            note(view.mirror, view.level == 1 ? Live : LiveInMirror);
        }
        for (int rank = 0; const MirrorInSight& mirror : view.flat
                                                             ? std::vector<MirrorInSight>()
                                                             : mirrorsInSight(scene, view.sight, view.reach)) {
            note(mirror.object, view.level >= settings.mirrorDepth ? TooDeep
                                : rank++ >= settings.maxMirrors    ? OverBudget
                                                                   : PastViewLimit);
        }
    }
    return states;
}

} // namespace tarn
