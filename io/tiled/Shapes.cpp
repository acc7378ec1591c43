#include "io/tiled/Shapes.h"

#include "io/native/ValueText.h"
#include "io/tiled/Properties.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <sstream>

namespace tarn::tiled {
namespace {

/// In the order of MarkerShape.
constexpr std::array<std::string_view, 5> shapeTags{"point", "", "ellipse", "polygon", "polyline"};

struct WrittenPoints {
    Points points;
    std::string digits; ///< In their clean form.
};

std::optional<WrittenPoints> parseTiledPoints(const std::string& text, Scale scale) {
    WrittenPoints read;
    std::istringstream words(text);
    for (std::string first, second; std::getline(words >> std::ws, first, ',');) {
        const std::optional<double> x = parseNumber(first);
        const std::optional<double> y = words >> second ? parseNumber(second) : std::nullopt;
        if (!x || !y || !scale.holds(*x) || !scale.holds(*y) || read.points.size() == limits::points) {
            return std::nullopt;
        }
        read.points.emplace_back(scale.toTarn(*x), scale.toTarn(*y));
        read.digits += fmt::format("{}{},{}", read.digits.empty() ? "" : " ", decimal(*x), decimal(*y));
    }
    return read;
}

std::string formatTiledPoints(const Points& points, Scale scale) {
    std::string text;
    for (const vec2 point : points) {
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", scale.toTiled(point.x), scale.toTiled(point.y));
    }
    return text;
}

/// The attribute that holds a text of white space alone, which would not last as an element's body.
constexpr std::string_view blankNote = "blank";

bool isSized(MarkerShape shape) {
    return shape == MarkerShape::Rectangle || shape == MarkerShape::Ellipse;
}

} // namespace

const XmlNode* shapeElementOf(const XmlNode& object) {
    for (const std::string_view tag : {"point", "ellipse", "polygon", "polyline", "capsule", "text"}) {
        if (const XmlNode* child = childOf(object, tag)) {
            return child;
        }
    }
    return nullptr;
}

Marker readShape(Reader& reader, XmlNode& object, Scale scale) {
    const XmlNode* child = shapeElementOf(object);
    const auto* const known = std::ranges::find(shapeTags, child ? child->text : "");
    Marker marker{known == shapeTags.end() ? MarkerShape::Rectangle
                                           : static_cast<MarkerShape>(known - shapeTags.begin())};
    if (known == shapeTags.end()) {
        reader.warn(fmt::format("Tarn keeps {} objects, but shows them as rectangles", child->text),
                    object.line);
    }
    if (XmlNode* text = childOf(object, "text");
        text && text->children.size() == 1 && trimmed(text->children.front().text).empty()) {
        put(*text, blankNote, takeText(*text));
    }
    for (const std::string_view side : {"width", "height"}) {
        if (isSized(marker.shape)) {
            (side == "width" ? marker.size.x : marker.size.y) = reader.number(object, side, 0, scale);
        } else if (valueOr(object, side) == "0") {
            take(object, side);
        }
    }
    if (marker.shape == MarkerShape::Area || marker.shape == MarkerShape::Line) {
        XmlNode& outline = *childOf(object, *known);
        const std::optional<WrittenPoints> read = parseTiledPoints(take(outline, "points").value_or(""), scale);
        if (!read) {
            reader.fail(fmt::format("points takes pairs of numbers, as in 0,0 16,0 16,8, up to the limit of {}",
                                    limits::points),
                        outline.line);
            return marker;
        }
        marker.points = read->points;
        if (read->digits != formatTiledPoints(marker.points, scale)) {
            put(outline, "points", read->digits);
        }
    }
    return marker;
}

void writeShape(Draft& object, const Marker& marker, Scale scale) {
    if (isSized(marker.shape)) {
        object.setNumber("width", marker.size.x, scale, "0");
        object.setNumber("height", marker.size.y, scale, "0");
    }
    if (XmlNode* text = childOf(object.kept(), "text"); text && lookUp(*text, blankNote)) {
        addText(*text, *take(*text, blankNote));
    }
    if (marker.shape == MarkerShape::Rectangle) {
        return;
    }
    Draft shape = object.part(shapeTags[static_cast<size_t>(marker.shape)]);
    if (marker.shape == MarkerShape::Area || marker.shape == MarkerShape::Line) {
        const std::optional<WrittenPoints> kept = parseTiledPoints(valueOr(shape.kept(), "points"), scale);
        shape.set("points", kept && kept->points == marker.points ? kept->digits
                                                                  : formatTiledPoints(marker.points, scale));
    }
    object.add(shape.finish());
}

Collider readCollider(Reader& reader, XmlNode object) {
    Collider collider{.name = take(object, "name").value_or(""),
                      .className = Reader::className(object),
                      .marker = readShape(reader, object, {}),
                      .position = {reader.number(object, "x", 0), reader.number(object, "y", 0)},
                      .rotation = reader.number(object, "rotation", 0),
                      .properties = readProperties(reader, object)};
    if (!reader.flag(object, "visible", true)) {
        put(object, "visible", "0");
    }
    put(object, "id", valueOr(object, "id", "0"));
    collider.source = keep(std::move(object));
    return collider;
}

XmlNode colliderElement(Writer& writer, const Collider& collider, int id) {
    Draft object = writer.draft("object", collider.source);
    object.set("id", id);
    object.setUnless("name", collider.name);
    object.setClassName(collider.className);
    object.setNumber("x", collider.position.x, {}, "");
    object.setNumber("y", collider.position.y, {}, "");
    writeProperties(writer, object, collider.properties);
    writeShape(object, collider.marker, {});
    object.setNumber("rotation", collider.rotation, {}, "0");
    return object.finish();
}

} // namespace tarn::tiled
