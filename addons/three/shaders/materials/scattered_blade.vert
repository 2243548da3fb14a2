// One vertex of a blade of grass. The file holds no blades, so they are scattered here, by the
// rules of grass_scatter.c. See grass.ts for patches and ranks.
#include "blade.glsl"
#include "ground_maps.glsl"

in vec3 blade_vertex; // which blade of the group; how far along it; which side
in vec2 stalk_vertex; // those two for a stalk in seed
in vec4 blade_group;  // its patch's corner and side, m; the number of its first blade

uniform sampler2D height_map;
uniform float root_depth; // m
uniform float grass_density;
uniform float grass_budget;
uniform float grass_clumping;
uniform float grass_variety;
uniform float grass_seed_heads;
uniform vec2 grass_scale;

const vec2 R2_STEP = vec2(0.7548777, 0.5698403); // Roberts's sequence, which fills a square evenly
const float CLUMP_SIZE = 0.55; // m

// Four numbers from 0 to 1 (Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020).
vec4 random4(ivec4 seed) {
    uvec4 v = uvec4(seed) * 1664525u + 1013904223u;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16;
    v += v.yzxy * v.wxyz;
    return vec4(v >> 8) / 16777216.0;
}

// The ground's height, and its slope along x and z.
vec3 ground_at(vec2 place) {
    vec2 cells = vec2(textureSize(height_map, 0) - 1);
    vec2 cell_size = (region.zw - region.xy) / cells;
    vec2 in_cells = (place - region.xy) / cell_size;
    ivec2 cell = ivec2(min(in_cells, cells - 1.0));
    vec2 share = in_cells - vec2(cell);
    vec2 near =
        vec2(texelFetch(height_map, cell, 0).r, texelFetch(height_map, cell + ivec2(1, 0), 0).r);
    vec2 far = vec2(texelFetch(height_map, cell + ivec2(0, 1), 0).r,
                    texelFetch(height_map, cell + 1, 0).r);
    vec2 sides = mix(near, far, share.y);
    vec2 rise = vec2(sides.y - sides.x, mix(far.x - near.x, far.y - near.y, share.x));
    return vec3(mix(sides.x, sides.y, share.x), rise / cell_size);
}

// The way to the middle of the nearest clump, in clumps, and two random numbers of that clump's.
vec4 nearest_clump(vec2 place) {
    vec2 in_clumps = place / CLUMP_SIZE;
    vec4 nearest = vec4(9.0);
    for (int i = 0; i < 4; i++) {
        vec2 cell = floor(in_clumps - 0.5) + vec2(i & 1, i >> 1);
        vec4 clump = random4(ivec4(cell, 0, 0));
        clump.xy += cell - in_clumps;
        nearest = dot(clump.xy, clump.xy) < dot(nearest.xy, nearest.xy) ? clump : nearest;
    }
    return nearest;
}

// Blades of one clump share a height and a hue, and fan out from its middle.
Blade shape_blade(vec4 cover, vec4 clump, vec4 own, float seeding) {
    float by_place = 0.3 + 1.4 * cover.w;
    float by_clump = 1.0 + grass_clumping * mix(-0.55, 0.65, clump.z);
    float scale = mix(grass_scale.x, grass_scale.y, own.x) * by_place * by_clump;
    float yaw = atan(-clump.x, -clump.y) + TAU * (own.y - 0.5) * (1.0 - 0.7 * grass_clumping);

    Blade blade;
    blade.facing = vec2(sin(yaw), cos(yaw));
    blade.lean = saturate(0.1 + 0.6 * own.z * own.z + grass_clumping * length(clump.xy));
    blade.hue = saturate(cover.y + grass_variety * (0.6 * (clump.w - 0.5) + 0.5 * (own.w - 0.5)));
    blade.sky = cover.z;
    blade.random = fract(own.x * 97.0);
    blade.in_seed = step(seeding, grass_seed_heads * 5.0 * cover.y * cover.y * cover.y - 1e-6);
    blade.size = mix(scale, 0.9 + 0.65 * scale, blade.in_seed) * grass_height;
    blade.lean *= mix(1.0, 0.45, blade.in_seed);
    vec2 outline = mix(blade_vertex.yz, stalk_vertex, blade.in_seed);
    blade.along = outline.x;
    blade.side = outline.y;
    return blade;
}

void main() {
    float side = blade_group.z;
    float number = blade_group.w + blade_vertex.x;
    ivec3 square = ivec3(round(blade_group.xy / side), 4.0 * side);
    vec4 chance = random4(ivec4(square, number));
    vec2 jitter = (chance.xy - 0.5) / sqrt(PATCH_BLADES); // hides the sequence's lines
    vec2 place =
        blade_group.xy + side * fract(random4(ivec4(square, -1)).xy + number * R2_STEP + jitter);

    float rank = (PATCH_BLADES / (side * side) - 1.0) / 3.0 + (number + 0.5) / (side * side);
    float reach =
        min(GRASS_FULL / FADE_FROM * pow(grass_budget / rank, 1.0 / THINNING_POWER), GRASS_REACH);
    vec4 cover = cover_at(place);
    bool in_region = place == clamp(place, region.xy, region.zw);
    light = vec4(0.0);
    gl_Position = NOT_DRAWN;
    if (!in_region || rank > grass_density || chance.z >= cover.x ||
        distance(place, eye.xz) > reach) {
        return;
    }
    const float SPANNING = 0.35; // m: shorter blades could not hide the gaps between clumps
    float tall = min(grass_height / SPANNING, 1.0);
    vec4 clump = nearest_clump(place);
    place += clump.xy * (0.45 * grass_clumping * CLUMP_SIZE * tall * tall);
    place = clamp(place, region.xy, region.zw);
    vec3 ground = ground_at(place);

    Blade blade =
        shape_blade(cover, clump, random4(ivec4(square, number + PATCH_BLADES)), chance.w);
    blade.ground_normal = normalize(vec3(-ground.y, 1.0, -ground.z));
    emit_blade(blade, vec3(place.x, ground.x - root_depth, place.y) - eye, reach);
}
