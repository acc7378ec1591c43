#include "model/check/Glass.h"

#include "model/NodeTree.h"
#include "model/Text.h"

namespace tarn {
namespace {

/// Above this a texel is opaque, though a compressed texture may have left it short of 1.
constexpr float mostClear = 0.98F;
/// How far the glass may be from the plane, in metres, before its reflection is seen to be off.
constexpr float glassSlack = 0.0101F;
constexpr std::uint8_t glassAlpha = 0x20;
constexpr std::uint8_t halfAlpha = 0x80;

/// Turns +Z to a normal, and keeps up as nearly up as it can.
vec3 anglesFacing(vec3 normal) {
    const float level = glm::length(groundOf(normal));
    return roundTo(
        glm::degrees(vec3(std::atan2(-normal.y, level), level > 1e-4F ? std::atan2(normal.x, normal.z) : 0, 0)),
        0.001F);
}

bool isNamedLikeGlass(const Node& node) {
    const Mesh* mesh = std::get_if<Mesh>(&node.content);
    const std::string name = mesh ? lowerAscii(node.name + ' ' + mesh->src.fileName()) : std::string();
    return name.find("frame") == std::string::npos &&
           std::ranges::any_of(std::array{"glass", "water"},
                               [&](const char* word) { return name.find(word) != std::string::npos; });
}

float texelAlpha(const Material& material, vec2 uv) {
    const auto wrapped = [](float place, Wrap wrap) {
        return wrap == Wrap::Repeat  ? glm::fract(place)
               : wrap == Wrap::Clamp ? glm::clamp(place, 0.0F, 1.0F)
                                     : std::abs(std::remainder(place, 2.0F));
    };
    const Image& image = *material.texture;
    const vec2 within(wrapped(uv.x, material.sampling.u), wrapped(uv.y, material.sampling.v));
    return image.at(glm::clamp(ivec2(within * vec2(image.size)), ivec2(0), image.size - 1)).rgba().a;
}

} // namespace

bool Glass::Face::liesIn(const Plane& plane) const {
    return glm::dot(normal, plane.normal) > 0.9995F && std::ranges::all_of(corners, [&](vec3 corner) {
               return std::abs(plane.distance(corner)) <= glassSlack;
           });
}

Glass::Glass(MeshTree tree, const MapSettings& settings, const Assets& assets) : tree_(std::move(tree)) {
    const std::vector<PlacedNode> placed = placedNodes(tree_);
    for (size_t node = 0; node < placed.size(); ++node) {
        const Mesh* mesh = std::get_if<Mesh>(&placed[node].node->content);
        if (!mesh) {
            continue;
        }
        const mat4 matrix = placed[node].matrix();
        const MeshTree alone{.nodes = {{.content = *mesh, .transform = reframed({}, matrix)}}};
        known_ = known_ && (mesh->src.empty() || assets.model(mesh->src)) &&
                 (mesh->texture.empty() || assets.image(mesh->texture));
        const float winding = glm::determinant(matrix) < 0 ? -1 : 1;
        for (const Surface& surface : flatten(alone, {}, settings, assets).surfaces) {
            const Geometry& geometry = *surface.geometry;
            for (size_t first = 0; first + 2 < geometry.indices.size(); first += 3) {
                const auto corner = [&](size_t which) {
                    return transformPoint(matrix, geometry.vertices[geometry.indices[first + which]].position);
                };
                const std::array corners{corner(0), corner(1), corner(2)};
                const vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) * winding;
                if (const float area = glm::length(across) / 2; area > 0) {
                    faces_.push_back({corners, glm::normalize(across), area, parts_.size(), first});
                    if (surface.material.doubleSided) {
                        faces_.push_back({corners, -glm::normalize(across), area, parts_.size(), first});
                    }
                }
            }
            parts_.push_back({node, {surface.geometry, surface.material}});
            bounds_.add(geometry.bounds.transformed(matrix));
        }
    }
}

