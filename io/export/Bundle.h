#pragma once

#include "model/Assets.h"
#include "model/Map.h"

namespace tarn {

/// All the files of an export, which name only each other.
struct Bundle {
    std::string name; ///< Of the file that it is an export of.
    /// By their paths from the folder that they go to. Each lies as it does from the folder of what is
    /// exported, less any steps up from that.
    std::map<std::string, std::string> files;
    std::vector<Error> warnings;
};

// No file gets a name that is taken, which is given in lower case.

/// The map, which lives in that file, under its own name at the top.
Result<Bundle> bundleMap(const Map& map, const Path& file, const Assets& assets,
                         const std::set<std::string>& taken);

/// Definitions, with their folders counted from the project's.
Result<Bundle> bundleDefinitions(const std::set<Path>& definitions, const Path& project, const Assets& assets,
                                 const std::set<std::string>& taken);

} // namespace tarn
