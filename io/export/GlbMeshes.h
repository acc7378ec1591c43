#pragma once

#include "io/export/GlbWriter.h"
#include "model/scene/Scene.h"

namespace tarn {

/// Turns what a level draws into glTF's meshes, with the materials that come nearest to Tarn's picture. Each
/// gives a mesh's index, or nothing if there is nothing to draw.
class GlbMeshes {
public:
    GlbMeshes(GlbWriter& writer, const Scene& scene) : writer_(writer), scene_(scene) {}

    /// The parts are taken to be in one space, whatever their own matrices say.
    std::optional<size_t> of(const Prefab& parts, const SceneObject& object, const std::string& name);
    /// Its tiles, its image or its water, without its offset.
    std::optional<size_t> ofLayer(int index);

private:
    using Json = GlbWriter::Json;

    Json materialOf(Material material, const LayerLook& layer, bool isUnlit);
    Json materialOf(const Surface& surface, const SceneObject& object);
    Json cutoutMaterialOf(const ImagePtr& image, vec4 color, const LayerLook& layer, bool isUnlit);
    const std::shared_ptr<const Geometry>& withLinearColors(const std::shared_ptr<const Geometry>& geometry);
    void addTiles(Json& primitives, int index);
    void addImage(Json& primitives, int index);
    void addWater(Json& primitives, int index);
    std::optional<size_t> finish(Json primitives, const std::string& name);

    GlbWriter& writer_;
    const Scene& scene_;
    std::map<std::shared_ptr<const Geometry>, std::shared_ptr<const Geometry>> linear_;
    std::map<ImagePtr, bool> hasPartialAlpha_;
    /// A mirror's colour and its metal, by its texture.
    std::map<ImagePtr, std::pair<ImagePtr, ImagePtr>> mirrorMaps_;
};

/// Tarn's colours are sRGB, as its textures are. glTF's factors are linear.
vec4 linearColor(vec4 color);

} // namespace tarn
