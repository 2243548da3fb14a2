/* Sets the girl's bones from her carriage. In her own space, a turn about +X tips her top forward
 * and what hangs from her backward; one about +Y turns her to her left.
 *
 * Each movement is a sum of drivers, such as effort, stride and breath, that lie within about -1 to
 * 1. The number before a driver is how far it moves that joint, in radians or metres. Those were
 * chosen by looking, and any may be changed alone. */
#include "base/hash.h"
#include "life/player/girl/girl.h"

#define LIMB_LENGTH (HIP_Y - KNEE_Y) /* of the thigh, and of the shin */
#define LEG_REACH (1.996f * LIMB_LENGTH)
#define FULL_STRIDE 0.55  /* m from one foot to the other */
#define MAX_CROUCH 0.22   /* m */
#define BREATH_PERIOD 3.4 /* s */
#define BLINK_PERIOD 3.7  /* s, with one blink somewhere in each */
#define BLINK_SECONDS 0.2
#define WIND_SHARE 0.5     /* of the wind's speed, at her height among the grass */
#define HALF_BLOWN_SPEED 4 /* m/s of air that blows cloth half as far as it will go */

/* What every part of the pose is worked out from. */
typedef struct Poser {
    const Ground *ground;
    const GaitPose *gait_pose;
    DVec3 origin;
    double seconds;
    Point forward;
    double effort; /* 0 at rest, 1 at a trot */
    double stride; /* 1 with her left foot fully ahead, -1 with her right */
    double breath; /* -1 to 1 */
    Point air;     /* how it blows past her, in her own space; of length 0 to 1 */
    Bone *bones;
} Poser;

/* A Vec3 from doubles. */
static Vec3 rounded(double x, double y, double z) {
    return to_vec3(dvec3(x, y, z));
}

static Vec3 on_side(Side side, Vec3 left) {
    return vec3((float)side_sign(side) * left.x, left.y, left.z);
}

static Bone *side_bone(const Poser *poser, Side side, GirlBone left) {
    return &poser->bones[left + side * BONES_A_SIDE];
}

/* A direction on the ground, in her own space. */
static Point to_own(const Poser *poser, Point world) {
    return (Point){point_dot(world, left_of(poser->forward)), point_dot(world, poser->forward)};
}

static double wave(const Poser *poser, double period, double phase) {
    return exact_sin(TAU * wrap(poser->seconds / period, 1) + phase);
}

/* 1 at the top of each of her two bounces in a cycle, or so many radians after it. */
static double bounce(const Poser *poser, double lag) {
    const double lowest = 1.9; /* as she passes over the planted foot */
    return -poser->effort * exact_cos(2 * poser->gait_pose->cycle - lowest - lag);
}

static double foot_ahead(const Poser *poser, Side side) {
    const GaitPose *gait_pose = poser->gait_pose;
    return to_own(poser, point_sub(gait_pose->feet[side].place, gait_pose->position)).z;
}

/* ---- Legs ---- */

static Vec3 ground_point(const Poser *poser, Point place) {
    return to_vec3(dvec3_sub(on_ground(poser->ground, place), poser->origin));
}

/* The sole lies on the slope, and rolls up on to its toe as it is left behind. */
static void pose_foot(const Poser *poser, Side side) {
    const Foot *foot = &poser->gait_pose->feet[side];
    const Point forward = heading_direction(foot->heading);
    const Vec3 heel = ground_point(poser, foot->place);
    const Vec3 toe = ground_point(poser, point_step(foot->place, forward, TOE_Z));
    const Vec3 edge = ground_point(poser, point_step(foot->place, left_of(forward), LEG_X));
    const Vec3 along = vec3_sub(toe, heel);
    const Bone flat =
        bone_aim(vec3_cross(along, vec3_sub(edge, heel)), along, on_side(side, vec3(LEG_X, 0, 0)),
                 vec3_add(heel, vec3(0, (float)foot->lift, 0)));
    const double ahead = foot_ahead(poser, side);
    const double roll =
        0.75 * smoothstep(-0.04, -0.3, ahead) + 4 * foot->lift * smoothstep(0.25, -0.1, ahead);
    *side_bone(poser, side, BONE_FOOT) = bone_turn(&flat, vec3(0, 0, TOE_Z), rounded(roll, 0, 0));
}

