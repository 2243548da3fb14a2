// One vertex of a tree's wood, or with LEAVES of a leaf card.
#include "tree_wind.glsl"

out vec2 uv;

// Factors that make unrelated chances of a sprig's one random number.
const float FOR_SEASON = 41.7;
const float FOR_LEVEL = 97.3;
const float FOR_SNOW = 23.0;

#ifdef WITH_SEASONS
#include "leaf_season.glsl"

// The same share of the sky, once the tree and those around it have lost their leaves.
float past_bare_crowns(float sky) {
    const float BARE_OPENNESS = 0.65; // as in wood_season.h
    float leaves = tree_season(instance_first_record, instance_random).leaves;
    return mix(sky, 1.0, BARE_OPENNESS * (1.0 - leaves));
}
#else
#define past_bare_crowns(sky) (sky)
#endif

#ifdef SEASONAL_LEAVES
out vec4 sprig_shares;
out vec4 leaf_paint;

// Whole limbs turn together, and what is in the sun turns first.
void find_sprig_season() {
    const float SPRIGS_APART = 4.0;
    const vec3 LIMB_WAVES = vec3(17.0, 13.0, 19.0); // radians in a tree's height
    const vec3 LATENESS = vec3(0.3, 0.35, 0.35);    // by a sprig's chance, its limb and its shade
    TreeSeason tree = tree_season(instance_first_record, instance_random);
    vec3 waves = sin(tree_position.yzx / mesh_height * LIMB_WAVES + TAU * instance_random);
    const vec2 LIMB_SWINGS = vec2(0.25, 0.2); // of the waves' products, and of one alone
    float limb = 0.5 + LIMB_SWINGS.x * waves.x * (waves.y + waves.z) + LIMB_SWINGS.y * waves.y;
    float chance = fract(tree_shade.y * FOR_SEASON);
    sprig_shares = vec4(staggered(tree.leaves, chance, SPRIGS_APART),
                        staggered(tree.blossom, 1.0 - chance, SPRIGS_APART),
                        staggered(tree.fruit, chance, SPRIGS_APART), chance);
    float late = dot(LATENESS, vec3(1.0 - chance, limb, 1.0 - tree_shade.x));
    const float OWN_WARMTH = 0.4; // share of a sprig's colour that is not its limb's
    float warm = mix(1.0 - limb, tree_shade.y, OWN_WARMTH);
    leaf_paint = season_paint(instance_first_record, tree, late, warm);
}
#else
#define find_sprig_season()
#endif

#ifdef SHADOW
void main() {
    find_sprig_season();
    uv = tree_uv;
    gl_Position = to_clip(position_in_wind());
}
#else
#include "clouds.glsl"
#include "foliage.glsl"
#include "shadow.glsl"
#include "snow.glsl"

uniform vec3 tint;

out vec4 haze;
#ifdef LEAVES
// The parts of a Shading: a factor for the leaf's colour, and its shine.
centroid out vec4 in_sun;
centroid out vec4 in_shade;
#ifdef FINE_FOLIAGE
out vec3 sun_place;
#endif
#ifdef WITH_SNOW
out vec3 position;
centroid out vec4 snow_in_sun; // the light of snow on it, and how laden it is
centroid out vec3 snow_in_shade;
#endif
#else
out vec3 position;
out vec3 normal;
// The shares of the sky that its own crown and the wood around leave, and of the sun past the
// clouds; and how open it is, which falls toward the ground.
out vec4 shelter;
out vec2 cover; // its moss and its weathering; see wood_cover.h

const float FOOT_OPENNESS = 0.4; // the ground, and what grows on it, hide the rest
const float FOOT_HEIGHT = 0.9;   // m
#endif

// While one level of detail gives way to the next, each shows only some of its cards. instance_lod
// is the share that has gone, or if it is negative, the share that has come.
bool is_drawn() {
#ifdef LEAVES
    float chance = fract(tree_shade.y * FOR_LEVEL);
    return instance_lod < 0.0 ? chance < -instance_lod : chance >= instance_lod;
#else
    return instance_lod >= 0.0; // the level that is going keeps the wood until it has gone
#endif
}

