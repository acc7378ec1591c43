#pragma once

#include "model/Edit.h"
#include "model/scene/Fittings.h"

#include <set>

namespace tarn {

// Moving the walls and corners of rooms that stand side by side.

/// A wall or a corner of one room, with those of other rooms that are in the same place, as they are now.
class SharedPart {
public:
    /// With every wall that is back to back with it, or with one of those.
    static SharedPart wall(const Scene& scene, const SceneObject& room, int side);
    static SharedPart corner(const Scene& scene, const SceneObject& room, int corner);

    /// A new corner in the middle of a wall, and in each other wall that passes there.
    static SharedPart middle(const Scene& scene, const SceneObject& room, int side);

    /// By a way along the world's ground, with the doorways. Nothing if an outline would cross itself. A wall
    /// that was in line with the next gets a new one between them, and a corner that lands on the next is
    /// removed.
    std::optional<Edit> movedBy(vec2 way, bool withOthers) const;

private:
    enum class Kind { Wall, Corner, Middle };

    struct Member {
        ObjectPtr room;
        std::set<int> indices;
        vec2 middle{0}; ///< In the room's own space.
    };

    SharedPart(const Scene& scene, std::vector<Member> members, Kind kind);

    std::vector<Member> members_; ///< The one that was asked for is first.
    Kind kind_;
    Fittings fittings_;
};

/// The corners of a room's side in the world. A wall's are the two at its foot, and then the two at its top.
Polygon outlineOfSide(const SceneObject& room, int side);

} // namespace tarn
