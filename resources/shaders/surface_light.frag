#version 330 core
// Linked into every program that lights each pixel. LightGrid.h describes the two buffers.

uniform isamplerBuffer u_light_lists;
uniform samplerBuffer u_lights;
uniform vec3 u_grid_place; // The least x and z, and cells to the metre.
uniform ivec2 u_grid_size;

float light_passing(int light, vec3 from_light, vec3 normal);

// The sum of every light in range. Sprites take it whichever way they face.
vec3 surface_light(vec3 position, vec3 normal, bool faces_all)
{
    ivec2 cell = ivec2(clamp((position.xz - u_grid_place.xy) * u_grid_place.z, vec2(0.0), vec2(u_grid_size - 1)));
    int slot = cell.y * u_grid_size.x + cell.x;
    int end = texelFetch(u_light_lists, slot + 1).r;
    vec3 sum = vec3(0.0);
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    for (int i = texelFetch(u_light_lists, slot).r; i < end; ++i) {
        int light = 2 * texelFetch(u_light_lists, i).r;
        vec4 place = texelFetch(u_lights, light);
        vec3 to_light = place.xyz - position;
        float square = dot(to_light, to_light);
        float falloff = sqrt(max(0.0, 1.0 - square * place.w));
        float facing = faces_all ? 1.0 : max(0.0, dot(normal, to_light) * inversesqrt(square + 1e-12));
#ifdef SHADOWED
        if (falloff * facing > 0.0) {
            facing *= light_passing(light / 2, -to_light, facet);
        }
#endif
        sum += texelFetch(u_lights, light + 1).rgb * (falloff * facing);
    }
    return sum;
}
