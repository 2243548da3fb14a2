#include "film.glsl"
#include "light.glsl"
#include "mottle.glsl"
#include "ring.glsl"
#include "shadow.glsl"

in vec3 position;
in vec3 normal;
in vec3 sun_place;
in vec4 haze;
in vec2 cover;
in vec3 turf_sun;
in vec3 turf_sky;
out vec4 color;

const vec3 SOIL = vec3(0.115, 0.08, 0.048);
const vec3 SAND = vec3(0.36, 0.28, 0.17);
const vec3 BED = vec3(0.12, 0.105, 0.065);

// What shows where there is no grass: a dark bed, then sand, then soil.
vec3 bare_albedo(vec4 broad, vec4 fine) {
    float above_water = position.y - water_level + 0.12 * (broad.g - 0.5); // m
    vec3 albedo = mix(BED, SAND, ramp(-0.3, 0.1, above_water));
    albedo = mix(albedo, SOIL, ramp(0.12, 0.3, above_water));
    return albedo * (0.55 + 0.45 * fine.a + 0.35 * fine.b);
}

void main() {
    vec4 broad = mottle(position.xz, 16.0);
    vec4 fine = mottle(position.xz, 1.0);
    float sun = soft_sun_share(sun_place, pixel_noise(gl_FragCoord.xy));

    vec3 unit_normal = normalize(normal);
    vec3 arriving = sunlight * sun * saturate(dot(unit_normal, sun_direction));
    vec3 bare = bare_albedo(broad, fine) * (arriving + sky_light(unit_normal) * cover.y);
    vec3 turf = (turf_sun * sun + turf_sky) * (0.3 + 0.6 * broad.g + 0.8 * fine.g);
    vec3 light = mix(bare, turf, ramp(0.2, 0.6, cover.x + 0.5 * (fine.r - 0.5)));
    color = vec4(pack_light(through_haze(light + goal_ring(position), haze)), 1.0);
}
