#include "viewport/render/gl/Resources.h"

namespace tarn::gl {

void feedInstances(size_t stride, int first, int floatColumns, int wholeColumns) {
    constexpr int firstLocation = 4;
    constexpr int locations = 16;
    for (int column = 0; firstLocation + column < locations; ++column) {
        if (column < floatColumns + wholeColumns) {
            attribute(firstLocation + column, 4, column < floatColumns ? GL_FLOAT : GL_UNSIGNED_INT, stride,
                      first * stride + column * sizeof(vec4), 1);
        } else {
            glDisableVertexAttribArray(firstLocation + column);
        }
    }
}

Resources::Resources() {
    constexpr std::uint8_t full = 255;
    bindTexture(MaskUnit, fullMask_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, 1, 1, 0, GL_RED, GL_UNSIGNED_BYTE, &full);
    glSamplerParameteri(zeroOutside_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(zeroOutside_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glSamplerParameteri(zeroOutside_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
}

void Resources::beginFrame(const Scene& scene, const LightGrid& lights) {
    const auto isGone = [](const auto& entry) { return entry.second.source.expired(); };
    std::erase_if(meshes_, isGone);
    std::erase_if(textures_, isGone);
    std::erase_if(masks_, [&](const auto& entry) { return !scene.map().layer(entry.first); });
    std::erase_if(tarnishes_, [&](const auto& entry) { return !scene.map().object(entry.first); });
    if (std::exchange(lightsRevision_, lights.revision) != lights.revision) {
        sendLights(lights);
    }
}

void Resources::bind(const std::shared_ptr<const Geometry>& geometry) {
    const auto [entry, isNew] = meshes_.try_emplace(geometry.get());
    MeshBuffers& mesh = entry->second;
    glBindVertexArray(mesh.array);
    if (isNew) {
        mesh.source = geometry;
        upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, geometry->indices, GL_STATIC_DRAW);
        upload(GL_ARRAY_BUFFER, mesh.vertices, geometry->vertices, GL_STATIC_DRAW);
        attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
        attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
        attribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
        attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    }
}

void Resources::bind(const ImagePtr& texture, Sampling sampling, bool mipmapped, Unit unit) {
    const auto [entry, isNew] = textures_.try_emplace(texture.get());
    bindTexture(unit, entry->second.texture);
    glBindSampler(unit, samplerFor(sampling, mipmapped));
    if (isNew) {
        entry->second.source = texture;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->size.x, texture->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture->pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

GLuint Resources::samplerFor(Sampling sampling, bool mipmapped) {
    const auto [entry, isNew] = samplers_.try_emplace({sampling, mipmapped});
    if (isNew) {
        constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        const GLint magnified = sampling.nearest ? GL_NEAREST : GL_LINEAR;
        glSamplerParameteri(entry->second, GL_TEXTURE_WRAP_S, wraps[static_cast<size_t>(sampling.u)]);
        glSamplerParameteri(entry->second, GL_TEXTURE_WRAP_T, wraps[static_cast<size_t>(sampling.v)]);
        glSamplerParameteri(entry->second, GL_TEXTURE_MAG_FILTER, magnified);
        glSamplerParameteri(entry->second, GL_TEXTURE_MIN_FILTER,
                            mipmapped ? GL_LINEAR_MIPMAP_LINEAR : magnified);
    }
    return entry->second;
}

void Resources::bindMaskForShader(const Layer& layer) {
    layer.mask ? bindMask(layer) : bindTexture(MaskUnit, fullMask_);
    glBindSampler(MaskUnit, layer.mask ? GLuint{zeroOutside_} : 0);
}

void Resources::send(const std::shared_ptr<const Mask>& source, MaskTexture& held) {
    glBindSampler(MaskUnit, 0);
    bindTexture(MaskUnit, held.texture);
    const Mask& mask = *source;
    if (held.source == source) {
        return;
    }
    const bool resized = !held.source || held.source->size() != mask.size();
    if (resized) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, mask.size().x, mask.size().y, 0, GL_RED, GL_UNSIGNED_BYTE,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    // Copies of a mask share the chunks that are alike, so their addresses tell what was painted.
    glPixelStorei(GL_UNPACK_ROW_LENGTH, Mask::chunkSide);
    mask.forEachChunk([&](ivec2 index) {
        if (resized || mask.chunk(index) != held.source->chunk(index)) {
            const PixelRect rect = mask.chunkRect(index);
            glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.y, rect.width, rect.height, GL_RED, GL_UNSIGNED_BYTE,
                            mask.texelsOf(index).data());
        }
    });
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    held.source = source;
}

void Resources::sendLights(const LightGrid& grid) {
    hasLights_ = !grid.lights.empty();
    gridPlace_ = {grid.origin, grid.cellsPerMetre};
    gridSize_ = grid.size;
    const auto fill = [](const BufferTexture& to, Unit unit, GLenum format, const auto& data) {
        upload(GL_TEXTURE_BUFFER, to.buffer, data, GL_DYNAMIC_DRAW);
        bindTexture(unit, to.texture, GL_TEXTURE_BUFFER);
        glTexBuffer(GL_TEXTURE_BUFFER, format, to.buffer);
    };
    fill(lightLists_, LightListUnit, GL_R32I, grid.lists);
    fill(lights_, LightUnit, GL_RGBA32F, grid.lights);
}

void Resources::bindLights(const Program& program) const {
    bindTexture(LightListUnit, lightLists_.texture, GL_TEXTURE_BUFFER);
    bindTexture(LightUnit, lights_.texture, GL_TEXTURE_BUFFER);
    program.set("u_grid_place", gridPlace_);
    program.set("u_grid_size", gridSize_);
}

} // namespace tarn::gl
