// A far river, which darkens toward its wet banks and fades into them.
#include "frame.glsl"

centroid in vec4 river_color;
centroid in float across;
out vec4 color;

void main() {
    const float BANK_TONE = 0.45;
    float outward = abs(across);
    const vec2 BANKS = vec2(0.4, 0.9); // shares of its half width, as is the next
    const float FADES_FROM = 0.75;
    vec3 shaded = river_color.rgb * mix(1.0, BANK_TONE, ramp(BANKS.x, BANKS.y, outward));
    color = saturate(vec4(shaded, river_color.a * ramp(1.0, FADES_FROM, outward)));
}
