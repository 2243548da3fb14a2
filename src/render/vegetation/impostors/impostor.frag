#include "encoding.glsl"
#include "foliage.glsl"
#include "impostor_views.glsl"
#include "shadow.glsl"
#include "snow.glsl"

uniform sampler2DArray impostor_color;
uniform sampler2DArray impostor_shape;

in vec2 uv;
in vec4 view;
in float row_margin;
in float may_mirror;
in vec2 depth_and_fade;

// Near half way between two views, pixels choose between them by chance, so the change is gradual.
// The result is u, v, the layer, and -1 for a mirrored view or else 1.
vec4 place_in_atlas() {
#ifdef SHADOW
    float chance = 0.5; // the sun does not move round a tree
#else
    const float DITHERED = 0.07; // share of the way from one view to the next
    float chance = 0.5 + DITHERED * (pixel_noise(gl_FragCoord.xy) - 0.5);
#endif
    vec2 cell = floor(view.xy + chance);
    vec2 span = row_span(cell.y);
    float up = span.x + min(span.y * uv.y, span.y - row_margin);
    float middle = fract((cell.x + 0.5) / AZIMUTHS);
    float mirrored = cell.y == 0.0 && middle > 0.5 && may_mirror > 0.5 ? 1.0 : 0.0;
    float flip = 1.0 - 2.0 * mirrored;
    return vec4(middle - 0.5 * mirrored + flip * (uv.x - 0.5) / AZIMUTHS, up, view.z, flip);
}

// 0 in the finest mips, and 1 in those where a texel holds many leaves.
float coarseness(float level) {
    const vec2 MIPS = vec2(1.0, 3.0);
    return ramp(MIPS.x, MIPS.y, level);
}

// Rounded, so that neighbouring pixels ask for exactly the same mip and share one lookup.
float mip() {
    return floor(view.w + 0.5);
}

#ifdef WITH_SEASONS
#include "leaf_season.glsl"
#include "noise.glsl"

uniform float is_bare;

in vec2 crown_season; // these are explained in impostor.vert
in vec4 early_paint, late_paint;
in vec4 petals;

// Noise that is fixed to the card, and as coarse as its picture.
vec4 crown_noise() {
    const float FINER = 0.5; // mips
    return textureLod(noise_map, uv + crown_season.y, max(view.w + FINER, 0.0));
}

// The share of the crown that is there at this pixel.
float crown_left(vec4 noise) {
    const float CLUMPS_APART = 1.5;
    // Leaves behind make up for some that have gone. An interpolated 1 may come out a little more.
    float hidden = max(1.0 - crown_season.x, 0.0);
    return staggered(1.0 - hidden * sqrt(hidden), noise.a, CLUMPS_APART);
}
#endif

#ifdef SHADOW

void main() {
    vec4 place = place_in_atlas();
    float coverage = textureLod(impostor_color, place.xyz, mip()).a;
    // In the finest mips, a texel that is only partly covered is a gap that lets the sun through.
    const vec2 SOLID_FROM = vec2(0.8, 0.5); // of coverage, in fine mips and in coarse
    float least = mix(SOLID_FROM.x, SOLID_FROM.y, coarseness(mip()));
#ifdef WITH_SEASONS
    float chance = max(sharp_noise(3.0 * uv + crown_season.y).a, 0.01); // fixed to the card
    least = is_bare > 0.5 ? chance : least + step(crown_left(crown_noise()), chance - 0.005);
#endif
    if (coverage < least) {
        discard;
    }
    float toward = textureLod(impostor_shape, place.xyz, mip()).a / coverage * 2.0 - 1.0;
    gl_FragDepth = gl_FragCoord.z - 0.5 * toward * depth_and_fade.x / SHADOW_HALF_DEPTH;
}

#else

in vec4 in_shadow_map;
in vec4 shadow_step;
in vec3 card_right;
in vec4 haze;
in vec4 tint;
in vec3 facing;
out vec4 color;

const float BARK_SKY = 0.5;

// Past the shadow map, a tree takes it that neighbours shade its lower part, as in a wood.
float sun_on_crown(vec4 shape) {
    const vec2 CLEAR_HEIGHTS = vec2(0.3, 0.95); // up the card, between which it comes out of that shade
    const vec2 EXPOSED = vec2(0.2, 0.8); // shares of the sky, likewise
    const float FINER_SHADE = 0.85; // leaves shade each other more finely than the picture holds
    float toward = (shape.a * 2.0 - 1.0) * depth_and_fade.x;
    vec4 coordinates = in_shadow_map + vec4(shadow_step.xy, 0.0, shadow_step.z) * toward;
    float guessed = ramp(CLEAR_HEIGHTS.x, CLEAR_HEIGHTS.y, uv.y) * ramp(EXPOSED.x, EXPOSED.y, shape.b);
#ifdef WITH_SEASONS
    const float PAST_BARE_TREES = 0.6; // share of their shade that neighbours lose with their leaves
    guessed = mix(guessed, 1.0, PAST_BARE_TREES * is_bare);
#endif
    float mapped = shadow_step.w < 0.999 ? texture(shadow_map, coordinates) : 1.0;
    // Looking along the sun's rays no cast shadow shows, and only that finer shade gives it form.
    const float FORM_SHADE = 0.75;
    const float OVER_TREES = 0.12; // the sine of the eye's elevation
    const vec2 TOP_HEIGHTS = vec2(0.5, 0.9);
    float opposed = saturate(dot(facing, sun_direction)) * ramp(0.0, OVER_TREES, facing.y);
    float outermost = guessed * ramp(TOP_HEIGHTS.x, TOP_HEIGHTS.y, uv.y);
    mapped *= 1.0 - FORM_SHADE * opposed * opposed * (1.0 - outermost);
    return tint.a * FINER_SHADE * mix(mapped, guessed, shadow_step.w);
}

