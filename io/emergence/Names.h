#pragma once

#include "io/assets/FileSource.h"

// The engine names files without their extensions, in any letter case, and entities by an id within a file.
namespace tarn::emergence {

// The file that a name in the holder stands for or, if there is none, where it is expected. Empty for no name.
Path meshNamed(std::string_view name, const Path& holder);
Path textureNamed(std::string_view name, const Path& holder);

/// The definitions that a level can place, by their ids. The game's come before the engine's own.
std::map<std::string, Path, std::less<>> definitionsFor(const Path& level, const FileSource& source);

/// The m_Id in a definition's text, or nothing.
std::string idOfDefinition(std::string_view text);

} // namespace tarn::emergence
