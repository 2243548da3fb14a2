#include "life/player/user_model.h"

#include "base/trig.h"

#define HOP 0.03      /* m at each step, at a full walk */
#define WADDLE 0.05   /* radians from side to side, likewise */
#define STOOP 0.06    /* radians forward, likewise */
#define FULL_WALK 2.0 /* m/s */

/* Of the longest side of a model's box, m. */
typedef struct Sizes {
    double least, most; /* between these it keeps its own */
    double usual;
    double height_weight; /* the camera looks over the drone, so it must be low */
} Sizes;

static const Sizes walker_sizes = {0.6, 2.2, 1.3, 1};
static const Sizes drone_sizes = {0.5, 1.2, 0.9, 2};

static float scale_for(const Model *model, Sizes sizes) {
    const Vec3 box = vec3_sub(model->high, model->low);
    const double size = MAX(MAX(box.x, sizes.height_weight * box.y), MAX(box.z, 1e-9f));
    return size >= sizes.least && size <= sizes.most ? 1.0f : (float)(sizes.usual / size);
}

Plant user_model_walking(const World *world, const GaitPose *gait_pose) {
    const Point place = gait_pose->position;
    const double pace = saturate(point_length(gait_pose->velocity) / FULL_WALK);
    const double swing = exact_sin(gait_pose->cycle);
    const double ground = ground_height(&world->ground, place.x, place.z);
    return (Plant){
        .position = {place.x, ground + HOP * pace * fabs(swing), place.z},
        .yaw = (float)gait_pose->heading,
        .pitch = (float)(STOOP * pace),
        .roll = (float)(WADDLE * pace * swing),
        .scale = scale_for(world->def.player.model, walker_sizes),
    };
}

Plant user_model_flying(const World *world, const Attitude *attitude) {
    const Model *model = world->def.player.model;
    const float scale = scale_for(model, drone_sizes);
    const Point lean = attitude->lean;
    const Point ahead = heading_direction(attitude->heading);
    const DVec3 up = dvec3_normalize(dvec3(lean.x, 1, lean.z));
    return (Plant){
        .position = dvec3_step(attitude->place, up, -0.5 * scale * (model->high.y - model->low.y)),
        .yaw = (float)attitude->heading,
        .pitch = (float)exact_atan2(point_dot(lean, ahead), 1.0),
        .roll = (float)exact_asin(up.z * ahead.x - up.x * ahead.z),
        .scale = scale,
    };
}
