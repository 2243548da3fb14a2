// The water's surface: what it mirrors, laid over what is seen through it.
#include "encoding.glsl"
#include "noise.glsl"
#include "shadow.glsl"
#include "underwater.glsl"

uniform sampler2D color_map; // the scene, mirrored
uniform sampler2D ripple_map; // see paint_ripples()

in vec3 position;
in vec4 flow;
in vec4 haze;
in vec4 clip;
in float past_clouds;
out vec4 color;

// The sun's image on the ripples: a sharp glint inside a broad shine.
float glitter(vec3 mirrored) {
    float miss = 1.0 - dot(mirrored, sun_direction);
    return 0.0007 / (miss + 0.00006) * ramp(0.005, 0.0, miss);
}

void main() {
    const float RIPPLE_TEXELS = 64.0; // to the metre
    float mip = log2(RIPPLE_TEXELS * max(length(dFdx(flow.xy)), length(dFdy(flow.xy))));
    float depth = flow.z;
    color = vec4(0.0);
    if (depth <= 0.0) {
        return; // under the banks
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
    float roughness = (0.075 + 0.16 * flow.w) * (0.3 + 0.7 * ramp(0.0, 0.25, depth));
    vec2 slope = roughness * (swell.rg + ripple.rg - 1.0);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 view = normalize(position);
    vec2 tilt = vec2(dot(slope, normalize(view_right.xz)), dot(slope, view.xz));
    vec2 in_mirror = clip.xy / clip.w * 0.5 + 0.5 + tilt * vec2(0.25, 1.1);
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
    vec3 mirrored = min(decode_light(seen), 1.1) + sunlight * sun * glint;

    float grazing = saturate(1.0 + dot(view, normal));
    float squared = grazing * grazing;
    float fresnel = 0.02 + 0.98 * squared * squared * squared; // Schlick's, lowered for ripples too fine to see
    vec3 froth = 0.6 * (sky_light(UP) + sunlight * sun * sun_direction.y);
    float opacity = mix(fresnel, 1.0, foam) * smoothstep(0.0, 0.09, depth);

    color = blended_pixel(through_haze(vec4(mix(mirrored, froth, foam), 0.0), haze).rgb * opacity, opacity);
}
