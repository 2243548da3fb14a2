// Repeating noise fixed to the world; paint/mottle.h says what each channel holds.
#include "frame.glsl"

uniform sampler2D noise_map;

// `size` is the metres that one repeat covers, a power of two.
vec4 mottle(vec2 position, float size) {
    return texture(noise_map, (position + noise_origin) / size);
}