static Vec3 ankle_of(const Poser *poser, Side side) {
    return bone_point(side_bone(poser, side, BONE_FOOT), on_side(side, vec3(LEG_X, ANKLE_Y, 0)));
}

static Vec3 hip_of(const Poser *poser, Side side) {
    return bone_point(&poser->bones[BONE_HIPS], on_side(side, vec3(LEG_X, HIP_Y, 0)));
}

/* How far the hips must sink for a leg to reach its foot. A foot in the air gives way instead. */
static float sink_needed(const Poser *poser, Side side) {
    const Vec3 leg = vec3_sub(hip_of(poser, side), ankle_of(poser, side));
    const float tallest = sqrtf(MAX(0, LEG_REACH * LEG_REACH - leg.x * leg.x - leg.z * leg.z));
    const Foot *foot = &poser->gait_pose->feet[side];
    return (float)(foot->hold * clamp(leg.y + foot->lift - tallest, 0, MAX_CROUCH));
}

/* Two bones of equal length, with the knee toward the foot's front. */
static void pose_leg(const Poser *poser, Side side) {
    Bone *foot = side_bone(poser, side, BONE_FOOT);
    const Vec3 hip = hip_of(poser, side);
    const Vec3 leg = vec3_sub(ankle_of(poser, side), hip);
    const Vec3 down = vec3_normalize(leg);
    const float length = MIN(vec3_length(leg), LEG_REACH);
    foot->origin = vec3_step(foot->origin, down, length - vec3_length(leg));

    const Vec3 hinge = vec3_add(foot->x, poser->bones[BONE_HIPS].x);
    const Vec3 front = vec3_normalize(vec3_cross(down, hinge));
    const float bend = sqrtf(LIMB_LENGTH * LIMB_LENGTH - length * length / 4);
    const Vec3 knee = vec3_step(vec3_step(hip, down, length / 2), front, bend);
    const Vec3 rest_knee = on_side(side, vec3(LEG_X, KNEE_Y, 0));
    *side_bone(poser, side, BONE_THIGH) = bone_aim(vec3_sub(hip, knee), front, rest_knee, knee);
    *side_bone(poser, side, BONE_SHIN) =
        bone_aim(vec3_sub(knee, ankle_of(poser, side)), front, rest_knee, knee);
}

/* ---- Body ---- */

/* She leans into her speed, and into any change of it. */
static void pose_trunk(const Poser *poser) {
    const GaitPose *gait_pose = poser->gait_pose;
    const Point surge = to_own(poser, gait_pose->surge);
    const double lean = 0.15 * poser->effort + 0.2 * clamp(surge.z, -1, 1);
    const double bank = -0.25 * clamp(surge.x, -1, 1);
    const double rise = 0.02 * bounce(poser, 0) - 0.028 * poser->effort;
    /* At rest she shifts her weight from leg to leg; her hips tip, and her shoulders tip back. */
    const double weight = (1 - poser->effort) * (2 * smoothstep(-0.6, 0.6, wave(poser, 13, 1)) - 1);

    const Vec3 feet = vec3_add(ground_point(poser, gait_pose->position), rounded(0, rise, 0));
    const Bone upright = bone_aim(vec3(0, 1, 0), rounded(poser->forward.x, 0, poser->forward.z),
                                  rounded(-0.022 * weight, 0, 0), feet);
    Bone *hips = &poser->bones[BONE_HIPS];
    *hips = bone_turn(&upright, vec3(0, HIP_Y, 0),
                      rounded(lean, -0.13 * poser->stride, bank + 0.06 * weight));
    const float left_sink = sink_needed(poser, SIDE_LEFT);
    const float right_sink = sink_needed(poser, SIDE_RIGHT);
    hips->origin.y -= MAX(left_sink, right_sink);

    Bone *chest = &poser->bones[BONE_CHEST];
    *chest =
        bone_turn(hips, vec3(0, WAIST_Y, 0),
                  rounded(0.4 * lean - 0.012 * poser->breath, 0.3 * poser->stride, -0.09 * weight));
    chest->origin.y += 0.0025f * (float)poser->breath;

    /* Her head stays level, leads a turn, and looks about when she is idle. */
    const double glance =
        0.3 * (1 - poser->effort) * wave(poser, 11, 0) * square(wave(poser, 29, 0));
    const double look = glance - 0.15 * poser->stride + 0.06 * clamp(gait_pose->whirl, -5, 5);
    poser->bones[BONE_HEAD] = bone_turn(chest, vec3(0, NECK_Y, 0),
                                        rounded(-lean - 0.025 * bounce(poser, 1), look,
                                                -0.6 * bank - 0.2 * glance + 0.11 * weight));
}

