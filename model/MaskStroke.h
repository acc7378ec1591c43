#pragma once

#include "model/Map.h"

namespace tarn {

struct Brush {
    float size = 3;        ///< The diameter, in metres.
    float hardness = 0.5F; ///< The share of the radius that is at full strength.
    float strength = 1;
    bool erases = false;
};

/// A point of a stroke, on the ground.
struct StrokePoint {
    vec2 position{0};
    float pressure = 1; ///< Scales the brush's strength, and its size from a quarter up.
};

enum class MaskShape { Ellipse, Rectangle };

/// One stroke on a reflection layer's mask. Going over a place twice in a stroke is no stronger than once. The
/// mask grows to hold what is painted, up to the limit on image size.
class MaskStroke {
public:
    /// The layer must have a mask.
    MaskStroke(Layer layer, const MapSettings& settings, const Brush& brush);

    /// From now on, what falls outside the mask is left out.
    void stopGrowing() { grows_ = false; }

    void line(StrokePoint from, StrokePoint to);
    /// Fills the shape within two opposite corners. Its edge is soft by the brush's hardness.
    void shape(MaskShape kind, vec2 corner, vec2 opposite);

    /// The layer with the stroke so far.
    Layer layer() const;
    /// Whether some of the stroke was left out because the mask could grow no more.
    bool reachedLimit() const { return reachedLimit_; }

private:
    void growToHold(vec2 low, vec2 high);
    template <class Coverage>
    void paint(vec2 low, vec2 high, const Coverage& coverage);
    float softened(float inside, float radius) const;

    Layer layer_;
    Brush brush_;
    vec2 texel_;
    Mask before_;
    Mask mask_;
    bool grows_ = true;
    bool changed_ = false;
    bool reachedLimit_ = false;
};

/// The layer with a new mask of one value that covers an area of ground, at one texel to an art pixel.
Layer withPlainMask(Layer layer, const MapSettings& settings, vec2 low, vec2 high, std::uint8_t value);

} // namespace tarn
