#pragma once

#include "model/Image.h"

#include <map>

namespace tarn {

struct Vertex {
    vec3 position{0};
    vec3 normal{0, 1, 0};
    vec2 uv{0}; ///< From the image's top left.
    Color color;
};

/// Triangles, whose fronts wind anticlockwise.
struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Box bounds;

    void add(const Vertex& vertex) {
        vertices.push_back(vertex);
        bounds.add(vertex.position);
    }
};

enum class AlphaMode { Opaque, Cutout, Blend };
enum class Wrap { Repeat, Clamp, Mirror };

struct Sampling {
    Wrap u = Wrap::Repeat;
    Wrap v = Wrap::Repeat;
    bool nearest = false; ///< When magnified.

    auto operator<=>(const Sampling&) const = default;
};

struct Material {
    vec4 color{1};
    ImagePtr texture;
    Sampling sampling;
    AlphaMode alpha = AlphaMode::Opaque;
    float cutoff = 0.5F;
    bool doubleSided = false;
};

struct Primitive {
    std::shared_ptr<const Geometry> geometry;
    Material material;
    std::string part; ///< What the file calls it.
};

/// A model file's triangles, in metres with Y up, with its nodes' transforms applied.
struct Model {
    std::vector<Primitive> primitives;
    std::vector<Path> files;         ///< All that it was read from, textures too.
    std::vector<std::string> faults; ///< What is wrong with the files that it names.
    /// Files that it names in the wrong letter case, each as it is written and as it is on disk.
    std::map<Path, Path> misspelled;

    void noteFile(const Path& written, const Path& found) {
        files.push_back(found);
        if (written != found) {
            misspelled[written] = found;
        }
    }
};

} // namespace tarn
