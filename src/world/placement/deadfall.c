#include "world/placement/deadfall.h"

#include "base/trig.h"

#define TRIES 7         /* directions, evenly spread over half a turn */
#define EACH_WAY 4      /* samples of the ground, from its middle to either end */
#define PATH_ROOM 0.8   /* m between its trunk and a path's edge, for its broken limbs */
#define MOST_HOVER 0.3  /* of its radius: the deepest hollow that it spans */
#define MOST_BURIED 1.3 /* of its radius: how far a hump may rise into it */

/* One way that it might lie. */
typedef struct FallenPose {
    Point middle, way;          /* `way` is of unit length, toward its top */
    double half_length, radius; /* of its footprint, m */
    double girth;               /* the radius of its trunk, m */
} FallenPose;

static Point point_along(const FallenPose *pose, double along) {
    return (Point){pose->middle.x + pose->way.x * along, pose->middle.z + pose->way.z * along};
}

static bool hits_trunk(const Stand *stand, const FallenPose *pose) {
    const TrunkSpan near = stand_near(stand, pose->middle);
    for (const Trunk *trunk = near.first; trunk < near.end; trunk++) {
        const double apart = point_distance(trunk->foot, pose->middle);
        const double along = (trunk->foot.x - pose->middle.x) * pose->way.x +
                             (trunk->foot.z - pose->middle.z) * pose->way.z;
        const Point nearest =
            point_along(pose, clamp(along, -pose->half_length, pose->half_length));
        if (apart > 0.0 && apart < NEIGHBOUR_REACH &&
            point_distance(nearest, trunk->foot) < trunk->foot_radius + pose->radius) {
            return true;
        }
    }
    return false;
}

/* Steps along it by the room that each place has to spare. */
static bool crosses_path(const Paths *paths, const FallenPose *pose) {
    const double least_step = 0.5; /* m */
    const double room = pose->radius + PATH_ROOM;
    double along = -pose->half_length;
    while (paths_exist(paths) && along <= pose->half_length + least_step) {
        const double spare = paths_distance(paths, point_along(pose, along), 2.0 * room) - room;
        if (spare < 0.0) {
            return true;
        }
        along += clamp(spare, least_step, room);
    }
    return false;
}

/* Fits a line to the ground under it by least squares, and lowers that into the hollows. False if
 * the ground is too uneven. */
static bool rest_on_ground(const Ground *ground, const FallenPose *pose, Plant *tree) {
    const double step = pose->half_length / EACH_WAY;
    double heights[2 * EACH_WAY + 1];
    double moment = 0.0;
    double spread = 0.0;
    for (int i = -EACH_WAY; i <= EACH_WAY; i++) {
        const Point place = point_along(pose, i * step);
        if (!ground_has_soil(ground, place.x, place.z)) {
            return false;
        }
        heights[i + EACH_WAY] = ground_height(ground, place.x, place.z);
        moment += i * heights[i + EACH_WAY];
        spread += i * i;
    }
    const double rise = moment / spread; /* in each step */
    HeightRange levels = {INFINITY, -INFINITY};
    for (int i = -EACH_WAY; i <= EACH_WAY; i++) {
        levels.low = MIN(levels.low, heights[i + EACH_WAY] - i * rise);
        levels.high = MAX(levels.high, heights[i + EACH_WAY] - i * rise);
    }
    if (levels.high - levels.low > (MOST_HOVER + MOST_BURIED) * pose->girth) {
        return false;
    }
    tree->position.y = MIN(levels.low + MOST_HOVER * pose->girth, 0.5 * (levels.low + levels.high));
    tree->pitch = 0.0f;
    tree->roll = (float)exact_atan2(rise, step);
    return true;
}

bool deadfall_lay(const World *world, const Stand *stand, Plant *tree) {
    const Footprint foot = plant_footprint(world, tree);
    for (int i = 0; i < TRIES; i++) {
        const double yaw = wrap(tree->yaw + PI * i / TRIES, TAU);
        const SinCos turn = exact_sincos(yaw);
        const FallenPose pose = {
            .middle = {tree->position.x, tree->position.z},
            .way = {turn.cos, -turn.sin},
            .half_length = foot.half_length,
            .radius = foot.radius,
            .girth = (double)plant_tree(world, tree)->collider.radius * tree->scale,
        };
        if (!hits_trunk(stand, &pose) && !crosses_path(&world->ground.paths, &pose) &&
            rest_on_ground(&world->ground, &pose, tree)) {
            tree->yaw = (float)yaw;
            return true;
        }
    }
    return false;
}
