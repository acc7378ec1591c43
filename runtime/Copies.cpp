#include "runtime/Copies.h"

#include "io/native/GameValues.h"
#include "model/Footprint.h"
#include "model/Limits.h"
#include "model/PropertyRules.h"

#include <glm/gtc/type_precision.hpp>

namespace tarn::runtime {
namespace {

Shape outlineOnGround(const SceneObject& object, const Points& points) {
    Shape shape{object.source->name,
                object.source->className,
                {},
                copyOf(object.source->properties),
                object.source->id};
    for (const vec2 point : points) {
        shape.outline.push_back(groundOf(transformPoint(object.world, onLevel(point))));
    }
    return shape;
}

} // namespace

bool Shape::contains(vec2 point) const {
    return outline.size() > 3 && outline.front() == outline.back() && encloses(outline, point);
}

Properties copyOf(const tarn::Properties& properties) {
    Properties copy;
    for (const auto& [path, property] : flattenedProperties(properties)) {
        if (property->type != PropertyType::Class) {
            copy[dottedName(path)] = gameValueOf(*property);
        }
    }
    return copy;
}

Camera copyOf(const tarn::Camera& camera) {
    return {camera.name,     camera.projection == Projection::Perspective,
            camera.position, camera.rotation,
            camera.zoom,     camera.fov,
            camera.parallax};
}

Shape copyOf(const PlacedCollider& placed, const Id& owner) {
    Shape shape{
        placed.collider->name, placed.collider->className, {}, copyOf(placed.collider->properties), owner};
    for (const vec3 point : placed.outline) {
        shape.outline.emplace_back(point.x, point.z - point.y);
    }
    return shape;
}

Object copyOf(const SceneObject& object, const Scene& scene, const Path& folder) {
    const tarn::Object& source = *object.source;
    Object copy{source.id,
                static_cast<Kind>(source.content.index()),
                source.name,
                source.className,
                scene.map().layer(source.layer)->name,
                {object.origin(), source.transform.rotation, source.transform.scale},
                source.hidden,
                copyOf(source.properties)};
    if (const Entity* entity = source.entity()) {
        const Definition& definition = *scene.assets().findDefinition(entity->def);
        copy.properties = copyOf(propertiesInForce(definition.properties, source.properties));
        copy.definition = entity->def.relativeTo(folder);
        copy.flags = namesOf(entity->flags.value_or(definition.tree.flags));
        copy.physics = static_cast<Physics>(definition.physics.type);
        for (const PlacedCollider& placed : collidersOf(scene, object)) {
            copy.shapes.push_back(copyOf(placed, source.id));
        }
    } else if (const auto* light = std::get_if<tarn::Light>(&source.content)) {
        copy.light = {light->color.rgb(), light->intensity, light->range, light->shadows};
    } else if (source.marker()) {
        copy.shapes.push_back(outlineOnGround(object, outlineOf(*source.marker())));
    } else if (source.room()) {
        copy.shapes.push_back(outlineOnGround(
            object, outlineOf(Marker{.shape = MarkerShape::Area, .points = source.room()->points})));
    }
    return copy;
}

tarn::Camera inModel(const Camera& camera) {
    return {camera.name,     camera.perspective ? Projection::Perspective : Projection::Oblique,
            camera.position, camera.rotation,
            camera.zoom,     camera.fov,
            camera.parallax};
}

tarn::Light inModel(const Light& light) {
    const glm::u8vec3 bytes(glm::clamp(light.color, 0.0F, 1.0F) * 255.0F + 0.5F);
    return {{bytes.r, bytes.g, bytes.b},
            std::max(light.intensity, 0.0F),
            std::clamp(light.range, 0.0F, limits::magnitude),
            light.shadows};
}

Box groundUnder(const std::vector<vec2>& outline) {
    Box bounds;
    for (const vec2 point : outline) {
        bounds.add(onLevel(point));
    }
    return bounds;
}

} // namespace tarn::runtime
