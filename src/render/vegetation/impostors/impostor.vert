// One corner of a card that faces the view and stands for a tree; see ImpostorRecord.
#include "clouds.glsl"
#include "foliage.glsl"
#include "impostor_views.glsl"
#include "shadow.glsl"
#include "tree_lean.glsl"
#include "unpack.glsl"
#include "wind.glsl"

layout(location = 0) in vec2 card_vertex; // see CardVertex
layout(location = 11) in vec4 tile_square; // see RunInstance
layout(location = 10) in vec4 run_texel;

uniform usampler2D records;
uniform sampler2D impostor_outlines;
uniform sampler2DArray impostor_color;
uniform float mesh_reach; // in heights of a tree

out vec2 uv;   // 0 to 1 over the card
out vec4 view; // its column and row in the atlas, which may be fractions; its layer; the mip
out float row_margin; // keeps filtering from reaching the next row, which may not be baked
out float may_mirror; // 1 or 0
out vec2 depth_and_fade; // half its depth, m; 1 once it has come in fully
#ifndef SHADOW
out vec4 in_shadow_map; // u, v, layer and depth
out vec4 shadow_step;   // how u, v and depth change toward the eye, for each m; 1 past the map
out vec3 card_right;
out vec4 haze;
out vec4 tint; // and the share of the sun that gets past the clouds
out vec3 facing; // the unit vector toward the eye
#endif

#ifdef WITH_SEASONS
#include "leaf_season.glsl"

uniform float is_bare; // 1 where the atlas is that of trees without their leaves

out vec2 crown_season; // the share of its crown that is there, and its hue
out vec4 early_paint, late_paint; // for painted_leaf(), of the two extremes of its crown
out vec4 petals; // their colour, and their share of the crown

// Returns 1 if there is anything of the tree to draw from this atlas, or else 0.
float find_season(float variant, float hue) {
    const vec2 PARTS = vec2(0.2, 0.8);
    const float HIDES_TWIGS = 0.97; // the share of its leaves
    TreeSeason tree = tree_season(variant, hue);
    early_paint = season_paint(variant, tree, PARTS.x, PARTS.y);
    late_paint = season_paint(variant, tree, PARTS.y, PARTS.x);
    petals = season_texel(variant, 4);
    float crown = mix(tree.leaves, 1.0, petals.a);
    petals.a /= petals.a + tree.leaves + 1e-4;
    crown_season = vec2(crown, hue);
    return is_bare > 0.5 ? step(tree.leaves, HIDES_TWIGS) : step(1e-3, crown);
}
#endif

const float FADE_FROM = 0.76; // share of the meshes' reach; it is whole before they start to go
const float FADE_TO = 0.88;
const float THINS_FROM = 0.85; // share of the trees' reach
const float CENTIMETRE = 0.01;
const vec2 LEAN_SHARES = vec2(0.35, 0.5); // at a card's middle, and added toward its top
const float PHASES = 7.0; // turns of its rocking for each turn of its yaw, so neighbours differ
const float SHARPER = 0.4; // mips
const float BLURRED_FROM_ABOVE = 0.9; // mips, as those rows are finer across than up
const float MARGIN_TEXELS = 0.55;
const float CLEARANCE = 0.008; // of its height, as in tree.vert
const float LAST_MIP = 4.0; // as in impostor_row.h
const float USUAL_HEIGHT = 12.0; // this and the next two are as in tree_sway.c
const float GALE = 18.0;
const float GALE_LEAN = 0.16;

// How far the wind carries the tree's top, as a share of its height.
vec2 lean_at(vec3 foot, float height, float phase) {
    const float ROCKING = 0.35; // share of the lean
    const float HERTZ = 0.25;
    float rock = 1.0 + ROCKING * sin(TAU * (clock * HERTZ + phase));
    float give = min(sqrt(USUAL_HEIGHT / max(height, 1.0)), 2.0) * GALE_LEAN / GALE;
    return bounded_lean(wind_at(foot.xz) * (view_sways * wind_strength * rock * give));
}

// How far a tree goes down to stay in ground that is drawn ever coarser, m; see drawn_sink().
float sunk_by(float steps, vec2 place) {
    const float SINK_FROM = 150.0; // m
    const float MOST_SINK = 0.06;
    const float SINK_STEPS = 127.0;
    float root = steps / SINK_STEPS;
    return MOST_SINK * root * root * max(length(vec3(place, eye_height)) - SINK_FROM, 0.0);
}

// A factor for a crown's colour. A gust turns up the pale undersides of its leaves, which is all
// that shows of the wind from far away. It comes in with distance, as meshes have none.
vec3 gust_pallor(vec3 foot, float in_reach) {
    const vec3 UNDERSIDE = vec3(1.4, 1.2, 2.2); // stops, in the strongest gust
    const float FULL_SPEED = 8.0; // m/s
    float stirred = wind_gust * ramp(0.0, FULL_SPEED, wind_speed * wind_strength);
    return exp2(UNDERSIDE * (surge_at(foot.xz) * stirred * ramp(1.0, 2.0, in_reach)));
}

