#pragma once

#include "io/emergence/Reader.h"

namespace tarn::emergence {

constexpr std::string_view whiteTexture = "/egdata/textures/default_white";

/// Whether the name stands for no texture, or for the engine's plain white one.
bool isBlankTexture(std::string_view name);

/// The engine's materials do not say how they use alpha, so the texture has to.
AlphaMode alphaModeOf(const Image& image);

/// Whether a texture or a mesh is named as fire is.
bool isFlame(const Path& file);

/// The materials of a mesh or a level. A texture is read when a triangle first needs it.
class Materials {
public:
    /// The model notes the files and the faults.
    Materials(Reader& reader, const FileSource& source, Model& model);

    /// Of a <mesh> or a <segment>, whose triangles it may adapt.
    Material of(const Element& group, Geometry& geometry);

private:
    struct Texture {
        Path file;
        ImagePtr image; ///< Null if it cannot be read.
        AlphaMode alpha = AlphaMode::Opaque;
    };

    const Texture& textureOf(std::string_view name);

    Reader& reader_;
    const FileSource& source_;
    Model& model_;
    std::vector<const Element*> elements_;
    std::map<std::string, Texture> textures_;
};

} // namespace tarn::emergence
