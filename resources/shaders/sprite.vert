#version 330 core
// Sprites arrive as quads in the world, so that any run of them is one draw.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_tex_coord;
layout(location = 2) in vec4 a_color;

uniform mat4 u_view_projection;
uniform vec4 u_clip_plane;

out vec3 v_world;
out vec2 v_tex_coord;
flat out vec4 v_color;

void main()
{
    gl_Position = u_view_projection * vec4(a_position, 1.0);
    gl_ClipDistance[0] = dot(u_clip_plane, vec4(a_position, 1.0));
    v_world = a_position;
    v_tex_coord = a_tex_coord;
    v_color = a_color;
}
