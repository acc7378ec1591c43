#include "model/check/Validators.h"
#include "model/scene/Views.h"

#include <fmt/core.h>

namespace tarn {
namespace {

Fix raising(int MapSettings::* budget, int to, std::string label) {
    return {std::move(label), [=](const Map& map, const Assets&) {
                Edit edit{.settings = map.settings};
                (*edit.settings).*budget = std::max(to, map.settings.*budget);
                return edit;
            }};
}

Fix lightingAsSurface(const Path& path) {
    return {"Light it as a surface", [=](const Map&, const Assets& assets) {
                return changeDefinition(
                    assets, path, [&](Definition& changed) { changed.tree.lighting = Lighting::Surface; });
            }};
}

void checkLights(const Scene& scene, const SceneObject& object, Problems& problems) {
    const int budget = scene.map().settings.entityLights;
    const int count = object.lightsInReach;
    if (count <= budget) {
        return;
    }
    Problem problem{.message =
                        fmt::format("{} lights reach this entity, over the budget of {}, so its lighting "
                                    "may pop as things move",
                                    count, budget)};
    if (const Path& definition = object.source->entity()->def; count <= limits::entityLights) {
        problem.fix = raising(&MapSettings::entityLights, count, fmt::format("Allow {} lights", count));
    } else if (scene.assets().findDefinition(definition)) {
        problem.fix = lightingAsSurface(definition);
    }
    problems.push_back(std::move(problem));
}

void checkMirrors(const Scene& scene, const Sight& sight, const std::string& viewName, Problems& problems) {
    const int budget = scene.map().settings.maxMirrors;
    const std::vector<MirrorInSight> mirrors = mirrorsInSight(scene, sight, Reach::fromEye(scene, sight));
    const int count = static_cast<int>(mirrors.size());
    for (int i = budget; i < count; ++i) {
        Problem problem{.message =
                            fmt::format("{} mirrors are in sight of {}, over the budget of {}, so this one "
                                        "shows the fallback colour",
                                        count, viewName, budget),
                        .line = mirrors[i].object->source->source.line,
                        .object = mirrors[i].object->source->id};
        if (const int raised = std::min(count, limits::mirrors); raised > budget) {
            problem.fix = raising(&MapSettings::maxMirrors, raised, fmt::format("Allow {} mirrors", raised));
        }
        problems.push_back(std::move(problem));
    }
}

} // namespace

const Validator lightBudget{.object = checkLights};
const Validator mirrorBudget{.view = checkMirrors};

} // namespace tarn
