#include "io/emergence/Triangles.h"

#include "io/emergence/Emergence.h"
#include "io/emergence/Materials.h"
#include "model/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace tarn::emergence {
namespace {

/// Places among vertices, anticlockwise.
using Corners = std::array<std::uint32_t, 3>;

/// A vertex's color0 is left out. It is the baked share of lights that Tarn draws itself.
std::vector<Vertex> verticesOf(Reader& reader) {
    std::vector<Vertex> vertices;
    for (const Element* element : reader.numbered("vertex")) {
        vertices.push_back({reader.position(*element, "pos"), reader.normal(*element, "norm"),
                            reader.numbers<2>(*element, "tex0", vec2(0))});
    }
    return vertices;
}

std::vector<Corners> listedTriangles(Reader& reader, size_t vertexCount) {
    std::vector<Corners> triangles;
    for (const Element* element : reader.numbered("triangle")) {
        const auto corner = [&](const char* name) {
            return static_cast<std::uint32_t>(reader.whole(*element, name, 1, vertexCount) - 1);
        };
        triangles.push_back({corner("v1"), corner("v3"), corner("v2")});
    }
    return triangles;
}

std::vector<Corners> trianglesOfMesh(Reader& reader, const Element& mesh, std::span<const Corners> listed) {
    const size_t count = reader.whole(mesh, "triangles", 0, listed.size());
    const size_t first =
        count == 0 ? 0 : reader.whole(mesh, "first_triangle", 1, listed.size() - count + 1) - 1;
    const std::span own = listed.subspan(first, count);
    return {own.begin(), own.end()};
}

std::vector<Corners> trianglesOfSegment(Reader& reader, const Element& segment, size_t vertexCount) {
    std::vector<Corners> triangles(reader.whole(segment, "triangles", 0, vertexCount / 3));
    auto next = static_cast<std::uint32_t>(
        triangles.empty()
            ? 0
            : reader.whole(segment, "first_vertex", 1, vertexCount - triangles.size() * 3 + 1) - 1);
    for (Corners& triangle : triangles) {
        triangle = {next, next + 2, next + 1};
        next += 3;
    }
    return triangles;
}

Geometry geometryOf(std::span<const Corners> triangles, const std::vector<Vertex>& vertices) {
    Geometry geometry;
    std::unordered_map<std::uint32_t, std::uint32_t> places(triangles.size() * 3);
    for (const Corners& corners : triangles) {
        for (const std::uint32_t corner : corners) {
            const auto [place, isNew] = places.try_emplace(corner, geometry.vertices.size());
            geometry.indices.push_back(place->second);
            if (!isNew) {
                continue;
            }
            Vertex vertex = vertices[corner];
            if (vertex.normal == vec3(0)) {
                const vec3 first = vertices[corners[0]].position;
                const vec3 across =
                    glm::cross(vertices[corners[1]].position - first, vertices[corners[2]].position - first);
                vertex.normal = std::isnormal(glm::length(across)) ? glm::normalize(across) : Vertex().normal;
            }
            geometry.add(vertex);
        }
    }
    return geometry;
}

/// Halves a level's triangles until each piece is small, since views, shadows and picking pass over only whole
/// pieces.
void split(std::span<Corners> triangles, const std::vector<Vertex>& vertices,
           std::vector<std::span<const Corners>>& pieces) {
    constexpr size_t mostInPiece = 512;
    if (triangles.size() <= mostInPiece) {
        pieces.emplace_back(triangles);
        return;
    }
    Box bounds;
    for (const Corners& corners : triangles) {
        bounds.add(vertices[corners[0]].position);
    }
    const vec3 size = bounds.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.z >= size.y ? 2 : 1;
    const size_t half = triangles.size() / 2;
    std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Corners& corners) { return vertices[corners[0]].position[axis]; });
    split(triangles.first(half), vertices, pieces);
    split(triangles.subspan(half), vertices, pieces);
}

} // namespace

Model readTriangles(Reader& reader, const FileSource& source) {
    Model model{.files = {reader.file()}};
    const bool isLevel = isLevelName(reader.file());
    Materials materials(reader, source, model);
    const std::vector<Vertex> vertices = verticesOf(reader);
    const std::vector<Corners> listed = listedTriangles(reader, vertices.size());
    // Groups may share triangles, but a small file must not claim its few a million times.
    const size_t most = std::min<size_t>(limits::modelTriangles, 16 * (listed.size() + vertices.size() / 3));
    size_t total = 0;
    for (const Element* group : childrenOf(reader.root(), isLevel ? "segment" : "mesh")) {
        std::vector<Corners> triangles = isLevel ? trianglesOfSegment(reader, *group, vertices.size())
                                                 : trianglesOfMesh(reader, *group, listed);
        total += triangles.size();
        if (total > most) {
            reader.fail(fmt::format("the groups are past the limit of {} triangles in all", most), *group);
        }
        if (reader.failed()) {
            break;
        }
        std::vector<std::span<const Corners>> pieces;
        if (isLevel) {
            split(triangles, vertices, pieces);
        } else {
            pieces.emplace_back(triangles);
        }
        for (const std::span<const Corners> piece : pieces) {
            if (const auto geometry = std::make_shared<Geometry>(geometryOf(piece, vertices)); !piece.empty()) {
                model.primitives.push_back(
                    {geometry, materials.of(*group, *geometry), std::string(textOf(*group, "name"))});
            }
        }
    }
    return model;
}

Result<Model> importModel(const Path& file, const FileSource& source) {
    Reader reader(file);
    // A mesh of bones or text alone has no triangles, and is sound.
    return reader.load(source).and_then([&] { return reader.finish(readTriangles(reader, source)); });
}

} // namespace tarn::emergence
