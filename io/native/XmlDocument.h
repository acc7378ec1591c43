#pragma once

#include "model/Foreign.h"
#include "model/Limits.h"
#include "model/Result.h"

#include <tinyxml2.h>

#include <optional>

namespace tarn {

/// tinyxml2 stops without a word at a closing tag that has nothing left to close. This keeps what follows it,
/// as a comment.
class XmlDocument : public tinyxml2::XMLDocument {
public:
    std::optional<tarn::Error> unread;

private:
    char* ParseDeep(char* text, tinyxml2::StrPair* endTag, int* line) override; // NOLINT(*-identifier-naming)
};

/// Of any text file.
std::optional<Error> findGitConflict(std::string_view text);
int lineAt(std::string_view text, size_t offset);
Error tooDeep(int nesting, int line);

/// Parses UTF-8 into the document and returns its one root, which must have that name. An error says what the
/// text is instead: empty, cut short, in conflict and so on.
Result<const tinyxml2::XMLElement*> parseXml(XmlDocument& document, std::string_view text,
                                             std::string_view rootName, int nesting = limits::nesting);

std::vector<XmlAttribute> attributesOf(const tinyxml2::XMLElement& element);

/// A copy of a node and all that it holds.
XmlNode copyOf(const tinyxml2::XMLNode& node);

} // namespace tarn
