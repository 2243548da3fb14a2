#include "ground_tile.glsl"

#ifdef SHADOW

void main() {
    gl_Position = to_clip(read_ground().position);
}

#else

#include "shadow.glsl"
#include "sward.glsl"

out vec3 position;
out vec3 normal;
out vec3 sun_place;
out vec4 haze;
out vec2 cover;     // the share that is grass, and the share of the sky that is open
out vec3 turf_sun;  // the light of grassy ground, for each unit of sunlight that reaches it
out vec3 turf_sky;  // and its light without the sun

// Up close the ground is the dark thatch between the blades. Where they thin out, or are seen from
// above, it must stand in for the blades themselves.
void light_turf(GroundVertex ground) {
    float range = length(ground.position);
    vec3 view = ground.position / range;
    float stand_in = max(ramp(0.4 * grass_full, 4.0 * grass_full, range), ramp(80.0, 5.0, grass_density));
    float along = mix(0.15, 0.5 + 0.4 * ground.cover.w, stand_in);
    vec3 albedo = grass_albedo(along, ground.cover.y);
    float pressed = length(press_of_wind(ground.position.xz));
    turf_sun = sward_in_sun(albedo, ground.normal, view, pressed) * sunlight * mix(0.15, 0.85, stand_in);
    turf_sky = albedo * sky_light(ground.normal) * ground.cover.z * mix(0.35, 0.8, stand_in);
}

void main() {
    GroundVertex ground = read_ground();
    position = ground.position;
    normal = ground.normal;
    sun_place = sun_space_above(position, normal);
    haze = haze_between(position);
    cover = ground.cover.xz;
    light_turf(ground);
    gl_Position = to_clip(position);
}

#endif
