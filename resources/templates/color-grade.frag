// A composite: changes the colours of a whole layer or group as it joins the picture.
// Colours have premultiplied alpha. The uniforms declared here show in the inspector.

uniform float brightness = 1.0;
uniform float contrast = 1.1;
uniform float saturation = 0.6;
uniform vec3 shadow_tint = vec3(0.8, 0.85, 1.0);
uniform vec3 highlight_tint = vec3(1.0, 0.95, 0.85);

void main() {
    vec4 layer = texture(u_tex0, v_tex_coord);
    vec3 color = min(layer.rgb / max(layer.a, 0.001), 1.0);
    float grey = dot(color, vec3(0.299, 0.587, 0.114));
    color = mix(vec3(grey), color, saturation) * mix(shadow_tint, highlight_tint, grey);
    color = clamp((color * brightness - 0.5) * contrast + 0.5, 0.0, 1.0);
    vec3 glow = max(layer.rgb - layer.a, 0.0); // What layers that add have put past the alpha.
    // With a mask, only what is painted is graded.
    o_color = u_color * mix(layer, vec4(color * layer.a + glow, layer.a), texture(u_tex1, v_mask_coord).r);
}
