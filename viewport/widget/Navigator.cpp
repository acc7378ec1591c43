#include "viewport/widget/Navigator.h"

#include "model/scene/Framing.h"

namespace tarn {
namespace {

/// Whole above 1, so that art pixels stay even.
constexpr std::array zooms{1.0F / 256, 1.0F / 128, 1.0F / 64, 1.0F / 32, 1.0F / 16, 0.125F, 0.25F,
                           0.5F,       0.75F,      1.0F,      2.0F,      3.0F,      4.0F,   6.0F,
                           8.0F,       12.0F,      16.0F,     24.0F,     32.0F,     48.0F,  64.0F};

} // namespace

void Navigator::reset(const Scene& scene, ivec2 size) {
    *this = {};
    const std::vector<Camera>& cameras = scene.map().cameras;
    const Camera first = defaultCamera(scene, size);
    const auto other =
        std::ranges::find_if(cameras, [&](const Camera& one) { return one.projection != first.projection; });
    if (other != cameras.end()) {
        setCamera(*other);
    }
    setCamera(first);
    otherIsPlaced_ = other != cameras.end();
}

void Navigator::setCamera(const Camera& camera) {
    const bool perspective = camera.projection == Projection::Perspective;
    otherIsPlaced_ = otherIsPlaced_ || perspective != perspective_;
    perspective_ = perspective;
    Camera& kept = perspective_ ? eye_ : plan_;
    kept = camera;
    kept.parallax = true; // One that frames the whole map comes without it.
}

void Navigator::setProjection(Projection projection, float pixelsPerUnit, ivec2 size) {
    if (projection == camera().projection) {
        return;
    }
    Camera other = perspective_ ? plan_ : eye_;
    if (!otherIsPlaced_) { // It starts on the ground that is in view.
        const vec3 ahead = eye_.position - rotationMatrix(eye_.rotation)[2] * 8.0F;
        const vec3 centre = perspective_ ? ahead : plan_.position;
        const vec2 half = perspective_ ? vec2(10) : vec2(size) / (pixelsPerUnit * plan_.zoom * 2.5F);
        other.rotation = {perspective_ ? 0 : -35, 0, 0};
        other = framing(other,
                        {{centre.x - half.x, 0, centre.z - half.y}, {centre.x + half.x, 0, centre.z + half.y}},
                        pixelsPerUnit, size);
    }
    setCamera(other);
}

void Navigator::pan(const Lens& lens, QPointF by, vec3 anchor) {
    const vec2 metres = vec2(by.x(), by.y()) * lens.metresPerPoint(anchor);
    if (perspective_) {
        eye_.position += rotationMatrix(eye_.rotation) * vec3(-metres.x, metres.y, 0);
    } else { // By whole pixels, so that art does not shimmer.
        plan_.position =
            roundTo(plan_.position - vec3(metres.x, 0, metres.y), lens.sight.metresPerPixel(anchor));
    }
}

void Navigator::zoomBy(const Lens& lens, int steps, QPointF about) {
    const std::ptrdiff_t from = steps > 0 ? std::ranges::upper_bound(zooms, plan_.zoom) - zooms.begin() - 1
                                          : std::ranges::lower_bound(zooms, plan_.zoom) - zooms.begin();
    zoomTo(lens, zooms[std::clamp<std::ptrdiff_t>(from + steps, 0, zooms.size() - 1)], about);
}

void Navigator::zoomTo(const Lens& lens, float zoom, QPointF about) {
    const vec2 offset = lens.toPixel(about) - vec2(lens.sight.size() / 2);
    const float before = lens.sight.metresPerPixel(plan_.position);
    const float after = before * plan_.zoom / zoom;
    plan_.position = roundTo(plan_.position + vec3(offset.x, 0, offset.y) * (before - after), after);
    plan_.zoom = zoom;
}

void Navigator::dolly(float steps, vec3 anchor) {
    // It keeps a least pace, so that it can pass through a wall.
    const float distance = glm::distance(anchor, eye_.position);
    eye_.position +=
        (anchor - eye_.position) / distance * std::max(distance, 1.0F) * (1 - std::pow(0.85F, steps));
}

void Navigator::look(QPointF by) {
    eye_.rotation = lookedBy(eye_.rotation, by);
}

void Navigator::orbit(QPointF by, vec3 anchor) {
    const vec3 offset = (eye_.position - anchor) * rotationMatrix(eye_.rotation);
    look(by * 1.5);
    eye_.position = anchor + rotationMatrix(eye_.rotation) * offset;
}

void Navigator::fly(vec3 by) {
    eye_.position += rotationMatrix(eye_.rotation) * vec3(by.x, 0, by.z) + vec3(0, by.y, 0);
}

} // namespace tarn
