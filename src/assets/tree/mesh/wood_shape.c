#include "assets/tree/mesh/wood_shape.h"

#include "assets/tree/features/buttresses.h"
#include "assets/tree/features/roots.h"
#include "assets/tree/mesh/rib_shape.h"
#include "assets/tree/mesh/wood_joint.h"
#include "assets/tree/wood_cover.h"
#include "base/hash.h"

#define ARCH_TURN 0.52 /* the share of a circle that a root's crest follows */
#define ARCH_FOOT 1.2f /* its radii to each side, at the bottom */

#define ROT_DENT 0.3f   /* of the radius, once wood is rotten */
#define DENT_SIZE 1.6f  /* radii of the trunk */
#define LUMP_DEPTH 0.2f /* of a root plate's radius */
#define CLOD_SIZE 0.17f /* likewise */
#define CLOD_SHARE 0.7f /* of a lump's depth */
#define SOIL_WEATHERING 1.0f
#define SOIL_CONTRAST 0.2f
#define SOIL_GRAIN 0.7f /* m to a picture */
#define SOIL_UNROLLING 1.2f

/* Wood sags and hollows as it rots. */
static float dent_at(const Skeleton *skeleton, Vec3 position) {
    const float girth = skeleton->girth;
    if (skeleton->decay == 0.0f) {
        return 1.0f;
    }
    const float noise =
        space_noise(skeleton->seed, vec3_scale(position, 1.0f / (DENT_SIZE * girth)));
    return 1.0f + ROT_DENT * skeleton->decay * skeleton->decay * noise;
}

/* The point itself, or the place under it on the cone that the foot reaches down to. */
static Vec3 down_to_sole(Vec3 point) {
    point.y = MIN(point.y, -ROOT_SOLE_FALL * vec3_length(vec3(point.x, 0.0f, point.z)));
    return point;
}

static void shape_trunk(const Tube *tube) {
    const Ring *ring = skeleton_rings(tube->skeleton, tube->branch);
    for (uint32_t k = 0; k < tube->ring_count; k++, ring++) {
        ring = tube_kept(tube, ring);
        TreeVertex *vertices = tube_ring(tube, k);
        for (uint32_t i = 0; i <= tube->sides; i++) {
            const double around = (double)(i % tube->sides) / tube->sides;
            const float radius = buttressed_radius(ring, tube->skeleton->seed, around) *
                                 dent_at(tube->skeleton, vertex_position(&vertices[i]));
            const Vec3 normal = vertex_normal(&vertices[i]);
            const Vec3 position = vec3_step(ring->position, normal, radius);
            const bool is_sole = k == 0 && tube->skeleton->state != TREE_FALLEN;
            vertex_place(&vertices[i], is_sole ? down_to_sole(position) : position, normal);
        }
    }
    tube_follow_surface(tube, 0, tube->ring_count - 1);
}

/* A root's ring has its x to the side, and its z toward its crest. */
static Vec3 arch_corner(const Ring *ring, uint32_t corner, uint32_t sides) {
    if (corner == 0 || corner == sides) {
        const float aside = (corner == 0 ? ARCH_FOOT : -ARCH_FOOT) * ring->radius;
        Vec3 foot = vec3_step(ring->position, ring->axes.x, aside);
        foot.y -= ring->radius;
        return down_to_sole(foot);
    }
    const double across = (corner - 1.0) / (sides - 2.0) - 0.5;
    const double turn = sides > 3 ? ARCH_TURN : 0.5 * ARCH_TURN;
    return vec3_step(ring->position, ring_outward(ring, TAU * (0.25 + turn * across)),
                     ring->radius);
}

/* The bark is laid from the crest down each side. */
static void shape_arch(const Tube *tube, TreeVertex *vertices, const Ring *ring) {
    float girth = 0.0f;
    for (uint32_t i = 0; i <= tube->sides; i++) {
        const Vec3 corner = arch_corner(ring, i, tube->sides);
        girth += i > 0 ? vec3_length(vec3_sub(corner, vertex_position(&vertices[i - 1]))) : 0.0f;
        vertex_place(&vertices[i], corner, vertex_normal(&vertices[i]));
        vertices[i].uv[0] = girth;
    }
    for (uint32_t i = 0; i <= tube->sides; i++) {
        vertices[i].uv[0] = (0.5f * girth - vertices[i].uv[0]) * tube->rig->bark_density;
    }
}

static void shape_root(const Tube *tube) {
    const Ring *ring = skeleton_rings(tube->skeleton, tube->branch);
    for (uint32_t k = 0; k < tube->ring_count; k++, ring++) {
        ring = tube_kept(tube, ring);
        shape_arch(tube, tube_ring(tube, k), ring);
    }
    tube_follow_surface(tube, 0, tube->ring_count);
    joint_blend(tube, tube->ring_count);
}

static Vec3 noise_vector(uint32_t seed, Vec3 position, float size) {
    const Vec3 place = vec3_scale(position, 1.0f / size);
    return vec3(space_noise(seed, place), space_noise(seed + 1, place),
                space_noise(seed + 2, place));
}

/* Clods. The bark's picture stands for soil that is matted with rootlets. */
static void shape_soil(const Tube *tube) {
    const Ring *rings = skeleton_rings(tube->skeleton, tube->branch);
    const Ring *rim = &rings[tube->branch->ring_count / 2];
    const float radius = rim->radius;
    const uint32_t seed = tube->skeleton->seed;
    for (size_t i = 0; i < (size_t)tube->ring_count * (tube->sides + 1); i++) {
        TreeVertex *vertex = &tube->vertices[i];
        const Vec3 position = vertex_position(vertex);
        const Vec3 clod = noise_vector(seed, position, CLOD_SIZE * radius);
        const Vec3 lump = vec3_step(noise_vector(~seed, position, radius), clod, CLOD_SHARE);
        vertex_place(vertex, vec3_step(position, lump, LUMP_DEPTH * radius), vertex_normal(vertex));
        /* Clods that stand out are dry and pale, and the hollows between them are dark. */
        const float proud = vec3_dot(clod, vec3_normalize(vec3_sub(position, rings->position)));
        vertex_weather(vertex, SOIL_WEATHERING - SOIL_CONTRAST * proud);
        /* The rim is unrolled outward, as seen from either face it would be only streaks. */
        const Vec3 offset = vec3_sub(vertex_position(vertex), rim->position);
        const float spread = 1.0f - SOIL_UNROLLING * fabsf(vec3_dot(offset, rim->axes.y)) / radius;
        vertex->uv[0] = spread * vec3_dot(offset, rim->axes.x) / SOIL_GRAIN;
        vertex->uv[1] = spread * vec3_dot(offset, rim->axes.z) / SOIL_GRAIN;
    }
    tube_follow_surface(tube, 0, tube->ring_count - 1);
}

void wood_shape(const Tube *tube) {
    const Branch *branch = tube->branch;
    if (branch->ribs > 0) {
        rib_shape(tube);
    } else if (branch->role == BRANCH_ROOT) {
        shape_root(tube);
    } else if (branch->role == BRANCH_SOIL) {
        shape_soil(tube);
    } else if (branch->role == BRANCH_KNOT) {
        joint_lay_knot(tube);
    } else if (branch->parent == NO_BRANCH) {
        shape_trunk(tube);
    } else if (branch->role == BRANCH_GROWN && branch->level < BRANCH_LEVELS - 1) {
        joint_shape(tube);
    }
}