/* A blink flattens the eyes to a line, which is brought forward to stay clear of the cheek. */
static void pose_eyes(const Poser *poser) {
    const double count = floor(poser->seconds / BLINK_PERIOD);
    const double at = lerp(0.2, 0.9, hash_unit(hash_u32((uint32_t)count + 1))) * BLINK_PERIOD;
    const double from_blink = fabs(poser->seconds - count * BLINK_PERIOD - at);
    const float shut = 0.92f * (float)smoothstep(BLINK_SECONDS / 2, BLINK_SECONDS / 8, from_blink);
    const Bone *head = &poser->bones[BONE_HEAD];
    Bone *eyes = &poser->bones[BONE_EYES];
    *eyes = *head;
    eyes->y = vec3_scale(head->y, 1 - shut);
    eyes->origin = bone_point(head, vec3(0, shut * (EYE_Y - 0.005f), shut * 0.002f));
}

/* Each arm swings against its leg, bent for a trot and held clear of the skirt. */
static void pose_arm(const Poser *poser, Side side) {
    const double sign = side_sign(side);
    const double back = sign * poser->stride;
    const double billow = 0.25 * MAX(0, sign * poser->air.x);
    const double spread = 0.32 + 0.1 * poser->effort + 0.012 * poser->breath + billow;
    const Vec3 shoulder = on_side(side, vec3(ARM_X, SHOULDER_Y, 0));
    const Bone swung = bone_turn(&poser->bones[BONE_CHEST], shoulder,
                                 rounded(0.85 * back + 0.12 + 0.1 * poser->effort, 0, 0));
    Bone *upper = side_bone(poser, side, BONE_UPPER_ARM);
    *upper = bone_turn(&swung, shoulder, rounded(0, 0, sign * spread));
    const double bend = 0.45 + 0.12 * sign + poser->effort * (0.85 - 0.3 * back);
    *side_bone(poser, side, BONE_FOREARM) =
        bone_turn(upper, on_side(side, vec3(ARM_X, ELBOW_Y, 0)), rounded(-bend, 0, 0));
}

/* ---- What hangs from her ---- */

static double flutter(const Poser *poser, double phase) {
    const double ripple = wave(poser, 0.83, phase) + 0.6 * wave(poser, 0.47, 2 * phase);
    return point_length(poser->air) * ripple;
}

static void pose_pigtail(const Poser *poser, Side side) {
    const double sign = side_sign(side);
    const double fling = 0.05 * MIN(fabs(poser->gait_pose->whirl), 6);
    const double stir = flutter(poser, 2.0 * side);
    const double back =
        -poser->air.z + 0.12 * stir + 0.25 * bounce(poser, 1.3) + 0.15 * sign * poser->stride;
    const double out = 0.35 * sign * poser->air.x + fling + 0.1 * poser->effort;
    Bone *upper = side_bone(poser, side, BONE_PIGTAIL);
    *upper = bone_turn(&poser->bones[BONE_HEAD], on_side(side, PIGTAIL_ROOT),
                       rounded(back, 0, sign * (out + 0.22 * bounce(poser, 1.3))));
    *side_bone(poser, side, BONE_PIGTAIL_TIP) =
        bone_turn(upper, on_side(side, PIGTAIL_BEND),
                  rounded(0.7 * back, 0, sign * (out + 0.12 * stir + 0.4 * bounce(poser, 2.5))));
}

