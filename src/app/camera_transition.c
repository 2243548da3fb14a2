#include "app/camera_transition.h"

#include "life/plane.h"

#define SHORTEST 0.9 /* s */
#define LONGEST 3.0  /* s */
#define PACE 60.0    /* m that add a second */
#define HEADROOM 0.6 /* m */

CameraTransition camera_transition_begin(const CameraPose *from, const CameraPose *to) {
    const double distance = dvec3_length(dvec3_sub(to->eye, from->eye));
    return (CameraTransition){.from = *from, .duration = MIN(SHORTEST + distance / PACE, LONGEST)};
}

CameraPose camera_transition_pose(const CameraTransition *transition, const Ground *ground,
                                  const CameraPose *to) {
    if (transition->seconds >= transition->duration) {
        return *to;
    }
    const double share = smoothstep(0, transition->duration, transition->seconds);
    const DVec3 look =
        dvec3_lerp(camera_axes(&transition->from).forward, camera_axes(to).forward, share);
    DVec3 eye = dvec3_lerp(transition->from.eye, to->eye, share);
    eye.y = MAX(eye.y, ground_surface(ground, eye.x, eye.z) + HEADROOM * share);
    return (CameraPose){eye, dvec3_add(eye, look), lerp(transition->from.fov, to->fov, share)};
}
