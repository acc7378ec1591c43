#pragma once

#include "model/Map.h"
#include "model/Result.h"

namespace tarn {

// What a new user starts from.

/// Where projects go unless the user says otherwise.
Path documentsFolder();
/// Beside that, so that their art does not fill the panels of the user's own project.
Path examplesFolder();

/// With starter art, that goes in a folder beside the map. Files that are there stay as they are.
Result<> writeNewMap(const Path& file, Projection kind, bool withStarterArt);

/// The maps that come with Tarn, where they are installed.
std::vector<Path> exampleMaps();
/// The user's own copy, which is made if there is none.
Result<Path> copyOfExample(const Path& file);

} // namespace tarn