float Glass::clearArea(const Face& face) const {
    const Material& material = parts_[face.part].primitive.material;
    const Geometry& geometry = *parts_[face.part].primitive.geometry;
    const auto vertex = [&](size_t which) {
        return geometry.vertices[geometry.indices[face.firstIndex + which]];
    };
    const vec3 alphas =
        vec3(vertex(0).color.a, vertex(1).color.a, vertex(2).color.a) / 255.0F * material.color.a;
    const glm::mat3x2 uvs(vertex(0).uv, vertex(1).uv, vertex(2).uv);
    int steps = alphas == vec3(alphas.x) ? 1 : 4;
    if (material.texture) { // About a sample to a texel, within a bound for the whole entity.
        const vec2 texels =
            glm::max(glm::abs(uvs[1] - uvs[0]), glm::abs(uvs[2] - uvs[0])) * vec2(material.texture->size);
        const float most = std::min(256.0F, std::sqrt(5e5F / static_cast<float>(faces_.size())));
        steps = std::max(steps, static_cast<int>(std::min(most, 2 * std::max(texels.x, texels.y))));
    }
    int clear = 0;
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps - row; ++column) {
            const vec2 at = (vec2(column, row) + 1.0F / 3) / static_cast<float>(steps);
            const vec3 weights(1 - at.x - at.y, at);
            const float alpha =
                glm::dot(alphas, weights) * (material.texture ? texelAlpha(material, uvs * weights) : 1);
            const bool isHole = material.alpha == AlphaMode::Cutout && alpha < material.cutoff;
            clear += alpha < mostClear && !isHole ? 1 : 0;
        }
    }
    return face.area * 2 * static_cast<float>(clear) / static_cast<float>(steps * (steps + 1));
}

bool Glass::hasClearTexels() const {
    return std::ranges::any_of(faces_, [&](const Face& face) { return clearArea(face) > 0; });
}

std::optional<mat4> Glass::alignment() const {
    struct Pane {
        const Face* face = nullptr;
        float area = 0;
    };
    std::map<std::array<float, 4>, Pane> panes;
    float largest = 0;
    float inPlace = 0;
    for (const Face& face : faces_) {
        if (const float area = clearArea(face); area > 0) {
            const vec3 normal = roundTo(face.normal, 0.02F);
            Pane& pane = panes[{normal.x, normal.y, normal.z, roundTo(face.plane().offset, 0.005F)}];
            pane = {pane.face && pane.face->area >= face.area ? pane.face : &face, pane.area + area};
            largest = std::max(largest, pane.area);
            inPlace += face.liesIn({{0, 0, 1}, 0}) ? area : 0;
        }
    }
    if (inPlace >= largest / 2) {
        return std::nullopt;
    }
    // A slab has two sides. The front is one that no backing covers, and that needs the least turning.
    std::vector<Pane> large;
    for (const auto& [where, pane] : panes) {
        if (pane.area >= largest * 0.6F) {
            large.push_back(pane);
        }
    }
    std::ranges::stable_sort(large, std::greater(), [](const Pane& pane) {
        return std::pair(roundTo(pane.face->normal.z, 0.02F), roundTo(pane.face->normal.y, 0.02F));
    });
    large.resize(std::min<size_t>(large.size(), 8));
    const auto open = std::ranges::find_if(large, [&](const Pane& pane) {
        const auto& [a, b, c] = pane.face->corners;
        const vec3 outside = (a + b + c) / 3.0F + pane.face->normal * (glm::length(bounds_.size()) + 1);
        const Face* seen = firstHit({outside, -pane.face->normal});
        return seen && seen->liesIn(pane.face->plane());
    });
    const Plane front = (open != large.end() ? *open : large.front()).face->plane();
    mat4 alignment(glm::transpose(rotationMatrix(anglesFacing(front.normal))));
    alignment[3].z = front.offset;
    return alignment;
}

const Glass::Face* Glass::firstHit(const Ray& ray, std::optional<size_t> node) const {
    const Face* first = nullptr;
    float nearest = infinity;
    for (const Face& face : faces_) {
        const auto& [a, b, c] = face.corners;
        const std::optional<vec3> at = ray.crossing(a, b - a, c - a);
        if (at && at->x + at->y <= 1 && at->z < nearest && glm::dot(face.normal, ray.direction) < 0 &&
            node.value_or(parts_[face.part].node) == parts_[face.part].node) {
            first = &face;
            nearest = at->z;
        }
    }
    return first;
}

