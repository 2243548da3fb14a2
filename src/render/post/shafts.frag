// Sunlight scattered by the near air, found by marching the shadow map.
#include "clouds.glsl"
#include "encoding.glsl"
#include "light.glsl"
#include "shadow.glsl"

uniform sampler2D color_map; // the scene's depth
uniform vec4 material;       // the near and far planes, the shafts' strength, and the step count

in vec2 uv;
in vec3 ray;
out vec4 color;

const float REACH = 34.0;        // m
const float DUST_HALVING = 4.0; // m above the ground
const float SCATTERING = 0.003; // of the sun's light for each lit metre, looking straight at it

// Bayer's four by four pattern, 0 to 1. The blur that follows covers it exactly, so none shows.
float ordered_jitter(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    int rank = (mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y >> 1 & 1);
    return (float(rank) + 0.5) / 16.0;
}

// Dust hangs unevenly, so some beams are brighter than others. They all fan out from the sun.
float unevenness(vec3 view) {
    vec2 around = normalize(sun_space(view).xy + 1e-6);
    float amount = sharp_noise(around * 0.1 + clock / 256.0).g;
    float off_sun = ramp(0.0, 0.012, 1.0 - dot(view, sun_direction)); // 1 from 9 degrees out
    return mix(1.0, 2.2 * smoothstep(0.3, 0.8, amount), 0.55 * off_sun);
}

void main() {
    float stored = textureLod(color_map, uv, 0.0).r;
    float ahead = material.x * material.y / mix(material.y, material.x, stored);
    float path = min(ahead * length(ray), REACH);
    vec3 view = normalize(ray);
    vec3 stride = sun_space(view * path / material.w);
    vec3 place = stride * ordered_jitter(ivec2(gl_FragCoord.xy));
    // The dust lies low.
    float height = max(eye_height + 0.5 * path * view.y, 0.0);
    float dust = exp2(-height / DUST_HALVING);
    float lit = 0.0;
    for (float i = 0.0; i < material.w; i++) {
        lit += shadow_visibility(place, 0.0);
        place += stride;
    }
    lit /= material.w;
    // The curve sets lit air off against shaded. The sky has its own glow already.
    float beams = smoothstep(0.1, 0.8, lit) * (stored < 1.0 ? 1.0 : 0.25);
    beams *= unevenness(view);
    float onward = toward_sun(view);
    onward *= onward * saturate(dot(view, sun_direction));
    vec3 light = sunlight * (SCATTERING * material.z * dust * path * beams * onward);
    color = vec4(encode_light(light * sun_past_clouds(view * 0.5 * path)), 1.0);
}