// A factor for a crown's colour. Far off, only their tones tell the trees of one kind apart.
float own_tone(float turns, float in_reach) {
    const float STOPS = 0.7; // from the darkest to the lightest
    return exp2(STOPS * (fract(PHASES * turns) - 0.5) * ramp(1.0, 2.0, in_reach));
}

#ifndef SHADOW
// One cascade serves the whole tree, so its fragments need not look for one.
void find_shadows(vec3 middle, vec3 corner, vec3 toward_eye, float radius) {
    const float LIFT = 0.9; // of shadow_lift()
    vec3 place = sun_space(middle);
    vec4 box = find_cascade(shadow_boxes, place, radius, 0.0);
    vec3 lifted = sun_space_above(corner, LIFT * sun_direction);
    in_shadow_map = cascade_coordinates(shadow_boxes, box, lifted);
    shadow_step = vec4(sun_space(toward_eye) * cascade_scale(box), past_cascades(shadow_boxes, place));
}
#endif

// This vertex's place, -1 to 1, in the outline of the nearest view; see ImpostorOutline.
vec2 outline_corner(float column, float row, float layer) {
    const float CORNERS = 12.0; // the octagon's and the box's
    float nearest = mod(floor(column + 0.5), AZIMUTHS) + AZIMUTHS * floor(row + 0.5);
    return texelFetch(impostor_outlines, ivec2(nearest * CORNERS + card_vertex.x, layer), 0).xy;
}

void main() {
    uvec4 record = texelFetch(records, ivec2(run_texel.x + card_vertex.y, run_texel.y), 0);
    vec2 place = tile_square.xy + halves_of(record.x) / 65535.0 * tile_square.z;
    vec3 foot = vec3(place.x, uintBitsToFloat(record.y) - eye_y, place.y);
    vec2 size = halves_of(record.z) * CENTIMETRE; // radius and height, m
    vec4 traits = bytes_of(record.w); // yaw, hue_and_sways, layer, and sink_and_mirrored
    float sways = mod(traits.y, 2.0);
    foot.y -= sunk_by(floor(0.5 * traits.w), foot.xz);
    float turns = traits.x / 255.0;

    vec3 middle = foot + vec3(0.0, (0.5 - FOOT_MARGIN) * size.y, 0.0);
    float range = length(middle);
    float in_reach = range / max(size.y * mesh_reach, 1e-6);
#ifdef SHADOW
    float fade = step(1.0, in_reach);
    float pixel = view_pixel_size; // m
    mat3 axes = view_axes(-view_forward);
#else
    float before_end = ramp(plant_distance, THINS_FROM * plant_distance, range);
    float fade = ramp(FADE_FROM, FADE_TO, in_reach) * before_end;
    float pixel = range * view_pixel_size;
    mat3 axes = view_axes(-view_toward(middle));
#endif
#ifdef WITH_SEASONS
    fade *= find_season(traits.z, traits.y / 255.0);
#endif
    vec3 extent = view_extent(size, axes);
    float row = min(asin(saturate(axes[2].y)) / ROW_ELEVATION, 2.0);
    float column = (atan(-axes[0].z, axes[0].x) / TAU - turns + 2.0) * AZIMUTHS;
    vec2 corner = outline_corner(column, row, traits.z);
    vec3 position = middle + axes * vec3(corner * extent.xy, 0.0) * step(1e-6, fade);
    float leaning_height = size.y * (LEAN_SHARES.x + LEAN_SHARES.y * corner.y);
    position.xz += lean_at(foot, size.y, PHASES * turns) * sways * leaning_height;

    float atlas_height = float(textureSize(impostor_color, 0).y);
    float texels = row_span(row).y * atlas_height;
    uv = corner * 0.5 + 0.5;
    view = vec4(column, row, traits.z, log2(texels * pixel / (2.0 * extent.y + 1e-6)) - SHARPER);
    view.w += BLURRED_FROM_ABOVE * seen_from_above(row);
    row_margin = MARGIN_TEXELS * exp2(clamp(floor(view.w + 0.501), 0.0, LAST_MIP)) / atlas_height;
    may_mirror = mod(traits.w, 2.0);
    depth_and_fade = vec2(extent.z, fade);
#ifndef SHADOW
    find_shadows(middle, position + sun_direction * CLEARANCE * size.y, axes[2], extent.z);
    card_right = axes[0];
    haze = haze_between(position);
    vec3 own_tint = foliage_tint(0.5, traits.y / 255.0) / LEAF_TONE * own_tone(turns, in_reach);
    tint = vec4(own_tint * gust_pallor(foot, in_reach * sways), sun_past_clouds(middle));
    facing = axes[2];
#ifdef WITH_SEASONS
    const float BEHIND_LEAVES = 1.002;
    const float UNTINTED = 0.7; // share of a tree's own tint that autumn or blossom hides
    tint.rgb = mix(tint.rgb, vec3(1.0), max(is_bare, UNTINTED * max(early_paint.a, petals.a)));
    position = view_origin + (position - view_origin) * mix(1.0, BEHIND_LEAVES, is_bare);
#endif
    // It stands at the front of the crown, so that a slope behind does not cut through it.
    float drawn_in = 0.5 * min(size.x / range, 1.0) * abs(axes[2].y);
    position = view_origin + (position - view_origin) * (1.0 - drawn_in);
#endif
    gl_Position = to_clip(position);
}
