// Repeating noise; assets/textures/noise_texture.h says what each channel holds.
#include "frame.glsl"

uniform sampler2D noise_map;
uniform sampler2D sharp_noise_map; // the same without mips, which is half the work to read

vec4 sharp_noise(vec2 uv) {
    return textureLod(sharp_noise_map, uv, 0.0);
}
