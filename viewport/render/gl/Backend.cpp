#include "viewport/render/gl/Backend.h"

namespace tarn::gl {
namespace {

void setDepth(Depth depth) {
    setEnabled(GL_DEPTH_TEST, depth.use != DepthUse::Ignore);
    glDepthMask(depth.use == DepthUse::Write);
    setEnabled(GL_POLYGON_OFFSET_FILL, depth.rank != 0);
    glPolygonOffset(static_cast<float>(depth.rank) / -32, static_cast<float>(depth.rank) * -2);
}

/// Polygon offset does not move lines, so this draws them nearer by the ground's slope in depth over their
/// width.
mat4 raisedOverGround(const Sight& sight) {
    const glm::dvec4 ground = glm::dvec4(0, 1, 0, 0) * glm::inverse(glm::dmat4(sight.viewProjection()));
    const glm::dvec2 slope = 2.0 * glm::abs(glm::dvec2(ground) / ground.z) / glm::dvec2(sight.size());
    mat4 nearer(1);
    nearer[3].z = -static_cast<float>(std::fmin(1.5 * (slope.x + slope.y) + 1e-6, 1e-3));
    return nearer * sight.viewProjection();
}

void feedInstances(int first, int lightSlots) {
    constexpr GLuint firstLocation = 4;
    constexpr int floatColumns = 4;
    for (int column = 0; column < floatColumns + limits::entityLights; ++column) {
        if (column < floatColumns + lightSlots) {
            attribute(firstLocation + column, 4, column < floatColumns ? GL_FLOAT : GL_UNSIGNED_INT,
                      sizeof(MeshInstance), first * sizeof(MeshInstance) + column * sizeof(vec4), 1);
        } else {
            glDisableVertexAttribArray(firstLocation + column);
        }
    }
}

} // namespace

Backend::Backend() {
    glBindVertexArray(spriteArray_);
    glBindBuffer(GL_ARRAY_BUFFER, spriteVertices_);
    attribute(0, 3, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, position));
    attribute(1, 2, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, uv));
    attribute(2, 4, GL_FLOAT, sizeof(SpriteVertex), offsetof(SpriteVertex, tint));
    glBindVertexArray(groundArray_);
    glBindBuffer(GL_ARRAY_BUFFER, groundVertices_);
    attribute(0, 3, GL_FLOAT, sizeof(vec3), 0);
    glBindVertexArray(0);
}

FrameStats Backend::draw(const Scene& scene, const FramePlan& plan, const RenderTarget& target,
                         const Guides& guides) {
    scene_ = &scene;
    plan_ = &plan;
    target_ = target;
    stats_ = {.views = static_cast<int>(plan.views.size())};

    const ivec2 size = plan.views.front().sight.size();
    const int levels = std::ranges::max(plan.views, {}, &View::level).level;
    images_.resize(std::max<size_t>(images_.size(), levels));
    for (int level = 0; level < levels; ++level) {
        if (!images_[level] || !images_[level]->matches(size, target.samples)) {
            images_[level] = std::make_unique<Target>(size, target.samples);
        }
    }
    resources_.beginFrame(scene);
    upload(GL_ARRAY_BUFFER, instances_, plan.meshes, GL_STREAM_DRAW);
    sendSprites();

    glViewport(0, 0, size.x, size.y);
    glDisable(GL_DITHER);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    drawView(0);
    drawGuides(guides);

    // As a new context has them, for whatever the caller draws next.
    for (const GLenum capability :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_SCISSOR_TEST, GL_CLIP_DISTANCE0}) {
        glDisable(capability);
    }
    glDepthMask(GL_TRUE);
    glFrontFace(GL_CCW);
    glBindSampler(SurfaceUnit, 0);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(0);
    return stats_;
}

