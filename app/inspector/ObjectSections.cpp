
#include "app/inspector/Sections.h"
#include "app/inspector/SpriteRows.h"
#include "io/QtText.h"
#include "model/Overrides.h"
#include "model/scene/Fittings.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/tiles/TileTargets.h"

namespace tarn {
namespace {

/// The selection, and what its objects have in common.
struct Subject {
    Document& document;
    std::vector<const Object*> objects;
    Changer<Object> change;
    Path definitionPath;
    DefinitionPtr definition;
};

Flags inheritedFlags(const Assets& assets, const Entity& entity) {
    const DefinitionPtr definition = assets.findDefinition(entity.def);
    return definition ? definition->tree.flags : Flags{};
}

/// Shows the flags in force, and keeps an override only while it differs from the definition.
void showFlagsInForce(Row& row, const Subject& subject) {
    const Assets& assets = subject.document.assets();
    row.values.clear();
    for (const Object* object : subject.objects) {
        const Entity& entity = *object->entity();
        const Value flags = entity.flags.value_or(subject.definition ? subject.definition->tree.flags
                                                                     : inheritedFlags(assets, entity));
        if (row.values.empty() || row.values.back() != flags) {
            row.values.push_back(flags);
        }
        row.overridden = row.overridden || entity.flags;
    }
    row.edit = [&assets, change = subject.change](const Revise& revise) {
        return change([&](Object& object) {
            auto& entity = std::get<Entity>(object.content);
            const Flags inherited = inheritedFlags(assets, entity);
            const Flags flags = std::get<Flags>(revise(entity.flags.value_or(inherited)));
            entity.flags = flags == inherited ? std::nullopt : std::optional(flags);
        });
    };
    if (row.overridden) {
        row.reset = [change = subject.change] {
            return change([](Object& object) { std::get<Entity>(object.content).flags.reset(); });
        };
    }
}

/// A cell is the tile layer's or, with none, a metre.
void showIn(PositionUnit unit, const Document& document, Row& position) {
    static const FieldInfo inWholeSteps = [&] {
        FieldInfo field = *position.field;
        field.step = 1;
        return field;
    }();
    const float pixels = document.map().settings.pixelsPerUnit;
    const Layer* tiles = layerForTiles(document);
    const vec2 cell = unit == PositionUnit::Pixels ? vec2(1) : tiles ? vec2(tiles->cellSize) : vec2(pixels);
    const vec3 perMetre = pixels / vec3(cell.x, cell.y, cell.y);
    const auto shown = [=](const Value& metres) { return roundTo(std::get<vec3>(metres) * perMetre, 1e-3F); };
    position.field = &inWholeSteps;
    position.remark = unit == PositionUnit::Pixels ? Text::tr("px") : Text::tr("cells");
    std::ranges::transform(position.values, position.values.begin(), shown);
    position.edit = [=, edit = position.edit](const Revise& revise) {
        return edit([&](const Value& old) -> Value {
            const vec3 revised = std::get<vec3>(revise(shown(old)));
            // Axes that were not changed keep every digit.
            return glm::mix(revised / perMetre, std::get<vec3>(old), glm::equal(revised, shown(old)));
        });
    };
}

Section contentSection(const Subject& subject) {
    const Object& first = *subject.objects.front();
    const std::array titles{Text::tr("Entity"), Text::tr("Light"),  Text::tr("Geometry"), Text::tr("Marker"),
                            Text::tr("Room"),   Text::tr("Portal"), Text::tr("Hatch")};
    Section section{titles[first.content.index()], true, contentRowsOf(subject.objects, subject.change)};
    if (first.entity()) {
        showFlagsInForce(*std::ranges::find(section.rows, findField(first, "flags"), &Row::field), subject);
    }
    if (subject.definition) {
        section.buttons.push_back(
            {Text::tr("Edit Definition"),
             Text::tr("Changes there reach every instance. Changes here reach only the selection."),
             [&document = subject.document, path = subject.definitionPath] {
                 document.focusOnDefinition(path);
             }});
    }
    if (first.entity() && (first.entity()->tarnish || !first.entity()->tarnishFile.empty())) {
        const auto polish = [](Object& object) {
            std::get<Entity>(object.content).tarnish = nullptr;
            std::get<Entity>(object.content).tarnishFile = {};
        };
        section.buttons.push_back(
            {Text::tr("Remove Tarnish"), {}, [&document = subject.document, change = subject.change, polish] {
                 document.apply(Text::tr("Remove tarnish"), change(polish));
             }});
    }
    if (std::holds_alternative<Light>(first.content) &&
        subject.document.map().settings.ambient.rgb() == vec3(1)) {
        section.notes.push_back(
            {Text::tr("The map's ambient light is white, which leaves no dark for lights to fill.")});
        section.buttons.push_back({Text::tr("Dim the Ambient Light"), {}, [&document = subject.document] {
                                       setAmbient(document, nightAmbient);
                                   }});
    }
    return section;
}

/// The side of one room that the user last pointed at or, until then, its floor.
Section sideSection(const Subject& subject) {
    const Room& room = *subject.objects.front()->room();
    const int side = sideInHand(subject.document, *subject.objects.front()).value_or(floorSide);
    const Face face = room.face(side);
    const Changer<Face> change = [side, changeRoom = subject.change](const auto& changeFace) {
        return changeRoom([&](Object& object) {
            Room& own = std::get<Room>(object.content);
            Face changed = own.face(side);
            changeFace(changed);
            own.setFace(std::move(changed));
        });
    };
    const int walls = static_cast<int>(room.points.size());
    Section section{side == floorSide     ? Text::tr("Floor")
                    : side == ceilingSide ? Text::tr("Ceiling")
                                          : Text::tr("Wall %1 of %2").arg(side + 1).arg(walls),
                    true, rowsOf<Face>({&face}, change)};
    const auto turnTo = [&document = subject.document](int other) {
        return [&document, other] { document.selectSide(other); };
    };
    const QString tip = Text::tr("Or click a wall, the floor or the ceiling.");
    section.buttons = {{Text::tr("Previous Side"), tip, turnTo(side == ceilingSide ? walls - 1 : side - 1)},
                       {Text::tr("Next Side"), tip, turnTo(side + 1 == walls ? ceilingSide : side + 1)}};
    return section;
}

Section lightsSection(const Scene& scene, const SceneObject& entity) {
    Section section{Text::tr("Lights that reach it")};
    if (entity.shading == Shading::Unlit) {
        section.notes.push_back({Text::tr("It is unlit.")});
        return section;
    }
    const std::vector<LightReach> reaching = scene.lightsReaching(entity.origin());
    for (int rank = 0; rank < std::min<int>(reaching.size(), mostDetailed); ++rank) {
        const LightReach& reach = reaching[rank];
        const bool taken = rank < scene.lightBudgetOf(entity);
        section.notes.push_back(
            {Text::tr("%1, %2 m away")
                 .arg(toQt(displayName(*reach.light->owner->source)))
                 .arg(reach.distance, 0, 'f', 1),
             taken ? QString("%1%").arg(std::lround(100 * reach.falloff)) : Text::tr("over budget"),
             hueOf(*reach.light)});
    }
    if (reaching.empty()) {
        section.notes.push_back({Text::tr("Only the ambient light reaches its origin.")});
    }
    return section;
}

/// Turns a change to a node into overrides of the attributes that it changed.
Changer<Node> overriding(const Subject& subject, size_t index) {
    return [index, change = subject.change, path = subject.definitionPath,
            &assets = subject.document.assets()](const std::function<void(Node&)>& changeNode) {
        OverrideTarget target = overrideTarget(assets, path, index);
        const Node& base = target.node;
        Edit edit = change([&](Object& object) {
            auto& entity = std::get<Entity>(object.content);
            const Node before = withOverrides(base, entity.overrides);
            Node after = before;
            changeNode(after);
            forEachField(std::as_const(after), [&](const auto& field, const auto& owner) {
                if (const Value value = field.get(owner); value == attribute(base, field.name)) {
                    clearOverride(entity, base.name, field.name);
                } else if (value != attribute(before, field.name)) {
                    setOverride(entity, base.name, field.name, value);
                }
            });
        });
        edit.fillFrom(std::move(target.naming));
        return edit;
    };
}

Section overrideSection(const Subject& subject, const Node& node, size_t index, QWidget* parent) {
    std::vector<Node> inForce;
    bool hasPlain = false; // One stands for all that override nothing.
    for (const Object* object : subject.objects) {
        if (const auto& overrides = object->entity()->overrides;
            !overrides.empty() || !std::exchange(hasPlain, true)) {
            inForce.push_back(withOverrides(node, overrides));
        }
    }
    Section section = nodeSection(subject.document, inForce, overriding(subject, index));
    const auto* sprite = std::get_if<Sprite>(&inForce.front().content);
    if (sprite) {
        section.buttons = {
            sheetButton(subject.document, subject.definitionPath, index, parent),
            overrideOnSheetButton(subject.document, *sprite, overriding(subject, index), parent)};
    }
    for (Row& row : section.rows) {
        const auto overrides = [&](const Object* object) {
            return hasOverride(*object->entity(), node.name, row.field->name);
        };
        row.overridden = std::ranges::any_of(subject.objects, overrides);
        if (row.overridden) {
            row.reset = [change = subject.change, name = node.name, field = row.field] {
                return change([&](Object& object) {
                    clearOverride(std::get<Entity>(object.content), name, field->name);
                });
            };
        }
    }
    section.startsOpen = std::holds_alternative<Light>(node.content) ||
                         (sprite && !sprite->animations.empty()) ||
                         std::ranges::any_of(section.rows, &Row::overridden);
    return section;
}

Section propertiesOf(const Subject& subject, QWidget* parent) {
    std::vector<const std::vector<Property>*> lists;
    lists.reserve(subject.objects.size());
    for (const Object* object : subject.objects) {
        lists.push_back(&object->properties);
    }
    const auto change = [changeObject = subject.change](const auto& changeList) {
        return changeObject([&](Object& object) { changeList(object.properties); });
    };
    return propertySection(subject.document, lists,
                           subject.definition ? subject.definition->properties : std::vector<Property>(),
                           change, parent);
}

} // namespace

std::vector<Section> objectSections(Document& document, PositionUnit unit, QWidget* parent) {
    Subject subject{document};
    for (const ObjectId& id : document.selection()) {
        subject.objects.push_back(document.map().object(id));
    }
    subject.change = [&document, ids = std::make_shared<std::vector<ObjectId>>(document.selection())](
                         const auto& change) { return changeWithFittings(document.scene(), *ids, change); };
    const Object& first = *subject.objects.front();
    const auto isAlike = [&](const Object* object) { return object->content.index() == first.content.index(); };
    const auto sharesDefinition = [&](const Object* object) {
        return object->entity() && object->entity()->def == first.entity()->def;
    };
    if (first.entity() && std::ranges::all_of(subject.objects, sharesDefinition)) {
        subject.definitionPath = first.entity()->def;
        subject.definition = document.assets().findDefinition(subject.definitionPath);
    }

    std::vector<Section> sections{
        {Text::tr("Transform"), true, transformRowsOf(subject.objects, subject.change)}};
    if (unit != PositionUnit::Metres) {
        showIn(unit, document,
               *std::ranges::find(sections.front().rows, findField(first, "position"), &Row::field));
    }
    if (std::ranges::all_of(subject.objects, isAlike)) {
        sections.push_back(contentSection(subject));
    }
    if (first.room() && subject.objects.size() == 1) { // What is most often changed comes first.
        std::ranges::reverse(sections);
        sections.insert(sections.begin(), sideSection(subject));
    }
    if (first.entity() && subject.objects.size() == 1) {
        sections.push_back(lightsSection(document.scene(), *document.scene().object(first.id)));
    }

    if (subject.definition) {
        const std::vector<int> depths = nodeDepths(subject.definition->tree.nodes);
        for (size_t index = 0; const Node* node : flattenedNodes(subject.definition->tree)) {
            sections.push_back(overrideSection(subject, *node, index, parent));
            sections.back().depth = depths[index++];
        }
    }

    sections.push_back({Text::tr("Object"), true, rowsOf(subject.objects, subject.change)});
    sections.push_back(propertiesOf(subject, parent));
    return sections;
}

} // namespace tarn
