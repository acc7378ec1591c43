#pragma once

#include "io/assets/FileSource.h"
#include "io/native/XmlDocument.h"

#include <tinyxml2.h>

#include <span>

namespace tarn::emergence {

using Element = tinyxml2::XMLElement;

/// Empty if there is no such attribute.
std::string_view textOf(const Element& element, const char* attribute);
std::vector<const Element*> childrenOf(const Element& parent, const char* name);

/// From the engine's left-handed space to Tarn's.
inline vec3 rightHanded(vec3 point) {
    return {point.x, point.y, 0 - point.z};
}

Color colorOf(vec4 channels);

/// One of the engine's XML files. It keeps the first error, and gives harmless values from then on.
class Reader {
public:
    explicit Reader(Path file) : file_(std::move(file)) {}

    /// Reads an .emesh, an .emap or an .emapc.
    Result<> load(const FileSource& source);
    Result<> parse(std::string_view text, std::string_view rootName);

    const Path& file() const { return file_; }
    const Element& root() const { return *root_; }

    // An attribute that is absent has the fallback's value. With none it is an error.
    template <int Count>
    glm::vec<Count, float> numbers(const Element& element, const char* attribute,
                                   std::optional<glm::vec<Count, float>> fallback = {}) {
        glm::vec<Count, float> result = fallback.value_or(glm::vec<Count, float>(0));
        read(element, attribute, {&result[0], Count}, fallback.has_value());
        return result;
    }
    vec3 position(const Element& element, const char* attribute) {
        return rightHanded(numbers<3>(element, attribute));
    }
    float length(const Element& element, const char* attribute);
    /// Zero if it is absent or has no direction, as exporters leave it on a triangle with no area.
    vec3 normal(const Element& element, const char* attribute);
    size_t whole(const Element& element, const char* attribute, size_t least, size_t most,
                 std::optional<size_t> fallback = {});
    /// The root's children of that name, in the order of their ids.
    std::vector<const Element*> numbered(const char* name);

    void fail(std::string cause, const Element& element);
    bool failed() const { return error_.has_value(); }

    template <class T>
    Result<T> finish(T value) const {
        return error_ ? Result<T>(failure(*error_)) : Result<T>(std::move(value));
    }

private:
    bool decode(std::string_view text, std::span<float> values) const;
    void read(const Element& element, const char* attribute, std::span<float> values, bool mayBeAbsent);

    Path file_;
    XmlDocument document_;
    const Element* root_ = nullptr;
    bool isBase64_ = false;
    std::optional<Error> error_;
};

/// Exactly as many numbers as there is room for, each within the limit.
bool parseFloats(std::string_view text, std::span<float> values);

} // namespace tarn::emergence
