#pragma once

#include "model/Mask.h"
#include "model/Property.h"
#include "model/tiles/TileGrid.h"

namespace tarn {

/// Names a layer while its map is open. It is not saved.
using LayerId = int;

enum class LayerKind { Objects, Reflection, Shadow, Tiles, Image, Group };
enum class LayerSort { Depth, File };
enum class Blend { Normal, Add, Multiply };
enum class ShadowSource { Sun, Lights };
/// Which of two flat tiles that overlap is on top: the later, going this way along and then across the rows.
enum class TileOrder { RightDown, RightUp, LeftDown, LeftUp };

/// A value for a uniform that a layer's shaders declare.
struct Uniform {
    std::string name;
    vec4 value{0};
    int count = 1; ///< How many of those numbers are written.
    Source source;
};

struct Layer {
    LayerId id = 0;
    std::string name;
    LayerKind kind = LayerKind::Objects;
    std::optional<LayerId> parent; ///< The group that holds it.
    std::string className;

    // A group hands these down.
    bool visible = true;
    bool locked = false;
    float opacity = 1;
    Color tint;
    Blend blend = Blend::Normal;
    vec2 shift{0}; ///< In metres along x and z.
    vec2 parallax{1};

    LayerSort sort = LayerSort::Depth;
    bool sortsTogether = false; ///< For a group.

    ivec2 cellSize{16}; ///< In art pixels.
    TileOrder tileOrder = TileOrder::RightDown;
    TileGrid tiles;

    Path image;
    std::optional<Color> colorKey;
    bool repeatsX = false;
    bool repeatsZ = false;
    bool takesLights = true; ///< For its tiles or its image.

    Path maskFile; ///< Where the mask was read from. Saving decides where it goes.
    vec2 origin{0};
    std::optional<vec2> size;
    std::shared_ptr<const Mask> mask;
    std::string maskError; ///< Why maskFile could not be read.

    float elevation = 0;
    float reflectivity = 0.7F;
    std::optional<float> waterline;
    Color waterColor{0, 0, 0, 0};
    float ripple = 0;
    float rippleLength = 1;
    float rippleSpeed = 0.5F;

    ShadowSource shadowSource = ShadowSource::Sun;
    vec2 shadowOffset{0.5F, -0.4F};
    Color shadowColor{0, 0, 0};

    Path effect;
    Path effectVertex;
    Path composite;
    std::vector<Uniform> uniforms;

    Properties properties;
    Source source;

    /// Water, and any other layer that was given a mask for its shaders.
    bool takesMaskPaint() const { return kind == LayerKind::Reflection || mask || !maskError.empty(); }
    /// Water and shadows: a sheet that shows an image of other layers.
    bool isFlat() const { return kind == LayerKind::Reflection || kind == LayerKind::Shadow; }
};

} // namespace tarn
