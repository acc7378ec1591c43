#version 330 core
// The prelude of a composite shader. The user's code follows it, with its main() renamed.

uniform sampler2D u_tex0;
uniform sampler2D u_tex1;
uniform float u_time;
uniform mat3 tarn_pixel_to_mask;
uniform vec4 tarn_color;
uniform float tarn_masks; // 1 for water.

const vec4 u_uvwh = vec4(0.0, 0.0, 1.0, 1.0);
vec4 u_color;
vec2 v_tex_coord;
vec2 v_mask_coord;

out vec4 o_color;

#ifdef CUSTOM
void tarn_draw();
#else
void tarn_draw() {
    o_color = texture(u_tex0, v_tex_coord);
}
#endif

void main() {
    vec3 ground = tarn_pixel_to_mask * vec3(gl_FragCoord.xy, 1.0);
    v_mask_coord = ground.xy / ground.z;
    v_tex_coord = gl_FragCoord.xy / vec2(textureSize(u_tex0, 0));
    u_color = tarn_color * mix(1.0, texture(u_tex1, v_mask_coord).r, tarn_masks);
    o_color = vec4(0.0);
    tarn_draw();
}
