#include "io/export/GlbMeshes.h"

#include <glm/gtc/color_space.hpp>

namespace tarn {
namespace {

void addQuad(Geometry& geometry, const SpriteQuad& quad, const Cutout& shown) {
    const vec2 low = vec2(shown.texels.start()) / vec2(shown.image->size);
    const vec2 high = vec2(shown.texels.end()) / vec2(shown.image->size);
    const std::array<vec2, 4> uvs{low, {low.x, high.y}, high, {high.x, low.y}};
    // A flipped tile still faces up, or south.
    const vec3 front = glm::normalize(glm::cross(glm::normalize(quad.down), glm::normalize(quad.right)));
    const bool isTurned = front.y + front.z < 0;
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (size_t i = 0; i < uvs.size(); ++i) {
        const size_t corner = isTurned ? 3 - i : i;
        geometry.add({quad.corners()[corner], isTurned ? -front : front, uvs[corner]});
    }
    geometry.indices.insert(geometry.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

std::shared_ptr<const Geometry> sheetOver(const Box& ground, const ImagePtr& image) {
    auto sheet = std::make_shared<Geometry>();
    addQuad(*sheet, {{}, ground.min, {ground.size().x, 0, 0}, {0, 0, ground.size().z}}, {image, image->rect()});
    return sheet;
}

template <class Change>
ImagePtr repainted(Image image, const Change& change) {
    std::ranges::transform(image.pixels, image.pixels.begin(), change);
    return std::make_shared<const Image>(std::move(image));
}

/// Glass is smooth white metal, and the frame is as it was.
std::pair<ImagePtr, ImagePtr> colorAndMetalOf(const Image& mirror) {
    const auto overWhite = [](Color texel) {
        const auto mixed = [&](int channel) {
            return static_cast<std::uint8_t>(255 - (255 - channel) * texel.a / 255);
        };
        return Color{mixed(texel.r), mixed(texel.g), mixed(texel.b)};
    };
    // Green is roughness, and blue is metal.
    return {repainted(mirror, overWhite), repainted(mirror, [](Color texel) {
                return Color{0, texel.a, static_cast<std::uint8_t>(255 - texel.a)};
            })};
}

} // namespace

vec4 linearColor(vec4 color) {
    return glm::convertSRGBToLinear(glm::clamp(color, 0.0F, 1.0F));
}

GlbMeshes::Json GlbMeshes::materialOf(Material material, const LayerLook& layer, bool isUnlit) {
    material.color = linearColor(material.color * layer.tint * vec4(1, 1, 1, layer.opacity));
    material.alpha = layer.opacity * layer.tint.a < 1 ? AlphaMode::Blend : material.alpha;
    Json entry = writer_.describe(material);
    if (isUnlit) {
        writer_.extension(entry, "KHR_materials_unlit");
    }
    return entry;
}

GlbMeshes::Json GlbMeshes::materialOf(const Surface& surface, const SceneObject& object) {
    const LayerLook& layer = scene_.look(scene_.layerIndex(object.layer));
    Material material = surface.material;
    const float solidity = material.color.a;
    if (!object.reflective) {
        material.alpha = object.transparent || (object.refractive && (solidity < 1 || material.texture))
                             ? AlphaMode::Blend
                             : material.alpha;
        material.color.a = material.alpha == AlphaMode::Opaque ? 1 : solidity;
        return materialOf(material, layer, object.shading == Shading::Unlit);
    }
    ImagePtr metal;
    if (material.texture) {
        auto& maps = mirrorMaps_[material.texture];
        std::tie(material.texture, metal) = maps = maps.first ? maps : colorAndMetalOf(*material.texture);
    }
    material.alpha = AlphaMode::Opaque;
    material.color = vec4(glm::mix(vec3(1), vec3(material.color), solidity), 1);
    Json entry = materialOf(material, layer, false);
    Json& finish = entry["pbrMetallicRoughness"];
    finish.update({{"metallicFactor", metal ? 1 : 1 - solidity}, {"roughnessFactor", solidity}});
    if (metal) {
        finish["metallicRoughnessTexture"]["index"] = writer_.textureOf(metal, material.sampling);
    }
    return entry;
}

GlbMeshes::Json GlbMeshes::cutoutMaterialOf(const ImagePtr& image, vec4 color, const LayerLook& layer,
                                            bool isUnlit) {
    const auto [partial, isNew] = hasPartialAlpha_.try_emplace(image);
    if (isNew) {
        partial->second = std::ranges::any_of(image->pixels, [](Color texel) { return texel.a % 255 != 0; });
    }
    // A cut-out needs no sorting, which most engines do by whole meshes.
    return materialOf({.color = color,
                       .texture = image,
                       .sampling = {Wrap::Clamp, Wrap::Clamp, scene_.map().settings.filter == Filter::Nearest},
                       .alpha = partial->second || color.a < 1 ? AlphaMode::Blend : AlphaMode::Cutout,
                       .doubleSided = true},
                      layer, isUnlit);
}

const std::shared_ptr<const Geometry>&
GlbMeshes::withLinearColors(const std::shared_ptr<const Geometry>& geometry) {
    const auto [known, isNew] = linear_.try_emplace(geometry, geometry);
    if (isNew &&
        std::ranges::any_of(geometry->vertices, [](const Vertex& vertex) { return vertex.color != Color(); })) {
        const auto copy = std::make_shared<Geometry>(*geometry);
        for (Vertex& vertex : copy->vertices) {
            const vec4 bytes = linearColor(vertex.color.rgba()) * 255.0F + 0.5F;
            vertex.color = {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g),
                            static_cast<std::uint8_t>(bytes.b), vertex.color.a};
        }
        known->second = copy;
    }
    return known->second;
}

std::optional<size_t> GlbMeshes::finish(Json primitives, const std::string& name) {
    return primitives.empty() ? std::nullopt
                              : std::optional(writer_.share(
                                    "meshes", {{"name", name}, {"primitives", std::move(primitives)}}));
}

std::optional<size_t> GlbMeshes::of(const Prefab& parts, const SceneObject& object, const std::string& name) {
    Json primitives;
    for (const Surface& surface : parts.surfaces) {
        primitives.push_back(
            writer_.primitiveOf(withLinearColors(surface.geometry), materialOf(surface, object)));
    }
    for (SpritePart sprite : parts.sprites) {
        if (const Cutout& shown = sprite.still(); !shown.texels.empty()) {
            sprite.local = mat4(1);
            const auto quad = std::make_shared<Geometry>();
            addQuad(*quad, placeSprite(sprite, mat4(1), std::nullopt), shown);
            primitives.push_back(writer_.primitiveOf(
                quad, cutoutMaterialOf(shown.image, sprite.color, scene_.look(scene_.layerIndex(object.layer)),
                                       object.shading == Shading::Unlit)));
        }
    }
    return finish(std::move(primitives), name);
}

void GlbMeshes::addTiles(Json& primitives, int index) {
    const Layer& layer = scene_.map().layers[index];
    for (const PixelRect& region : layer.tiles.regions()) {
        std::vector<std::pair<ImagePtr, std::shared_ptr<Geometry>>> sheets;
        layer.tiles.forEachTile(region, [&](ivec2 at, Cell cell) {
            const TileArt& art = scene_.tileArts()->of(cell);
            const auto& [shown, whole] = art.flipbook.at(0);
            if (shown.texels.empty()) {
                return;
            }
            auto sheet = std::ranges::find(sheets, shown.image, [](const auto& entry) { return entry.first; });
            sheet = sheet != sheets.end() ? sheet
                                          : sheets.emplace(sheet, shown.image, std::make_shared<Geometry>());
            addQuad(*sheet->second,
                    placeTile(art, {art, whole.size, cell, at, layer.cellSize}, shown, at, layer.cellSize,
                              scene_.map().settings.pixelsPerUnit),
                    shown);
        });
        for (const auto& [image, quads] : sheets) {
            primitives.push_back(
                writer_.primitiveOf(quads, cutoutMaterialOf(image, vec4(1), scene_.look(index), false)));
        }
    }
}

void GlbMeshes::addImage(Json& primitives, int index) {
    const Layer& layer = scene_.map().layers[index];
    const ImagePtr keyed = scene_.assets().keyedImage(layer.image, layer.colorKey);
    const ImagePtr image = keyed ? keyed : placeholderImage();
    primitives.push_back(
        writer_.primitiveOf(sheetOver(scene_.groundOfLayer(index).movedBy(-scene_.look(index).shift), image),
                            cutoutMaterialOf(image, vec4(1), scene_.look(index), false)));
}

/// Polished metal, as see-through as the reflection is weak.
void GlbMeshes::addWater(Json& primitives, int index) {
    const Layer& layer = scene_.map().layers[index];
    const Box ground = layer.mask ? Box{onLevel(layer.origin),
                                        onLevel(layer.origin + maskExtent(layer, scene_.map().settings))}
                                  : scene_.bounds();
    if (layer.waterline || !glm::all(glm::greaterThan(groundOf(ground.size()), vec2(0))) ||
        (layer.mask && layer.mask->painted().empty())) {
        return;
    }
    Image alpha(layer.mask ? layer.mask->size() : ivec2(1), Color());
    if (layer.mask) {
        std::ranges::transform(layer.mask->texels(), alpha.pixels.begin(),
                               [](std::uint8_t wet) { return Color{.a = wet}; });
    }
    const auto image = std::make_shared<const Image>(std::move(alpha));
    Json material = writer_.describe({.color = {1, 1, 1, layer.reflectivity * scene_.look(index).opacity},
                                      .texture = image,
                                      .sampling = {Wrap::Clamp, Wrap::Clamp},
                                      .alpha = AlphaMode::Blend});
    material["pbrMetallicRoughness"].update({{"metallicFactor", 1}, {"roughnessFactor", 0}});
    const vec3 corner = onLevel(groundOf(ground.min), layer.elevation) - scene_.look(index).shift;
    primitives.push_back(
        writer_.primitiveOf(sheetOver({corner, corner + ground.size()}, image), std::move(material)));
}

std::optional<size_t> GlbMeshes::ofLayer(int index) {
    const Layer& layer = scene_.map().layers[index];
    Json primitives;
    if (layer.kind == LayerKind::Tiles) {
        addTiles(primitives, index);
    } else if (layer.kind == LayerKind::Image && !layer.image.empty()) {
        addImage(primitives, index);
    } else if (layer.kind == LayerKind::Reflection) {
        addWater(primitives, index);
    }
    return finish(std::move(primitives), layer.name);
}

} // namespace tarn
