#include "model/scene/Sight.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace tarn {
namespace {

using glm::dmat4;
using glm::dvec2;
using glm::dvec3;
using glm::dvec4;

constexpr double nearest = 0.05;
constexpr double farthest = 2000;

dmat4 obliqueMatrix(const Camera& camera, double pixelsPerUnit, ivec2 size) {
    // The nudge makes an edge that falls on a pixel's centre round down, on every driver.
    const dvec2 centre = dvec2(size / 2) - 1.0 / 128;
    const dvec2 perMetre = 2 * pixelsPerUnit * camera.zoom / dvec2(size);
    const dvec2 shift = 2.0 * centre / dvec2(size) - 1.0 - perMetre * dvec2(groundOf(camera.position));
    // Along a line of sight, nearer is higher. Height makes a depth that needs no more range when zoomed out.
    const double highest = std::max(512.0, 32768 / pixelsPerUnit);
    if (camera.overhead) {
        return glm::transpose(dmat4(perMetre.x, 0, 0, shift.x,                           //
                                    0, 0, -perMetre.y, -shift.y,                         //
                                    0, -1 / highest, 0, camera.position.y / highest - 1, //
                                    0, 0, 0, 1));
    }
    return glm::transpose(dmat4(perMetre.x, 0, 0, shift.x,            //
                                0, perMetre.y, -perMetre.y, -shift.y, //
                                0, -1 / highest, 0, 0,                //
                                0, 0, 0, 1));
}

dmat4 perspectiveMatrix(const Camera& camera, ivec2 size) {
    const dmat4 view =
        glm::translate(dmat4(glm::transpose(rotationMatrix(camera.rotation))), -dvec3(camera.position));
    return glm::perspective<double>(glm::radians(camera.fov), static_cast<double>(size.x) / size.y, nearest,
                                    farthest) *
           view;
}

} // namespace

Sight::Sight(const Camera& camera, float pixelsPerUnit, ivec2 size) : size_(size), rect_{0, 0, size.x, size.y} {
    const bool perspective = camera.projection == Projection::Perspective;
    const dmat4 matrix =
        perspective ? perspectiveMatrix(camera, size) : obliqueMatrix(camera, pixelsPerUnit, size);
    viewProjection_ = matrix;
    unprojection_ = glm::inverse(matrix);
    eye_ = perspective ? vec4(camera.position, 1) : vec4(0, 1, 1, 0);
    depth_ =
        perspective ? Plane::through(camera.position, -rotationMatrix(camera.rotation)[2]) : Plane{{0, 0, -1}};
    if (!perspective && camera.overhead) {
        eye_.z = 0;
        depth_ = Plane::level(0).flipped();
    } else if (!perspective && camera.parallax) {
        parallaxCentre_ = groundOf(camera.position);
    }
    findPlanes();
}

Sight Sight::reflectedIn(const Plane& plane, const PixelRect& rect) const {
    const mat4 mirror = plane.reflection();
    Sight result = *this;
    result.viewProjection_ = viewProjection_ * mirror;
    result.reflection_ = reflection_ * mirror;
    result.unprojection_ = dmat4(mirror) * unprojection_;
    result.eye_ = mirror * eye_;
    const vec4 depth = vec4(depth_.normal, depth_.offset) * mirror;
    result.depth_ = {depth, depth.w};
    result.flipped_ = !flipped_;
    result.clipPlane_ = Plane{plane.normal, plane.offset - planeThickness};
    return result.narrowedTo(rect);
}

Sight Sight::flattenedOnto(float height, const PixelRect& rect) const {
    mat4 flatten(1);
    flatten[1].y = 0;
    flatten[3].y = height;
    Sight result = *this;
    result.viewProjection_ = viewProjection_ * flatten;
    result.clipPlane_ = Plane::level(height + planeThickness);
    return result.narrowedTo(rect);
}

Sight Sight::flippedAbout(vec3 point, const PixelRect& rect) const {
    mat4 flip(1);
    flip[1].y = -1;

    flip[3].y = 2 * (viewProjection_ * vec4(point, 1)).y;
    Sight result = *this;
    result.viewProjection_ = flip * viewProjection_;
    result.unprojection_ = unprojection_ * dmat4(flip);
    result.flipped_ = !flipped_;
    return result.narrowedTo(rect);
}

Sight Sight::shiftedBy(vec3 shift) const {
    if (shift == vec3(0)) {
        return *this;
    }
    Sight result = *this;
    result.viewProjection_ = glm::translate(viewProjection_, shift);
    result.reflection_ = glm::translate(reflection_, shift);
    result.unprojection_ = glm::translate(dmat4(1), -dvec3(shift)) * unprojection_;
    result.eye_ -= vec4(shift, 0) * eye_.w;
    result.depth_.offset = depth_.distance(shift);
    if (result.clipPlane_) {
        result.clipPlane_->offset = clipPlane_->distance(shift);
    }
    result.findPlanes();
    return result;
}

