#version 330 core
// Lays a reflection layer's image over the picture. The mask is fixed to the world, not to the sprites.

in vec3 v_world;
in vec2 v_mask_coord;

uniform sampler2D u_reflection;
uniform sampler2D u_tex1;
uniform mat4 u_view_projection;
uniform ivec2 u_size;
uniform vec4 u_drawn; // The first and last pixels of the view. The image holds nothing outside them.
uniform float u_opacity;
uniform float u_reflectivity;
uniform vec4 u_color;
uniform vec3 u_ambient;
uniform vec3 u_ripple; // Its reach in metres, waves to the metre, and its phase in waves.

out vec4 o_color;

vec3 surface_light(vec3 position, vec3 normal, bool faces_all);

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#ifdef RIPPLED
    float push = u_ripple.x * sin(6.2831853 * (v_world.z * u_ripple.y - u_ripple.z));
    vec4 seen = u_view_projection * vec4(v_world + vec3(push, 0.0, 0.0), 1.0);
    pixel = ivec2(clamp((seen.xy / max(seen.w, 1e-3) + 1.0) * 0.5 * vec2(u_size), u_drawn.xy, u_drawn.zw));
#endif
    vec4 color = texelFetch(u_reflection, pixel, 0) * u_reflectivity;

#ifdef TINTED
    vec3 light = u_ambient;
#ifdef SURFACE_LIT
    light += surface_light(v_world, vec3(0.0, 1.0, 0.0), false);
#endif
    color += vec4(min(u_color.rgb * light, 1.0), 1.0) * u_color.a * (1.0 - color.a);
#endif

#ifdef MASKED
    color *= texture(u_tex1, v_mask_coord).r;
#endif
    o_color = color * u_opacity;
}
