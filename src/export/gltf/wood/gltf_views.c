#include "export/gltf/wood/gltf_views.h"

#include <string.h>

#include "life/framing.h"

#define NEAR_PLANE 0.1        /* m */
#define LUMENS_PER_WATT 683.0 /* by which Blender's importer divides a light's intensity */

/* A light or a camera looks along its -Z. Its top stays upward, and points to -Z if it looks
 * straight down. */
static Quat turn_toward(DVec3 forward) {
    const double level = sqrt(square(forward.x) + square(forward.z));
    const double yaw = level > 0.0 ? exact_atan2(-forward.x, -forward.z) : 0.0;
    const Quat turned = quat_turn_y(QUAT_IDENTITY, quat_turn(yaw));
    return quat_turn_x(turned, quat_turn(exact_atan2(forward.y, level)));
}

void gltf_add_sun(Gltf *gltf, const Daylight *daylight, bool in_lux, NodeList *nodes) {
    const Vec3 light = daylight->sunlight;
    const float peak = MAX(light.x, MAX(light.y, light.z));
    const int index = gltf_begin(gltf, GLTF_LIGHTS);
    gltf_text(gltf, "name", "sun");
    gltf_text(gltf, "type", "directional");
    if (peak > 0.0f) {
        gltf_vec3(gltf, "color", vec3(light.x / peak, light.y / peak, light.z / peak));
    }
    const double irradiance = PI * peak; /* a matt surface gives back 1 / pi of it */
    gltf_number(gltf, "intensity", in_lux ? LUMENS_PER_WATT * irradiance : irradiance);
    gltf_end(gltf);

    Placement placement = PLACEMENT_AT_ORIGIN;
    placement.rotation = turn_toward(dvec3_scale(to_dvec3(daylight->sun_direction), -1.0));
    gltf_list_node(gltf, nodes, gltf_begin_node(gltf, name_format("sun"), GLTF_NONE, &placement));
    gltf_begin_extension(gltf, GLTF_PUNCTUAL_LIGHTS);
    gltf_number(gltf, "light", index);
    gltf_end_extension(gltf);
    gltf_end(gltf);
}

/* camera.eye and camera.target move only the view that the file opens on. They would make all the
 * cameras alike. */
static bool find_pose(const World *world, const char *name, const LifePose *start, CameraPose *pose,
                      weald_error *error) {
    return strcmp(name, START_VIEW) == 0 ? framing_find(world, name, start, pose, error)
                                         : framing_find_in_place(world, name, start, pose, error);
}

static void add_view(Gltf *gltf, const World *world, const char *name, const LifePose *start,
                     NodeList *nodes) {
    CameraPose pose;
    if (gltf->json.failed || !find_pose(world, name, start, &pose, gltf->json.error)) {
        gltf->json.failed = true;
        return;
    }
    const int camera = gltf_begin(gltf, GLTF_CAMERAS);
    gltf_text(gltf, "name", name);
    gltf_text(gltf, "type", "perspective");
    gltf_object(gltf, "perspective");
    gltf_number(gltf, "yfov", radians(pose.fov));
    gltf_number(gltf, "znear", NEAR_PLANE);
    gltf_number(gltf, "zfar", world->def.camera.distance * HORIZON_BEYOND);
    gltf_end(gltf);
    gltf_end(gltf);

    Placement placement = PLACEMENT_AT_ORIGIN;
    placement.translation = pose.eye;
    placement.rotation = turn_toward(dvec3_sub(pose.target, pose.eye));
    gltf_list_node(gltf, nodes, gltf_begin_node(gltf, name_of_view(name), GLTF_NONE, &placement));
    gltf_number(gltf, "camera", camera);
    gltf_end(gltf);
}

void gltf_add_views(Gltf *gltf, const World *world, NodeList *nodes) {
    LifePose start;
    gltf->json.failed = gltf->json.failed || !framing_player_start(world, &start, gltf->json.error);
    NodeList cameras = {0};
    /* Importers look through the first camera. */
    const ViewDef *own_start = param_map_find(&view_table, &world->def.views, START_VIEW);
    if (!own_start || framing_has_subject(world, own_start)) {
        add_view(gltf, world, START_VIEW, &start, &cameras);
    }
    const ViewDef *views = world->def.views.items;
    for (size_t i = 0; i < world->def.views.count; i++) {
        if (&views[i] != own_start && framing_has_subject(world, &views[i])) {
            add_view(gltf, world, views[i].name, &start, &cameras);
        }
    }
    gltf_add_group(gltf, "views", &cameras, nodes);
}
