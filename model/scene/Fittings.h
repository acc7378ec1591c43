#pragma once

#include "model/Edit.h"
#include "model/scene/Scene.h"

namespace tarn {

/// The first of a room's sides that a portal or a hatch opens. The matrix takes it to the room's space.
std::optional<int> sideCutBy(const Object& cutter, const Object& room, const mat4& toRoom);

// Without the stray digits that a change of space leaves.
Portal tidied(Portal portal);
Hatch tidied(Hatch hatch);
vec2 tidied(vec2 point);

/// The portals and hatches in some rooms as they are now, so that they can stay in them through any change.
class Fittings {
public:
    /// Objects that are no rooms are passed over.
    Fittings(const Scene& scene, const std::vector<ObjectId>& objects);

    /// Adds each to an edit that changes its room, unless that has it already.
    void follow(Edit& edit) const;

private:
    struct Fitting {
        ObjectPtr cutter;
        ObjectPtr room;
        int side;
        vec3 layerShift; ///< From the cutter's layer to the room's.
        /// The others that it opens. It stays put as long as it opens them too.
        std::vector<ObjectId> sharers;
    };

    std::vector<Fitting> fittings_;
};

/// As changeObjects, with what is in the rooms among them.
Edit changeWithFittings(const Scene& scene, const std::vector<ObjectId>& ids,
                        const std::function<void(Object&)>& change);

} // namespace tarn
