#version 330 core
// The prelude of an effect's fragment shader. The user's code follows it, with its main() renamed, and what that
// draws is lit here.

in vec2 v_tex_coord;
in vec3 tarn_world;
flat in vec4 tarn_uvwh;
flat in vec4 tarn_color;
flat in vec3 tarn_light;

uniform sampler2D u_tex0;
uniform sampler2D u_tex1;
uniform float u_time;
uniform mat3 tarn_pixel_to_mask;
uniform vec3 tarn_ambient;

vec4 u_uvwh;
vec4 u_color;
vec2 v_mask_coord;

out vec4 o_color;

vec3 surface_light(vec3 position, vec3 normal, bool faces_all);

#ifdef CUSTOM
void tarn_draw();
#else
void tarn_draw() {
    o_color = u_color * texture(u_tex0, v_tex_coord);
}
#endif

void main() {
    vec3 ground = tarn_pixel_to_mask * vec3(gl_FragCoord.xy, 1.0);
    v_mask_coord = ground.xy / ground.z;
    u_uvwh = tarn_uvwh;
    u_color = tarn_color;
    o_color = vec4(0.0);
    tarn_draw();
    vec3 light = tarn_light;
#ifdef SURFACE_LIT
    light *= tarn_ambient + surface_light(tarn_world, vec3(0.0), true);
#endif
    o_color.rgb = min(o_color.rgb * light, o_color.a);
}