void Backend::sendSprites() {
    atlas_.beginFrame(scene_->map().settings.filter);
    spriteCorners_.clear();
    spritePages_.clear();
    for (const SpriteInstance& sprite : plan_->sprites) {
        const auto& [page, low, high] = atlas_.slotOf(sprite.part->still());
        const std::array<vec2, 4> uvs{low, {low.x, high.y}, high, {high.x, low.y}};
        const std::array<vec3, 4> corners = sprite.quad.corners();
        for (size_t i = 0; i < corners.size(); ++i) {
            spriteCorners_.push_back({corners[i], uvs[i], sprite.tint});
        }
        spritePages_.push_back(page);
    }
    glBindVertexArray(spriteArray_);
    upload(GL_ARRAY_BUFFER, spriteVertices_, spriteCorners_, GL_STREAM_DRAW);
    if (plan_->sprites.size() > spriteCapacity_) {
        spriteCapacity_ = 2 * plan_->sprites.size();
        std::vector<std::uint32_t> indices;
        for (std::uint32_t corner = 0; corner < 4 * spriteCapacity_; corner += 4) {
            indices.insert(indices.end(), {corner, corner + 1, corner + 2, corner, corner + 2, corner + 3});
        }
        upload(GL_ELEMENT_ARRAY_BUFFER, spriteIndices_, indices, GL_STATIC_DRAW);
    }
}

void Backend::enter(const View& view) {
    glBindFramebuffer(GL_FRAMEBUFFER,
                      view.level == 0 ? target_.framebuffer : images_[view.level - 1]->framebuffer());
    scissor(view.sight.rect(), view.sight.size());
}

void Backend::drawView(int index) {
    const View& view = plan_->views[index];
    bindTexture(ReflectionUnit, 0); // It may be the image that is about to be drawn into.
    enter(view);
    const vec4 clear = view.flat ? vec4(0) : vec4(scene_->map().settings.background.rgb(), 1);
    glClearColor(clear.r, clear.g, clear.b, clear.a);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const Step& step : plan_->steps[index]) {
        std::visit([&](const auto& one) { run(view, one); }, step);
    }
}

const Program& Backend::prepare(const View& view, const Variant& variant, Depth depth) {
    const Program& program = programs_.use(variant);
    program.set("u_view_projection", view.sight.viewProjection());
    const std::optional<Plane>& clip = view.sight.clipPlane();
    setEnabled(GL_CLIP_DISTANCE0, variant.shader == Stages::Mesh || variant.shader == Stages::Sprite);
    // Sprites may touch the plane: the planner drops those in it, and clipping every foot would be slow.
    const float margin = variant.shader == Stages::Sprite ? 2 * planeThickness : 0;
    // Mesa clips by a distance that is written even when clipping is off, so "no plane" is one that passes all.
    program.set("u_clip_plane", clip ? vec4(clip->normal, clip->offset + margin) : vec4(0, 0, 0, 1));
    if (variant.surfaceLit) {
        resources_.bindLights(program);
    }
    setDepth(depth);
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    return program;
}

void Backend::run(const View& view, const DrawMeshes& step) {
    const MeshStyle& style = step.style;
    const MapSettings& settings = scene_->map().settings;
    const Variant variant{.textured = style.texture != nullptr,
                          .cutout = style.cutoff > 0,
                          .mirror = style.mirroring != Mirroring::None,
                          .surfaceLit = style.shading == Shading::Surface && resources_.hasLights(),
                          .lightSlots = style.lightSlots};
    const Program& program = prepare(view, variant, style.depth);
    program.set("u_ambient", style.shading == Shading::Unlit ? vec3(1) : settings.ambient.rgb());
    program.set("u_fallback", vec4(settings.mirrorFallback.rgb(), style.mirroring == Mirroring::Live ? 0 : 1));
    program.set("u_cutoff", style.cutoff);
    program.set("u_least_alpha", style.usesAlpha ? 0.0F : 1.0F);
    program.set("u_opacity", style.opacity);
    if (style.texture) {
        // Pixel art on the ground stays as exact in the 2D camera as the sprites on it.
        resources_.bind(step.surface->material.texture, style.sampling,
                        view.sight.isPerspective() || !style.sampling.nearest);
    }
    setEnabled(GL_BLEND, style.usesAlpha || style.opacity < 1);
    setEnabled(GL_CULL_FACE, !style.doubleSided);
    glFrontFace(style.flipped != view.sight.isFlipped() ? GL_CW : GL_CCW);

    resources_.bind(step.surface->geometry);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    feedInstances(step.first, style.lightSlots);
    const auto corners = static_cast<GLsizei>(style.geometry->indices.size());
    glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, nullptr, step.count);
    ++stats_.drawCalls;
    stats_.triangles += std::int64_t{corners} / 3 * step.count;
}

