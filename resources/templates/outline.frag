// An effect: draws a line around each sprite, where the sprite's rect leaves room for one.
// Colours have premultiplied alpha. The uniforms declared here show in the inspector.

uniform vec4 outline_color = vec4(1.0, 1.0, 1.0, 1.0);
uniform float width = 1.0; // In pixels of the art.

// Other sprites lie around this one in the texture, so nothing outside u_uvwh counts.
float alpha_at(vec2 offset) {
    vec2 place = v_tex_coord + offset * width / vec2(textureSize(u_tex0, 0));
    vec2 inside = step(u_uvwh.xy, place) * step(place, u_uvwh.xy + u_uvwh.zw);
    return texture(u_tex0, place).a * inside.x * inside.y;
}

void main() {
    vec4 sprite = u_color * texture(u_tex0, v_tex_coord);
    float beside = max(max(alpha_at(vec2(1, 0)), alpha_at(vec2(-1, 0))), max(alpha_at(vec2(0, 1)), alpha_at(vec2(0, -1))));
    vec4 line = vec4(outline_color.rgb, 1.0) * outline_color.a * beside * u_color.a;
    o_color = sprite + line * (1.0 - texture(u_tex0, v_tex_coord).a);
}
