#pragma once

#include "io/MapFile.h"

namespace tarn {

/// Any file that Tarn opens, as a map.
struct Opened {
    Map map;
    MapFile file; ///< Has no path unless a map was opened.
    /// For a definition, a model or an image: the definition that the map shows one instance of. One that was
    /// made for a model or an image is among the assets' unsaved definitions.
    Path subject;
    std::vector<Error> faults; ///< Files that only opening reads, such as Tiled's templates, and could not.
};

/// Opens a map, a definition, a model or an image, by its extension. Definitions and tilesets that have to be
/// made are placed in the given folder, or else beside the file.
Result<Opened> openFile(const Path& path, const FileSource& source, Assets& assets,
                        const Path& definitionFolder = {});

/// A path in the folder for a new definition, based on a name, at which there is none yet.
Path unusedDefinitionPath(const Path& folder, const std::string& name, const Assets& assets);

/// A file's name without its extensions, as "barrel" for barrel.gltf.glb.
std::string baseName(const Path& file);

} // namespace tarn
