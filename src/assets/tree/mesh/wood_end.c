#include "assets/tree/mesh/wood_end.h"

#include "assets/textures/bark/bare_wood.h"
#include "assets/tree/dead/splinters.h"
#include "assets/tree/mesh/wood_aging.h"
#include "assets/tree/wood_cover.h"
#include "base/hash.h"

#define STOUT_SIDES 7 /* an end with fewer is a plain cone */
#define TOOTH 0.75f   /* radii, of the longest on a broken rim */
#define SAW_TILT 0.08f
#define ROT_HOLLOW 0.55f /* radii, in the middle of a rotten stump */
#define ROT_CRUMBLE 0.3f

/* One ring of an end, from its rim inward. */
typedef struct Inset {
    float radius;     /* share of the rim's */
    float weathering; /* the least */
} Inset;

/* The bark's dark edge, pale sapwood, and the heartwood. */
static const Inset sawn_insets[] = {{1, 1}, {0.91f, 0.97f}, {0.89f, 0}, {0.5f, 0}, {0, 0.6f}};
static const Inset broken_insets[] = {{1, 0}, {0.72f, 0}, {0, 0.9f}};
static const Inset plain_insets[] = {{1, 0}, {0, 0}};

typedef struct Insets {
    const Inset *items;
    uint32_t count;
} Insets;

static Insets insets_of(const Branch *branch, uint32_t sides) {
    if (sides < STOUT_SIDES) {
        return (Insets){plain_insets, COUNT_OF(plain_insets)};
    }
    return branch->end == BRANCH_END_SAWN ? (Insets){sawn_insets, COUNT_OF(sawn_insets)}
                                          : (Insets){broken_insets, COUNT_OF(broken_insets)};
}

uint32_t wood_end_rings(const Branch *branch, uint32_t sides) {
    return insets_of(branch, sides).count;
}

static const Ring *last_ring(const Tube *tube) {
    return &skeleton_rings(tube->skeleton, tube->branch)[tube->branch->ring_count - 1];
}

/* 0 to 1, for one vertex of one ring of the end. */
static float chance_at(const Tube *tube, uint32_t ring, uint32_t side) {
    const uint32_t seed = hash_mix(tube->skeleton->seed, (uint32_t)tube->index);
    return (float)hash_unit(hash_cell(seed, (int32_t)ring, (int32_t)(side % tube->sides)));
}

/* How far past its last ring the wood reaches, in radii, at a share of the way out
 * from its pith. */
static float rise_at(const Tube *tube, uint32_t ring, uint32_t side, float out) {
    const float decay = tube->skeleton->decay;
    const double around = (double)(side % tube->sides) / tube->sides;
    const float slant = out * break_slant(tube->skeleton, tube->index, around);
    const float chance = out * chance_at(tube, ring, side);
    if (tube->branch->end == BRANCH_END_BROKEN) {
        return slant + TOOTH * chance * chance * (1.0f - 0.5f * decay);
    }
    const float rot = smoothstepf(0.4f, 1.0f, decay);
    const float crumbled = ROT_CRUMBLE * (0.6f * out * chance + slant);
    const float tilt = SAW_TILT * out * (float)exact_cos(TAU * around);
    return tilt + rot * (crumbled - ROT_HOLLOW * (1.0f - out * out));
}

void wood_end_fray(const Tube *tube) {
    const Ring *last = last_ring(tube);
    TreeVertex *rim = tube_ring(tube, tube->ring_count - 1);
    for (uint32_t i = 0; i <= tube->sides; i++) {
        const float rise = last->radius * rise_at(tube, 0, i, 1.0f);
        vertex_place(&rim[i], vec3_step(vertex_position(&rim[i]), last->axes.y, rise),
                     vertex_normal(&rim[i]));
        rim[i].uv[1] -= rise * tube->rig->bark_density_along;
    }
}

/* A saw shows the years' rings, and a break the fibres. */
static void lay_grain(const Tube *tube, TreeVertex *vertex, uint32_t side, float out, float rise) {
    const float radius = last_ring(tube)->radius;
    const float around = (float)side / (float)tube->sides;
    if (tube->branch->end == BRANCH_END_SAWN) {
        vertex->uv[0] = out * radius / BARE_WOOD_WIDTH;
        vertex->uv[1] = around;
    } else {
        vertex->uv[0] = around * (float)TAU * radius / BARE_WOOD_WIDTH;
        vertex->uv[1] = (rise + out) * radius / BARE_WOOD_LENGTH;
    }
}

void wood_end_close(const Tube *tube, TreeVertex *out) {
    const Ring *last = last_ring(tube);
    const TreeVertex *rim = tube_ring(tube, tube->ring_count - 1);
    const Insets insets = insets_of(tube->branch, tube->sides);
    Tube end = *tube;
    end.vertices = out;
    end.ring_count = insets.count;
    for (uint32_t k = 0; k < insets.count; k++) {
        const Inset inset = insets.items[k];
        /* The rings at a sawn rim lie close, and must crumble as one. */
        const uint32_t like = inset.radius > 0.8f ? 0 : k;
        for (uint32_t i = 0; i <= tube->sides; i++) {
            const Vec3 offset = vec3_sub(vertex_position(&rim[i]), last->position);
            const Vec3 level = vec3_step(offset, last->axes.y, -vec3_dot(offset, last->axes.y));
            const float rise = rise_at(tube, like, i, inset.radius);
            const Vec3 middle = vec3_step(last->position, last->axes.y, rise * last->radius);
            TreeVertex *vertex = &tube_ring(&end, k)[i];
            *vertex = rim[i];
            vertex_place(vertex,
                         k == 0 ? vertex_position(&rim[i]) : vec3_step(middle, level, inset.radius),
                         last->axes.y);
            lay_grain(tube, vertex, i, inset.radius, rise);
        }
    }
    tube_follow_surface(&end, 0, insets.count - 1);
    aging_cover(tube, out, (size_t)insets.count * (tube->sides + 1));
    for (size_t i = 0; i < (size_t)insets.count * (tube->sides + 1); i++) {
        const Inset inset = insets.items[i / (tube->sides + 1)];
        out[i].variety = to_byte(MAX(aging_of_ends(tube->skeleton), inset.weathering));
        /* Moss is slow to take a fresh face, and creeps in from its rim. */
        out[i].wind[3] =
            to_wind(vertex_moss(&out[i]) * tube->skeleton->decay * (0.5f + 0.7f * inset.radius));
    }
}
