#version 330 core
// Lays a shadow layer's image over the picture in one colour, so that overlaps are no darker.

uniform sampler2D u_reflection;
uniform vec4 u_color;
uniform float u_opacity;

out vec4 o_color;

void main()
{
    o_color = vec4(u_color.rgb, 1.0) * texelFetch(u_reflection, ivec2(gl_FragCoord.xy), 0).a * u_opacity;
}
