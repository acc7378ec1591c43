#include "io/emergence/Materials.h"

#include "io/emergence/Names.h"
#include "model/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn::emergence {
namespace {

/// A tongue of fire on the part of the image that the triangles show, which is one frame of a lost sheet.
ImagePtr standInFlame(const Geometry& geometry) {
    Box shown;
    for (const Vertex& vertex : geometry.vertices) {
        shown.add(vec3(vertex.uv, 0));
    }
    const vec2 extent = glm::clamp(vec2(shown.size()), 0.125F, 1.0F);
    Image image(ivec2(64.0F / extent));
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const vec2 at = glm::fract((vec2(x, y) + 0.5F) / vec2(image.size) - vec2(shown.min)) / extent;
            const float fromTip = glm::clamp((at.y - 0.25F) / 0.75F, 0.0F, 1.0F);
            const float halfWidth = 0.85F * fromTip * std::sqrt(1 - fromTip);
            const float heat = glm::clamp((halfWidth - std::abs(at.x - 0.5F)) * 4, 0.0F, 1.0F);
            image.at({x, y}) = colorOf({1, 0.3F + 0.55F * heat, 0.05F + 0.35F * heat * heat, heat * 3});
        }
    }
    return std::make_shared<const Image>(std::move(image));
}

} // namespace

AlphaMode alphaModeOf(const Image& image) {
    size_t clear = 0;
    size_t partial = 0;
    for (const Color& pixel : image.pixels) {
        clear += pixel.a < 32 ? 1 : 0;
        partial += pixel.a >= 32 && pixel.a < 224 ? 1 : 0;
    }
    return partial > image.pixels.size() / 8 ? AlphaMode::Blend
           : clear > 0                       ? AlphaMode::Cutout
                                             : AlphaMode::Opaque;
}

bool isFlame(const Path& file) {
    return lowerAscii(file.stem()).find("flame") != std::string::npos;
}

bool isBlankTexture(std::string_view name) {
    return name.empty() || lowerAscii(name) == whiteTexture;
}

Materials::Materials(Reader& reader, const FileSource& source, Model& model)
    : reader_(reader), source_(source), model_(model), elements_(reader.numbered("material")) {}

const Materials::Texture& Materials::textureOf(std::string_view name) {
    const auto [entry, isNew] = textures_.try_emplace(lowerAscii(name));
    Texture& texture = entry->second;
    if (!isNew) {
        return texture;
    }
    texture.file = textureNamed(name, reader_.file());
    if (const Loaded<Image> image = source_.readImage(texture.file)) {
        texture.image = *image;
        texture.alpha = alphaModeOf(**image);
        model_.files.push_back(texture.file);
    } else {
        model_.faults.push_back(fmt::format("cannot use its texture {}: {}", name, image.error().cause));
    }
    return texture;
}

Material Materials::of(const Element& group, Geometry& geometry) {
    const size_t id = reader_.whole(group, "material", 0, elements_.size(), 0);
    if (id == 0) {
        return {};
    }
    const Element& element = *elements_[id - 1];
    Material material{.color = glm::clamp(reader_.numbers<4>(element, "diffuse", vec4(1)), 0.0F, 1.0F)};
    if (const std::string_view name = textOf(element, "tex0"); !isBlankTexture(name)) {
        const Texture& texture = textureOf(name);
        material.texture = texture.image ? texture.image : placeholderImage();
        material.alpha = texture.alpha;
        if (isFlame(texture.file) && (!texture.image || texture.alpha != AlphaMode::Opaque)) {
            material.texture = texture.image ? texture.image : standInFlame(geometry);
            material.alpha = AlphaMode::Blend;
            // The engine's flames shine by a shader. Facing down to their own light makes both sides bright.
            for (Vertex& vertex : geometry.vertices) {
                vertex.normal = {0, -1, 0};
            }
        }
    }
    if (material.color.a > 0 && material.color.a < 1) {
        material.alpha = AlphaMode::Blend;
    }
    return material;
}

} // namespace tarn::emergence