Sight Sight::narrowedTo(const PixelRect& rect) const {
    Sight result = *this;
    result.rect_ = rect_.intersected(rect);
    result.findPlanes();
    return result;
}

void Sight::findPlanes() {
    const mat4 rows = glm::transpose(viewProjection_);
    const vec2 low = 2.0F * vec2(rect_.start()) / vec2(size_) - 1.0F;
    const vec2 high = 2.0F * vec2(rect_.end()) / vec2(size_) - 1.0F;
    planes_.clear();
    for (const vec4 side : {rows[0] - low.x * rows[3], high.x * rows[3] - rows[0], -rows[1] - low.y * rows[3],
                            high.y * rows[3] + rows[1], rows[3] + rows[2]}) {
        planes_.push_back({side, side.w});
    }
    // In single precision the matrix's own far plane is lost in rounding.
    const vec4 farPlane =
        isPerspective() ? vec4(-depth_.normal, farthest * 0.99 - depth_.offset) : rows[3] - rows[2];
    planes_.push_back({farPlane, farPlane.w});
    if (clipPlane_) {
        planes_.push_back(*clipPlane_);
    }
}

float Sight::remoteness(vec3 point) const {
    return isPerspective() ? glm::distance(point, vec3(eye_)) : -glm::dot(point, vec3(eye_));
}

bool Sight::maySee(const Box& box) const {
    return std::ranges::all_of(planes_, [&](const Plane& plane) { return plane.reach(box) >= 0; });
}

Polygon Sight::visiblePart(Polygon polygon) const {
    for (const Plane& plane : planes_) {
        polygon = clipped(polygon, plane);
    }
    return polygon;
}

std::optional<std::array<vec3, 2>> Sight::visiblePart(vec3 from, vec3 to) const {
    for (const Plane& plane : planes_) {
        const float before = plane.distance(from);
        const float after = plane.distance(to);
        if (before < 0 && after < 0) {
            return std::nullopt;
        }
        if (before < 0 || after < 0) {
            (before < 0 ? from : to) = from + (to - from) * (before / (before - after));
        }
    }
    return std::array{from, to};
}

PixelRect Sight::cover(std::span<const vec3> points) const {
    if (points.empty()) {
        return {};
    }
    vec2 low(rect_.end());
    vec2 high(rect_.start());
    for (const vec3 point : points) {
        const vec2 pixel = glm::clamp(project(point).value_or(low), vec2(rect_.start()), vec2(rect_.end()));
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    return PixelRect::between(glm::floor(low), glm::floor(high) + 1.0F).intersected(rect_);
}

PixelRect Sight::cover(const Box& box, const mat4& world) const {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    if (box.empty() || !maySee(box.transformed(world))) {
        return {};
    }
    const std::array<vec3, 8> corners = box.corners(world);
    PixelRect result;
    for (const auto& [a, b, c, d] : faces) {
        result = result.united(cover(visiblePart({corners[a], corners[b], corners[c], corners[d]})));
    }
    return result;
}

std::optional<vec2> Sight::project(vec3 point) const {
    const vec4 clip = viewProjection_ * vec4(point, 1);
    if (clip.w < nearest / 2) {
        return std::nullopt;
    }
    return (vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * vec2(size_);
}

Ray Sight::rayThrough(vec2 pixel) const {
    const dvec2 device = 2.0 * dvec2(pixel) / dvec2(size_) - 1.0;
    const auto at = [&](double depth) {
        const dvec4 point = unprojection_ * dvec4(device.x, -device.y, depth, 1);
        return dvec3(point) / point.w;
    };
    return {at(-1), glm::normalize(at(0) - at(-1))};
}

float Sight::metresPerPixel(vec3 point) const {
    const mat4 rows = glm::transpose(viewProjection_);
    return 2 * std::abs(glm::dot(rows[3], vec4(point, 1))) / (glm::length(vec3(rows[0])) * size_.x);
}

Polygon Sight::groundAround(float height) const {
    vec3 centre(eye_);
    float reach = 2 * farthest;
    if (!isPerspective()) {
        centre = rayThrough(vec2(size_) / 2.0F).hit(Plane::level(height)).value_or(vec3(0));
        reach = 4 * metresPerPixel(centre) * (size_.x + size_.y);
    }
    const vec3 low(centre.x - reach, height, centre.z - reach);
    const vec3 high(centre.x + reach, height, centre.z + reach);
    return {low, {low.x, height, high.z}, high, {high.x, height, low.z}};
}

} // namespace tarn
