/* A frond is a midrib with a row of cards on each side. A card shows as many of the picture's
 * leaflets as it stands for, so a frond looks the same with six cards as with a hundred. */
#include "assets/tree/mesh/appendage/quads.h"

#define TIP_ANGLE 0.55f /* the leaflets' angle at the tip, over that elsewhere */
#define MOST_STALK_SECTIONS 12
#define STALK_SHARE 0.2f  /* of a frond's quads */
#define STALK_BASE 0.021f /* radius, as a share of the frond's length */
#define STALK_TIP 0.0012f
#define RAGGEDNESS 0.22f /* radians by which a card of two leaflets strays */
#define LIMP 0.4         /* the droop above which leaflets are worth bending */
#define FEWEST_BENT_QUADS 24

/* How the leaflets of one card stand. */
typedef struct Pose {
    float side;  /* 1 or -1 */
    float angle; /* from the midrib, radians */
    float fold;
    float droop;
    float length; /* multiplies the ring's */
} Pose;

/* Young fronds, which stand upright, are still folded. Old ones open and hang. */
static Pose frond_pose(const QuadWriter *writer, float side) {
    const LeafletsDef *leaflets = &writer->style->leaflets;
    const float age = smoothstepf(1.0f, 0.0f, writer->rings->axes.y.y);
    const Pose dead = {side, (float)radians(60.0), (float)radians(-38.0), 0.25f, 0.85f};
    const Pose living = {
        .side = side,
        .angle = (float)radians(leaflets->angle) * lerpf(0.8f, 1.0f, age),
        .fold = (float)radians(leaflets->fold + 14.0 * (0.6 - age)),
        .droop = (float)leaflets->droop * lerpf(0.45f, 1.2f, age),
        .length = 1.0f,
    };
    return writer->branch->appendage == APPENDAGE_DEAD_FROND ? dead : living;
}

/* The place `out` of the way along the leaflet that stands `along` of the way up the blade. */
static QuadCorner leaflet_corner(const QuadWriter *writer, const Pose *pose, float along,
                                 float out) {
    const Ring ring = quad_ring_at(writer, lerpf(writer->style->stalk, 1.0f, along));
    const float slant = pose->angle * lerpf(1.0f, TIP_ANGLE, along * along * along);
    /* A user's picture has the slant of its leaflets in it. */
    const SinCos angle = exact_sincos(writer->style->own_picture ? 0.5 * PI : slant);
    const SinCos fold = exact_sincos(pose->fold);
    const Vec3 beside = vec3_step(vec3_scale(ring.axes.x, pose->side * (float)fold.cos),
                                  ring.axes.z, (float)fold.sin);
    Vec3 heading = vec3_step(vec3_scale(ring.axes.y, (float)angle.cos), beside, (float)angle.sin);
    heading.y -= pose->droop * out;
    const Vec3 position =
        vec3_step(ring.position, vec3_normalize(heading), ring.radius * pose->length * out);
    /* It is lit partly as its own blade, and partly as the crown's outside. */
    const Vec3 outward = vec3_normalize(vec3_sub(position, writer->rings->position));
    Vec3 normal = vec3_step(vec3_scale(outward, 0.8f), ring.axes.z, 0.7f);
    normal =
        vec3_step(normal, ring.axes.x, 0.5f * pose->side * (pose->droop * out - (float)fold.sin));
    normal.y += 0.2f;
    return (QuadCorner){position, normal, .distance = ring.distance, .flutter = 0.8f * out};
}

/* The part of the picture with a run of so many leaflets. */
static PicturePatch leaflet_patch(const QuadWriter *writer, int leaflets, uint32_t hash) {
    const bool is_dead = writer->branch->appendage == APPENDAGE_DEAD_FROND;
    const int painted = is_dead ? DEAD_LEAFLETS : LIVING_LEAFLETS;
    PicturePatch patch = frond_patches[is_dead ? PATCH_DEAD_LEAFLETS : PATCH_LEAFLETS];
    const float width = (patch.right - patch.left) / (float)painted;
    leaflets = MIN(MAX(leaflets, 1), painted);
    patch.left += width * (float)(hash % (uint32_t)(painted - leaflets + 1));
    patch.right = patch.left + width * (float)leaflets;
    return patch;
}

static void write_card(const QuadWriter *writer, Pose pose, int index, int cards, int joints) {
    const float leaflets = (float)writer->style->leaflets.count / (float)cards;
    const float stray = writer->style->own_picture ? 0.0f : RAGGEDNESS * MIN(2.0f / leaflets, 1.0f);
    Rng rng = {hash_cell(writer->seed, index, (int)pose.side)};
    pose.angle += 0.3f * stray * (float)rng_range(&rng, -1.0, 1.0);
    pose.fold += stray * (float)rng_range(&rng, -1.0, 1.0);
    pose.droop *= 1.0f + stray * (float)rng_range(&rng, -1.0, 1.0);
    const uint32_t hash = writer->style->own_picture ? writer->seed : rng_hash(&rng);
    const PicturePatch patch = leaflet_patch(writer, (int)(leaflets + 0.5f), hash);
    for (int joint = 0; joint < joints; joint++) {
        QuadCorner corners[QUAD_CORNERS];
        for (int i = 0; i < QUAD_CORNERS; i++) {
            const int across = i == 1 || i == 2;
            const int step = joint + i / 2;
            const float along = (float)(index + across) / (float)cards;
            const float out = (float)step / (float)joints;
            corners[i] = leaflet_corner(writer, &pose, along, out);
            quad_map(&corners[i], patch, (float)across, out);
            if (writer->style->own_picture) {
                corners[i].u = 0.5f + 0.5f * pose.side * out;
                corners[i].v = 1.0f - along;
            }
        }
        quad_write(writer, corners, hash);
    }
}

/* Returns the quads that it took. With few, it stops at the first leaflets, whose picture has a
 * midrib of its own. */
static int write_stalk(const QuadWriter *writer, int quads) {
    const bool is_dead = writer->branch->appendage == APPENDAGE_DEAD_FROND;
    const int sections =
        MIN((int)(STALK_SHARE * (float)quads / STALK_SIDES + 0.5f), MOST_STALK_SECTIONS);
    const float one_section = 1.0f / MOST_STALK_SECTIONS;
    const StalkTube tube = {
        .patch = frond_patches[is_dead ? PATCH_DEAD_STALK : PATCH_STALK],
        .end = MIN(MAX(writer->style->stalk, one_section * (float)sections), 1.0f),
        .base_radius = STALK_BASE * writer->length,
        .tip_radius = STALK_TIP * writer->length,
        .sections = writer->style->own_picture ? 0 : sections,
    };
    stalk_tube_write(writer, tube);
    return tube.sections * STALK_SIDES;
}

void frond_write(const QuadWriter *writer, int quads) {
    const int for_each_side = (quads - write_stalk(writer, quads)) / 2;
    const bool bends = writer->style->leaflets.droop > LIMP && quads >= FEWEST_BENT_QUADS;
    const int cards = MIN(for_each_side / (bends ? 2 : 1), writer->style->leaflets.count);
    for (int i = 0; i < 2 * cards; i++) {
        const Pose pose = frond_pose(writer, i % 2 ? 1.0f : -1.0f);
        write_card(writer, pose, i / 2, cards, for_each_side / cards);
    }
}
