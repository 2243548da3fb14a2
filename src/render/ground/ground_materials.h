/* The ground's materials on the GPU: their pictures, their masks, and the numbers that
 * ground_slots.glsl reads. */
#pragma once

#include "render/frame/frame.h"
#include "render/ground/ground_masks.h"
#include "render/ground/ground_paths.h"
#include "world/ground/ground_looks.h"

/* Of what a picture is painted from: without the leaves that have fallen on it, and with them. */
typedef struct MaterialDigest {
    uint64_t material, whole;
} MaterialDigest;

/* What is in one layer of the texture arrays. */
typedef struct MaterialLayer {
    MaterialDigest digest; /* zeros while it is empty */
    Vec3 mean;
} MaterialLayer;

/* Starts as all zeros. */
typedef struct GroundMaterials {
    GLuint albedos, normals; /* arrays */
    GroundMasks masks;
    int capacity; /* layers in each array */
    MaterialLayer layers[GROUND_SLOT_COUNT];
    int layer_of_slot[GROUND_SLOT_COUNT];      /* 0 for a slot that cannot show */
    GroundLook looks[GROUND_SLOT_COUNT];       /* only their numbers are read after an update */
    MaterialDigest digests[GROUND_SLOT_COUNT]; /* of those looks */
    bool has_old_litter; /* a picture has been left as it was, as Frame.keeps_outdated allows */
    GroundOverlays overlays;
    GroundPaths paths;
    uint32_t craggy_slots; /* a bit for each that has crags */
    int crag_slot;         /* the last of those with the most crags */
    double far_pixel;      /* m: where pixels are wider, every material is only its mean */
} GroundMaterials;

/* Brings them up to the frame's world, and paints only the pictures that have changed. */
bool ground_materials_update(GroundMaterials *materials, const Frame *frame, weald_error *error);

/* For the current program. */
void ground_materials_bind(const GroundMaterials *materials, const Frame *frame,
                           const Program *program);

void ground_materials_release(GroundMaterials *materials);
