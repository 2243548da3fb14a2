// The water's surface: what it mirrors, laid over what is seen through it.
#include "encoding.glsl"
#include "noise.glsl"
#include "shadow.glsl"
#include "water_flow.glsl"

uniform sampler2D color_map; // the scene, mirrored
uniform sampler2D ripple_map; // see paint_ripples()

const float CALM_SLOPE = 0.075; // of the steepest ripples
const float RUFFLED_SLOPE = 0.235;
const vec2 MIRROR_SHIFT = vec2(0.25, 1.1); // of the picture, across and up, for a slope of 1
const float BRIGHTEST_MIRRORED = 1.1;      // the sun's own image is the glitter
const vec3 MIRROR_TINT = vec3(0.92, 1.02, 1.1); // water polarises, which deepens a blue sky
const float WATER_REFLECTANCE = 0.02;      // seen square on
const float FOAM_ALBEDO = 0.6;
const float SHORE_FADE = 0.09; // m of depth over which the surface comes in

// The sun's image on the ripples: a sharp glint inside a broad shine.
float glitter(vec3 mirrored) {
    float miss = 1.0 - dot(mirrored, sun_direction);
    return 0.0007 / (miss + 0.00006) * ramp(0.005, 0.0, miss);
}

// A premultiplied pixel. `flow` is from water_flow(), and `clip` is the position in clip space.
vec4 water_pixel(vec3 position, vec4 flow, vec4 haze, vec4 clip, float past_clouds) {
    const float RIPPLE_TEXELS = 64.0; // to the metre
    float mip = log2(RIPPLE_TEXELS * max(length(dFdx(flow.xy)), length(dFdy(flow.xy))));
    float depth = flow.z;
    if (depth <= 0.0) {
        return vec4(0.0); // under the banks
    }
    // Long swells go with the current, and short ripples ride over them at their own pace.
    vec4 swell = textureLod(ripple_map, flow.xy / vec2(4.0, 8.0), mip - 1.5);
    vec2 riding = flow.xy + 0.3 * swell.rg - vec2(0.0, clock * 0.25);
    vec4 ripple = textureLod(ripple_map, riding * 0.5, mip);
    // Far off, single ripples are lost, and what shows is the streaks that gusts leave.
    float far = ramp(30.0, 150.0, length(position));
    float ruffled = 0.0;
    if (far > 0.0) {
        float streak = sharp_noise(flow.xy / vec2(512.0, 128.0)).r;
        ruffled = far * ramp(0.42, 0.7, streak + 0.4 * flow.w - 0.12);
    }
    float roughness = mix(CALM_SLOPE, RUFFLED_SLOPE, flow.w);
    roughness *= mix(0.3, 1.0, ramp(0.0, 0.25, depth)); // the shallows are calmer
    vec2 slope = roughness * (swell.rg + ripple.rg - 1.0);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 view = normalize(position);
    vec2 tilt = vec2(dot(slope, normalize(view_right.xz)), dot(slope, view.xz));
    vec2 in_mirror = clip.xy / clip.w * 0.5 + 0.5 + tilt * MIRROR_SHIFT;
    in_mirror.x = 1.0 - in_mirror.x; // see render_view_in_mirror()
    vec2 smear = vec2(0.0, 0.012 * ruffled);
    vec3 seen = textureLod(color_map, in_mirror - 0.5 * smear, 0.0).rgb;
    if (ruffled > 0.0) {
        seen = 0.5 * (seen + textureLod(color_map, in_mirror - 1.5 * smear, 0.0).rgb);
    }
    float glint = glitter(reflect(view, normal));
    float foam = 0.6 * ramp(0.1, 0.04, depth) * ramp(0.45, 0.8, ripple.a);
    float sun = past_clouds;
    if (glint + foam > 0.0) {
        sun *= shadow_visibility(sun_space(position), pixel_noise(gl_FragCoord.xy));
    }
    vec3 mirrored = min(decode_light(seen), BRIGHTEST_MIRRORED) * MIRROR_TINT;
    mirrored += sunlight * sun * glint;

    float grazing = saturate(1.0 + dot(view, normal));
    float squared = grazing * grazing;
    float fresnel = mix(WATER_REFLECTANCE, 1.0, squared * squared * grazing); // Schlick's
    vec3 froth = FOAM_ALBEDO * (sky_light(UP) + sunlight * sun * sun_direction.y);
    float opacity = mix(fresnel, 1.0, foam) * smoothstep(0.0, SHORE_FADE, depth);

    vec3 light = through_haze(vec4(mix(mirrored, froth, foam), 0.0), haze).rgb;
    return blended_pixel(light * opacity, opacity);
}