// `shape` is as impostor_row.c wrote it, and `flip` is -1 for a mirrored view.
vec4 crown_light(vec3 albedo, vec4 shape, float flip) {
    vec2 tilt = (shape.xy * 2.0 - 1.0) * vec2(flip, 1.0); // on the card's axes
    vec3 normal = card_right * tilt.x + cross(facing, card_right) * tilt.y +
                  facing * sqrt(saturate(1.0 - dot(tilt, tilt)));
    // Bark lets no light through, and stands in the shade of the wood around it.
    float leafy = ramp(0.0, DARKEST_LEAF, shape.b);
    shape.b = mix(BARK_SKY, ramp(DARKEST_LEAF, 1.0, shape.b), leafy);

#ifdef WITH_SEASONS
    const float BARE_OPENNESS = 0.65; // as in wood_season.h
    const vec2 BLOTCHES = vec2(0.3, 0.7); // the range of most of the noise
    const float SUNLIT_FIRST = 0.35; // how far the sky decides what turns early, and not the noise
    vec4 noise = crown_noise();
    float early = mix(ramp(BLOTCHES.x, BLOTCHES.y, noise.r), shape.b, SUNLIT_FIRST);
    vec3 crown = painted_leaf(albedo, mix(late_paint, early_paint, early));
    crown = mix(crown, petals.rgb, staggered(petals.a, noise.a, 1.0));
    leafy *= 1.0 - is_bare;
    albedo = mix(albedo, crown, leafy);
    shape.b = mix(shape.b, 1.0, BARE_OPENNESS * max(is_bare, 1.0 - crown_season.x));
#endif
    Surface surface = foliage_surface(albedo * tint.rgb, normal, shape.b);
    surface.translucency *= leafy;
    surface.reflectance *= leafy * share_of_shine(albedo);
#ifdef WITH_SNOW
    const vec2 TIERS = vec2(0.55, 0.9); // repeats of the noise over the card: snow lies in layers
    const float UNEVEN = 2.2;
    const float NEAR_MATCH = 0.7; // a mesh shows needles round each pad of snow
    const float OWN_SHIFT = 7.0; // repeats of the noise, so that trees differ
    vec2 on_noise = uv * TIERS + OWN_SHIFT * tint.r;
    float rag = textureLod(noise_map, on_noise, max(view.w - 0.5, 0.0)).g - 0.5;
    float on_leaves = NEAR_MATCH * snow_on_crown(normal.y, shape.b, UNEVEN * rag);
    // Where the lumps are large enough to see, each pixel is either snow or leaves.
    const vec2 LUMP_EDGE = vec2(0.24, 0.42);
    const vec2 LUMPS_BLUR = vec2(1.5, 3.5); // mips
    const float LUMP_COVER = 0.9;
    float in_lump = LUMP_COVER * smoothstep(LUMP_EDGE.x, LUMP_EDGE.y, on_leaves);
    on_leaves = mix(in_lump, on_leaves * on_leaves / NEAR_MATCH, ramp(LUMPS_BLUR.x, LUMPS_BLUR.y, view.w));
    const float ON_WOOD = 0.4; // most of it is twigs, which hold little
    const float WOOD_EDGE = 0.2;
    float snow = mix(ON_WOOD * snow_on_top(normal.y, BARK_SKY, rag, WOOD_EDGE), on_leaves, leafy);
    surface.translucency *= through_snowy_crown();
    surface = under_snow(surface, normalize(normal + UP), snow);
#endif
    return total_light(shade(surface, -facing), sun_on_crown(shape));
}

void main() {
    vec4 place = place_in_atlas();
    vec4 picture = textureLod(impostor_color, place.xyz, mip());
    // Small mips thin a crown out, and so do the coarser views from above. They need less to count
    // as covered.
    const vec2 HALF_COVERED = vec2(0.65, 0.3);
    const float EDGE_CONTRAST = 2.4;
    float thinned = max(coarseness(view.w), seen_from_above(view.y));
    float half_covered = mix(HALF_COVERED.x, HALF_COVERED.y, thinned);
    float coverage = saturate(0.5 + EDGE_CONTRAST * (picture.a - half_covered)) * depth_and_fade.y;
#ifdef WITH_SEASONS
    const float OWN_TWIGS = 61.0; // makes a chance of its hue
    float twigs = twig_coverage(picture.a, OWN_TWIGS * crown_season.y) * depth_and_fade.y;
    coverage = is_bare > 0.5 ? twigs : coverage * crown_left(crown_noise());
#endif
    color = vec4(0.0);
    if (coverage > 0.0) {
        float weight = 1.0 / picture.a; // mips hold values times their coverage
        vec3 albedo = picture.rgb * picture.rgb * (weight * weight);
        vec4 shape = textureLod(impostor_shape, place.xyz, mip()) * weight;
        vec4 light = crown_light(albedo, shape, place.w);
        color = vec4(encode_light(through_haze(light, haze).rgb), coverage);
    }
}

#endif
