// Bends a blade of grass. Blades are a few pixels wide, so all their light is found at the vertices.
#include "clouds.glsl"
#include "ring.glsl"
#include "shadow.glsl"
#include "snow.glsl"
#include "grass.glsl"

centroid out vec4 light;

const float FADE_FROM = 0.75; // as in grass_patch.c

const vec3 SEED_COLOR = vec3(0.46, 0.38, 0.19);

const float PARTED_WITHIN = 0.6; // m of the walker
const float PARTED_BEND = 1.7;   // a tangent, as for the wind
const float FLUTTER = 0.3;       // as a share of the wind's bend
const float ROOT_BEND = 0.3;     // the share of its bend that a blade has at the root
const float DROOP = 0.2;         // how far a bent tip sinks
const float FAR_FROM = 0.6;      // times GRASS_FULL: blades start to merge into a texture
const float FAR_AT = 5.0;
const float TURNED_TO_EYE = 0.35; // of a near blade; a far one is turned wholly
const float LEAST_PIXELS = 0.8;   // wide
const float FOLD = 0.45;          // the tangent by which its edges turn from its middle

struct Blade {
    vec3 ground_normal;
    vec2 facing;
    float size, lean, hue, sky, random;
    float in_seed;     // 1 for a stalk
    float along, side; // of this vertex
};

// Blades lean away from the walker's legs.
vec2 press_of_player(vec3 root) {
    vec2 away = root.xz - player.xz;
    float gap = length(away);
    const float FULLY_PARTED = 0.2; // share of that distance
    return away / (gap + 0.01) * PARTED_BEND * ramp(PARTED_WITHIN, FULLY_PARTED * PARTED_WITHIN, gap);
}

// Each blade also nods at its own rate, the more in a gust.
vec2 flutter(Blade blade, float pressed) {
    float hertz = 1.0 + floor(blade.random * 16.0) / 16.0;
    const float OWN_NODS = 37.0; // so that its phase is unrelated to its colour
    float nod = abs(fract(clock * hertz + blade.hue * OWN_NODS) - 0.5) * 2.0;
    return (blade.facing + downwind) * (smoothstep(0.0, 1.0, nod) - 0.5) * FLUTTER * pressed;
}

// The way from the root to the point `along` the blade. Turning this, and never stretching it,
// keeps the blade's length. With `ahead` at 2 it is the blade's tangent there instead.
vec3 bent_direction(vec2 bend, float along, float ahead) {
    float curl = along * ahead;
    vec2 outward = bend * mix(ROOT_BEND, 1.0, curl);
    return normalize(vec3(outward.x, 1.0 - DROOP * curl * curl * dot(bend, bend), outward.y));
}

// `mass` is 0 for one blade by itself, and 1 where blades are only a texture.
Surface blade_surface(Blade blade, float along, vec3 normal, float pressed, float mass) {
    const float BLADE_ROUGHNESS = 0.55;
    vec3 albedo = mix(grass_albedo(along, blade.hue), SEED_COLOR, blade.in_seed * along * along);
    vec3 mean_normal = normalize(mix(normal, blade.ground_normal, mass * mass) + 1e-5);
    Surface surface = turf_surface(albedo, mean_normal, pressed);
    surface.roughness = mix(BLADE_ROUGHNESS, surface.roughness, mass);
    surface.reflectance = mix(1.0, surface.reflectance, mass);
    surface.spread = mass;
    return surface;
}

// Other blades hide the sun from what is down among them, and a low sun most. `risen` is the height
// as a share of the grass's.
float sun_past_blades(float risen, float random) {
    const float SUNLESS_AT_DAWN = 0.42; // the height up to which it is hidden
    const float SUNLESS_AT_NOON = -0.03;
    const float UNEVEN = 0.25; // from blade to blade
    const vec2 PENUMBRA = vec2(-0.2, 0.35);
    float sunless = mix(SUNLESS_AT_DAWN, SUNLESS_AT_NOON, sun_direction.y) + UNEVEN * random;
    return mix(1.0, ramp(PENUMBRA.x, PENUMBRA.y, risen - sunless), grass_crowding);
}

