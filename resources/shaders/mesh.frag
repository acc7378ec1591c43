#version 330 core
// Writes premultiplied alpha.

in vec3 v_world;
in vec3 v_normal;
in vec2 v_tex_coord;
in vec4 v_color;

uniform sampler2D u_tex0;
uniform sampler2D u_reflection;
uniform vec3 u_ambient;
uniform vec4 u_fallback; // With an alpha of 0 the mirror is live.
uniform sampler2D u_fallback_texture;
uniform sampler2D u_tex1; // A mirror's tarnish.
uniform mat4 u_to_glass;
uniform sampler2D u_behind;
uniform float u_cutoff;
uniform float u_least_alpha; // 1 where the surface's own alpha does not count.
uniform float u_opacity;

out vec4 o_color;

#ifdef LIGHT_SLOTS
flat in uvec4 v_lights[LIGHT_SLOTS]; // A position or, if shadowed, an index; and a colour as RGB9E5.
uniform samplerBuffer u_lights;

float light_passing(int light, vec3 from_light, vec3 normal);

vec3 entity_light(vec3 normal)
{
    vec3 facet = normalize(cross(dFdx(v_world), dFdy(v_world)));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LIGHT_SLOTS; ++i) {
        uint bits = v_lights[i].w;
        vec3 color = vec3(ivec3(uvec3(bits, bits >> 9, bits >> 18) & 511u)) * uintBitsToFloat(((bits >> 27) + 103u) << 23);
#ifdef SHADOWED
        vec3 to_light = texelFetch(u_lights, 2 * int(v_lights[i].x)).xyz - v_world;
        color *= light_passing(int(v_lights[i].x), -to_light, facet);
#else
        vec3 to_light = uintBitsToFloat(v_lights[i].xyz) - v_world;
#endif
        sum += color * max(0.0, dot(normal, to_light) * inversesqrt(dot(to_light, to_light) + 1e-12));
    }
    return sum;
}
#endif

vec3 surface_light(vec3 position, vec3 normal, bool faces_all);
vec3 crowding(vec3 position, vec3 color);
vec4 refracted(vec3 position, vec3 normal);

void main()
{
    vec4 surface = v_color;
#ifdef TEXTURED
    surface *= texture(u_tex0, v_tex_coord);
#endif
#ifdef CUTOUT
    if (surface.a < u_cutoff) {
        discard;
    }
#endif

    vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
    vec3 light = u_ambient;
#ifdef LIGHT_SLOTS
    light += entity_light(normal);
#endif
#ifdef SURFACE_LIT
    light += surface_light(v_world, normal, false);
#endif
#ifdef SHOWS_LIGHT
    surface.rgb = vec3(1.0);
#endif
    vec3 color = min(surface.rgb * light, 1.0);
#ifdef SHOWS_CROWDING
    color = crowding(v_world, color);
#endif

#ifdef MIRROR
    vec2 on_glass = (u_to_glass * vec4(v_world, 1.0)).xy;
    vec4 fallback = u_fallback;
#ifdef FALLBACK_TEXTURED
    fallback.rgb = texture(u_fallback_texture, on_glass).rgb;
#endif
#ifdef MASKED
    fallback.a = max(fallback.a, texture(u_tex1, on_glass).r);
#endif
    vec3 reflection = mix(texelFetch(u_reflection, ivec2(gl_FragCoord.xy), 0).rgb, fallback.rgb, fallback.a);
    color = mix(reflection, color, surface.a);
#endif
#ifdef REFRACTS
    vec4 seen = mix(refracted(v_world, normal), vec4(color, 1.0), surface.a);
    o_color = mix(texelFetch(u_behind, ivec2(gl_FragCoord.xy), 0), seen, u_opacity);
#else
    o_color = vec4(color, 1.0) * max(surface.a, u_least_alpha) * u_opacity;
#endif
}
