#pragma once

#include "io/tiled/Reader.h"
#include "io/tiled/Writer.h"

namespace tarn::tiled {

/// Takes the element's <properties>.
Properties readProperties(Reader& reader, XmlNode& owner);
void writeProperties(Writer& writer, Draft& owner, const Properties& properties);

} // namespace tarn::tiled
