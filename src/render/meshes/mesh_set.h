/* The one path by which trees, props and models are drawn. A pass queues instances of its meshes
 * for the views that see them; each part of each mesh is then one call in each view. */
#pragma once

#include "render/frame/frame.h"

/* As mesh_instance.glsl reads it. */
typedef struct MeshInstance {
    Vec3 foot; /* from the eye */
    float scale;
    float rotation[4];  /* a quaternion */
    float random;       /* 0 to 1 */
    float sky;          /* share that the trees around it leave */
    float lod;          /* how far it is through its levels of detail, as its shader takes that */
    float first_record; /* of its variant, in the texture of its vertices or seasons */
    union {
        float sway[4];     /* of a tree; see tree_sway.h */
        float water_depth; /* over the foot of anything else, m */
    };
} MeshInstance;

/* A field that its programs do not read may be left 0. */
typedef struct MeshMaterial {
    ProgramId lit, shadow;
    GLuint color_map, normal_map, records;
    GLuint season_maps[3]; /* from UNIT_TWIGS on */
    Vec3 tint;             /* linear */
    float alpha_cutoff;    /* 0 is opaque */
    bool textured;
    bool needled;      /* its picture is of needles */
    bool double_sided; /* even if its pipeline culls */
    float pliancy;     /* how far wind bends it, where grass is 1 */
    float swell;       /* how much a herb's parts grow as distance thins it out */
    float grain_along; /* how fine a stone's or a log's grain is along X, against across it */
    float anchor_span; /* see PropModel */
    HerbSeason herb_season;
} MeshMaterial;

typedef struct MeshPart {
    IndexRange range;
    MeshMaterial material;
} MeshPart;

/* One level of detail of one thing. */
typedef struct InstancedMesh {
    const Geometry *geometry; /* borrowed */
    float height;             /* m, at a scale of 1 */
    ARRAY_OF(MeshPart) parts;
    ARRAY_OF(MeshInstance) queued[VIEW_COUNT];
    Batch batches[VIEW_COUNT];
} InstancedMesh;

/* Starts as all zeros. */
typedef struct MeshSet {
    InstancedMesh *meshes;
    size_t count;
} MeshSet;

/* The meshes start empty, and are drawn in their order. */
bool mesh_set_create(MeshSet *set, size_t count, weald_error *error);

bool instanced_mesh_queue(InstancedMesh *mesh, ViewSet views, const MeshInstance *instance,
                          weald_error *error);

/* Moves all that is queued into the frame. Call it even if gathering has failed. */
bool mesh_set_flush(MeshSet *set, Frame *frame, weald_error *error);

/* Every mesh's first part, then every second part, so that programs seldom change. */
void mesh_set_draw(const MeshSet *set, Frame *frame, ViewId view);

/* Readies a program, with a material's textures and uniforms, for a draw of the caller's own. */
const Program *mesh_material_use(const MeshMaterial *material, const Frame *frame, ProgramId id);

void mesh_set_release(MeshSet *set);
