#pragma once

#include "model/Assets.h"

#include <functional>

namespace tarn {

/// What a program with a larger toolkit can plug in. A game needs none: it reads UTF-8, PNG, DDS and Tarn's own
/// files.
struct Decoders {
    /// Turns a text file's bytes into UTF-8.
    std::function<Result<std::string>(std::string bytes)> text = std::identity();
    /// Decodes any image but a PNG or a DDS. The extension has no dot.
    std::function<Result<Image>(std::string_view bytes, std::string_view extension)> image =
        [](std::string_view, std::string_view) { return failure("the image is not a PNG"); };
    /// Reads any tileset but a .tileset file.
    std::function<Result<Tileset>(std::string text, const Path& file)> tileset =
        [](const std::string&, const Path&) { return failure("the tileset is not a .tileset file"); };
};

/// Reads assets and maps from disk. It keeps nothing, so any thread may use it.
class FileSource : public AssetSource {
public:
    explicit FileSource(Decoders decoders = {}) : decoders_(std::move(decoders)) {}

    Loaded<Image> readImage(const Path& path) const override;
    Loaded<Model> readModel(const Path& path) const override;
    Loaded<Shader> readShader(const Path& path) const override;
    Loaded<SharedFile> readShared(const Path& path) const override;
    Loaded<Mask> readMask(const Path& path) const override;
    Path locate(const Path& path) const override;

    /// With its masks.
    Result<Map> readMap(const Path& path) const;
    Result<Image> decodeImage(std::string_view bytes, std::string_view extension) const;
    Result<std::string> decodeText(std::string bytes) const { return decoders_.text(std::move(bytes)); }

private:
    Result<std::string> readText(const Path& path) const;

    Decoders decoders_;
};

} // namespace tarn
