#include "io/tiled/Templates.h"

#include "io/assets/Files.h"
#include "io/native/ValueText.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "io/tiled/TileData.h"
#include "io/tiled/TileIds.h"

namespace tarn::tiled {
namespace {

/// The kept attribute that lists what an instance says itself, since that stays even where it equals the
/// template.
constexpr std::string_view ownNote = "own";
constexpr std::string_view shapeNote = "shape";

/// With their defaults.
constexpr auto inherited = std::to_array<std::pair<std::string_view, std::string_view>>({{"name", ""},
                                                                                         {"type", ""},
                                                                                         {"gid", ""},
                                                                                         {"width", "0"},
                                                                                         {"height", "0"},
                                                                                         {"rotation", "0"},
                                                                                         {"visible", "1"},
                                                                                         {"opacity", "1"}});

std::string_view spellingIn(const XmlNode& object, std::string_view name) {
    return name == "type" && lookUp(object, "class") ? "class" : name;
}

std::string noteFor(std::string_view name) {
    return '[' + std::string(name) + ']';
}

bool isSameValue(const std::string& a, const std::string& b) {
    return a == b || (parseNumber(a) && parseNumber(a) == parseNumber(b));
}

bool isSameProperty(const Property& a, const Property& b) {
    return a.name == b.name && a.type == b.type && a.value == b.value && a.typeName == b.typeName &&
           std::ranges::equal(a.members, b.members, isSameProperty);
}

bool isSameShape(const XmlNode* a, const XmlNode* b) {
    return a && b ? a->text == b->text && valueOr(*a, "points") == valueOr(*b, "points") : a == b;
}

} // namespace

const Result<Template>& Templates::find(const Path& file) {
    const auto found = known_.find(file);
    return found != known_.end() ? found->second : known_.emplace(file, read(file)).first->second;
}

Result<Template> Templates::read(const Path& file) const {
    const Path& located = assets_.locate(file);
    const Path real = followLink(located.empty() ? file : located);
    Result<Tree> tree = readTree(real, "template");
    XmlNode* object = tree ? childOf(tree->root, "object") : nullptr;
    if (!object) {
        return tree ? failure("the template holds no object", real.text(), tree->root.line)
                    : failure(tree.error());
    }
    Reader reader(real);
    Template base{.properties = readProperties(reader, *object)};
    const auto gid =
        static_cast<Cell>(reader.peekWhole(*object, "gid", 0, 0, std::numeric_limits<Cell>::max()));
    take(*object, "gid");
    if (XmlNode* reference = childOf(tree->root, "tileset"); reference && gid != 0) {
        const Path source = reader.path(*reference, "source");
        const int id =
            numberOf(gid & ~hexagonalTurn) - reader.whole(*reference, "firstgid", 1, 1, limits::tileNumbers);
        const Loaded<Tileset> tileset = assets_.tileset(source);
        if (!tileset || id < 0 || id >= limits::tileNumbers) {
            return failure(source.fileName() + ": " + (tileset ? "it has no such tile" : tileset.error().cause),
                           real.text(), reference->line);
        }
        base.tile = {source, placeOfId(id, std::max(idGridOf(**tileset).x, 1))};
        base.flips = gid & allFlips;
    }
    if (const bool visible = reader.flag(*object, "visible", true); !visible) {
        put(*object, "visible", "0");
    }
    base.object = std::move(*object);
    return reader.error ? Result<Template>(failure(*reader.error)) : std::move(base);
}

void fillFromTemplate(const Template& base, XmlNode& object, Properties& properties) {
    std::string own;
    for (const auto& [name, usual] : inherited) {
        if (lookUp(object, spellingIn(object, name))) {
            own += noteFor(name);
        } else if (const std::string* value = lookUp(base.object, spellingIn(base.object, name))) {
            put(object, name, *value);
        }
    }
    if (shapeElementOf(object)) {
        own += noteFor(shapeNote);
    } else if (const XmlNode* shape = shapeElementOf(base.object)) {
        object.children.push_back(*shape);
    }
    for (Property property : base.properties) {
        if (std::ranges::count(properties, property.name, &Property::name) > 0) {
            own += noteFor('.' + property.name);
        } else {
            property.source.line = object.line;
            properties.push_back(std::move(property));
        }
    }
    if (!own.empty()) {
        put(object, ownNote, own);
    }
}

bool removeTemplateProperties(const Template& base, const XmlNode& kept, Properties& properties) {
    const auto isThere = [&](const Property& one) {
        return std::ranges::count(properties, one.name, &Property::name) > 0;
    };
    if (!std::ranges::all_of(base.properties, isThere)) {
        return false;
    }
    const std::string own = valueOr(kept, ownNote);
    std::erase_if(properties, [&](const Property& property) {
        return own.find(noteFor('.' + property.name)) == std::string::npos &&
               std::ranges::any_of(base.properties,
                                   [&](const Property& one) { return isSameProperty(one, property); });
    });
    return true;
}

void removeTemplateValues(const Template& base, const std::string& gid, XmlNode& object) {
    const std::string own = take(object, ownNote).value_or("");
    const auto differs = [&](std::string_view name, std::string_view usual) {
        return own.find(noteFor(name)) != std::string::npos ||
               !isSameValue(valueOr(object, spellingIn(object, name), usual),
                            name == "gid" ? gid : valueOr(base.object, spellingIn(base.object, name), usual));
    };
    const bool isResized = differs("width", "0") || differs("height", "0"); // Tiled takes the two as one.
    for (const auto& [name, usual] : inherited) {
        const std::string_view spelled = spellingIn(object, name);
        if (name == "width" || name == "height" ? isResized : differs(name, usual)) {
            put(object, spelled, valueOr(object, spelled, usual));
        } else {
            take(object, spelled);
        }
    }
    const XmlNode* shape = shapeElementOf(object);
    if (shape && own.find(noteFor(shapeNote)) == std::string::npos &&
        isSameShape(shape, shapeElementOf(base.object))) {
        takeChildren(object, {std::string(shape->text)});
    }
}

void removeInstanceNotes(XmlNode& object) {
    take(object, ownNote);
}

} // namespace tarn::tiled
