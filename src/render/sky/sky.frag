#include "clouds.glsl"
#include "encoding.glsl"
#include "sky.glsl"
#include "surface.glsl"

uniform sampler2D color_map; // the dome; see cloud_dome.frag

in vec3 ray;
out vec4 color;

const float SUN_RADIUS = 0.011; // radians: over twice the real one, as it looks to the eye
const float DISC_LIGHT = 30.0;  // times the sunlight on a surface; more would only flicker in bloom
const float GLARE = 0.0012;     // the square of the angle at which the glare has halved

const float FRAY_DEPTH = 0.22; // how much of a cloud's thickness is fine noise
const float LINING = 2.2;      // how brightly a thin edge passes the sun on
const float SUNLIT_CLOUD = 0.62; // shares of the sunlight
const float SHADED_CLOUD = 0.035;
const float BASE_SKY = 0.62; // shares of the sky's light, on a cloud's base and top
const float TOP_SKY = 1.2;
const float HAZE_ON_CLOUD = 0.16;

vec3 sun_disc(vec3 view) {
    float angle = distance(view, sun_direction);
    float disc = DISC_LIGHT * ramp(SUN_RADIUS + pixel_angle, SUN_RADIUS, angle);
    float glare = GLARE / (angle * angle + GLARE);
    return sunlight * (disc + glare) * ramp(0.0, 0.01, view.y);
}

// The clouds' light (rgb), and the share of the sky that they hide (a).
vec4 clouds_along(vec3 view) {
    vec2 dome = dome_from_view(view);
    // Fine noise, drifting along with them, frays their edges and curdles their faces.
    vec4 fray = sharp_noise(dome * 3.0 + cloud_origin * (6.0 / CLOUD_PERIOD)) - 0.5;
    vec2 nudge = (fray.rg + 0.35 * fray.gb) * (0.003 + 0.02 * view.y);
    vec4 cloud = textureLod(color_map, 0.5 + 0.5 * (dome + nudge), 0.0);
    float thickness = cloud.r + FRAY_DEPTH * (fray.r + 0.4 * fray.g) * ramp(0.0, 0.15, cloud.r);

    float onward = toward_sun(view);
    float lining = onward * LINING * ramp(0.75, 0.1, thickness);
    float sun = cloud.g * (1.0 + 0.5 * fray.r) * (SUNLIT_CLOUD + lining) + SHADED_CLOUD;
    vec3 from_sky = sky_light(UP) * mix(BASE_SKY, TOP_SKY, cloud.b);
    from_sky += HAZE_ON_CLOUD * haze_color(view);
    float hidden = smoothstep(0.03, 0.62, thickness) * cloud.a * ramp(0.01, 0.07, view.y);
    return vec4(sunlight * sun + from_sky, min(1.15 * hidden, 1.0));
}

void main() {
    vec3 view = normalize(ray);
    vec4 clouds = clouds_along(view);
    vec3 light = mix(sky_radiance(view), clouds.rgb, clouds.a);
    light += sun_disc(view) * ramp(0.6, 0.0, clouds.a);
    color = vec4(encode_gradient(light, gl_FragCoord.xy), 0.0);
}
