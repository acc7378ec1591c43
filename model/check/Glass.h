#pragma once

#include "model/Assets.h"

// Finds the glass of a mirror or of a refractive entity: the faces of its meshes that are not opaque.
namespace tarn {

struct MapSettings;

class Glass {
public:
    Glass(MeshTree tree, const MapSettings& settings, const Assets& assets);

    /// False if a model or a texture cannot be read, since then nothing can be told.
    bool isKnown() const { return known_; }
    bool hasClearTexels() const;
    /// The move and turn that lay the glass in the XY plane, facing +Z. Nothing if it is there, or is none.
    std::optional<mat4> alignment() const;
    /// The tree with its likeliest glass made clear. A mesh that may hold a frame too gets a pane in front of
    /// it or, if none may be added, becomes only half clear.
    MeshTree cleared(bool mayAddPane) const;

private:
    /// A triangle, in the entity's space.
    struct Face {
        std::array<vec3, 3> corners;
        vec3 normal;
        float area;
        size_t part;
        size_t firstIndex;

        Plane plane() const { return Plane::through(corners[0], normal); }
        bool liesIn(const Plane& plane) const;
    };
    /// One material of one node.
    struct Part {
        size_t node;
        Primitive primitive;
    };

    float clearArea(const Face& face) const;
    const Face* firstHit(const Ray& ray, std::optional<size_t> node = std::nullopt) const;
    const Face* faceAtMiddle(std::optional<size_t> node) const;
    bool isOnePane(const Face& front) const;
    Node paneOn(const Face& front) const;

    MeshTree tree_;
    std::vector<Part> parts_;
    std::vector<Face> faces_;
    Box bounds_;
    bool known_ = true;
};

} // namespace tarn
