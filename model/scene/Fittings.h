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

/// The portals and hatches in some rooms, and what hangs on their walls, as they are now, so that they can stay
/// there through any change.
class Fittings {
public:
    /// Objects that are no rooms are passed over.
    Fittings(const Scene& scene, const std::vector<ObjectId>& objects);

    /// For each room whose corners an edit adds or removes: which wall each of its new ones was, or -1.
    using Lineage = std::map<ObjectId, std::vector<int>>;

    /// Adds each to an edit that changes one of its rooms, unless that has it already.
    void follow(Edit& edit, const Lineage& lineage = {}) const;

    /// One room that a portal or a hatch opens.
    struct Seat {
        ObjectPtr room;
        int side;
        vec3 layerShift; ///< From the cutter's layer to the room's.
    };

private:
    struct Fitting {
        ObjectPtr cutter;
        std::vector<Seat> seats;
    };

    /// An entity with its back to a wall.
    struct Hanging {
        ObjectPtr entity;
        Seat seat;
        Portal back; ///< The stretch of wall that it covers, in the room's layer.
    };

    void noteHangings(const Scene& scene, const SceneObject& room);

    std::vector<Fitting> fittings_;
    std::vector<Hanging> hangings_;
};

/// As changeObjects, with what is in the rooms among them.
Edit changeWithFittings(const Scene& scene, const std::vector<ObjectId>& ids,
                        const std::function<void(Object&)>& change);

} // namespace tarn
