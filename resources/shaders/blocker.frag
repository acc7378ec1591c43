#version 330 core
// Writes only depth.

in vec2 v_tex_coord;

uniform sampler2D u_tex0;
uniform float u_cutoff;

void main() {
#ifdef CUTOUT
    if (texture(u_tex0, v_tex_coord).a < u_cutoff) {
        discard;
    }
#endif
}
