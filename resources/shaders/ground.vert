#version 330 core
// Flat things that are placed by where they are on the ground: water, shadows, masks and the grid.

layout(location = 0) in vec3 a_position;

uniform mat4 u_view_projection;
uniform vec4 u_ground_place; // The x and z at which v_mask_coord is 0, and its change for each metre.

out vec3 v_world;
out vec2 v_mask_coord;

void main()
{
    gl_Position = u_view_projection * vec4(a_position, 1.0);
    v_world = a_position;
    v_mask_coord = (a_position.xz - u_ground_place.xy) * u_ground_place.zw;
}
