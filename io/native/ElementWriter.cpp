#include "io/native/ElementWriter.h"

#include "io/native/ValueText.h"

namespace tarn {

void ElementWriter::writeValue(const FieldInfo& field, const Value& value) {
    const Path* path = std::get_if<Path>(&value);
    if (!path) {
        xml.attribute(field.name, formatValue(field, value, folder_));
        return;
    }
    // Most of a large map's paths are the same few, and making one relative is slow.
    const auto [known, isNew] = paths_.try_emplace(*path);
    if (isNew) {
        known->second = formatValue(field, value, folder_);
    }
    xml.attribute(field.name, known->second);
}

void ElementWriter::writeProperties(Children& children, const Properties& properties) {
    for (Property property : properties) {
        if (property.type == PropertyType::File) {
            property.value = formatPath(Path::fromUtf8(property.value), folder_);
        }
        children.next();
        writeElement("property", property,
                     [&](Children& members) { writeProperties(members, property.members); });
    }
}

} // namespace tarn
