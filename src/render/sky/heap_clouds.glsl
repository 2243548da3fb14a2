// The heaps of cumulus as they are seen: the dome's bulk, with edges added at full size.
#include "clouds.glsl"
#include "surface.glsl"

uniform sampler2D color_map; // the dome; see cloud_dome.frag

const float FRAY_TILES = 4.0;   // of the noise, from the dome's middle to its rim
const float FRAY_DEPTH = 0.035; // how far fine noise moves an edge, as a share of CLOUD_DEPTH
const float FRAY_SHIFT = 0.004; // and the shading, on the dome
const float CRISP_EDGE = 0.09;  // the depth over which a top becomes opaque
const float SOFT_EDGE = 0.16;   // and a base
const float LINING = 1.6;       // how brightly a thin edge passes the sun on
const float LINING_DEPTH = 0.25;
const float SUNLIT_CLOUD = 0.65; // shares of the sunlight
const float SHADED_CLOUD = 0.02;
const float BASE_SKY = 0.45; // shares of the sky's light, on a cloud's base and top
const float TOP_SKY = 1.1;
const float HAZE_ON_CLOUD = 0.16;
const float NEAR_CLOUD = 1.2;   // makes up for the haze on those overhead
const vec2 LOST_IN_HAZE = vec2(0.01, 0.07); // the sines of elevations over which they appear

// Their light (rgb), and the share of the sky that they hide (a).
vec4 heaps_along(vec3 view) {
    vec2 dome = dome_from_view(view);
    vec4 fray = sharp_noise(billow_place(dome, cloud_origin, FRAY_TILES)) - MEAN_NOISE;
    vec4 cloud = textureLod(color_map, 0.5 + 0.5 * (dome + fray.rg * FRAY_SHIFT), 0.0);
    float depth = cloud.r - 0.5 + FRAY_DEPTH * (fray.r + fray.b);

    float lining = toward_sun(view) * LINING * ramp(LINING_DEPTH, 0.0, depth);
    float sun = BRIGHTEST_CLOUD * cloud.g * (SUNLIT_CLOUD + lining) + SHADED_CLOUD;
    vec3 from_sky = sky_light(UP) * cloud_skylight * mix(BASE_SKY, TOP_SKY, cloud.b);
    from_sky += HAZE_ON_CLOUD * haze_color(view);
    float hidden = smoothstep(0.0, mix(SOFT_EDGE, CRISP_EDGE, cloud.b), depth);
    hidden *= min(NEAR_CLOUD * cloud.a, 1.0) * ramp(LOST_IN_HAZE.x, LOST_IN_HAZE.y, view.y);
#ifdef WITH_OVERCAST
    const float MERGED = 0.6; // the overcast at which they have all spread into the deck
    hidden *= ramp(MERGED, 0.0, weather_overcast);
#endif
    return vec4(cloud_sunlight * sun + from_sky, hidden);
}
