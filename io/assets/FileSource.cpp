#include "io/assets/FileSource.h"

#include "io/assets/Dds.h"
#include "io/assets/Files.h"
#include "io/assets/ModelImport.h"
#include "io/assets/Png.h"
#include "io/emergence/Emergence.h"
#include "io/native/NativeFormat.h"
#include "model/References.h"

#include <algorithm>

namespace tarn {
namespace {

template <class T>
Loaded<T> shared(Result<T> result, const Path& path) {
    if (!result) {
        return failure(result.error().cause, path.text(), result.error().line);
    }
    return std::make_shared<const T>(std::move(*result));
}

/// As the pixel would look over black.
std::uint8_t brightness(Color pixel) {
    return static_cast<std::uint8_t>(((299 * pixel.r + 587 * pixel.g + 114 * pixel.b) * pixel.a + 127'500) /
                                     255'000);
}

} // namespace

Result<std::string> FileSource::readText(const Path& path) const {
    return readFile(path).and_then(decoders_.text).map_error([&](const Error& error) {
        return Error{error.cause, path.text(), error.line};
    });
}

Result<Image> FileSource::decodeImage(std::string_view bytes, std::string_view extension) const {
    return isPng(bytes)   ? decodePng(bytes)
           : isDds(bytes) ? decodeDds(bytes)
                          : decoders_.image(bytes, extension.substr(extension.starts_with('.') ? 1 : 0));
}

Loaded<Image> FileSource::readImage(const Path& path) const {
    return shared(
        readFile(path).and_then([&](const std::string& bytes) { return decodeImage(bytes, path.extension()); }),
        path);
}

Loaded<Model> FileSource::readModel(const Path& path) const {
    return shared(emergence::isModelName(path) ? emergence::importModel(path, *this) : importModel(path, *this),
                  path);
}

Loaded<Shader> FileSource::readShader(const Path& path) const {
    return shared(readText(path).map(parseShader), path);
}

Loaded<SharedFile> FileSource::readShared(const Path& path) const {
    const auto parse = [&](std::string text) -> Result<SharedFile> {
        if (path.extension() == ".tileset") {
            return parseTileset(text, followLink(path));
        }
        if (emergence::isDefinition(text)) {
            return emergence::importDefinition(text, followLink(path), *this);
        }
        // Tiled's tilesets are also called .json, .xml or anything else.
        const bool isDefinition =
            assetKindOf(path) == AssetKind::Definition ||
            (assetKindOf(path) != AssetKind::Tileset && text.find("<edef") != std::string::npos);
        return isDefinition ? Result<SharedFile>(parseDefinition(text, followLink(path)))
                            : Result<SharedFile>(decoders_.tileset(std::move(text), followLink(path)));
    };
    return shared(readText(path).and_then(parse), path);
}

Loaded<Mask> FileSource::readMask(const Path& path) const {
    const auto decode = [&](const std::string& bytes) -> Result<Mask> {
        if (std::optional<Mask> grey = decodeGreyPng(bytes)) {
            return std::move(*grey);
        }
        return decodeImage(bytes, path.extension()).map([](const Image& image) {
            std::vector<std::uint8_t> texels(image.pixels.size());
            std::ranges::transform(image.pixels, texels.begin(), brightness);
            return Mask(image.size, texels);
        });
    };
    return shared(readFile(path).and_then(decode), path);
}

Path FileSource::locate(const Path& path) const {
    return locateFile(path);
}

Result<Map> FileSource::readMap(const Path& path) const {
    Result<Map> map =
        readText(path).and_then([&](std::string&& text) { return parseMap(std::move(text), path); });
    if (map) {
        readMasks(*map, *this);
    }
    return map;
}

} // namespace tarn
