// The cloud field: heaps of cumulus on a level base. The sky and the shadows both read it.
#include "noise.glsl"

const float CLOUD_PERIOD = 12288.0; // m; as in cloud_field.c
const float CLOUD_BASE = 1200.0;    // m above the eye
const float CLOUD_DEPTH = 430.0;    // m from the base to the highest top
const float SHADOW_HEIGHT = 1300.0; // m up in the world at which they cast
const float LOWEST_SUN = 0.1;       // the sine of its elevation, for shadows

// How tall the cloud is at a place in the field, as a share of CLOUD_DEPTH; negative in the clear.
float cloud_top(vec2 place) {
    vec4 noise = sharp_noise(place / CLOUD_PERIOD);
    float clear_below = mix(0.88, 0.3, cloud_cover);
    float heap = 4.2 * (noise.r - clear_below);
    return heap / (1.0 + 0.45 * max(heap, 0.0)) + 0.26 * (noise.b - 0.6);
}

// The share of sunlight that gets past the clouds to a position.
float sun_past_clouds(vec3 position) {
    float along = (SHADOW_HEIGHT - position.y - eye_y) / max(sun_direction.y, LOWEST_SUN);
    float top = cloud_top(cloud_origin + position.xz + sun_direction.xz * along);
    return 1.0 - 0.8 * ramp(0.02, 0.25, top) * ramp(0.0, 0.05, cloud_cover);
}

// The dome picture is the upper sky in stereographic projection, which keeps shapes round.
vec2 dome_from_view(vec3 view) {
    return view.xz / (1.0 + max(view.y, 0.0));
}

vec3 view_from_dome(vec2 dome) {
    float squared = dot(dome, dome);
    return vec3(2.0 * dome.x, 1.0 - squared, 2.0 * dome.y) / (1.0 + squared);
}
