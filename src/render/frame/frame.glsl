// What every shader needs. programs.c puts two things before each shader: the uniform blocks, whose
// fields frame_block.h lists and explains, and a #define for each of its ProgramOptions.
//
// Some Adreno drivers hold a struct's members in 16 bits whatever their precision, so no struct may
// hold a position or a depth. Some WebKit versions fail to link `out` parameters, so use none.

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 1.0, 0.0);

#define saturate(x) clamp((x), 0.0, 1.0)

// 0 at `from`, rising evenly to 1 at `to`. Unlike in smoothstep, either may be the greater.
float ramp(float from, float to, float x) {
    return saturate((x - from) / (to - from));
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722)); // Rec. 709
}

vec4 to_clip(vec3 position) {
    return clip_from_world * vec4(position, 1.0);
}

// The unit vector along which the camera, or its mirror image, sees a position.
vec3 view_toward(vec3 position) {
    return normalize(position - view_origin);
}

// Jimenez's interleaved gradient noise: 0 to 1, evenly spread among neighbouring pixels.
float pixel_noise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))) + sample_shift);
}

// Bayer's four by four pattern, 0 to 1. A blur of that size covers it exactly, so none shows.
float ordered_noise(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    int rank = (mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y >> 1 & 1);
    return fract((float(rank) + 0.5) / 16.0 + sample_shift);
}
