#version 330 core
// The prelude of an effect's vertex shader. The user's code follows it, with its main() renamed.

layout(location = 0) in vec3 tarn_top_left;
layout(location = 1) in vec3 tarn_right;
layout(location = 2) in vec3 tarn_down;
layout(location = 3) in vec4 u_uvwh;
layout(location = 4) in vec4 u_color;
layout(location = 5) in vec3 tarn_own_light;

struct TarnCamera {
    mat4 proj_orth;
    mat4 view;
};

uniform TarnCamera u_cam;
uniform float u_time;
uniform sampler2D u_tex0;
uniform vec4 u_clip_plane;

vec2 a_position;
vec2 a_tex_coord;
mat4 u_model;

out vec2 v_tex_coord;
out vec3 tarn_world;
flat out vec4 tarn_uvwh;
flat out vec4 tarn_color;
flat out vec3 tarn_light;

#ifdef CUSTOM
void tarn_draw();
#else
void tarn_draw() {
    gl_Position = u_cam.proj_orth * u_cam.view * u_model * vec4(a_position, 0.0, 1.0);
}
#endif

void main() {
    int corner = gl_VertexID & 3; // Anticlockwise from the top left.
    a_position = vec2(corner >> 1, (corner ^ (corner >> 1)) & 1);
    a_tex_coord = a_position;
    u_model = mat4(tarn_right, 0.0, tarn_down, 0.0, normalize(cross(tarn_down, tarn_right)), 0.0, tarn_top_left, 1.0);
    v_tex_coord = u_uvwh.xy + u_uvwh.zw * a_tex_coord;
    tarn_world = tarn_top_left + tarn_right * a_position.x + tarn_down * a_position.y;
    tarn_uvwh = u_uvwh;
    tarn_color = u_color;
    tarn_light = tarn_own_light;
    gl_ClipDistance[0] = dot(u_clip_plane, vec4(tarn_world, 1.0));
    tarn_draw();
}
