// Woods past the last trees, which are only painted on the ground. Crowns laid flat would be
// streaks from the side, so they stand in rows that run across the view, and each pixel looks for
// the nearest crown that its ray passes through. Where the view grazes the ground most rows are
// hidden, so only every second, fourth or eighth is tried, and three are always enough.
#include "foliage.glsl"
#include "ground_varyings.glsl"
#include "snow.glsl"

const float NOISE_PERIOD = 4096.0; // m, as noise_origin wraps
const float TRACT_METRES = 2048.0; // across one repeat of the noise, as tracts of woodland
const float WOOD_EDGE = 0.14; // of the tracts' level, over which trees thin out to each side
const float WOOD_RAG = 0.4; // of the same, by which bays and spurs move that edge
const float WOOD_THINS = 0.2; // share of the ground that is wooded, under which woods fade

const vec2 UNLIKE_STEPS = vec2(13.0, 5.0) / 16.0; // their multiples spread evenly, and repeat
const float MOST_DOUBLINGS = 4.0; // of the lattice of trees, as in ground_pass.c

// What a pixel sees of the crowns.
struct Crown {
    vec3 normal;
    float height;  // 0 at the foot of a crown, and 1 at its top
    float hue;     // 0 to 1, the tree's own
    float conifer; // 1 or 0
    float cover;   // share of the pixel
};

// The share of the places for trees that have one. `woods` is the share of the land that is wooded,
// and `depth` is m under the water.
float wooded_share(float woods, float depth) {
    const float DRY = 0.5; // m above the water
    vec4 tract = sharp_noise((position.xz + noise_origin) / TRACT_METRES);
    float level = tract.r + WOOD_RAG * (tract.g - 0.5);
    return ramp(-WOOD_EDGE, WOOD_EDGE, woods - level) * ramp(0.0, WOOD_THINS, woods) *
           ramp(0.0, DRY, -depth);
}

// What many crowns come to, where they are too small to tell apart.
Crown mean_crown(float share, float conifers) {
    const float SEEN_HEIGHT = 0.55;
    const float UPWARD = 0.55; // of the normal, which otherwise faces the eye
    vec3 normal = mix(-view_toward(position), normal_and_sun.xyz, UPWARD);
    return Crown(normal, SEEN_HEIGHT, 0.5, conifers, share);
}

Crown mixed(Crown a, Crown b, float share) {
    return Crown(mix(a.normal, b.normal, share), mix(a.height, b.height, share),
                 mix(a.hue, b.hue, share), mix(a.conifer, b.conifer, share),
                 mix(a.cover, b.cover, share));
}

#ifndef VERTEX

