#pragma once

#include "io/tiled/Reader.h"
#include "io/tiled/Writer.h"

namespace tarn::tiled {

/// Takes the element's <properties>.
Properties readProperties(Reader& reader, XmlNode& owner);
void writeProperties(Writer& writer, Draft& owner, const Properties& properties);

/// The file property by which a map names the target of Tiled's Export while it is in Tarn, so that it follows
/// the map to another folder.
constexpr std::string_view exportProperty = "tiled:export";
/// Removes the property, and gives its file.
Path takeFileProperty(Properties& properties, std::string_view name);

} // namespace tarn::tiled