/* How far a panel of the skirt must rise from where it hangs to pass over a knee, radians. */
static double rise_over_knee(const Poser *poser, Side side, Point outward) {
    const double knee_room = 0.075; /* m */
    const Bone *hips = &poser->bones[BONE_HIPS];
    const Vec3 knee =
        bone_point(side_bone(poser, side, BONE_THIGH), on_side(side, vec3(LEG_X, KNEE_Y, 0)));
    const Vec3 from_waist = vec3_sub(knee, bone_point(hips, vec3(0, WAIST_Y, 0)));
    const double out = vec3_dot(from_waist, bone_direction(hips, rounded(outward.x, 0, outward.z)));
    return exact_atan2(out + knee_room - WAIST_RADIUS, -vec3_dot(from_waist, hips->y)) -
           exact_atan2(HEM_RADIUS - WAIST_RADIUS, WAIST_Y - HEM_Y);
}

/* Each panel is hinged at the waist. The air presses it in or lifts it, and a knee pushes it. */
static void pose_skirt(const Poser *poser) {
    const double whirl = clamp(poser->gait_pose->whirl, -6, 6);
    const Bone twisted = bone_turn(&poser->bones[BONE_HIPS], vec3(0, WAIST_Y, 0),
                                   rounded(0, 0.1 * poser->stride - 0.03 * whirl, 0));
    for (int panel = 0; panel < SKIRT_PANELS; panel++) {
        const double around = TAU * panel / SKIRT_PANELS;
        const Point outward = heading_direction(around);
        const double lee = point_dot(outward, poser->air);
        double rise = 0.33 * lee + 0.08 * flutter(poser, 2 * around) +
                      0.08 * bounce(poser, 1.6 - outward.z) + 0.025 * fabs(whirl);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const double needed = rise_over_knee(poser, side, outward);
            rise = MAX(rise, needed);
        }
        const Vec3 hinge = rounded(WAIST_RADIUS * outward.x, WAIST_Y, WAIST_RADIUS * outward.z);
        poser->bones[BONE_SKIRT + panel] =
            bone_turn(&twisted, hinge, rounded(-rise * outward.z, 0, rise * outward.x));
    }
}

/* The wind, less her own motion. It levels off, so that a gale only ruffles her. */
static Point air_past(const Poser *poser, const Wind *wind) {
    const GaitPose *gait_pose = poser->gait_pose;
    const Point blown = wind_at(wind, gait_pose->position.x, gait_pose->position.z, poser->seconds);
    const Point air = to_own(poser, (Point){WIND_SHARE * blown.x - gait_pose->trail.x,
                                            WIND_SHARE * blown.z - gait_pose->trail.z});
    return point_step((Point){0, 0}, air, 1 / (HALF_BLOWN_SPEED + point_length(air)));
}

void girl_pose(const World *world, const GaitPose *gait_pose, DVec3 origin, double seconds,
               Bone bones[GIRL_BONE_COUNT]) {
    Poser poser = {
        .ground = &world->ground,
        .gait_pose = gait_pose,
        .origin = origin,
        .seconds = seconds,
        .forward = heading_direction(gait_pose->heading),
        .effort = gait_pose_effort(gait_pose),
        .bones = bones,
    };
    const double apart = foot_ahead(&poser, SIDE_LEFT) - foot_ahead(&poser, SIDE_RIGHT);
    poser.stride = clamp(apart / FULL_STRIDE, -1.2, 1.2);
    poser.breath = wave(&poser, BREATH_PERIOD, 0);
    poser.air = air_past(&poser, &world->wind);

    pose_foot(&poser, SIDE_LEFT);
    pose_foot(&poser, SIDE_RIGHT);
    pose_trunk(&poser);
    pose_eyes(&poser);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        pose_leg(&poser, side);
        pose_arm(&poser, side);
        pose_pigtail(&poser, side);
    }
    pose_skirt(&poser);
}