// The wood around a tree shades its foot, and its top not at all.
float sky_past_neighbours() {
    const vec2 SHADED_HEIGHTS = vec2(0.1, 0.8); // shares of its own
    float risen = ramp(SHADED_HEIGHTS.x, SHADED_HEIGHTS.y, tree_position.y / mesh_height);
    return mix(instance_sky, 1.0, risen);
}

#ifdef LEAVES
// A card is lit at its corners, for a leaf of the usual colour.
void light_card(vec3 placed, vec3 crown_normal) {
    // Shadows are cast by a coarser mesh with larger cards, which must not shade this card's own.
    const float CLEARANCE = 0.008; // of its height
    float clearance = CLEARANCE * mesh_height * instance_scale;
    vec3 albedo = USUAL_LEAF * foliage_tint(tree_shade.y, instance_random);
    vec3 normal = sprig_normal(crown_normal, tree_shade.y);
    vec3 usual = USUAL_LEAF;
    Surface surface = foliage_surface(albedo, normal, past_bare_crowns(tree_shade.x));
#ifdef SEASONAL_LEAVES
    // What is not green is lit as a grey, and twigs neither shine nor glow.
    const vec2 GREEN_LOST = vec2(0.8, 0.6); // to autumn's colour, and to blossom
    vec2 kept = 1.0 - GREEN_LOST * vec2(leaf_paint.a, sprig_shares.y);
    float green = sprig_shares.x * kept.x * kept.y;
    float thin = max(sprig_shares.x, sprig_shares.y);
    usual = mix(vec3(USUAL_LEAF.g), USUAL_LEAF, green);
    surface.albedo = mix(usual, albedo, green);
    surface.translucency = thin;
    surface.reflectance *= thin;
#endif
    surface.sky = sky_visibility(placed, UP, 2.0 * clearance, surface.sky * sky_past_neighbours());

#ifdef WITH_SNOW
    surface.translucency *= through_snowy_crown();
#endif
    Shading shading = shade(surface, view_toward(placed));
    vec3 per_albedo = tint / usual;
    in_sun = vec4(shading.sun * per_albedo, shading.sun_specular) * sun_past_clouds(placed);
    in_shade = vec4(shading.ambient * per_albedo, shading.sky_specular);

    vec3 place = sun_space_above(placed + sun_direction * clearance, crown_normal);
#ifdef FINE_FOLIAGE
    sun_place = place;
    float sun = 1.0;
#else
    float sun = shadow_visibility(place, tree_shade.y);
#endif
    in_sun *= sun;
#ifdef WITH_SNOW
    const float UNEVEN = 0.5; // from the barest spray to the most laden
    const float SPRAY_LIFT = 0.22; // a card shows its snow only from above, so it holds more
    Shading snow = shade(under_snow(surface, normalize(normal + UP), 1.0), view_toward(placed));
    float rag = SPRAY_LIFT + UNEVEN * (fract(FOR_SNOW * tree_shade.y) - 0.5);
    float laden = snow_on_crown(crown_normal.y, tree_shade.x, rag);
    position = placed;
    snow_in_sun = vec4(snow.sun * (sun * sun_past_clouds(placed)), laden);
    snow_in_shade = snow.ambient;
#endif
}
#endif

void main() {
    vec3 placed = position_in_wind();
    uv = tree_uv;
    haze = haze_between(placed);
#ifdef LEAVES
    find_sprig_season();
    light_card(placed, normal_in_wind());
#else
    position = placed;
    normal = normal_in_wind();
    // What faces up sees past that, as the top of a stump or of a fallen trunk does.
    float clear = tree_position.y * instance_scale / FOOT_HEIGHT + 0.5 * max(normal.y, 0.0);
    float openness = mix(FOOT_OPENNESS, 1.0, clear);
    shelter = vec4(past_bare_crowns(tree_shade.x), sky_past_neighbours(), sun_past_clouds(placed), openness);
    cover = vec2(tree_wind.w, tree_shade.y);
#endif
    const vec4 CLIPPED = vec4(0.0, 0.0, 2.0, 1.0);
    gl_Position = is_drawn() ? to_clip(placed) : CLIPPED;
}
#endif
