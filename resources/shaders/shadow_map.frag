#version 330 core
// Linked into every program whose lights may be blocked. ShadowMaps.h describes the maps.

uniform samplerBuffer u_shadow_places;
uniform sampler2DArrayShadow u_shadows;

// How much of a light gets to a point of a surface, whose facet's normal may point either way.
float light_passing(int light, vec3 from_light, vec3 normal) {
    vec4 place = texelFetch(u_shadow_places, light);
    if (place.w == 0.0) {
        return 1.0;
    }
    // Off the surface by the texels that the filter reaches, so that it does not shade itself.
    vec3 size = abs(from_light);
    float texel = max(size.x, max(size.y, size.z)) * 2.0 / place.w;
    vec3 point = from_light + normal * texel * (dot(normal, from_light) > 0.0 ? -2.0 : 2.0);

    size = abs(point);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 seen = axis == 0.0 ? point.yzx : axis == 1.0 ? point.zxy : point;
    float ahead = abs(seen.z);
    vec2 within = clamp((seen.xy / ahead + 1.0) * 0.5 * place.w, 0.5, place.w - 0.5);
    vec2 corner = place.xy + vec2(axis, seen.z < 0.0) * place.w;
    return texture(u_shadows, vec4((corner + within) / vec2(1536.0, 1024.0), place.z, 1.0 - 0.01 / ahead));
}
