#pragma once

#include "model/Definition.h"
#include "model/Result.h"

// The JSON that Aseprite exports with a sprite sheet.
namespace tarn {

/// Tells it from other JSON, such as a Tiled map, even if it is broken.
bool isAsepriteFile(const Path& json);

/// Each tag becomes an animation, and the first is shown. The sprite's image is the one that the file names.
Result<Sprite> readAseprite(const Path& json);
/// For a sheet that may have been renamed since. It fails if the file describes a sheet of another size.
Result<Sprite> readAsepriteFor(const Path& json, const Path& sheet, ivec2 size);

/// The file that was exported with the image, such as hero.json for hero.png. Empty if there is none.
Path asepriteFileBeside(const Path& image);

} // namespace tarn
