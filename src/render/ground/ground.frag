#include "encoding.glsl"
#include "ground_light.glsl"

out vec4 color;

void main() {
    // The mean of a pixel's two sides on the ground, which blurs less than the longer one would.
    float pixel = 1.3 * sqrt(length(cross(dFdx(position), dFdy(position)))) + 1e-5;
    color = scene_pixel(ground_light(pixel, white_noise(gl_FragCoord.xy)));
}
