// Rock and dead wood: grained, mossy on top, and dark and wet at the waterline.
#include "shape.glsl"

in vec3 grain_place; // m
in vec3 grain_normal;
in float trees_sky;
out vec4 color;

const vec3 DEEP_MOSS = vec3(0.03, 0.065, 0.012);
const vec3 FRESH_MOSS = vec3(0.16, 0.23, 0.03);
const vec3 LICHEN = vec3(0.44, 0.45, 0.34);

// The noise map from three sides, `scale` times to the metre, about 0.
vec4 noise_around(float scale, vec3 sides) {
    vec3 place = grain_place * scale;
    return texture(noise_map, place.zy) * sides.x + texture(noise_map, place.xz) * sides.y +
           texture(noise_map, place.xy) * sides.z - 0.5;
}

// Moss likes what faces the sky, the damp and the shade. Pebbles are too smooth for it.
float moss_share(vec4 broad, vec4 fine, float upward, float above_water) {
    float damp = 0.2 * (1.0 - trees_sky) + 0.08 * ramp(1.5, 0.3, above_water);
    float liking = 0.6 * upward + damp + 1.5 * broad.r + 0.35 * broad.g + 0.25 * fine.g;
    return ramp(0.42, 0.54, liking) * ramp(0.6, 0.9, finish.w) * ramp(0.04, 0.16, above_water);
}

void main() {
    vec3 sides = grain_normal * grain_normal;
    sides *= sides;
    sides /= sides.x + sides.y + sides.z + 1e-6;
    vec4 broad = noise_around(0.3, sides);
    vec4 fine = noise_around(1.7, sides);
    float mineral = finish.w;
    vec3 smooth_normal = seen_normal();
    float above_water = position.y - water_level + 0.08 * broad.g;

    vec3 bare = albedo * (1.0 + mineral * (0.9 * broad.g + 0.8 * fine.r + 0.6 * fine.g + 0.25 * fine.a));
    bare *= 1.0 + broad.r * vec3(-0.7, -0.35, 0.1); // stained with iron
    bare = mix(bare, LICHEN, 0.5 * mineral * ramp(0.2, 0.27, fine.r - 0.6 * broad.r) * ramp(0.1, 0.3, above_water));
    float wet = ramp(0.12, 0.05, above_water) * (1.0 - 0.75 * ramp(0.0, -0.1, above_water));
    float moss = moss_share(broad, fine, smooth_normal.y, above_water);
    vec3 mossy = mix(DEEP_MOSS, FRESH_MOSS, saturate(0.45 + 1.2 * fine.r + 0.9 * fine.g + broad.g));
    vec3 surface = mix(bare * (1.0 - 0.6 * wet), mossy, moss);

    vec3 bumps = vec3(broad.g + fine.g, fine.r, broad.b * 0.3 - fine.r);
    vec3 unit_normal = normalize(smooth_normal + 0.7 * mineral * bumps);
    vec3 view = normalize(position);
    float facing = dot(unit_normal, sun_direction);
    float gloss = mix(finish.y, 0.9, wet) * (1.0 - moss);
    float mirror = pow(saturate(dot(unit_normal, normalize(sun_direction - view))), 8.0 + 70.0 * gloss);
    // Moss is a pile, and lights up where it is seen edge on against the sun.
    float grazing = saturate(1.0 + dot(smooth_normal, view));
    float pile = 1.6 * moss * grazing * grazing * toward_sun(view) * ramp(-0.5, 0.1, facing);
    vec3 in_sun = surface * (saturate(facing) + pile) + 0.45 * gloss * mirror * ramp(0.0, 0.2, facing);

    float sky = finish.z * (0.35 + 0.65 * trees_sky);
    vec3 shade = surface * (1.15 * sky_light(unit_normal) + 0.05 * sunlight) * sky;
    color = shape_pixel(shade, in_sun * (0.4 + 0.6 * finish.z));
}
