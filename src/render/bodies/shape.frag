// The material of the walker, the drone and the creatures.
#include "finish.glsl"
#include "shape.glsl"

out vec4 color;

const float SOFTNESS = 0.15; // cloth and skin scatter light round into their shade

void main() {
    Surface surface = finished_surface(albedo_and_sky.rgb, seen_normal(), finish);
    surface.spread = SOFTNESS;
    surface.fuzz = 1.0;
    color = shape_pixel(surface, surface.normal);
}
