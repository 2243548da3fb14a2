/* How a user's model is stood on the ground: where its foot is, and how large it is made. */
#pragma once

#include "formats/model/model.h"

typedef struct ModelFit {
    Vec3 foot;   /* in the model's own space */
    float scale; /* from that space to metres */
    /* The rest is in m, once it is fitted. */
    float height, reach; /* above its foot and around it */
    /* It takes up the ground within `foot_radius` of a line `half_length` each way along X. */
    float foot_radius, half_length;
} ModelFit;

/* `height` is optional: without it the model keeps its own size. */
bool model_fit(ModelFit *fit, const Model *model, double height, weald_error *error);

/* Its height above its foot, in its own unit, along Y or Z. */
double model_own_height(const Model *model, bool is_z_up);

/* Whether it stands on its origin along Z, and not along Y. */
bool model_seems_z_up(const Model *model);

/* Where a vertex of the model lies from the foot, m. Normals are not changed. */
static inline Vec3 model_fit_position(const ModelFit *fit, const Model *model, uint32_t vertex) {
    return vec3_scale(vec3_sub(model_position(model, vertex), fit->foot), fit->scale);
}
