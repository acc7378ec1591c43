#include "viewport/render/gl/Backend.h"

namespace tarn::gl {
namespace {

void setDepth(Depth depth) {
    setEnabled(GL_DEPTH_TEST, depth.use != DepthUse::Ignore);
    glDepthMask(depth.use == DepthUse::Write);
    setEnabled(GL_POLYGON_OFFSET_FILL, depth.rank != 0);
    glPolygonOffset(static_cast<float>(depth.rank) / -32, static_cast<float>(depth.rank) * -2);
}

/// For premultiplied alpha. Adding and multiplying change only what is there, and leave its alpha.
void setBlend(Blend blend) {
    glEnable(GL_BLEND);
    if (blend == Blend::Normal) {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else if (blend == Blend::Add) {
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    } else {
        glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
}

bool multiplies(const Step& step) {
    const auto* sprites = std::get_if<DrawSprites>(&step);
    const auto* meshes = std::get_if<DrawMeshes>(&step);
    return (sprites && sprites->style.blend == Blend::Multiply) ||
           (meshes && meshes->style.blend == Blend::Multiply);
}

/// Takes gl_FragCoord to the place of a layer's mask that is seen there, both as homogeneous coordinates.
mat3 pixelToMask(const Sight& sight, const Layer& layer, const MapSettings& settings) {
    const glm::dvec2 extent = layer.mask ? maskExtent(layer, settings) : vec2(1);
    const glm::dmat4 toClip(sight.viewProjection());
    const auto inPixels = [&](const glm::dvec4& world) {
        const glm::dvec4 clip = toClip * world;
        return glm::dvec3((glm::dvec2(clip) + clip.w) * glm::dvec2(sight.size()) / 2.0, clip.w);
    };
    return glm::inverse(glm::dmat3(inPixels({extent.x, 0, 0, 0}), inPixels({0, 0, extent.y, 0}),
                                   inPixels({layer.origin.x, layer.elevation, layer.origin.y, 1})));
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

} // namespace

Backend::Backend() {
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
    analysis_ = guides.analysis;
    stats_ = {.views = static_cast<int>(plan.views.size())};

    const ivec2 size = plan.views.front().sight.size();
    programs_.forgetUnused();
    resources_.beginFrame(scene, plan.lights);
    glDepthFunc(GL_LEQUAL);
    stats_.shadowMapsDrawn = shadows_.update(scene, plan, programs_, resources_);
    upload(GL_ARRAY_BUFFER, instances_, plan.meshes, GL_STREAM_DRAW);
    sprites_.send(plan, scene.map().settings.filter);

    glViewport(0, 0, size.x, size.y);
    glDisable(GL_DITHER);
    enter(plan.views.front());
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
    glBindSampler(MaskUnit, 0);
    glBindSampler(FallbackUnit, 0);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(0);
    return stats_;
}

Variant Backend::analysed(Variant variant) const {
    variant.showsLight = analysis_ == Analysis::Light;
    variant.showsCrowding = analysis_ == Analysis::Crowding;
    return variant;
}

void Backend::enter(const View& view) {
    glBindFramebuffer(GL_FRAMEBUFFER,
                      imagesInUse_ == 0 ? target_.framebuffer : images_[imagesInUse_ - 1]->framebuffer());
    scissor(view.sight.rect(), view.sight.size());
}

void Backend::pushImage(const View& view) {
    images_.resize(std::max(images_.size(), ++imagesInUse_));
    if (std::unique_ptr<Target>& image = images_[imagesInUse_ - 1];
        !image || !image->matches(view.sight.size(), target_.samples)) {
        image = std::make_unique<Target>(view.sight.size(), target_.samples);
    }
    // Either may hold the image that is about to be drawn into.
    bindTexture(ReflectionUnit, 0);
    bindTexture(SurfaceUnit, 0);
    enter(view);
}

GLuint Backend::popImage(const View& view, const PixelRect& drawn) {
    const GLuint image = images_[--imagesInUse_]->resolve(drawn);
    enter(view);
    return image;
}

void Backend::drawView(int index) {
    const View& view = plan_->views[index];
    const vec4 clear = view.flat ? vec4(0) : vec4(scene_->map().settings.background.rgb(), 1);
    glClearColor(clear.r, clear.g, clear.b, clear.a);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const Step& step : plan_->steps[index]) {
        std::visit([&](const auto& one) { run(view, one); }, step);
        // Where a clear image has nothing to multiply, the thing shows as it is.
        if (imagesInUse_ > 0 && multiplies(step)) {
            fillsClearPixels_ = true;
            std::visit([&](const auto& one) { run(view, one); }, step);
            fillsClearPixels_ = false;
        }
    }
}

const Program& Backend::prepare(const View& view, const Variant& variant, Depth depth, Blend blend,
                                const Program* custom) {
    const Program& program = custom ? *custom : programs_.use(variant);
    program.use();
    program.set("u_view_projection", view.sight.viewProjection());
    const bool isSprite = variant.shader == Stages::Sprite || variant.shader == Stages::Effect;
    const std::optional<Plane>& clip = view.sight.clipPlane();
    setEnabled(GL_CLIP_DISTANCE0, variant.shader == Stages::Mesh || isSprite);
    // Sprites may touch the plane: the planner drops those in it, and clipping every foot would be slow.
    const float margin = isSprite ? 2 * planeThickness : 0;
    // Mesa clips by a distance that is written even when clipping is off, so "no plane" is one that passes all.
    program.set("u_clip_plane", clip ? vec4(clip->normal, clip->offset + margin) : vec4(0, 0, 0, 1));
    if (variant.surfaceLit || variant.shadowed || variant.showsCrowding) {
        resources_.bindLights(program);
    }
    if (variant.showsCrowding) {
        program.set("u_light_budget", static_cast<float>(scene_->map().settings.entityLights));
    }
    if (variant.shadowed) {
        shadows_.bind();
    }
    setDepth(depth);
    setBlend(blend);
    if (fillsClearPixels_) {
        glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    }
    glDisable(GL_CULL_FACE);
    return program;
}

const Program* Backend::workingProgramOf(const Variant& variant, const Layer& layer) {
    const Program* program = programs_.findFor(variant, layer, scene_->assets());
    return program && !program->fault() ? program : nullptr;
}

const Program& Backend::prepareCustom(const View& view, const Variant& variant, Depth depth, Blend blend,
                                      const Layer& layer) {
    const Program& program = prepare(view, variant, depth, blend, workingProgramOf(variant, layer));
    program.set("u_time", static_cast<float>(target_.seconds));
    program.set("u_cam.proj_orth", view.sight.viewProjection());
    program.set("u_cam.view", mat4(1));
    // Water's own mask stays where the water is. Another layer's is mirrored with that layer, if the view is
    // flipped about a waterline.
    const bool staysPut = view.flat && (view.flat == &layer || !view.flat->waterline);
    program.set("tarn_pixel_to_mask", pixelToMask(staysPut ? plan_->views[view.parent].sight : view.sight,
                                                  layer, scene_->map().settings));
    program.setOwn(layer.uniforms);
    resources_.bindMaskForShader(layer);
    return program;
}

void Backend::composite(const View& view, const Layer& layer, GLuint image, vec4 color,
                        const DrawFlatLayer* flat) {
    const Program& program =
        prepareCustom(view, {.shader = Stages::Composite}, flat ? flat->depth : Depth{DepthUse::Ignore},
                      scene_->look(scene_->layerIndex(layer.id)).blend, layer);
    program.set("tarn_color", color);
    program.set("tarn_masks", layer.kind == LayerKind::Reflection ? 1.0F : 0.0F);
    bindTexture(SurfaceUnit, image);
    glBindSampler(SurfaceUnit, 0);
    if (!flat) {
        program.set("u_view_projection", mat4(1));
    }
    drawOnGround(GL_TRIANGLE_FAN,
                 flat ? flat->polygon : Polygon{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}});
}

void Backend::run(const View& view, const DrawMeshes& step) {
    const MeshStyle& style = step.style;
    const MapSettings& settings = scene_->map().settings;
    const bool surfaceLit = style.shading == Shading::Surface && resources_.hasLights();
    const bool isMirror = style.mirroring != Mirroring::None;
    const Variant variant{.textured = style.texture != nullptr,
                          .cutout = style.cutoff > 0,
                          .mirror = isMirror,
                          .masked = isMirror && style.object && style.object->source->entity()->tarnish,
                          .surfaceLit = surfaceLit,
                          .shadowed = style.shadowed || (surfaceLit && hasShadows()),
                          .fallbackTextured = isMirror && !settings.mirrorFallbackTexture.empty(),
                          .refracts = style.refracts,
                          .lightSlots = style.lightSlots};
    const Program& program = prepare(view, analysed(variant), style.depth, style.blend);
    program.set("u_ambient", style.shading == Shading::Unlit ? vec3(1) : settings.ambient.rgb());
    if (isMirror) {
        prepareMirror(program, style, *scene_, view.sight, resources_);
    } else if (style.refracts) {
        behind_.prepare(program, step, *scene_, view.sight);
    }
    program.set("u_cutoff", style.cutoff);
    program.set("u_least_alpha", style.usesAlpha ? 0.0F : 1.0F);
    program.set("u_opacity", style.opacity);
    if (style.texture) {
        // Pixel art on the ground stays as exact in the 2D camera as the sprites on it.
        resources_.bind(step.surface->material.texture, style.sampling,
                        view.sight.isPerspective() || !style.sampling.nearest);
    }
    setEnabled(GL_BLEND,
               !style.refracts && (style.usesAlpha || style.opacity < 1 || style.blend != Blend::Normal));
    setEnabled(GL_CULL_FACE, !style.doubleSided);
    glFrontFace(style.flipped != view.sight.isFlipped() ? GL_CW : GL_CCW);

    resources_.bind(*step.geometry);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    feedInstances(sizeof(MeshInstance), step.first, 4, style.lightSlots);
    const auto corners = static_cast<GLsizei>(style.geometry->indices.size());
    glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, nullptr, step.count);
    ++stats_.drawCalls;
    stats_.triangles += std::int64_t{corners} / 3 * step.count;
}

void Backend::run(const View& view, const DrawSprites& step) {
    const auto& [surfaceLit, depth, blend, effect] = step.style;
    const Variant variant{.shader = effect ? Stages::Effect : Stages::Sprite,
                          .surfaceLit = surfaceLit,
                          .shadowed = surfaceLit && hasShadows()};
    const Program& program = effect ? prepareCustom(view, variant, depth, blend, *effect)
                                    : prepare(view, analysed(variant), depth, blend);
    program.set(effect ? "tarn_ambient" : "u_ambient", scene_->map().settings.ambient.rgb());
    stats_.drawCalls += sprites_.draw(step);
    stats_.triangles += 2 * step.count;
}

void Backend::run(const View& view, const DrawView& step) {
    const View& child = plan_->views[step.view];
    pushImage(child);
    drawView(step.view);
    shownImage_ = popImage(view, child.sight.rect());
    bindTexture(ReflectionUnit, shownImage_);
}

void Backend::run(const View& view, const BeginImage& /*step*/) {
    pushImage(view);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Backend::run(const View& view, const JoinImage& step) {
    composite(view, *step.layer, popImage(view, view.sight.rect()), vec4(1), nullptr);
}

void Backend::run(const View& view, const DrawFlatLayer& step) {
    const Layer& layer = *step.layer;
    const LayerLook& look = scene_->look(scene_->layerIndex(layer.id));
    const bool reflects = layer.kind == LayerKind::Reflection;
    stats_.triangles += std::ssize(step.polygon) - 2;
    if (workingProgramOf({.shader = Stages::Composite}, layer)) {
        composite(view, layer, shownImage_,
                  (reflects ? vec4(layer.reflectivity) : vec4(layer.shadowColor.rgb(), 1)) * look.opacity,
                  &step);
        return;
    }
    const bool tinted = reflects && layer.waterColor.a > 0;
    const Variant variant{.shader = reflects ? Stages::Water : Stages::Shadow,
                          .masked = reflects && layer.mask,
                          .tinted = tinted,
                          .rippled = reflects && layer.ripple > 0,
                          .surfaceLit = tinted && resources_.hasLights(),
                          .shadowed = tinted && hasShadows()};
    const Program& program = prepare(view, variant, step.depth, look.blend);
    program.set("u_opacity", look.opacity);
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
}

void Backend::run(const View& view, const ClearDepth& step) {
    scissor(step.rect, view.sight.size());
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    scissor(view.sight.rect(), view.sight.size());
}

void Backend::run(const View& view, const StampDepth& step) {
    prepare(view, {.shader = Stages::Sprite, .cutout = true}, {DepthUse::Write, step.sprites.style.depth.rank});
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    stats_.drawCalls += sprites_.draw(step.sprites);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Backend::run(const View& view, const KeepBehind& step) {
    behind_.keep(step.rect, view.sight.size(), target_.samples > 1);
    enter(view);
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
