#include "app/commands/ArrangeCommands.h"

#include "model/Text.h"
#include "model/scene/Fittings.h"
#include "model/scene/Resting.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

/// One object, or all that are selected of a group, if that is not all that is selected.
struct Unit {
    std::vector<ObjectId> ids;
    Box bounds;
    vec3 shift{0};
};

std::vector<Unit> unitsOf(const Document& document) {
    std::vector<Unit> units;
    std::map<std::string, size_t> byGroup;
    const std::vector<const Object*> objects = document.selectedObjects();
    const bool isOneGroup = std::ranges::all_of(
        objects, [&](const Object* object) { return object->group == objects.front()->group; });
    for (const Object* object : objects) {
        const size_t index = object->group.empty() || isOneGroup
                                 ? units.size()
                                 : byGroup.try_emplace(object->group, units.size()).first->second;
        Unit& unit = index == units.size() ? units.emplace_back() : units[index];
        unit.ids.push_back(object->id);
        unit.bounds.add(document.scene().object(object->id)->bounds);
    }
    return units;
}

void shiftUnits(Document& document, const QString& name, const std::vector<Unit>& units) {
    std::unordered_map<ObjectId, vec3> shifts;
    for (const Unit& unit : units) {
        for (const ObjectId& id : unit.ids) {
            shifts[id] = unit.shift;
        }
    }
    document.apply(name, changeWithFittings(document.scene(), document.selection(), [&](Object& object) {
                       object.transform.position = moved(object.transform.position, shifts.at(object.id));
                   }));
}

/// Each goes to the nearest surface that it faces in any of some directions.
void restOnNearest(Document& document, const QString& name, const std::vector<vec3>& directions) {
    const Scene& scene = document.scene();
    Edit edit;
    for (const Object* source : document.selectedObjects()) {
        const SceneObject& object = *scene.object(source->id);
        const auto distanceTo = [&](const Spot& spot) {
            return glm::distance(spot.point, object.bounds.centre());
        };
        std::optional<Spot> nearest;
        for (const vec3 direction : source->room() || source->cuts() ? std::span<const vec3>() : directions) {
            const auto isIgnored = [&](const ObjectId& id) {
                return document.isSelected(id) || (direction.y == 0 && scene.map().object(id)->entity());
            };
            if (const std::optional<Spot> spot = spotToward(scene, object, direction, isIgnored);
                spot && spot->isOnWall() == (direction.y == 0) &&
                (!nearest || distanceTo(*spot) < distanceTo(*nearest))) {
                nearest = spot;
            }
        }
        if (nearest && nearest->isOnWall()) { // Squarely across, and not along the ray that found it.
            nearest->point =
                object.bounds.centre() -
                nearest->normal *
                    Plane::through(nearest->point, nearest->normal).distance(object.bounds.centre());
        }
        if (nearest) {
            Object changed = *source;
            changed.transform = restingAt(*nearest, *source, *object.prefab);
            changed.transform.position =
                moved(changed.transform.position, -scene.look(scene.layerIndex(object.layer)).shift);
            edit.put(std::move(changed));
        }
    }
    document.apply(name, std::move(edit));
}

} // namespace

void groupSelection(Document& document) {
    const std::string name =
        unusedName("group", [&](const std::string& wish) { return !document.scene().membersOf(wish).empty(); });
    document.apply(Text::tr("Group"), changeObjects(document.map(), document.selection(),
                                                    [&](Object& object) { object.group = name; }));
}

void ungroupSelection(Document& document) {
    document.apply(Text::tr("Ungroup"), changeObjects(document.map(), document.selection(),
                                                      [](Object& object) { object.group.clear(); }));
}

void putAside(Document& document, bool Object::* state) {
    document.apply(
        state == &Object::hidden ? Text::tr("Hide") : Text::tr("Lock"),
        changeObjects(document.map(), document.selection(), [=](Object& object) { object.*state = true; }));
    document.select({});
}

void bringBack(Document& document, bool Object::* state) {
    std::vector<ObjectId> ids;
    for (const auto& [id, object] : document.map().objects) {
        if (*object.*state) {
            ids.push_back(id);
        }
    }
    document.apply(state == &Object::hidden ? Text::tr("Show all") : Text::tr("Unlock all"),
                   changeObjects(document.map(), ids, [=](Object& object) { object.*state = false; }));
    document.select(ids);
}

void alignSelection(Document& document, int axis, float share) {
    std::vector<Unit> units = unitsOf(document);
    Box all;
    for (const Unit& unit : units) {
        all.add(unit.bounds);
    }
    for (Unit& unit : units) {
        unit.shift[axis] = glm::mix(all.min - unit.bounds.min, all.max - unit.bounds.max, share)[axis];
    }
    shiftUnits(document, Text::tr("Align"), units);
}

void spaceEvenly(Document& document) {
    std::vector<Unit> units = unitsOf(document);
    Box middles;
    for (const Unit& unit : units) {
        middles.add(unit.bounds.centre());
    }
    const vec3 span = middles.size();
    const int axis = span.x >= std::max(span.y, span.z) ? 0 : span.y > span.z ? 1 : 2;
    std::ranges::stable_sort(units, {}, [&](const Unit& unit) { return unit.bounds.centre()[axis]; });
    for (size_t i = 1; i + 1 < units.size(); ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(units.size() - 1);
        units[i].shift[axis] = (middles.min + span * share - units[i].bounds.centre())[axis];
    }
    shiftUnits(document, Text::tr("Space evenly"), units);
}

void dropToFloor(Document& document) {
    restOnNearest(document, Text::tr("Drop to floor"), {{0, -1, 0}});
}

void snapToWall(Document& document) {
    std::vector<vec3> around;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        around.push_back(onLevel(groundOf(rotationMatrix({0, degrees, 0})[2])));
    }
    restOnNearest(document, Text::tr("Snap to wall"), around);
}

} // namespace tarn
