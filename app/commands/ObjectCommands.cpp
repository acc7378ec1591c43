#include "app/commands/ObjectCommands.h"

#include "app/commands/Intake.h"
#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "model/Authoring.h"
#include "model/References.h"
#include "model/Text.h"
#include "model/scene/Fittings.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/ReferenceTool.h"
#include "viewport/tools/RoomTools.h"
#include "viewport/tools/Targets.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tarn {

namespace {

/// What was last copied here. The clipboard's text only names a mirror's tarnish, which may not be saved.
struct Copied {
    Map fragment;
    QString text;
};

Copied& lastCopied() {
    static Copied copied;
    return copied;
}

/// The plan and the outline tell rooms by their names.
void nameRoomsApart(const Scene& scene, std::vector<Object>& copies) {
    if (std::ranges::none_of(copies, &Object::room)) {
        return;
    }
    std::set<std::string> names = roomNamesIn(scene);
    for (Object& copy : copies) {
        if (copy.room() && !copy.name.empty() && names.contains(copy.name)) {
            const size_t dash = copy.name.find_last_not_of("0123456789");
            const bool isNumbered = dash > 0 && dash < copy.name.size() && copy.name[dash] == '-';
            copy.name = unusedName(isNumbered ? copy.name.substr(0, dash) : copy.name,
                                   [&](const std::string& wish) { return names.contains(wish); });
        }
        if (copy.room()) {
            names.insert(copy.name);
        }
    }
}

/// To the first object's own right, so that a torch stays on its wall, or for rooms to the first free ground.
vec3 stepAside(const ToolContext& context) {
    Box rooms;
    for (const ObjectId& id : context.document.selection()) {
        const SceneObject& object = *context.document.scene().object(id);
        rooms.add(object.shell ? object.bounds : Box());
    }
    const Object& first = *context.document.map().object(context.document.selection().front());
    const Portal* portal = first.portal();
    const vec3 right =
        rotationMatrix({0, context.lens.isSpatial() ? first.transform.rotation.y : 0, 0}) *
        (portal ? onLevel(portal->to - portal->from) * 1.5F : vec3(context.settings.gridStep, 0, 0));
    if (rooms.empty()) {
        return roundTo(right, planeThickness);
    }
    const auto isTaken = [&](float step) {
        return context.document.scene().rooms().anyMeeting(rooms.movedBy({step, 0, 0}).grown(-0.01F),
                                                           [](const SceneObject&) { return true; });
    };
    float step = rooms.size().x;
    for (int tries = 0; tries < 1000 && isTaken(step); ++tries) {
        step += rooms.size().x;
    }
    return {step, 0, 0};
}

} // namespace

void deleteSelection(Document& document) {
    Edit edit;
    edit.objects.reserve(document.selection().size());
    for (const ObjectId& id : document.selection()) {
        edit.objects[id] = nullptr;
    }
    document.apply(Text::tr("Delete"), std::move(edit));
}

void duplicateSelection(const ToolContext& context) {
    Document& document = context.document;
    std::vector<Object> copies = shiftedCopies(document.selectedObjects(), stepAside(context));
    nameRoomsApart(document.scene(), copies);
    Edit edit;
    const auto ids = addObjects(edit, document.map(), std::move(copies), std::nullopt);
    document.apply(Text::tr("Duplicate"), std::move(edit));
    document.select(ids);
}

void copySelection(const Document& document) {
    Map& fragment = lastCopied().fragment = {};
    fragment.layers.emplace_back();
    for (const Object* object : document.selectedObjects()) {
        const auto copy = std::make_shared<Object>(*object);
        copy->layer = fragment.layers.front().id;
        copy->order = fragment.nextOrder++;
        fragment.objects[object->id] = copy;
    }
    QGuiApplication::clipboard()->setText(lastCopied().text = toQt(formatMap(fragment, {})));
}

bool holdsCopiedObjects() {
    return !lastCopied().text.isEmpty() && QGuiApplication::clipboard()->text() == lastCopied().text;
}