/// What is seen at the middle of a node or of the whole, from the side that shows the most of it.
const Glass::Face* Glass::faceAtMiddle(std::optional<size_t> node) const {
    Box box;
    for (const Face& face : faces_) {
        for (const vec3 corner : face.corners) {
            box.add(node.value_or(parts_[face.part].node) == parts_[face.part].node ? Box{corner, corner}
                                                                                    : Box());
        }
    }
    const vec3 size = box.size();
    const int axis = size.z <= 2 * std::min(size.x, size.y) ? 2 : size.y <= size.x ? 1 : 0;
    // A little off the middle, where an edge often is.
    const vec3 middle = box.centre() + size * vec3(0.011F, 0.007F, 0.003F);
    for (const vec3 side : {mat3(1)[axis], -mat3(1)[axis]}) {
        if (const Face* hit =
                box.empty() ? nullptr : firstHit({middle + side * (size[axis] + 1), -side}, node)) {
            return hit;
        }
    }
    return nullptr;
}

/// Whether nothing in the face's node could be a frame: no picture, no other material, and no relief.
bool Glass::isOnePane(const Face& front) const {
    const size_t node = parts_[front.part].node;
    const bool isShape = std::get<Mesh>(flattenedNodes(tree_)[node]->content).src.empty();
    return !parts_[front.part].primitive.material.texture &&
           std::ranges::count(parts_, node, &Part::node) == 1 &&
           (isShape || std::ranges::all_of(faces_, [&](const Face& face) {
                return face.part != front.part || glm::dot(face.normal, front.normal) < 0.9F ||
                       face.liesIn(front.plane());
            }));
}

/// Covers the flat that the face is part of.
Node Glass::paneOn(const Face& front) const {
    const vec3 angles = anglesFacing(front.normal);
    const mat3 axes = rotationMatrix(angles);
    Box flat;
    Box whole;
    for (const Face& face : faces_) {
        for (const vec3 corner : face.corners) {
            whole.add(corner * axes);
            if (face.part == front.part && face.liesIn(front.plane())) {
                flat.add(corner * axes);
            }
        }
    }
    // A flat that is all there is has its frame painted on it.
    const float border = glm::all(glm::greaterThan(vec2(flat.size()), 0.98F * vec2(whole.size())))
                             ? 0.2F * std::min(flat.size().x, flat.size().y)
                             : 0;
    return {.transform = {roundTo(axes * vec3(vec2(flat.centre()), flat.max.z + 0.002F), 1e-4F), angles,
                          roundTo(vec3(vec2(flat.size()) - border, 1), 1e-4F)}};
}

MeshTree Glass::cleared(bool mayAddPane) const {
    MeshTree tree = tree_;
    const std::vector<Node*> nodes = flattenedNodes(tree);
    const auto named =
        std::ranges::find_if(parts_, [&](const Part& part) { return isNamedLikeGlass(*nodes[part.node]); });
    const Face* front = faceAtMiddle(named != parts_.end() ? std::optional(named->node) : std::nullopt);
    const auto setAlpha = [&](size_t node, std::uint8_t alpha) {
        std::get<Mesh>(nodes[node]->content).color.a = alpha;
    };
    if (named != parts_.end() && std::ranges::count(parts_, named->node, &Part::node) == 1) {
        setAlpha(named->node, glassAlpha);
    } else if (front && isOnePane(*front)) {
        setAlpha(parts_[front->part].node, glassAlpha);
    } else if (front && !mayAddPane) {
        setAlpha(parts_[front->part].node, halfAlpha);
    } else if (mayAddPane) {
        Node pane = front ? paneOn(*front) : Node();
        if (!front && !bounds_.empty()) { // An empty frame.
            pane.transform = {roundTo(bounds_.centre(), 1e-4F), vec3(0),
                              roundTo(vec3(vec2(bounds_.size()), 1), 1e-4F)};
        }
        pane.name = unusedNodeName(tree, "glass");
        pane.content = Mesh{.shape = Shape::Quad, .color = {0xff, 0xff, 0xff, glassAlpha}};
        tree.nodes.push_back(std::move(pane));
    }
    return tree;
}

} // namespace tarn
