#include "io/emergence/Reader.h"

#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/emergence/Packing.h"
#include "io/native/MapLimits.h"
#include "io/native/ValueText.h"
#include "io/native/XmlDocument.h"
#include "model/Limits.h"
#include "model/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace tarn::emergence {
namespace {

bool areWithinLimit(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::abs(value) <= limits::magnitude; });
}

std::string complaint(const Element& element, const char* attribute, const std::string& takes) {
    const char* given = element.Attribute(attribute);
    return given ? fmt::format("{} of <{}> takes {}, not \"{:.60}\"", attribute, element.Name(), takes, given)
                 : fmt::format("<{}> lacks {}, which takes {}", element.Name(), attribute, takes);
}

} // namespace

std::string_view textOf(const Element& element, const char* attribute) {
    const char* text = element.Attribute(attribute);
    return text ? trimmed(text) : "";
}

std::vector<const Element*> childrenOf(const Element& parent, const char* name) {
    std::vector<const Element*> children;
    for (const Element* child = parent.FirstChildElement(name); child;
         child = child->NextSiblingElement(name)) {
        children.push_back(child);
    }
    return children;
}

Color colorOf(vec4 channels) {
    const glm::vec<4, std::uint8_t> bytes(glm::round(glm::clamp(channels, 0.0F, 1.0F) * 255.0F));
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

bool parseFloats(std::string_view text, std::span<float> values) {
    const std::optional<std::vector<float>> numbers = parseNumbers(text);
    if (!numbers || numbers->size() != values.size() || !areWithinLimit(*numbers)) {
        return false;
    }
    std::ranges::copy(*numbers, values.begin());
    return true;
}

Result<> Reader::load(const FileSource& source) {
    const bool isLevel = isLevelName(file_);
    const Result<> parsed =
        readFile(file_)
            .and_then(unpacked)
            .and_then([&](std::string bytes) { return source.decodeText(std::move(bytes)); })
            .and_then([&](const std::string& text) { return parse(text, isLevel ? "emap" : "emesh"); });
    if (!parsed) {
        return failure(parsed.error().cause, file_.text(), parsed.error().line);
    }
    const int known = isLevel ? 2 : 123;
    if (const std::string_view version = textOf(*root_, "version");
        !version.empty() && parseNumber(version) != known) {
        return failure(fmt::format("the file is of version {:.20}, and Tarn reads version {} of <{}>", version,
                                   known, root_->Name()),
                       file_.text(), root_->GetLineNum());
    }
    isBase64_ = lowerAscii(textOf(*root_, "format")) == "base64";
    return {};
}

Result<> Reader::parse(std::string_view text, std::string_view rootName) {
    return checkObjectCount(text, {"light", "tag", "aabb", "region", "portal"})
        .and_then([&] { return parseXml(document_, text, rootName); })
        .map([&](const Element* root) { root_ = root; });
}

bool Reader::decode(std::string_view text, std::span<float> values) const {
    static_assert(std::endian::native == std::endian::little);
    // Some attributes are text even in a base64 file. No text is also base64 of the right length.
    return (isBase64_ && decodeBase64(text, std::as_writable_bytes(values)) == values.size_bytes()) ||
           parseFloats(text, values);
}

void Reader::read(const Element& element, const char* attribute, std::span<float> values, bool mayBeAbsent) {
    const std::string_view text = textOf(element, attribute);
    if (failed() || (text.empty() && mayBeAbsent) || (decode(text, values) && areWithinLimit(values))) {
        return;
    }
    std::ranges::fill(values, 0.0F);
    fail(complaint(element, attribute,
                   values.size() == 1 ? "a finite number" : fmt::format("{} finite numbers", values.size())),
         element);
}

float Reader::length(const Element& element, const char* attribute) {
    const float value = numbers<1>(element, attribute).x;
    if (value < 0) {
        fail(complaint(element, attribute, "a number that is not negative"), element);
    }
    return value;
}

vec3 Reader::normal(const Element& element, const char* attribute) {
    vec3 direction(0);
    if (const std::string_view text = textOf(element, attribute);
        !text.empty() && !decode(text, {&direction.x, 3})) {
        fail(complaint(element, attribute, "3 numbers"), element);
    }
    const float size = glm::length(direction);
    return std::isnormal(size) ? rightHanded(direction / size) : vec3(0);
}

size_t Reader::whole(const Element& element, const char* attribute, size_t least, size_t most,
                     std::optional<size_t> fallback) {
    const std::string_view text = textOf(element, attribute);
    if (text.empty() && fallback) {
        return *fallback;
    }
    const std::optional<double> value = parseNumber(text);
    if (value && *value == std::floor(*value) && *value >= static_cast<double>(least) &&
        *value <= static_cast<double>(most)) {
        return static_cast<size_t>(*value);
    }
    fail(complaint(element, attribute, fmt::format("a whole number from {} to {}", least, most)), element);
    return least;
}

std::vector<const Element*> Reader::numbered(const char* name) {
    const std::vector<const Element*> children = childrenOf(*root_, name);
    std::vector<const Element*> ordered(children.size());
    for (size_t i = 0; i < children.size() && !failed(); ++i) {
        const size_t id = whole(*children[i], "id", 1, children.size(), i + 1);
        if (std::exchange(ordered[id - 1], children[i])) {
            fail(fmt::format("a second <{}> has the id {}", name, id), *children[i]);
        }
    }
    return failed() ? std::vector<const Element*>() : ordered;
}

void Reader::fail(std::string cause, const Element& element) {
    if (!error_) {
        error_ = Error{std::move(cause), file_.text(), element.GetLineNum()};
    }
}

} // namespace tarn::emergence
