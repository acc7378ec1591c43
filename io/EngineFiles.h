#pragma once

#include "io/assets/FileSource.h"
#include "model/Edit.h"

// Tarn reads the Emergence engine's files and never writes them. What it has to keep of them goes to its own.
namespace tarn {

/// Says so if writing these would replace one of the engine's files.
Result<> checkNoneIsTheEngines(const std::map<Path, std::string>& files);

/// Makes Tarn's own copies of the engine's definitions, in a folder "entities" beside where the map is about to
/// be saved, and has its entities name those. That is done for the edited ones and, when a level is first saved
/// as a map, for all that it uses and for new ones. A copy that says just the same is used again.
Edit copyEngineDefinitions(const Map& map, const Assets& assets, const FileSource& source, const Path& from,
                           const Path& target);

} // namespace tarn
