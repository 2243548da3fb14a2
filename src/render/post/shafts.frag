// Sunlight scattered by the near air, found by marching the shadow map.
#include "clouds.glsl"
#include "encoding.glsl"
#include "haze.glsl"
#include "scene_depth.glsl"
#include "shadow.glsl"

uniform float shaft_strength;

in vec2 uv;
in vec3 ray;
out vec4 color;

const float REACH = 34.0;        // m
const float DUST_HALVING = 4.0; // m above the ground
const float SCATTERING = 0.003; // of the sun's light for each lit metre, looking straight at it

// Dust hangs unevenly, so some beams are brighter than others. They all fan out from the sun.
float unevenness(vec3 view) {
    vec2 around = normalize(sun_space(view).xy + 1e-6);
    float amount = sharp_noise(around * 0.1 + clock / 256.0).g;
    float off_sun = ramp(0.0, 0.012, 1.0 - dot(view, sun_direction)); // 1 from 9 degrees out
    return mix(1.0, 2.2 * smoothstep(0.3, 0.8, amount), 0.55 * off_sun);
}

void main() {
    float stored = textureLod(scene_depth, uv, 0.0).r;
    float ahead = linear_depth(stored);
    float path = min(ahead * length(ray), REACH);
    vec3 view = normalize(ray);
    vec3 stride = sun_space(view * path / float(SHAFT_STEPS));
    vec3 place = stride * ordered_noise(ivec2(gl_FragCoord.xy));
    // The dust lies low.
    float height = max(eye_height + 0.5 * path * view.y, 0.0);
    float dust = exp2(-height / DUST_HALVING);
    float lit = 0.0;
    for (int i = 0; i < SHAFT_STEPS; i++) {
        lit += shadow_visibility(place, 0.0);
        place += stride;
    }
    lit /= float(SHAFT_STEPS);
    // The curve sets lit air off against shaded. The sky has its own glow already.
    float beams = smoothstep(0.1, 0.8, lit) * (stored < 1.0 ? 1.0 : 0.25);
    beams *= unevenness(view);
    float onward = toward_sun(view);
    onward *= onward * saturate(dot(view, sun_direction));
    vec3 light = sunlight * (SCATTERING * shaft_strength * dust * path * beams * onward);
    color = vec4(encode_light(light * sun_past_clouds(view * 0.5 * path)), 1.0);
}
