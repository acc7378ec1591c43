#pragma once

#include "model/Foreign.h"
#include "model/Result.h"

#include <tinyxml2.h>

namespace tarn {

/// Parses UTF-8 into the document and returns its one root, which must have that name. An error says what the
/// text is instead: empty, cut short, in conflict and so on.
Result<const tinyxml2::XMLElement*> parseXml(tinyxml2::XMLDocument& document, std::string_view text,
                                             std::string_view rootName);

std::vector<XmlAttribute> attributesOf(const tinyxml2::XMLElement& element);

/// A copy of a node and all that it holds.
XmlNode copyOf(const tinyxml2::XMLNode& node);

} // namespace tarn
