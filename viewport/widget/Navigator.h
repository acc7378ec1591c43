#pragma once

#include "model/scene/Scene.h"
#include "viewport/tools/Lens.h"

namespace tarn {

/// The editor's own pair of cameras, one of each projection, and the ways to move them.
class Navigator {
public:
    /// Starts from the map's cameras, or frames the map.
    void reset(const Scene& scene, ivec2 size);

    const Camera& camera() const { return perspective_ ? eye_ : plan_; }
    const Camera& cameraOf(Projection projection) const {
        return projection == Projection::Perspective ? eye_ : plan_;
    }
    void setCamera(const Camera& camera);
    /// Whether the one with no perspective is the plan, or the 2D camera.
    void setOverhead(bool overhead) { plan_.overhead = overhead; }
    void setProjection(Projection projection, float pixelsPerUnit, ivec2 size);

    /// Slides the view so that what is as far away as the anchor follows the pointer.
    void pan(const Lens& lens, QPointF by, vec3 anchor);
    /// In 2D, by whole steps about a point of the widget.
    void zoomBy(const Lens& lens, int steps, QPointF about);
    void zoomTo(const Lens& lens, float zoom, QPointF about);
    /// In perspective, part of the way to the anchor for each step.
    void dolly(float steps, vec3 anchor);
    void look(QPointF by);
    void orbit(QPointF by, vec3 anchor);
    /// In metres: right, up, and back along the view.
    void fly(vec3 by);

private:
    Camera plan_;
    Camera eye_{.projection = Projection::Perspective};
    bool perspective_ = false;
    bool otherIsPlaced_ = false;
};

} // namespace tarn
