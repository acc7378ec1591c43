#include "model/check/Checker.h"

#include "model/PropertyRules.h"
#include "model/check/Validators.h"

#include <ranges>
#include <utility>

namespace tarn {
namespace {

constexpr std::array validators{&missingAssets,     &unknownFlags,    &reflectiveAndTransparent,
                                &mirrorBudget,      &lightBudget,     &strayOverrides,
                                &zeroScale,         &brokenRooms,     &idleComposites,
                                &repairs,           &forbiddenValues, &danglingReferences,
                                &unknownAnimations, &unsoundGlass,    &darkEntities,
                                &idleLights,        &idleWater};

/// A map's cameras have no shape of their own, so they are checked at the commonest one.
constexpr ivec2 cameraSize(1280, 720);

template <class Function, class... Subject>
Problems run(Function Validator::* function, const Subject&... subject) {
    Problems problems;
    for (const Validator* validator : validators) {
        if (validator->*function) {
            (validator->*function)(subject..., problems);
        }
    }
    return problems;
}

void append(Problems& all, const Problems& more) {
    all.insert(all.end(), more.begin(), more.end());
}

} // namespace

Checker::Checker(const Scene& scene) : scene_(scene) {}

void Checker::invalidate(const std::vector<ObjectId>& objects) {
    addTo(stale_, objects);
}

void Checker::recheck(const std::vector<ObjectId>& ids) {
    for (const ObjectId& id : objectProblems_.empty() ? std::span<const ObjectId>() : ids) {
        objectProblems_.erase(id);
    }
    scene_.forEachOf(ids, [this](const SceneObject& object) { check(object); });
}

void Checker::check(const SceneObject& object) {
    const ObjectId& id = object.source->id;
    // One that names another object gets an entry even with no problems, so that it can be found again.
    forEachObjectProperty(object.source->properties, [&](const Property&) { objectProblems_.try_emplace(id); });
    for (Problem& problem : run(&Validator::object, scene_, object)) {
        problem.object = id;
        problem.line = problem.line > 0 ? problem.line : object.source->source.line;
        objectProblems_[id].push_back(std::move(problem));
    }
}

Problems Checker::problems(const std::optional<Sight>& view) {
    const Map& map = scene_.map();
    if (const bool dark = isDark(map.settings); std::exchange(wasDark_, dark) != dark) {
        const auto ids = std::views::keys(map.objects);
        recheck({ids.begin(), ids.end()});
    }
    std::vector<ObjectId> referrers; // Whatever changed may have come or gone.
    for (const auto& [id, found] : objectProblems_) {
        if (const Object* object = map.object(id)) {
            forEachObjectProperty(object->properties, [&](const Property& reference) {
                if (stale_.contains(reference.value)) {
                    referrers.push_back(object->id);
                }
            });
        }
    }
    invalidate(referrers);
    recheck({stale_.begin(), stale_.end()});
    stale_ = {};

    Problems all = run(&Validator::map, scene_);
    for (const Camera& camera : map.cameras) {
        const Sight sight(camera, map.settings.pixelsPerUnit, cameraSize);
        append(all, run(&Validator::view, scene_, sight, "camera \"" + camera.name + "\""));
    }
    if (view) {
        for (const Problem& problem : run(&Validator::view, scene_, *view, std::string("this view"))) {
            if (std::ranges::count(all, problem.object, &Problem::object) == 0) {
                all.push_back(problem);
            }
        }
    }
    for (const auto& [id, found] : objectProblems_) {
        append(all, found);
    }
    for (const Path& path : scene_.definitionsInUse()) {
        if (const DefinitionPtr definition = scene_.assets().findDefinition(path)) {
            for (Problem& problem : run(&Validator::definition, scene_, path, *definition)) {
                problem.file = path;
                all.push_back(std::move(problem));
            }
        }
    }
    std::ranges::stable_sort(
        all, {}, [](const Problem& problem) { return std::tie(problem.file, problem.line, problem.object); });
    return all;
}

} // namespace tarn
