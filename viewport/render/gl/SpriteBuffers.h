#pragma once

#include "viewport/render/FramePlan.h"
#include "viewport/render/gl/SpriteAtlas.h"

namespace tarn::gl {

/// A frame's sprites on the GPU, as quads in the world.
class SpriteBuffers {
public:
    SpriteBuffers();

    void send(const FramePlan& plan, Filter filter);
    /// With the program in use. Returns how many calls it took: one for each run from one page of the atlas.
    int draw(const DrawSprites& step);

private:
    struct Corner {
        vec3 position;
        vec2 uv;
        vec4 tint;
    };

    /// What effect shaders read. Each corner repeats it, since instancing a quad is slow in a software
    /// rasteriser.
    struct Instance {
        vec3 topLeft;
        vec3 right;
        vec3 down;
        vec4 uvwh;
        vec4 color;
        vec3 light;
    };

    SpriteAtlas atlas_;
    VertexArray plainArray_;
    VertexArray effectArray_;
    Buffer cornerBuffer_;
    Buffer instanceBuffer_;
    Buffer indices_;
    size_t capacity_ = 0;
    std::vector<Corner> corners_;
    std::vector<Instance> instances_;
    /// For each sprite, its page, and its place in the buffer that holds it.
    std::vector<std::pair<int, int>> places_;
};

} // namespace tarn::gl
