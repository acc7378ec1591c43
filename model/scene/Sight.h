#pragma once

#include "model/Map.h"

#include <span>

namespace tarn {

/// What a camera sees, directly or by way of mirrors and water. Pixels count from the top left.
class Sight {
public:
    Sight(const Camera& camera, float pixelsPerUnit, ivec2 size);

    /// What is seen in a plane that reflects, within a rectangle of the picture. Only what is in front of the
    /// plane shows.
    Sight reflectedIn(const Plane& plane, const PixelRect& rect) const;
    /// What is above a height, pressed flat onto it.
    Sight flattenedOnto(float height, const PixelRect& rect) const;
    /// The 2D camera's picture, turned over about the row that a point is in.
    Sight flippedAbout(vec3 point, const PixelRect& rect) const;
    Sight narrowedTo(const PixelRect& rect) const;
    /// What is seen of things that are drawn this far from where they are.
    Sight shiftedBy(vec3 shift) const;

    /// The place of the 2D camera, if parallax moves layers in it.
    const std::optional<vec2>& parallaxCentre() const { return parallaxCentre_; }

    const mat4& viewProjection() const { return viewProjection_; }
    ivec2 size() const { return size_; }
    const PixelRect& rect() const { return rect_; }
    /// Whether it has bounced an odd number of times, so that fronts wind the other way.
    bool isFlipped() const { return flipped_; }
    const std::optional<Plane>& clipPlane() const { return clipPlane_; }

    bool isPerspective() const { return eye_.w != 0; }
    /// Whether it looks straight down, with no perspective.
    bool isOverhead() const { return eye_ == vec4(0, 1, 0, 0); }
    /// The 2D camera has none: its eye is infinitely far away.
    std::optional<vec3> eye() const { return isPerspective() ? std::optional(vec3(eye_)) : std::nullopt; }
    /// Not of unit length.
    vec3 towardsEye(vec3 from) const { return vec3(eye_) - from * eye_.w; }
    bool isInFrontOf(const Plane& plane) const { return glm::dot(vec4(plane.normal, plane.offset), eye_) > 0; }
    /// Grows with the distance from the eye.
    float remoteness(vec3 point) const;
    /// Where the point appears to be, after each reflection.
    vec3 apparent(vec3 point) const { return transformPoint(reflection_, point); }
    /// How far ahead the point is: along the view's axis or, in the 2D camera, up the ground.
    float depth(vec3 point) const { return depth_.distance(point); }

    /// False only if the box is wholly out of sight.
    bool maySee(const Box& box) const;
    Polygon visiblePart(Polygon polygon) const;
    std::optional<std::array<vec3, 2>> visiblePart(vec3 from, vec3 to) const;
    /// The pixels that the points span, which must be in sight.
    PixelRect cover(std::span<const vec3> points) const;
    /// The pixels that a box spans, placed by a matrix. Empty exactly when it is out of sight.
    PixelRect cover(const Box& box, const mat4& world) const;

    /// Nothing for a point behind the eye.
    std::optional<vec2> project(vec3 point) const;
    Ray rayThrough(vec2 pixel) const;
    /// The length in metres, across the view, that one pixel has at a point.
    float metresPerPixel(vec3 point) const;
    /// A square of a level plane that holds all of it that is in sight.
    Polygon groundAround(float height) const;

private:
    void findPlanes();

    mat4 viewProjection_{1};
    mat4 reflection_{1};
    glm::dmat4 unprojection_{1};
    vec4 eye_{0}; ///< A point or, with w = 0, a direction.
    Plane depth_;
    ivec2 size_;
    PixelRect rect_;
    bool flipped_ = false;
    std::optional<Plane> clipPlane_;
    std::optional<vec2> parallaxCentre_;
    std::vector<Plane> planes_;
};

} // namespace tarn
