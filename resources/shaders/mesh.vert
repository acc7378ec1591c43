#version 330 core
// Instanced meshes. LIGHT_SLOTS is how many lights each instance carries, for lighting="origin".

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_tex_coord;
layout(location = 3) in vec4 a_color;
layout(location = 4) in mat3x4 i_world_rows;
layout(location = 7) in vec4 i_color;

uniform mat4 u_view_projection;
uniform vec4 u_clip_plane;

out vec3 v_world;
out vec3 v_normal;
out vec2 v_tex_coord;
out vec4 v_color;

#ifdef LIGHT_SLOTS
layout(location = 8) in uvec4 i_lights[LIGHT_SLOTS];
flat out uvec4 v_lights[LIGHT_SLOTS];
#endif

void main()
{
    v_world = vec4(a_position, 1.0) * i_world_rows;
    gl_Position = u_view_projection * vec4(v_world, 1.0);
    gl_ClipDistance[0] = dot(u_clip_plane, vec4(v_world, 1.0));

    // Cofactors carry normals through any scale, zero included.
    mat3 axes = transpose(mat3(i_world_rows));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    v_normal = normalize(cofactors * a_normal) * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    v_tex_coord = a_tex_coord;
    v_color = a_color * i_color;
#ifdef LIGHT_SLOTS
    v_lights = i_lights;
#endif
}
