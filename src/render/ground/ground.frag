#include "encoding.glsl"
#include "ground_light.glsl"

out vec4 color;

void main() {
    // The mean of a pixel's two sides on the ground, which blurs less than the longer one would.
    float pixel = 1.3 * sqrt(length(cross(dFdx(position), dFdy(position)))) + 1e-5;
    color = vec4(encode_light(ground_light(pixel, pixel_noise(gl_FragCoord.xy))), 1.0);
}
