#include "viewport/tools/Insights.h"

#include "model/Limits.h"
#include "model/scene/MirrorStates.h"
#include "model/scene/Walls.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr QColor drawnInk(128, 224, 96);

QString reasonFor(MirrorState state, const MapSettings& settings) {
    switch (state) {
    case MirrorState::Live:
        return Text::tr("live");
    case MirrorState::LiveInMirror:
        return Text::tr("live in another mirror");
    case MirrorState::OverBudget:
        return Text::tr("over the budget of %1").arg(settings.maxMirrors);
    case MirrorState::PastViewLimit:
        return Text::tr("past the frame's %1 views").arg(limits::reflectionViews);
    case MirrorState::TooDeep:
        return Text::tr("past the mirror depth of %1").arg(settings.mirrorDepth);
    case MirrorState::FacesAway:
        return Text::tr("faces away");
    default:
        return Text::tr("behind walls");
    }
}

/// Each with whether it is seen directly, and not only in a reflection.
std::map<const SceneObject*, bool> roomsDrawnIn(const Scene& scene, const std::vector<View>& views) {
    std::map<const SceneObject*, bool> rooms;
    for (const View& view : views) {
        const bool drawsMeshes = !view.flat || view.flat->kind == LayerKind::Reflection;
        for (const SceneObject* object :
             drawsMeshes ? view.reach.objects(scene) : std::vector<const SceneObject*>()) {
            if (object->shell) {
                rooms.try_emplace(object, view.level == 0);
            }
        }
    }
    return rooms;
}

void paintMirrorStates(const ToolContext& context, Overlay& overlay, const std::vector<View>& views) {
    constexpr size_t mostNamed = 48;
    const Scene& scene = context.document.scene();
    const auto states = mirrorStates(scene, views);
    for (const auto& [mirror, state] : states) {
        const QColor color = state <= MirrorState::LiveInMirror ? drawnInk
                             : state <= MirrorState::TooDeep    ? ink::axes[0]
                                                                : ink::muted;
        const PixelRect rect = context.lens.sight.cover(mirror->prefab->surfaceBounds, mirror->world);
        if (!rect.empty() && (states.size() <= mostNamed || state != MirrorState::BehindWalls)) {
            paintOutline(context, overlay, *mirror, color);
            overlay.label(context.lens.toPoint(vec2(rect.start() + rect.end()) / 2.0F),
                          reasonFor(state, scene.map().settings), color);
        }
    }
}

void paintDrawnRooms(const ToolContext& context, Overlay& overlay, const std::vector<View>& views) {
    const Lens& lens = context.lens;
    for (const auto& [room, isDirect] : roomsDrawnIn(context.document.scene(), views)) {
        QColor color = isDirect ? drawnInk : ink::water;
        if (lens.sight.isPerspective()) {
            paintOutline(context, overlay, *room, color);
            continue;
        }
        QPolygonF floor;
        for (const vec3 corner : outlineOfSide(*room, floorSide)) {
            floor << *lens.project(corner);
        }
        color.setAlpha(90);
        overlay.shape(floor, color);
    }
}

} // namespace

void paintInsight(const ToolContext& context, Overlay& overlay, const Sight& camera) {
    if (context.settings.insight == Insight::Mirrors) {
        paintMirrorStates(context, overlay, findViews(context.document.scene(), camera));
    } else if (context.settings.insight == Insight::Rooms) {
        paintDrawnRooms(context, overlay, findViews(context.document.scene(), camera));
    }
}

QString insightCaption(const ToolContext& context) {
    const Scene& scene = context.document.scene();
    switch (context.settings.insight) {
    case Insight::Light:
        return Text::tr("Lighting only");
    case Insight::Crowding:
        return Text::tr(
                   "Amber: %1 lights reach, as many as an entity takes.  Red: more do, so its lighting pops")
            .arg(scene.map().settings.entityLights);
    case Insight::Mirrors:
        return Text::tr("Which mirrors are live");
    case Insight::Rooms: {
        const auto rooms = roomsDrawnIn(scene, findViews(scene, context.lens.sight));
        const auto direct = std::ranges::count_if(rooms, [](const auto& entry) { return entry.second; });
        return Text::tr("Rooms drawn: %1 directly (green), %2 only in reflections (blue)")
            .arg(direct)
            .arg(std::ssize(rooms) - direct);
    }
    default:
        return {};
    }
}

} // namespace tarn
