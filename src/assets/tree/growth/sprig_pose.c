#include "assets/tree/growth/sprig_pose.h"

/* A sprig faces out of the crown, out of its own mass of leaves, up, and by chance. */
#define CROWN_WEIGHT 0.9f
#define MASS_WEIGHT 0.6f
#define SKY_WEIGHT 2.5f /* at a `flatness` of 1 */
#define CHANCE_WEIGHT 0.8f
/* Trees are seen from the side, where level cards on top would show only their edges. */
#define OUTWARD_RISE 0.4f
/* How much of its direction a sprig gives up in order to face that way. */
#define YIELDING 0.7f

#define RANK_STRAY 0.45f     /* of a ranked sprig's facing, or a bough would vanish edge on */
#define RANK_TIP_DROOP 0.35f /* the share of a rank's slope that also bends its sprigs down */
#define CURTAIN_LEAN 0.22f   /* of a hanging sprig, toward its twig's tip and by chance */
#define CURTAIN_SETBACK 1.2f /* from a twig's tip to its full curtain, in sprigs' sizes */
#define CONE_LEAN 0.45f      /* of a sprig that bears cones, from upright toward its twig's tip */

static const Vec3 upward = {0.0f, 1.0f, 0.0f};

static Vec3 sprig_facing(const Shoots *shoots, const Shoot *shoot, Vec3 place, Rng *rng) {
    const Shoot *bough = shoot->level > 1 ? &shoots->list.items[shoot->parent] : shoot;
    const Vec3 mass = shoot_nodes(shoots, bough)[bough->steps * 2 / 3].position;
    const float sky = SKY_WEIGHT * (float)shoots->def->leaves.flatness;
    Vec3 facing = vec3_scale(crown_outward(&shoots->crown, place), CROWN_WEIGHT);
    facing = vec3_step(facing, vec3_normalize(vec3_sub(place, mass)), MASS_WEIGHT);
    facing.y = facing.y * OUTWARD_RISE + sky;
    return vec3_normalize(vec3_step(facing, rng_vector(rng), CHANCE_WEIGHT));
}

/* Each of these poses a sprig at a node of its twig. `tilt` is from the twig, in radians. */
static Axes spiral_pose(const Shoots *shoots, const Shoot *shoot, const Node *node, int index,
                        double tilt, Rng *rng) {
    Vec3 along = node_aim(node, tilt, SPIRAL_TURN * index + TAU * hash_unit(shoot->seed));
    const Vec3 facing = sprig_facing(shoots, shoot, node->position, rng);
    const float yielding = index > 0 ? YIELDING : 0.5f * YIELDING;
    along = vec3_normalize(vec3_step(along, facing, -yielding * vec3_dot(along, facing)));
    along = vec3_normalize(vec3_step(along, upward, -(float)shoots->def->leaves.droop));
    return axes_facing(along, facing);
}

/* The two ranks droop to either side, like a roof whose ridge is the twig. */
static Axes ranked_pose(const Node *node, int index, double tilt, float droop, Rng *rng) {
    const Vec3 above = square_to(node->along, upward);
    const Vec3 beside = vec3_scale(vec3_cross(above, node->along), index % 2 ? 1.0f : -1.0f);
    const SinCos turn = exact_sincos(tilt);
    const float slope = droop * (float)rng_range(rng, 0.3, 1.7);
    const Vec3 out = vec3_normalize(vec3_step(beside, above, -slope));
    Vec3 along = vec3_step(vec3_scale(node->along, (float)turn.cos), out, (float)turn.sin);
    along = vec3_normalize(vec3_step(along, upward, -RANK_TIP_DROOP * slope));
    const Vec3 facing = vec3_step(above, beside, slope);
    return axes_facing(along, vec3_step(facing, rng_vector(rng), RANK_STRAY));
}

/* A curtain's sprigs face every way, so that it shows from the end of its twig too. */
static Axes hanging_pose(const Node *node, Rng *rng) {
    const Vec3 lean = vec3_add(node->along, rng_vector(rng));
    const Vec3 along = vec3_normalize(vec3_sub(vec3_scale(lean, CURTAIN_LEAN), upward));
    return axes_facing(along, rng_vector(rng));
}

Axes sprig_pose(const Shoots *shoots, const Shoot *shoot, const Node *node, int index, Rng *rng) {
    const LeavesDef *leaves = &shoots->def->leaves;
    const double tilt = index > 0 ? radians(leaves->angle) * rng_range(rng, 0.7, 1.3) : 0.0;
    const uint32_t hash = hash_mix(~shoot->seed, ~(uint32_t)index);
    /* Curtains are old growth, so weak twigs and the ends of the others have none. */
    const float back =
        vec3_length(vec3_sub(shoot_nodes(shoots, shoot)[shoot->steps].position, node->position));
    const float maturity = MIN(back / (CURTAIN_SETBACK * (float)leaves->size), 1.0f);
    if (shoot->level > 0 && hash_unit(hash) < leaves->hanging * maturity) {
        return hanging_pose(node, rng);
    }
    if (shoot->level > 0 && hash_unit(hash_u32(hash)) < leaves->ranked) {
        return ranked_pose(node, index, tilt, (float)leaves->droop, rng);
    }
    return spiral_pose(shoots, shoot, node, index, tilt, rng);
}

Axes sprig_pose_for_cones(const Crown *crown, const Node *node) {
    const Vec3 outward = crown_outward(crown, node->position);
    return axes_facing(vec3_normalize(vec3_step(upward, node->along, CONE_LEAN)), outward);
}

Axes sprig_pose_in_spray(const Axes *whole, double tilt, double around, Rng *rng) {
    const Node stalk = {.along = whole->y, .side = whole->x};
    const Vec3 along = node_aim(&stalk, tilt, around);
    return axes_facing(along, vec3_step(whole->z, rng_vector(rng), CHANCE_WEIGHT));
}
