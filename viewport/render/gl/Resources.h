#pragma once

#include "model/scene/Scene.h"
#include "viewport/render/LightGrid.h"
#include "viewport/render/gl/Programs.h"

namespace tarn::gl {

/// Feeds the bound mesh its instances from the bound array buffer: columns of four floats, and then of four
/// whole numbers.
void feedInstances(size_t stride, int first, int floatColumns, int wholeColumns);

/// The scene's meshes, textures, masks and lights on the GPU. Each is sent when it is first drawn or has
/// changed.
class Resources {
public:
    Resources();

    /// Frees what the scene no longer has, and sends its lights if they changed.
    void beginFrame(const Scene& scene, const LightGrid& lights);

    /// Binds its vertex array.
    void bind(const std::shared_ptr<const Geometry>& geometry);
    void bind(const ImagePtr& texture, Sampling sampling, bool mipmapped, Unit unit = SurfaceUnit);
    /// The layer must have a mask.
    void bindMask(const Layer& layer) { send(layer.mask, masks_[layer.id]); }
    /// The entity must have one.
    void bindTarnish(const tarn::Object& mirror) { send(mirror.entity()->tarnish, tarnishes_[mirror.id]); }
    /// One that reads 0 outside its ground or, if the layer has none, 1 everywhere.
    void bindMaskForShader(const Layer& layer);

    bool hasLights() const { return hasLights_; }
    void bindLights(const Program& program) const;

private:
    struct MeshBuffers {
        std::weak_ptr<const Geometry> source;
        VertexArray array;
        Buffer vertices;
        Buffer indices;
    };

    struct ImageTexture {
        std::weak_ptr<const Image> source;
        Texture texture;
    };

    struct MaskTexture {
        std::shared_ptr<const Mask> source;
        Texture texture;
    };

    struct BufferTexture {
        Buffer buffer;
        Texture texture;
    };

    /// And binds it.
    static void send(const std::shared_ptr<const Mask>& source, MaskTexture& held);
    void sendLights(const LightGrid& grid);
    GLuint samplerFor(Sampling sampling, bool mipmapped);

    std::unordered_map<const Geometry*, MeshBuffers> meshes_;
    std::unordered_map<const Image*, ImageTexture> textures_;
    std::map<std::pair<Sampling, bool>, Sampler> samplers_;
    std::unordered_map<LayerId, MaskTexture> masks_;

    std::unordered_map<ObjectId, MaskTexture> tarnishes_;
    Texture fullMask_;
    Sampler zeroOutside_;
    std::uint64_t lightsRevision_ = 0;
    bool hasLights_ = false;
    vec3 gridPlace_{0};
    ivec2 gridSize_{0};
    BufferTexture lightLists_;
    BufferTexture lights_;
};

} // namespace tarn::gl
