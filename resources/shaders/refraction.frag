#version 330 core
// Linked into the program of a refractive mesh. It follows a ray through the body by Snell's law, and then across
// the picture that was drawn before it, until the depth there says that the ray has met something.

uniform sampler2D u_behind;
uniform sampler2D u_behind_depth;
uniform mat4 u_view_projection;
uniform vec4 u_eye; // A point or, with w = 0, a direction.
uniform ivec2 u_size;
uniform vec4 u_drawn; // The corners of what the two textures hold.
uniform mat4 u_to_body; // To where the mesh's bounds run from -1 to 1.
uniform float u_body; // 0 is a surface with no far side, 1 a box, 2 a sphere and 3 a cylinder.
uniform float u_index;

vec3 on_screen(vec4 clip)
{
    return (clip.xyz / clip.w * 0.5 + 0.5) * vec3(u_size, 1.0);
}

ivec2 pixel_at(vec3 point)
{
    return ivec2(clamp(point.xy, u_drawn.xy, u_drawn.zw));
}

float depth_at(vec3 point)
{
    return texelFetch(u_behind_depth, pixel_at(point), 0).r;
}

// Returns whether it meets something. Otherwise `shown` is the last pixel at which nothing was in front of it.
bool follow(vec3 from, vec3 to, inout ivec2 shown)
{
    vec4 first = u_view_projection * vec4(from, 1.0);
    vec4 last = u_view_projection * vec4(to, 1.0);
    last = last.w < 0.05 ? mix(first, last, (first.w - 0.05) / (first.w - last.w)) : last;
    vec3 start = on_screen(first);
    vec3 span = on_screen(last) - start;
    vec2 room = abs(mix(u_drawn.xy, u_drawn.zw, step(0.0, span.xy)) - start.xy) / max(abs(span.xy), 1e-6);
    span *= min(1.0, min(room.x, room.y));

    int steps = min(int(length(span.xy) / 3.0) + 1, 24);
    vec3 stride = span / float(steps);
    float slack = u_eye.w > 0.0 ? 0.0 : 0.1 * abs((u_view_projection * u_eye).z);
    // It strides on until it may have met what is at either end of a stride, and then goes over that in eighths.
    // One loop does both, since a software rasteriser runs an inner one even where no pixel needs it.
    float last_depth = depth_at(start);
    float at = 0.0;
    float closer_until = 0.0;
    bool has_met = false;
    while (at < float(steps) && !has_met) {
        bool is_close = at < closer_until;
        at += is_close ? 0.125 : 1.0;
        vec3 point = start + stride * at;
        float depth = depth_at(point);
        float overshoot = point.z - depth;
        // A ray that only passes behind something nearer goes on.
        has_met = is_close && overshoot > 0.0 && overshoot <= slack + 0.03 * u_eye.w * (1.0 - point.z) + abs(stride.z) * 0.125;
        bool goes_back = !is_close && last_depth >= point.z - stride.z && min(last_depth, depth) < point.z;
        shown = has_met || overshoot <= 0.0 ? pixel_at(point) : shown;
        closer_until = goes_back ? at : closer_until;
        at -= float(goes_back);
        last_depth = depth;
    }
    return has_met;
}

// How far a ray from inside goes to leave the body, and the outward normal there.
float way_out(vec3 position, vec3 direction, out vec3 normal)
{
    vec3 from = (u_to_body * vec4(position, 1.0)).xyz;
    vec3 along = mat3(u_to_body) * direction;
    vec3 curved = u_body == 1.0 ? vec3(0.0) : vec3(1.0, float(u_body == 2.0), 1.0);

    vec3 side = step(0.0, along) * 2.0 - 1.0;
    vec3 to_faces = mix((1.0 - from * side) / max(abs(along), 1e-9), vec3(1e9), bvec3(curved));
    float way = min(to_faces.x, min(to_faces.y, to_faces.z));
    normal = side * step(to_faces, vec3(way));

    float square = dot(along * curved, along);
    float slope = dot(along * curved, from);
    float to_curve = (sqrt(max(slope * slope - square * (dot(from * curved, from) - 1.0), 0.0)) - slope) / max(square, 1e-12);
    if (square > 0.0 && to_curve < way) {
        way = to_curve;
        normal = (from + along * way) * curved;
    }
    normal = normalize(normal * mat3(u_to_body));
    return max(way, 0.0);
}

vec4 refracted(vec3 position, vec3 normal)
{
    ivec2 shown = ivec2(gl_FragCoord.xy);
    vec3 direction = refract(normalize(position * u_eye.w - u_eye.xyz), normal, 1.0 / u_index);
    bool is_inside = u_body > 0.0;
    bool has_met = false;
    // It is reflected wherever it strikes the far side too flatly to get out.
    for (int leg = 0; leg < 4 && !has_met; ++leg) {
        vec3 outward = normal;
        // The 2D camera has no depth for its ground.
        float way = u_eye.w > 0.0 ? 1000.0 : direction.y < 0.0 ? clamp(position.y / -direction.y, 0.0, 100.0) : 2.0;
        way = is_inside ? way_out(position, direction, outward) : way;
        has_met = follow(position, position + direction * way, shown) || !is_inside;
        position += direction * way;
        vec3 leaving = refract(direction, -outward, u_index);
        is_inside = leaving == vec3(0.0);
        direction = is_inside ? reflect(direction, outward) : leaving;
    }
    return texelFetch(u_behind, shown, 0);
}
