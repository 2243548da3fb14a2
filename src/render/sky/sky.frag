#include "encoding.glsl"
#include "heap_clouds.glsl"
#include "sheet_clouds.glsl"
#include "sky.glsl"
#ifdef NIGHT
#include "night.glsl"
#endif

in vec3 ray;
out vec4 color;

const float SUN_RADIUS = 0.011; // radians: over twice the real one, as it looks to the eye
const float DISC_LIGHT = 30.0;  // times the sunlight on a surface; more would only flicker in bloom
const float GLARE = 0.0012;     // the square of the angle at which the glare has halved

vec3 sun_disc(vec3 view) {
    float angle = distance(view, sun_direction);
    float disc = DISC_LIGHT * ramp(SUN_RADIUS + pixel_angle, SUN_RADIUS, angle);
    float glare = GLARE / (angle * angle + GLARE);
    const float SETTING = 0.01; // the sine of the elevation under which it fades
    return sunlight * (disc + glare) * ramp(0.0, SETTING, view.y);
}

// Lays a cloud, with its light (rgb) and opacity (a), in front of what is `seen`: its light (rgb),
// and the share of the clear sky that shows (a).
vec4 behind_cloud(vec4 seen, vec4 cloud) {
    return mix(seen, vec4(cloud.rgb, 0.0), cloud.a);
}

void main() {
    const float SUN_HIDDEN = 0.4; // the share of the sky at which the sun's disc is lost
    vec3 view = normalize(ray);
    vec4 seen = vec4(sky_radiance(view), 1.0);
#ifdef WITH_HIGH_CLOUDS
    seen = behind_cloud(seen, cirrus_along(view));
    seen = behind_cloud(seen, altocumulus_along(view));
#endif
    seen = behind_cloud(seen, heaps_along(view));
#ifdef WITH_OVERCAST
    seen = behind_cloud(seen, deck_along(view));
#endif
    vec3 beyond = sun_disc(view);
#ifdef NIGHT
    beyond = beyond * step(darkness, 0.5) + night_sky(view); // later, `sunlight` is the moon's
#endif
    seen.rgb += beyond * ramp(SUN_HIDDEN, 1.0, seen.a);
    vec3 light = behind_mist(seen, view * view_distance).rgb;
    color = vec4(encode_gradient(light, gl_FragCoord.xy), 0.0);
}
