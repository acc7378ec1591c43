#version 330 core
// Linked into every program that lights each pixel. LightGrid.h describes the two buffers.

uniform isamplerBuffer u_light_lists;
uniform samplerBuffer u_lights;
uniform vec3 u_grid_place; // The least x and z, and cells to the metre.
uniform ivec2 u_grid_size;

float light_passing(int light, vec3 from_light, vec3 normal);

int cell_at(vec3 position)
{
    ivec2 cell = ivec2(clamp((position.xz - u_grid_place.xy) * u_grid_place.z, vec2(0.0), vec2(u_grid_size - 1)));
    return cell.y * u_grid_size.x + cell.x;
}

#ifdef SHOWS_CROWDING
uniform float u_light_budget;

// Grey, but amber where as many lights reach as an entity takes, and red where more do.
vec3 crowding(vec3 position, vec3 color)
{
    int slot = cell_at(position);
    float excess = -u_light_budget;
    for (int i = texelFetch(u_light_lists, slot).r; i < texelFetch(u_light_lists, slot + 1).r; ++i) {
        vec4 place = texelFetch(u_lights, 2 * texelFetch(u_light_lists, i).r);
        excess += float(dot(place.xyz - position, place.xyz - position) * place.w < 1.0);
    }
    vec3 grey = vec3(0.15 + 0.5 * dot(min(color, 1.0), vec3(0.3, 0.6, 0.1)));
    return excess < 0.0 ? grey : mix(grey, excess > 0.0 ? vec3(1.0, 0.1, 0.15) : vec3(1.0, 0.75, 0.2), min(0.35 + 0.2 * excess, 0.85));
}
#endif

// The sum of every light in range. Sprites take it whichever way they face.
vec3 surface_light(vec3 position, vec3 normal, bool faces_all)
{
    int slot = cell_at(position);
    int end = texelFetch(u_light_lists, slot + 1).r;
    vec3 sum = vec3(0.0);
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    int i = texelFetch(u_light_lists, slot).r;
    if (i == end) {
        return sum;
    }
    // Tested at its end, since llvmpipe runs the body once more for a test at the start.
    do {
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
    } while (++i < end);
    return sum;
}
