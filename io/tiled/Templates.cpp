#include "io/tiled/Templates.h"

#include "io/assets/Files.h"
#include "io/native/ValueText.h"
#include "io/tiled/Properties.h"
#include "io/tiled/Shapes.h"
#include "io/tiled/TileData.h"
#include "io/tiled/TileIds.h"
#include "model/Text.h"

#include <fmt/format.h>

namespace tarn::tiled {
namespace {

/// The kept attribute that lists what an instance says itself, since that stays even where it equals the
/// template.
constexpr std::string_view ownNote = "own";
/// Lists what it was given, with fingerprints, to tell an edit in Tarn from a later change of the template.
constexpr std::string_view givenNote = "given";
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

std::string noteFor(std::string_view name, const std::string& text) {
    return noteFor(name) + fingerprint(text);
}

bool holdsNote(const std::string& notes, const std::string& note) {
    return notes.find(note) != std::string::npos;
}

// Each gives the same text for what is the same.

std::string attributeText(const XmlNode& object, std::string_view name, std::string_view usual) {
    const std::string text = valueOr(object, spellingIn(object, name), usual);
    const std::optional<double> number = name == "name" || name == "type" ? std::nullopt : parseNumber(text);
    return number ? decimal(*number) : text;
}

std::string attributeText(const Template& base, std::string_view name, std::string_view usual) {
    return name == "gid" && base.tile ? tileText(*base.tile, base.flips)
                                      : attributeText(base.object, name, usual);
}

std::string propertyText(const Property& property, const Path& folder) {
    std::string text =
        fmt::format("{}\n{}\n{}\n{}\n", property.name, static_cast<int>(property.type), property.typeName,
                    property.type == PropertyType::File ? Path::fromUtf8(property.value).relativeTo(folder)
                                                        : property.value);
    for (const Property& member : property.members) {
        text += '{' + propertyText(member, folder) + '}';
    }
    return text;
}

std::string shapeText(const XmlNode* shape) {
    return shape ? shape->text + ' ' + valueOr(*shape, "points") : "";
}

} // namespace

const Result<Template>& Templates::find(const Path& file) {
    const auto found = known_.find(file);
    return found != known_.end() ? found->second : known_.emplace(file, read(file)).first->second;
}

Result<Template> Templates::read(const Path& file) const {
    const Path real = followLink(assets_.spelledAsOnDisk(file));
    Result<Tree> tree = readTree(real, "template");
    XmlNode* object = tree ? childOf(tree->root, "object") : nullptr;
    if (!object) {
        return tree ? failure("the template holds no object", real.text(), tree->root.line)
                    : failure(tree.error());
    }
    Reader reader(real);
    Template base{.properties = readProperties(reader, *object), .folder = real.folder()};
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
    std::string given;
    for (const auto& [name, usual] : inherited) {
        if (lookUp(object, spellingIn(object, name))) {
            own += noteFor(name);
            continue;
        }
        if (const std::string* value = lookUp(base.object, spellingIn(base.object, name))) {
            put(object, name, *value);
        }
        if (const std::string text = attributeText(base, name, usual); text != usual) {
            given += noteFor(name, text);
        }
    }
    if (shapeElementOf(object)) {
        own += noteFor(shapeNote);
    } else if (const XmlNode* shape = shapeElementOf(base.object)) {
        object.children.push_back(*shape);
        given += noteFor(shapeNote, shapeText(shape));
    }
    for (Property property : base.properties) {
        if (std::ranges::count(properties, property.name, &Property::name) > 0) {
            own += noteFor('.' + property.name);
        } else {
            given += noteFor('.' + property.name, propertyText(property, base.folder));
            property.source.line = object.line;
            properties.push_back(std::move(property));
        }
    }
    if (!own.empty()) {
        put(object, ownNote, own);
    }
    put(object, givenNote, given);
}

bool removeTemplateProperties(const Template& base, const XmlNode& kept, Properties& properties) {
    const std::string own = valueOr(kept, ownNote);
    const std::string given = valueOr(kept, givenNote);
    const auto wasRemoved = [&](const Property& one) {
        return std::ranges::count(properties, one.name, &Property::name) == 0 &&
               holdsNote(own + given, noteFor('.' + one.name));
    };
    if (std::ranges::any_of(base.properties, wasRemoved)) {
        return false;
    }
    std::erase_if(properties, [&](const Property& property) {
        const std::string text = propertyText(property, base.folder);
        const auto isSame = [&](const Property& one) { return propertyText(one, base.folder) == text; };
        return !holdsNote(own, noteFor('.' + property.name)) &&
               (holdsNote(given, noteFor('.' + property.name, text)) ||
                std::ranges::any_of(base.properties, isSame));
    });
    return true;
}

std::string tileText(const TileName& tile, Cell flips) {
    return fmt::format("{} {} {} {}", lowerAscii(tile.tileset.fileName()), tile.at.x, tile.at.y,
                       flips & allFlips);
}

void removeTemplateValues(const Template& base, const std::string& tile, XmlNode& object) {
    const std::string own = take(object, ownNote).value_or("");
    const std::optional<std::string> given = take(object, givenNote);
    const auto isOwn = [&](std::string_view name, const std::string& text, const std::string& now,
                           std::string_view usual) {
        const bool isAsGiven =
            given &&
            (holdsNote(*given, noteFor(name)) ? holdsNote(*given, noteFor(name, text)) : text == usual);
        return holdsNote(own, noteFor(name)) || (!isAsGiven && text != now);
    };
    const auto differs = [&](std::string_view name, std::string_view usual) {
        return isOwn(name, name == "gid" ? tile : attributeText(object, name, usual),
                     attributeText(base, name, usual), usual);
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
    if (shape && !isOwn(shapeNote, shapeText(shape), shapeText(shapeElementOf(base.object)), "")) {
        takeChildren(object, {std::string(shape->text)});
    }
}

void removeInstanceNotes(XmlNode& object) {
    take(object, ownNote);
    take(object, givenNote);
}

} // namespace tarn::tiled
