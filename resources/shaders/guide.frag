#version 330 core
// The editor's tint over a mask, and its grid, which fades out at a v_mask_coord of length 1.

in vec2 v_mask_coord;

uniform sampler2D u_tex1;
uniform vec4 u_color;

out vec4 o_color;

void main()
{
#ifdef MASKED
    float strength = texture(u_tex1, v_mask_coord).r;
#else
    float strength = 1.0 - smoothstep(0.2, 1.0, length(v_mask_coord));
#endif
    o_color = vec4(u_color.rgb, 1.0) * u_color.a * strength;
}
