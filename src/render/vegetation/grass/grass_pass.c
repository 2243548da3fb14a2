#include "render/vegetation/grass/grass_pass.h"

#include "gpu/software_drivers.h"
#include "render/vegetation/grass/grass_mesh.h"
#include "render/vegetation/grass/grass_patches.h"

/* Each mesh is used out to so far, m at medium quality. */
static const float mesh_reach[GRASS_MESH_COUNT] = {6.0f, 15.0f, INFINITY};

/* One draw has one index count, so patches are sorted into a few lengths. */
#define LENGTH_COUNT 8
#define LENGTH_STEP (PATCH_BLADES / LENGTH_COUNT)
_Static_assert(LENGTH_STEP % TRIANGLE_GROUP == 0, "every length must end with a whole group");

/* As grass.vert reads it. */
typedef struct PatchInstance {
    Vec3 corner; /* from the eye, at the height of the lowest root */
    float size;
    float texel[2];
    float padding[2];
} PatchInstance;

typedef struct GrassPass {
    GrassPatches grass;
    Geometry meshes[GRASS_MESH_COUNT];
    ARRAY_OF(PatchInstance) instances[GRASS_MESH_COUNT][LENGTH_COUNT];
    Batch batches[GRASS_MESH_COUNT][LENGTH_COUNT];
} GrassPass;

static void destroy(void *state, const void *survivor) {
    (void)survivor;
    GrassPass *pass = state;
    for (int mesh = 0; mesh < GRASS_MESH_COUNT; mesh++) {
        geometry_release(&pass->meshes[mesh]);
        for (int length = 0; length < LENGTH_COUNT; length++) {
            free(pass->instances[mesh][length].items);
        }
    }
    grass_patches_release(&pass->grass);
    free(pass);
}

static void *create(const Frame *frame, const void *earlier, weald_error *error) {
    GrassPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    bool made =
        grass_patches_create(&pass->grass, frame->world, frame->quality, earlier != NULL, error);
    for (int mesh = 0; made && mesh < GRASS_MESH_COUNT; mesh++) {
        made = grass_mesh_create(&pass->meshes[mesh], mesh, error);
    }
    if (!made) {
        destroy(pass, NULL);
        return NULL;
    }
    return pass;
}

static bool can_follow(const void *state, const Frame *frame) {
    (void)frame;
    return grass_patches_have_room(&((const GrassPass *)state)->grass);
}

static void refresh(void *state, Frame *frame, unsigned stale) {
    GrassPass *pass = state;
    if (stale & STALE_GRASS) {
        grass_patches_outdate(&pass->grass, frame->edited->grass, stale & STALE_SHAPE);
    }
}

static void list_caches(void *state, TileCaches *caches) {
    caches->items[caches->count++] = &((GrassPass *)state)->grass.store.cache;
}

static bool add_instance(GrassPass *pass, Frame *frame, ChosenPatch chosen, weald_error *error) {
    const GrassPatch *patch = &pass->grass.patches[chosen.slot];
    const PatchSquare square = chosen.square;
    const float low = (float)(patch->low - frame->eye.y);
    const float high = (float)(patch->high - frame->eye.y);
    if (patch->count == 0 || !patch_is_seen(frame, square, low, high, 0.0f)) {
        return true;
    }
    const float nearest = sqrtf(patch_squared_distance(square, low, high));
    const int count = grass_patch_count_at(patch, nearest);
    if (count == 0) {
        return true;
    }
    int mesh = 0;
    while (mesh + 1 < GRASS_MESH_COUNT && nearest > mesh_reach[mesh] * frame->quality->detail) {
        mesh++;
    }
    PatchInstance instance = {.corner = {square.x, low, square.z}, .size = square.size};
    tile_store_locate(&pass->grass.store, chosen.slot, instance.texel);
    /* The shader shrinks away those that are too far, so the tally goes by the patch's middle. */
    const Vec3 middle = vec3_step(instance.corner, vec3(0.5f, 0.0f, 0.5f), instance.size);
    frame->stats.blades += (size_t)grass_patch_count_at(patch, vec3_length(middle));
    return ARRAY_PUSH(&pass->instances[mesh][(count - 1) / LENGTH_STEP], instance, error);
}

static bool gather(void *state, Frame *frame, weald_error *error) {
    GrassPass *pass = state;
    bool gathered = grass_patches_choose(&pass->grass, frame, error);
    for (size_t i = 0; gathered && i < pass->grass.chosen.count; i++) {
        gathered = add_instance(pass, frame, pass->grass.chosen.items[i], error);
    }
    for (int mesh = 0; mesh < GRASS_MESH_COUNT; mesh++) {
        for (int length = 0; length < LENGTH_COUNT; length++) {
            gathered &= FRAME_TAKE_BATCH(frame, &pass->instances[mesh][length],
                                         &pass->batches[mesh][length], error);
        }
    }
    return gathered;
}

void grass_pass_draw(void *state, Frame *frame, ViewId view) {
    (void)view;
    const GrassPass *pass = state;
    frame_use_program(frame, PROGRAM_GRASS);
    texture_bind(UNIT_DATA, pass->grass.store.texture);
    for (int mesh = 0; mesh < GRASS_MESH_COUNT; mesh++) {
        for (int length = LENGTH_COUNT - 1; length >= 0; length--) {
            const size_t blades = (size_t)(length + 1) * LENGTH_STEP;
            const IndexRange range = {0, grass_mesh_index_count(mesh, blades)};
            frame_draw(frame, &pass->meshes[mesh], range, pass->batches[mesh][length]);
        }
    }
}

const Pass grass_pass = {
    .made_anew = STALE_GRASS,
    .can_follow = can_follow,
    .create = create,
    .refresh = refresh,
    .list_caches = list_caches,
    .gather = gather,
    .destroy = destroy,
};