void paste(const ToolContext& context, const std::optional<Pointer>& pointer, Intake& intake) {
    const bool isOwn = holdsCopiedObjects();
    const Result<Map> parsed = isOwn ? Map() : parseMap(QGuiApplication::clipboard()->text().toStdString(), {});
    if (!parsed) {
        return;
    }
    const Map& fragment = isOwn ? lastCopied().fragment : *parsed;
    const std::optional<std::map<Path, Path>> brought = intake.bringInFilesOf(fragment);
    if (fragment.objects.empty() || !brought) {
        return;
    }
    std::vector<const Object*> objects;
    Box origins;
    for (const auto& [id, object] : fragment.objects) {
        objects.push_back(object.get());
        origins.add(pivotOf(*object));
    }
    fragment.sortInFileOrder(objects);
    vec3 shift(0);
    if (pointer) { // By whole steps, and at their own heights.
        shift = roundTo((spotAt(whereObjectsGo(context), *pointer).point - origins.centre()) * vec3(1, 0, 1),
                        std::ranges::any_of(objects, &Object::room) ? context.roomStepFor(*pointer)
                                                                    : context.stepFor(*pointer));
    }
    std::vector<Object> copies = shiftedCopies(objects, shift);
    for (Object& copy : copies) {
        readTarnish(copy, *context.document.assets().source());
        if (!brought->empty()) {
            renameIn(copy, [&](Reference& file) {
                file.path = brought->contains(file.path) ? brought->at(file.path) : file.path;
            });
        }
    }
    nameRoomsApart(context.document.scene(), copies);
    Edit edit;
    const auto ids = placeObjects(edit, context.document, std::move(copies));
    context.document.apply(Text::tr("Paste"), std::move(edit));
    context.document.select(ids);
}

void selectAll(Document& document) {
    std::vector<ObjectId> ids;
    document.scene().objects().forEach([&](const SceneObject& object) {
        if (!document.scene().isLocked(object)) {
            ids.push_back(object.source->id);
        }
    });
    document.select(ids);
}

void moveSelectionToLayer(Document& document, LayerId layer) {
    Edit edit;
    std::int64_t order = document.map().nextOrder;
    for (Object& object : shiftedCopies(document.selectedObjects(), vec3(0))) {
        object.layer = layer;
        object.order = order++;
        edit.put(std::move(object));
    }
    document.apply(Text::tr("Move to layer"), std::move(edit));
}

void reorderSelection(Document& document, bool toFront) {
    std::int64_t order = document.map().nextOrder;
    if (!toFront) {
        for (const auto& [id, object] : document.map().objects) {
            order = std::min(order, object->order);
        }
        order -= std::ssize(document.selection());
    }
    Edit edit;
    for (Object& object : shiftedCopies(document.selectedObjects(), vec3(0))) {
        object.order = order++;
        edit.put(std::move(object));
    }
    document.apply(toFront ? Text::tr("Bring to front") : Text::tr("Send to back"), std::move(edit));
}

void pickObject(QWidget* window, std::function<void(const ObjectId&)> picked) {
    auto* viewport = window->findChild<Viewport*>("map");
    viewport->useTool(makeReferenceTool(std::move(picked)));
    viewport->setFocus();
}

void flipSelection(Document& document) {
    // Each flips where it stands, but rooms and what is in them flip as one.
    const bool isBuilding = std::ranges::any_of(
        document.selectedObjects(), [](const Object* object) { return object->room() || object->cuts(); });
    const float middle = selectionCentre(document).x;
    document.apply(
        Text::tr("Flip"), changeWithFittings(document.scene(), document.selection(), [&](Object& object) {
            Transform& transform = object.transform;
            transform.scale.x *= -1;
            if (isBuilding) {
                transform.position.x = roundTo(2 * middle - transform.position.x, 1e-4F);
                transform.rotation = transform.rotation * vec3(1, -1, -1) + 0.0F; // Never minus zero.
            }
        }));
}

} // namespace tarn
