#version 330 core
// Reads and writes premultiplied alpha. Unless it is lit here, v_color holds the light too, and may pass 1.

in vec3 v_world;
in vec2 v_tex_coord;
flat in vec4 v_color;

uniform sampler2D u_tex0;
uniform vec3 u_ambient;

out vec4 o_color;

vec3 surface_light(vec3 position, vec3 normal, bool faces_all);
vec3 crowding(vec3 position, vec3 color);

void main()
{
    vec4 texel = texture(u_tex0, v_tex_coord);
#ifdef CUTOUT
    if (texel.a * v_color.a < 0.5) {
        discard;
    }
#endif
#ifdef SHOWS_LIGHT
    texel.rgb = vec3(texel.a);
#endif
    vec3 color = texel.rgb * v_color.rgb;
#ifdef SURFACE_LIT
    color *= u_ambient + surface_light(v_world, vec3(0.0), true);
#endif
#ifdef SHOWS_CROWDING
    color = crowding(v_world, color / max(texel.a, 1e-3)) * texel.a;
#endif
    o_color = vec4(min(color, texel.a), texel.a) * v_color.a;
}
