#pragma once

#include "io/assets/FileSource.h"

#include <assimp/scene.h>

namespace tarn {

struct ImportedMaterial {
    Material material;
    unsigned uvChannel = 0;
    mat3 uvTransform{1}; ///< From assimp's coordinates, whose v is up, to the image's.
};

/// One for each of the scene's materials. Textures that cannot be read become placeholders. The model notes
/// the files and the faults.
std::vector<ImportedMaterial> importMaterials(const aiScene& scene, const Path& model, const FileSource& source,
                                              Model& imported);

} // namespace tarn