// Four numbers from 0 to 1 for the tree in a cell of the lattice, which repeats after `period`.
vec4 tree_traits(vec2 cell, float period) {
    ivec2 whole = ivec2(mod(cell + 0.5, period));
    uint hash = uint(whole.x) * 0x9e3779b1u ^ uint(whole.y) * 0x85ebca6bu; // primes of xxHash
    hash = (hash ^ hash >> 15) * 0xc2b2ae35u;
    return vec4((ivec4(hash ^ hash >> 13) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
}

// `spacing` is from one tree to the next and `pixel` is one's width, m. `dither` is about 0.
Crown nearest_crown(vec3 view, float spacing, float pixel, float share, float conifers,
                    float dither) {
    // Lengths from here on are in spacings.
    const float LEAST_ROW_GAP = 0.42; // as it is seen
    const vec2 RADII = vec2(0.26, 0.6);
    const vec2 STRAY = vec2(0.5, 0.8); // of a crown from its place, across and up
    const vec2 CONIFER = vec2(1.05, 2.0); // factors on its width at the foot, and on its height
    const vec2 LOBES = vec2(1.1, 1.7); // to a radius, across and up
    const float LOBE_DEPTH = 0.4; // in radii
    const float GROWS_IN = 0.12; // of `share`, over which a tree at a wood's edge gets its size

    // How a step over the ground along the rows, and one from row to row, look from the eye.
    vec3 right = normalize(vec3(-view.z, 0.0, view.x) + 1e-6);
    vec3 up = cross(right, view);
    const float STEEPEST = 0.1; // of the normal's y
    vec2 seen_rise = up.xz - up.y * normal_and_sun.xz / max(normal_and_sun.y, STEEPEST);
    const float AXIS_DITHER = 0.2;
    bool along_x = abs(right.x) + AXIS_DITHER * dither > abs(right.z);
    vec2 along = along_x ? vec2(right.x, seen_rise.x) : vec2(right.z, seen_rise.y);
    vec2 across = along_x ? vec2(right.z, seen_rise.y) : vec2(right.x, seen_rise.x);
    vec2 place = (position.xz + noise_origin) / spacing;
    place = along_x ? place : place.yx;

    float shear = across.x / along.x;
    float row_gap = across.y - shear * along.y; // up the picture
    float stride =
        exp2(clamp(ceil(log2(LEAST_ROW_GAP / abs(row_gap)) + dither), -1.0, MOST_DOUBLINGS));
    float toward_eye = row_gap > 0.0 ? -stride : stride;
    float row = floor(place.y / toward_eye) * toward_eye; // the first behind the pixel

    vec4 found = vec4(0.0); // the place in the crown, from -1 to 1; its hue; 1 for a conifer
    float covered = 0.0;
    float side_on = sqrt(max(up.y, 0.0)); // a spire looks tall from all but straight above
    for (int i = 0; i < 3; i++, row += toward_eye) {
        float to_row = row - place.y;
        // So that they form no columns.
        float stagger = fract(dot(vec2(row, floor(row / 8.0)), UNLIKE_STEPS));
        float column = floor(place.x - shear * to_row - stagger + 0.5);
        vec4 traits = tree_traits(2.0 * vec2(column, row), 2.0 * NOISE_PERIOD / spacing);
        vec2 middle =
            (column + stagger - place.x) * along + to_row * across + STRAY * (traits.xy - 0.5);
        float grown = saturate((share * (1.0 + GROWS_IN) - traits.w) / GROWS_IN);
        float radius = mix(RADII.x, RADII.y, traits.z) * grown + 1e-4;
        float conifer = step(fract(7.0 * traits.w), conifers - 1e-3); // a fifth number
        vec2 inside = -middle / (radius * mix(vec2(1.0), CONIFER, conifer * side_on));
        float round_reach = length(inside);
        float cone_reach = max(2.0 * abs(inside.x) + inside.y, -inside.y);
        vec2 lobes = abs(fract(inside * LOBES + traits.yx) - 0.5);
        float reach =
            mix(round_reach, cone_reach, conifer * side_on) + LOBE_DEPTH * (lobes.x - lobes.y);
        float hides = saturate(0.5 + (1.0 - reach) * radius * spacing / pixel) * step(1e-3, radius);
        float part = hides / max(mix(covered, 1.0, hides), 1e-4);
        found =
            mix(found, vec4(clamp(inside, -1.0, 1.0), fract(traits.x + traits.z), conifer), part);
        covered = mix(covered, 1.0, hides);
    }

    // Near crowns show their masses of leaves.
    const float CLUMP_REPEATS = 0.11; // of the noise, to a crown's radius
    const vec2 CLUMPS_SHOW = vec2(4.0, 12.0); // pixels to a spacing
    const float CLUMP_TILT = 2.2;
    const float CLUMP_HEIGHT = 0.6;
    // The height of its middle, and how that changes toward its top.
    const vec2 FLANK = vec2(0.48, 0.42);
    const vec2 GAP_HEIGHTS = vec2(0.22, 0.3); // among round crowns, and pointed ones
    vec3 clumps = vec3(0.0);
    if (spacing > CLUMPS_SHOW.x * pixel) {
        clumps = sharp_noise(found.xy * CLUMP_REPEATS + found.z).rgb - 0.5;
        clumps *= ramp(CLUMPS_SHOW.x, CLUMPS_SHOW.y, spacing / pixel);
    }
    vec2 tilt = found.xy + CLUMP_TILT * clumps.rg;
    const float RIM_FACING = 0.1; // the square of the least cosine to the eye
    vec3 normal = right * tilt.x + up * tilt.y - view * sqrt(max(1.0 - dot(tilt, tilt), RIM_FACING));
    float height = FLANK.x + FLANK.y * mix(normal.y, tilt.y, side_on);
    height = saturate(height + CLUMP_HEIGHT * (clumps.b + clumps.g));
    // Between the crowns of a closed wood are only more leaves, in deep shade.
    float cover = max(covered, share * share);
    height = mix(mix(GAP_HEIGHTS.x, GAP_HEIGHTS.y, conifers), height, covered / max(cover, 1e-4));
    return Crown(normal, height, found.z, found.w, cover);
}

// Crowns that are too small to see give way to clumps of them, which are fainter.
// `spacing` must divide NOISE_PERIOD.
Crown seen_crown(float spacing, float share, float conifers) {
    const float LEAST_PIXELS = 3.0; // to a spacing
    const float CLUMP_CONTRAST = 0.6; // for each doubling
    const vec2 GRAZING = vec2(0.03, 0.11); // sines over which the grain comes in
    const vec2 NEAREST = vec2(70.0, 130.0); // m from the eye, likewise
    const float DITHER_METRES = 32.0;
    const float DITHER = 0.6; // doublings
    vec3 view = view_toward(position);
    float range = length(position);
    float pixel = range * pixel_angle;
    // Each change of pattern follows a ragged line, which hides it.
    vec2 square = floor((position.xz + noise_origin) / DITHER_METRES);
    float dither = DITHER * (fract(dot(square, UNLIKE_STEPS)) - 0.5);
    float doublings = log2(LEAST_PIXELS * pixel / spacing);
    float contrast = exp2(log2(CLUMP_CONTRAST) * max(doublings + 0.5, 0.0)) *
                     ramp(GRAZING.x, GRAZING.y, -dot(view, normal_and_sun.xyz)) *
                     ramp(NEAREST.x, NEAREST.y, range);
    spacing *= exp2(clamp(ceil(doublings + dither), 0.0, MOST_DOUBLINGS));
    Crown nearest = nearest_crown(view, spacing, pixel, share, conifers, dither);
    return mixed(mean_crown(share, conifers), nearest, contrast);
}

#endif

// `leaves` is the wood's mean albedo (rgb) and the share of it that is conifers (a).
Shading shade_crown(Crown crown, vec4 leaves) {
    const vec2 EXPOSED = vec2(0.2, 0.9); // to the sky, at the foot of a crown and at its top
    const vec2 SUNLIT = vec2(0.2, 0.95); // heights between which a crown rises out of others' shade
    const float SUN_SHARE = 0.85; // as in impostor.frag
    const float GLOW = 0.45; // less than a leaf's, as a crown shades most of its own far side
    const float CONIFER_TONE = 0.15; // how much darker they are than broadleaves
    const float TREE_TONE = 0.5; // from the darkest tree to the lightest
    const vec2 CLOSED_SKY = vec2(0.75, 0.4); // under woods whose crowns start to touch, and do
    const vec2 CLOSED_RISE = vec2(0.36, 0.7); // there, only tops are seen: round, and pointed
    float closed = ramp(CLOSED_SKY.x, CLOSED_SKY.y, cover.y);
    crown.height = mix(crown.height, 1.0, closed * mix(CLOSED_RISE.x, CLOSED_RISE.y, leaves.a));
    // With the sun at one's back, each crown hides its own shadow (the opposition effect).
    const float HIDDEN_SHADE = 0.8; // the share of it, looking straight along the sun's rays
    vec3 view = view_toward(position);
    float opposed = saturate(-dot(view, sun_direction));
    crown.height = mix(crown.height, 1.0, HIDDEN_SHADE * opposed * opposed);
    float tone = 1.0 - CONIFER_TONE * (crown.conifer - leaves.a) + TREE_TONE * (crown.hue - 0.5);
    vec3 albedo = leaves.rgb * tone * foliage_tint(0.5, crown.hue);
#ifdef WITH_SEASONS
    albedo *= mix(mix(wood_tints[0].rgb, wood_tints[1].rgb, crown.hue),
                  mix(wood_tints[2].rgb, wood_tints[3].rgb, crown.hue), crown.conifer);
#endif
    float exposed = mix(EXPOSED.x, EXPOSED.y, crown.height);
    Surface surface = foliage_surface(albedo, normalize(crown.normal), exposed);
    surface.reflectance = 0.0;
    surface.translucency = GLOW;
#ifdef WITH_SEASONS
    surface.translucency *= 1.0 - wood_tints[0].a * (1.0 - crown.conifer);
#endif
#ifdef WITH_SNOW
    const float SEEN_SNOW = 0.55; // as on impostors, whose leaves show round it
    const float UNEVEN_LOAD = 0.3; // from crown to crown
    float snow = SEEN_SNOW * snow_on_crown(surface.normal.y, exposed, UNEVEN_LOAD * (crown.hue - 0.5));
    surface.translucency *= through_snowy_crown();
    surface = under_snow(surface, surface.normal, snow);
#endif
    Shading shading = shade(surface, view);
    shading.sun *= SUN_SHARE * ramp(SUNLIT.x, SUNLIT.y, crown.height);
    return shading;
}
