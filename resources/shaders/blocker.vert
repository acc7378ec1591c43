#version 330 core
// Instanced meshes, for one face of a shadow map.

layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_tex_coord;
layout(location = 4) in mat3x4 i_world_rows;

uniform mat4 u_view_projection;

out vec2 v_tex_coord;

void main() {
    gl_Position = u_view_projection * vec4(vec4(a_position, 1.0) * i_world_rows, 1.0);
    v_tex_coord = a_tex_coord;
}
