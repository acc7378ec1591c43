#include "viewport/render/gl/ShadowMaps.h"

#include "viewport/render/Blockers.h"

#include <algorithm>

namespace tarn::gl {
namespace {

constexpr float nearestBlocker = 0.01F; // As in shadow_map.frag.

/// Looks along one axis, with the next two across and up. Depth is 1 - nearestBlocker / the distance along it.
mat4 faceMatrix(vec3 light, int axis, float sign) {
    mat4 rows(0);
    rows[0][(axis + 1) % 3] = 1;
    rows[1][(axis + 2) % 3] = 1;
    rows[2][axis] = rows[3][axis] = sign;
    rows[2][3] = -2 * nearestBlocker;
    return glm::transpose(rows) * Transform{-light}.matrix();
}

bool mayShowOnFace(const Box& fromLight, int axis, float sign) {
    const float ahead = sign > 0 ? fromLight.max[axis] : -fromLight.min[axis];
    const vec3 aside = glm::abs(glm::clamp(vec3(0), fromLight.min, fromLight.max));
    return ahead >= std::max(aside[(axis + 1) % 3], aside[(axis + 2) % 3]);
}

} // namespace

void ShadowMaps::grow() {
    pageCount_ = slots_.pageCount();
    bindTexture(ShadowUnit, pages_, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, ShadowSlots::pageSize.x,
                 ShadowSlots::pageSize.y, pageCount_, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void ShadowMaps::draw(const Scene& scene, const SceneLight& light, Programs& programs, Resources& resources) {
    const ShadowSlots::Slot& slot = slots_.slotOf(light.surroundings);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, pages_, 0, slot.page);
    glEnable(GL_SCISSOR_TEST);
    glScissor(slot.corner().x, slot.corner().y, 3 * slot.side, 2 * slot.side);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    std::map<const Surface*, std::vector<Blocker>> bySurface;
    for (const Blocker& blocker : blockersOf(scene, light)) {
        bySurface[blocker.surface].push_back(blocker);
    }
    for (const auto& [surface, blockers] : bySurface) {
        const Material& material = surface->material;
        const bool isCutOut = material.alpha == AlphaMode::Cutout && material.texture;
        const Program& program = programs.use({.shader = Stages::Blocker, .cutout = isCutOut});
        if (isCutOut) {
            resources.bind(material.texture, material.sampling, false);
            program.set("u_cutoff", material.cutoff / material.color.a);
        }
        resources.bind(surface->geometry);
        // A wall has no thickness, so each texel gets its nearest depth, or light would leak at corners. A
        // solid gets its farthest, or its curves would shade themselves.
        glPolygonOffset(blockers.front().isSheet ? -0.5F : 1.0F, 0);
        for (int face = 0; face < 6; ++face) {
            const float sign = face < 3 ? 1 : -1;
            std::vector<glm::mat3x4> rows;
            for (const Blocker& blocker : blockers) {
                if (mayShowOnFace(blocker.bounds.movedBy(-light.position), face % 3, sign)) {
                    rows.emplace_back(glm::transpose(blocker.world));
                }
            }
            if (rows.empty()) {
                continue;
            }
            upload(GL_ARRAY_BUFFER, instances_, rows, GL_STREAM_DRAW);
            feedInstances(sizeof(glm::mat3x4), 0, 3, 0);
            const ivec2 corner = slot.corner() + ivec2(face % 3, face / 3) * slot.side;
            glViewport(corner.x, corner.y, slot.side, slot.side);
            program.set("u_view_projection", faceMatrix(light.position, face % 3, sign));
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(surface->geometry->indices.size()),
                                    GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(rows.size()));
        }
    }
}

int ShadowMaps::update(const Scene& scene, const FramePlan& plan, Programs& programs, Resources& resources) {
    if (plan.shadowed.empty()) {
        return 0;
    }
    std::vector<ShadowSlots::Wish> wishes;
    wishes.reserve(plan.shadowed.size());
    for (const auto& [light, pixels] : plan.shadowed) {
        wishes.emplace_back(light->surroundings, pixels);
    }
    std::unordered_map<std::uint64_t, const SceneLight*> alive;
    for (const auto& [light, index] : plan.lights.indices) {
        alive[light->surroundings] = light;
    }
    // In file order, so that the same map always gets the same slots, and rounds alike.
    std::ranges::sort(wishes, {}, [&](const ShadowSlots::Wish& wish) {
        return plan.lights.indices.at(alive.at(wish.first));
    });
    const std::vector<std::uint64_t> fresh =
        slots_.place(wishes, [&](std::uint64_t state) { return alive.contains(state); });
    if (pageCount_ != slots_.pageCount()) {
        grow();
    }
    if (!fresh.empty()) {
        bindTexture(ShadowUnit, 0, GL_TEXTURE_2D_ARRAY);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glDisable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_TRUE);
        glEnable(GL_POLYGON_OFFSET_FILL);
    }
    for (const std::uint64_t state : fresh) {
        draw(scene, *alive.at(state), programs, resources);
    }

    std::vector<vec4> places(plan.lights.indices.size(), vec4(0));
    for (const auto& [light, pixels] : plan.shadowed) {
        const ShadowSlots::Slot& slot = slots_.slotOf(light->surroundings);
        places[plan.lights.indices.at(light)] = {slot.corner(), slot.page, slot.side};
    }
    if (places != places_) {
        places_ = std::move(places);
        upload(GL_TEXTURE_BUFFER, placeBuffer_, places_, GL_DYNAMIC_DRAW);
        bindTexture(ShadowPlaceUnit, placeTexture_, GL_TEXTURE_BUFFER);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, placeBuffer_);
    }
    return static_cast<int>(fresh.size());
}

void ShadowMaps::bind() const {
    bindTexture(ShadowPlaceUnit, placeTexture_, GL_TEXTURE_BUFFER);
    bindTexture(ShadowUnit, pages_, GL_TEXTURE_2D_ARRAY);
}

} // namespace tarn::gl