// `far` is 0 where blades are seen one by one, and 1 where they are only a texture.
vec4 blade_light(Blade blade, vec3 position, vec3 normal, float pressed, float far) {
    const float NEAR_MASS = 0.4; // even a near blade is lit partly by its neighbours
    const float ROOT_LIGHT = 0.45; // the share of the sky at the roots of thick grass
    const float OCCLUDED_SHARE = 0.5; // blades' shade on each other is worked out here already
    const float SEEN_FROM_AFAR = 0.55; // along a blade: its neighbours hide what is lower
    const float FAR_MASS = 0.97;
    const float TIP_LIGHT = 1.05;
    float along = mix(SEEN_FROM_AFAR * far, 1.0, blade.along);
    float mass = mix(NEAR_MASS, FAR_MASS, far);
    Surface surface = blade_surface(blade, along, normal, pressed, mass);
    surface.sky = sky_visibility(position, UP, 0.0, blade.sky);

    // A tall blade stands a little clear of the rest.
    const float BY_SIZE = 0.55;
    const vec2 STATURES = vec2(0.85, 1.25);
    float stature = mix(1.0, blade.size / grass_height, BY_SIZE);
    float risen = along * clamp(stature, STATURES.x, STATURES.y);
    surface.openness = mix(1.0, mix(ROOT_LIGHT, TIP_LIGHT, risen), grass_crowding);
    float sun = sun_past_blades(risen, blade.random);
    sun *= mix(1.0, turf_sun_share(blade.ground_normal, pressed), mass);
    sun *= shadow_visibility(sun_space_above(position, blade.ground_normal), blade.random);
    sun *= sun_past_clouds(position);
    vec4 total = total_light(shade(surface, view_toward(position)), sun);
    return vec4(total.rgb, total.a * OCCLUDED_SHARE);
}

#ifdef WITH_SNOW
// The share of a blade that stands clear of the snow, which presses down all but the stalks.
float clear_of_snow(Blade blade, vec3 root) {
    const vec2 BURIED = vec2(7.0, 1.6); // m of a leaf and of a stalk, for each m of snow
    const float STIFF_LEAVES = 0.06; // share of the driest that stand as stalks do
    const vec2 OWN_DEPTHS = vec2(0.6, 2.0); // factors, from blade to blade
    float depth = snow_on_ground(blade.ground_normal.y, blade.sky);
    depth *= mix(OWN_DEPTHS.x, OWN_DEPTHS.y, blade.random);
    depth *= left_by_thaw(root.xz + noise_origin);
    float stiff = max(blade.in_seed, step(blade.random, STIFF_LEAVES * blade.hue * blade.hue));
    return saturate(1.0 - depth * mix(BURIED.x, BURIED.y, stiff) / (blade.size + 1e-4));
}
#endif

// `root` is a position, and `reach` the distance at which the blade is gone.
void emit_blade(Blade blade, vec3 root, float reach) {
    const vec2 LOOKED_DOWN_ON = vec2(4.0, 10.0); // m, past which blades seen from above merge sooner
    const vec2 WIDTHS = vec2(0.7, 1.3);
    float along = blade.along;
    float range = length(root);
    float from_above = max(-root.y / range, 0.0); // roots show, and must match the turf
    float seeming_range = range * (1.0 + 2.0 * from_above * ramp(LOOKED_DOWN_ON.x, LOOKED_DOWN_ON.y, range));
    float far = ramp(FAR_FROM * GRASS_FULL, FAR_AT * GRASS_FULL, seeming_range);
    float grown = ramp(reach, FADE_FROM * reach - 0.001, range);
#ifdef WITH_SNOW
    float clear = clear_of_snow(blade, root);
    blade.size *= clear;
    blade.along = mix(1.0, along, clear); // what shows is its upper part
    const float LAST_TIP = 0.1; // the share of it under which it also narrows
    grown *= ramp(0.0, LAST_TIP, clear);
#endif

    vec2 press = press_of_wind(root.xz);
    float pressed = length(press);
    vec2 bend = blade.facing * blade.lean + press + flutter(blade, pressed);
    bend += press_of_player(root);
    vec3 tangent = bent_direction(bend, along, 2.0);
    vec3 spine = root + bent_direction(bend, along, 1.0) * (along * blade.size * sqrt(grown));

    // A blade is turned part way to the eye, so none is seen edge on; and as the grass thins with
    // distance, those that are left widen to about the same width on screen.
    vec3 own_side = vec3(blade.facing.y, 0.0, -blade.facing.x);
    vec3 eye_side = normalize(cross(tangent, spine) + 1e-5 * own_side);
    own_side *= dot(own_side, eye_side) < 0.0 ? -1.0 : 1.0;
    vec3 side = normalize(mix(own_side, eye_side, mix(TURNED_TO_EYE, 1.0, far)));
    float width = grass_width * mix(WIDTHS.x, WIDTHS.y, blade.random) * max(range / GRASS_FULL, 1.0);
    width = max(width, LEAST_PIXELS * range * pixel_angle) * grown;
    vec3 position = spine + side * (0.5 * width * blade.side);

    // Tilting the normal across the width makes the flat strip look folded.
    vec3 normal = normalize(cross(tangent, own_side) + own_side * (FOLD * blade.side));
    vec4 own_light = blade_light(blade, position, normal, pressed, far);
    own_light.rgb += goal_ring(position);
    light = through_haze(own_light, haze_between(position));
    gl_Position = to_clip(position);
}
