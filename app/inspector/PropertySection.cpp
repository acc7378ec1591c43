#include "app/commands/ObjectCommands.h"
#include "app/inspector/PropertyDialog.h"
#include "app/inspector/Sections.h"
#include "io/QtText.h"
#include "io/native/ValueText.h"

#include <set>

namespace tarn {
namespace {

/// What all the rows of one section share. They keep it alive.
struct PropertyOwner {
    Document& document;
    Properties inherited;
    Properties shown; ///< Those in force for the first list.
    Changer<Properties> change;
    PropertyFollower follow;
    QWidget* parent;

    Property& own(Properties& list, const PropertyPath& path) const {
        return ownProperty(list, path, shown, inherited);
    }
    const Properties& membersAt(const PropertyPath& path) const {
        return path.empty() ? shown : findProperty(shown, path)->members;
    }
    std::string valueIn(const Properties& list, const PropertyPath& path) const {
        const Property* found = findProperty(list, path);
        found = found ? found : findProperty(inherited, path);
        return found ? found->value : "";
    }
};

using OwnerPtr = std::shared_ptr<const PropertyOwner>;

/// Numbers are edited as text, since a game's may have more digits than a float.
const FieldInfo& fieldFor(PropertyType type) {
    static const auto make = [](FieldType kind) {
        return FieldInfo{.name = "value", .tooltip = "Data for the game.", .type = kind};
    };
    static const std::array fields{make(FieldType::Bool), make(FieldType::Color), make(FieldType::File),
                                   make(FieldType::Text)};
    return fields[type == PropertyType::Bool    ? 0
                  : type == PropertyType::Color ? 1
                  : type == PropertyType::File  ? 2
                                                : 3];
}

Value valueOf(PropertyType type, const std::string& text) {
    const FieldInfo& field = fieldFor(type);
    return parseValue(field, text, {}).value_or(field.type == FieldType::Bool ? Value(false) : Value(Color{}));
}

std::string targetName(const Map& map, const ObjectId& id) {
    const Object* target = map.object(id);
    return target ? displayName(*target)
                  : (id.empty() ? Text::tr("none") : Text::tr("missing: %1").arg(toQt(id))).toStdString();
}

/// Tiled keeps an enum's choices in its project file, so a map only shows which are in use.
std::vector<std::string> valuesSeenFor(const std::string& typeName, const Document& document) {
    std::set<std::string> seen;
    const auto look = [&](const Properties& list) {
        for (const auto& [path, property] : flattenedProperties(list)) {
            if (property->type == PropertyType::Enum && property->typeName == typeName) {
                seen.insert(property->value);
                std::ranges::copy(choicesOf(*property), std::inserter(seen, seen.end()));
            }
        }
    };
    const Map& map = document.map();
    look(map.settings.properties);
    std::ranges::for_each(map.layers, look, &Layer::properties);
    for (const auto& [id, object] : map.objects) {
        look(object->properties);
    }
    for (const Path& path : document.scene().definitionsInUse()) {
        if (const DefinitionPtr definition = document.assets().findDefinition(path)) {
            look(definition->properties);
        }
    }
    for (const TileRange& range : map.tileRanges) {
        if (const TilesetPtr tileset = document.assets().findTileset(range.src)) {
            look(tileset->properties);
            for (const auto& [at, tile] : tileset->tiles) {
                look(tile.properties);
            }
        }
    }
    seen.erase("");
    return {seen.begin(), seen.end()};
}

Edit revisedValue(const PropertyOwner& owner, const PropertyPath& path, const Revise& revise) {
    Property model = *findProperty(owner.shown, path);
    return owner.change([&](Properties& list) {
        std::string typed =
            formatValue(fieldFor(model.type), revise(valueOf(model.type, owner.valueIn(list, path))), {});
        if (model.type == PropertyType::Float) {
            std::ranges::replace(typed, ',', '.');
        }
        if (const Result<std::string> clean = parsePropertyValue(model.type, typed, {})) {
            model.value = *clean;
            owner.own(list, path).value = allowedValue(model);
        }
    });
}

/// To the class at the path or, with none, to the list itself.
void addProperty(const PropertyOwner& owner, const PropertyPath& path) {
    if (const std::optional<Property> declared = askForDeclaration({}, owner.membersAt(path), owner.parent)) {
        owner.document.apply(Text::tr("Add property"), owner.change([&](Properties& list) {
            Properties& into = path.empty() ? list : owner.own(list, path).members;
            Property* same = findProperty(into, {declared->name}); // Another of the selection may have it.
            redeclare(same ? *same : into.emplace_back(), *declared);
        }));
    }
}

void editDeclaration(const PropertyOwner& owner, const PropertyPath& path) {
    PropertyPath after(path.begin(), path.end() - 1);
    const std::optional<Property> declared =
        askForDeclaration(*findProperty(owner.shown, path), owner.membersAt(after), owner.parent);
    if (!declared) {
        return;
    }
    after.push_back(declared->name);
    Edit edit = owner.change([&](Properties& list) {
        if (Property* property = findProperty(list, path);
            property && (after == path || !findProperty(list, after))) {
            redeclare(*property, *declared);
        }
    });
    edit.fillFrom(owner.follow ? owner.follow(path, *declared) : Edit());
    owner.document.apply(Text::tr("Edit property"), std::move(edit));
}

std::vector<Button> targetButtons(const OwnerPtr& owner, const PropertyPath& path, const QString& label) {
    const auto point = [=](const ObjectId& id) {
        owner->document.apply(Text::tr("Change %1").arg(label),
                              revisedValue(*owner, path, [&](const Value&) { return id; }));
    };
    return {{Text::tr("Pick %1").arg(label), Text::tr("Click an object in the viewport"),
             [=] { pickObject(owner->parent, point); }, "pick-object"},
            {Text::tr("Clear %1").arg(label), Text::tr("Point at nothing"), [=] { point({}); }, "eraser"}};
}

void chooseControl(Row& row, const OwnerPtr& owner, const PropertyPath& path, const Property& model) {
    if (model.type == PropertyType::Class) {
        row.form = TextForm::Fixed;
        row.values = {model.typeName};
        row.tools.push_back({Text::tr("Add to %1").arg(row.label), Text::tr("Add a member"),
                             [=] { addProperty(*owner, path); }, "add"});
    } else if (model.type == PropertyType::Object) {
        row.form = TextForm::Fixed;
        for (Value& value : row.values) {
            value = targetName(owner->document.map(), std::get<std::string>(value));
        }
        row.tools = targetButtons(owner, path, row.label);
    } else if (!choicesOf(model).empty()) {
        row.form = TextForm::Listed;
        row.options = [model] { return choicesOf(model); };
    } else if (model.type == PropertyType::Enum && !model.typeName.empty()) {
        row.form = TextForm::Suggested;
        row.options = [owner, typeName = model.typeName] { return valuesSeenFor(typeName, owner->document); };
    }
    row.remark = toQt(rangeText(model));
}

Row propertyRow(const OwnerPtr& owner, const PropertyPath& path, const Property& model,
                const std::vector<const Properties*>& lists) {
    const bool isInherited = findProperty(owner->inherited, path) != nullptr;
    Row row{.field = &fieldFor(model.type),
            .label = toQt(dottedName(path)),
            .depth = static_cast<int>(path.size()) - 1,
            .shortLabel = toQt(model.name)};
    for (const Properties* list : lists) {
        if (Value value = valueOf(model.type, owner->valueIn(*list, path));
            row.values.empty() || row.values.back() != value) {
            row.values.push_back(std::move(value));
        }
        row.overridden = row.overridden || (isInherited && findProperty(*list, path));
    }
    row.edit = [=](const Revise& revise) { return revisedValue(*owner, path, revise); };
    chooseControl(row, owner, path, model);
    if (!isInherited) {
        row.tools.push_back({Text::tr("Edit %1").arg(row.label),
                             Text::tr("Change its name, type, choices or range"),
                             [=] { editDeclaration(*owner, path); }, "edit"});
    }
    if (row.overridden || !isInherited) {
        row.reset = [=] {
            return owner->change([&](Properties& list) { removeProperty(list, path, owner->inherited); });
        };
    }
    return row;
}

} // namespace

Section propertySection(Document& document, const std::vector<const Properties*>& lists,
                        const Properties& inherited, const Changer<Properties>& change, QWidget* parent,
                        const PropertyFollower& follow) {
    const auto owner = std::make_shared<const PropertyOwner>(PropertyOwner{
        document, inherited, propertiesInForce(inherited, *lists.front()), change, follow, parent});
    Section section{Text::tr("Properties for the game")};
    for (const auto& [path, property] : flattenedProperties(owner->shown)) {
        if (findProperty(owner->shown, path) ==
            property) { // Of two with one name, only the first can be edited.
            section.rows.push_back(propertyRow(owner, path, *property, lists));
        }
    }
    section.buttons.push_back({Text::tr("Add Property…"), {}, [owner] { addProperty(*owner, {}); }});
    return section;
}

} // namespace tarn
