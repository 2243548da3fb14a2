// The paths at a place, as land/paths/tread.c wears them.
//
// ground_paths.c sorts their stretches into square cells. The texture starts with a hash table that
// has a texel for each path in each cell: the cell, where its stretches start, and 16 times their
// number plus the slot of its material. A stretch has two texels: its start from the cell's corner
// and its run; and its half width and its crown at each end.

uniform highp sampler2D ground_paths;
uniform int path_table_size; // 0 if there are no paths
uniform vec4 path_eye; // the eye's cell, and its place in that

const float PATH_CELL = 8.0; // m

// The two uppermost; y lies over x.
struct Treads {
    vec2 shares; // of what is beneath, that each hides
    ivec2 slots;
    vec2 tilt; // of the sides of ruts, to add to the normal's x and z
    float damp; // 1 in the bottom of a rut
};

vec4 path_texel(int index) {
    const int WIDTH_BITS = 11;
    return texelFetch(ground_paths, ivec2(index & ((1 << WIDTH_BITS) - 1), index >> WIDTH_BITS), 0);
}

// Lays one path over `treads`. `run` is its texel of the table, and `place` is from the cell's corner.
Treads with_tread(Treads treads, vec4 run, vec2 place, float pixel) {
    const float VERGE_FRINGE = 0.3; // m
    const float WIDEST_BLUR = 2.0; // m
    const vec2 CROWN = vec2(0.36, 0.06); // in half widths, where it ends and where it is full
    const float RUT_MIDDLE = 0.55; // half widths
    const float RUT_HALF_WIDTH = 0.22;
    const float RUT_SLOPE = 0.6;
    vec2 away = vec2(1e4);
    float along = 0.0;
    int nearest = int(run.z);
    for (int index = nearest; index < int(run.z) + 2 * (int(run.w) >> 4); index += 2) {
        vec4 stretch = path_texel(index);
        vec2 offset = place - stretch.xy;
        float share = saturate(dot(offset, stretch.zw) / (dot(stretch.zw, stretch.zw) + 1e-8));
        offset -= share * stretch.zw;
        if (dot(offset, offset) < dot(away, away)) {
            away = offset;
            along = share;
            nearest = index;
        }
    }
    vec4 ends = path_texel(nearest + 1);
    float half_width = mix(ends.x, ends.y, along);
    float range = length(away);
    // A pixel that is wider than the path shows a fainter, wider one, and no ruts.
    float fringe = clamp(0.5 * pixel, min(VERGE_FRINGE, 0.5 * half_width), WIDEST_BLUR);
    float share = smoothstep(-fringe, fringe, half_width - range) - smoothstep(-fringe, fringe, -half_width - range);
    const float RUTS_SHOW = 0.3; // the widest pixel that shows all of them, in half widths
    float crown = mix(ends.z, ends.w, along) * ramp(half_width, RUTS_SHOW * half_width, pixel);
    share *= 1.0 - crown * smoothstep(-CROWN.x, -CROWN.y, -range / half_width);
    if (share > 0.0) {
        float in_rut = clamp((range / half_width - RUT_MIDDLE) / RUT_HALF_WIDTH, -1.0, 1.0);
        float floor_of_rut = crown * (1.0 - in_rut * in_rut);
        treads.tilt -= RUT_SLOPE * floor_of_rut * in_rut * away / max(range, 1e-3);
        treads.damp = max(treads.damp, floor_of_rut);
        int slot = int(run.w) & 15;
        bool is_same = slot == treads.slots.y;
        treads.shares = is_same ? vec2(treads.shares.x, mix(treads.shares.y, 1.0, share)) : vec2(treads.shares.y, share);
        treads.slots = is_same ? treads.slots : ivec2(treads.slots.y, slot);
    }
    return treads;
}

// `from_eye` is along X and Z, and `pixel` is the metres of ground that one covers.
Treads find_treads(vec2 from_eye, float pixel) {
    Treads treads = Treads(vec2(0.0), ivec2(0), vec2(0.0), 0.0);
#ifdef WITH_PATHS
    if (path_table_size == 0) {
        return treads;
    }
    vec2 place = from_eye + path_eye.zw;
    vec2 cells = floor(place / PATH_CELL);
    vec2 cell = cells + path_eye.xy;
    uvec2 bits = uvec2(ivec2(cell));
    int probe = int((bits.x * 0x9e3779b1u + bits.y * 0x85ebca6bu) >> 10); // as hash_of_cell()
    vec4 run = path_texel(probe & (path_table_size - 1));
    while (run.w > 0.0) {
        if (run.xy == cell) {
            treads = with_tread(treads, run, place - cells * PATH_CELL, pixel);
        }
        run = path_texel(++probe & (path_table_size - 1));
    }
#endif
    return treads;
}

// The share of the ground that they leave.
float unworn(Treads treads) {
    return (1.0 - treads.shares.x) * (1.0 - treads.shares.y);
}

// The weight of each, once the upper has hidden its share of the lower.
vec2 tread_weights(Treads treads) {
    return treads.shares * vec2(1.0 - treads.shares.y, 1.0);
}