void Backend::run(const View& view, const DrawSprites& step) {
    const Program& program =
        prepare(view, {.shader = Stages::Sprite, .surfaceLit = step.surfaceLit}, step.depth);
    program.set("u_ambient", scene_->map().settings.ambient.rgb());
    glBindVertexArray(spriteArray_);
    const auto end = spritePages_.begin() + step.first + step.count;
    for (auto first = spritePages_.begin() + step.first; first != end;) {
        const auto last = std::find_if(first, end, [&](int page) { return page != *first; });
        atlas_.bind(*first);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * (last - first)), GL_UNSIGNED_INT,
                       offset(6 * (first - spritePages_.begin()) * sizeof(std::uint32_t)));
        ++stats_.drawCalls;
        first = last;
    }
    stats_.triangles += 2 * step.count;
}

void Backend::run(const View& view, const DrawView& step) {
    drawView(step.view);
    const GLuint image = images_[view.level]->resolve(plan_->views[step.view].sight.rect());
    enter(view);
    bindTexture(ReflectionUnit, image);
}

void Backend::run(const View& view, const DrawFlatLayer& step) {
    const Layer& layer = *step.layer;
    const bool reflects = layer.kind == LayerKind::Reflection;
    const bool tinted = reflects && layer.waterColor.a > 0;
    const Variant variant{.shader = reflects ? Stages::Water : Stages::Shadow,
                          .masked = reflects && layer.mask,
                          .tinted = tinted,
                          .rippled = reflects && layer.ripple > 0,
                          .surfaceLit = tinted && resources_.hasLights()};
    const Program& program = prepare(view, variant, step.depth);
    program.set("u_opacity", layer.opacity);
    program.set("u_reflectivity", layer.reflectivity);
    program.set("u_color", reflects ? layer.waterColor.rgba() : layer.shadowColor.rgba());
    program.set("u_ambient", scene_->map().settings.ambient.rgb());
    // The whole waves are taken off here, where there are digits to spare.
    const auto phase = static_cast<float>(glm::fract(layer.rippleSpeed * target_.seconds));
    program.set("u_ripple", vec3(layer.ripple, 1 / layer.rippleLength, phase));
    const PixelRect& drawn = view.sight.rect();
    const int height = view.sight.size().y;
    program.set("u_size", view.sight.size());
    program.set("u_drawn", vec4(drawn.x, height - drawn.end().y, drawn.end().x - 1, height - drawn.y - 1));
    placeMask(program, layer);
    drawOnGround(GL_TRIANGLE_FAN, step.polygon);
    stats_.triangles += std::ssize(step.polygon) - 2;
}

void Backend::run(const View& view, const ClearDepth& step) {
    scissor(step.rect, view.sight.size());
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    scissor(view.sight.rect(), view.sight.size());
}

void Backend::placeMask(const Program& program, const Layer& layer) {
    if (layer.mask) {
        resources_.bindMask(layer);
    }
    program.set("u_ground_place",
                layer.mask ? vec4(layer.origin, 1.0F / maskExtent(layer, scene_->map().settings)) : vec4(0));
}

void Backend::drawOnGround(GLenum mode, const std::vector<vec3>& points) {
    glBindVertexArray(groundArray_);
    upload(GL_ARRAY_BUFFER, groundVertices_, points, GL_STREAM_DRAW);
    glDrawArrays(mode, 0, static_cast<GLsizei>(points.size()));
    ++stats_.drawCalls;
}

void Backend::drawGuides(const Guides& guides) {
    const View& view = plan_->views.front();
    const Map& map = scene_->map();
    const Depth depth{view.sight.isPerspective() ? DepthUse::Test : DepthUse::Ignore,
                      2 * static_cast<int>(map.layers.size()) + 1};
    if (const Layer* layer = guides.tintedMask ? map.layer(*guides.tintedMask) : nullptr) {
        const Program& program =
            prepare(view, {.shader = Stages::Guide, .masked = layer->mask != nullptr}, depth);
        program.set("u_color", guides.tint);
        placeMask(program, *layer);
        drawOnGround(GL_TRIANGLE_FAN, flatLayerInSight(*layer, map.settings, view.sight));
    }
    setEnabled(GL_LINE_SMOOTH, view.sight.isPerspective());
    for (const GroundLines& lines : guides.lines) {
        const Program& program = prepare(view, {.shader = Stages::Guide}, depth);
        program.set("u_view_projection", raisedOverGround(view.sight));
        program.set("u_color", lines.color);
        program.set("u_ground_place", vec4(lines.centre, vec2(1 / lines.reach)));
        drawOnGround(GL_LINES, lines.ends);
    }
    glDisable(GL_LINE_SMOOTH);
}

} // namespace tarn::gl
