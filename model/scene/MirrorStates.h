#pragma once

#include "model/scene/Views.h"

#include <map>

namespace tarn {

/// Why a mirror is live in a frame, or is not. Where several hold, in several views, the first counts.
enum class MirrorState {
    Live,
    LiveInMirror,
    OverBudget,    ///< Others are nearer.
    PastViewLimit, ///< The frame has all the views that it may.
    TooDeep,       ///< It is seen only after as many bounces as the map allows.
    FacesAway,
    BehindWalls,
};

/// Of each mirror in a frame's views, or within its camera's frustum.
std::map<const SceneObject*, MirrorState> mirrorStates(const Scene& scene, const std::vector<View>& views);

} // namespace tarn
