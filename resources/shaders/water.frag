#version 330 core
// Lays a reflection layer's image over the picture. The mask is fixed to the world, not to the sprites.

in vec2 v_mask_coord;

uniform sampler2D u_reflection;
uniform sampler2D u_tex1;
uniform float u_opacity;

out vec4 o_color;

void main()
{
    float strength = u_opacity;
#ifdef MASKED
    strength *= texture(u_tex1, v_mask_coord).r;
#endif
    o_color = texelFetch(u_reflection, ivec2(gl_FragCoord.xy), 0) * strength;
}
