#include "render/grass_pass.h"

#include "base/region.h"
#include "render/grass_patch.h"
#include "render/height_memo.h"
#include "render/tile_store.h"
#include "render/triangle_order.h"

/* A blade is drawn with so many segments out to so far, m at 720 lines and medium quality. */
#define MESH_COUNT 3
static const int mesh_segments[MESH_COUNT] = {4, 2, 1};
static const float mesh_reach[MESH_COUNT] = {6.0f, 15.0f, INFINITY};

/* One draw has one index count, so patches are sorted into a few lengths. */
#define LENGTH_COUNT 8
#define LENGTH_STEP (PATCH_BLADES / LENGTH_COUNT)
_Static_assert(LENGTH_STEP % TRIANGLE_GROUP == 0, "every length must end with a whole group");

#define BLOCK_LEVEL                                                                                \
    (-2) /* levels below 0 are blocks of the widest patches, to be culled together */

#define FORESIGHT 3.0       /* m beyond their reach at which patches are ordered */
#define TURN_FORESIGHT 0.12 /* radians past the edge of the view, likewise */
#define SEEN_SHARE 0.65     /* of the patches all round: the most that the widest view needs */
/* m: a range wider than this is worth finding again for a smaller patch. */
#define LOOSE_HEIGHTS 8.0

typedef struct BladeVertex {
    float blade;                   /* its number in the patch */
    float along;                   /* 0 at the root, 1 at the tip */
    float side;                    /* -1 to 1, in half widths */
    float stalk_along, stalk_side; /* the same for a stalk, which is thin below its head */
} BladeVertex;

typedef struct PatchInstance {
    Vec3 corner; /* from the eye, at the height of the lowest root */
    float size;
    float texel[2];
    float padding[2];
} PatchInstance;

/* A patch's place, from the eye. */
typedef struct PatchSquare {
    float x, z; /* its corner */
    float size;
} PatchSquare;

typedef struct ChosenPatch {
    int slot;
    PatchSquare square;
} ChosenPatch;

struct GrassPass {
    const World *world;
    const Quality *quality;
    Geometry meshes[MESH_COUNT];
    float band_reach[SWARD_BAND_COUNT + 1]; /* m; 0 for a band that is empty */
    TileStore store;
    GrassPatch *patches; /* by slot */
    HeightMemo heights;
    ARRAY_OF(ChosenPatch) chosen;
    ARRAY_OF(PatchInstance) instances[MESH_COUNT][LENGTH_COUNT];
    Batch batches[MESH_COUNT][LENGTH_COUNT];
};

static int indices_per_blade(int mesh) {
    return 3 * (2 * mesh_segments[mesh] - 1);
}

/* A strip that ends in a point. Rows crowd toward the tip, where it curves most. */
static BladeVertex blade_vertex(int blade, int segments, int index) {
    const int row = index / 2;
    const float share = (float)row / (float)segments;
    const float along = share * (1.3f - 0.3f * share);
    const float half_width = 1.0f - along * along * along;
    const float widened = segments == 1 ? 1.35f : 1.0f; /* a triangle has less area than a blade */
    const float sign = index % 2 ? 1.0f : -1.0f;
    /* Up a stalk, and its half width there, for each row of the finest mesh. */
    static const float stalk[][2] = {
        {0, 0.3f}, {0.5f, 0.22f}, {0.8f, 0.18f}, {0.87f, 1.0f}, {1, 0}};
    static const int stalk_rows[][5] = {[1] = {0, 4}, [2] = {0, 2, 4}, [4] = {0, 1, 2, 3, 4}};
    const float *stalk_row = stalk[stalk_rows[segments][row]];
    const float stalk_width = segments == 2 && row == 1 ? 0.55f : stalk_row[1];
    return (BladeVertex){(float)blade, along, sign * widened * half_width, stalk_row[0],
                         sign * stalk_width};
}

static bool make_mesh(Geometry *geometry, int mesh, weald_error *error) {
    const int segments = mesh_segments[mesh];
    const int corners = 2 * segments + 1;
    const size_t vertex_count = (size_t)PATCH_BLADES * corners;
    BladeVertex *vertices = allocate(vertex_count, sizeof *vertices, error);
    uint32_t *indices = allocate(vertex_count * 3, sizeof *indices, error);
    const bool allocated = vertices && indices;
    size_t index_count = 0;
    for (uint32_t i = 0; allocated && i < vertex_count; i++) {
        const int corner = (int)i % corners;
        vertices[i] = blade_vertex((int)i / corners, segments, corner);
        for (uint32_t k = 0; corner + 2 < corners && k < 3; k++) {
            indices[index_count++] = i + k;
        }
    }
    if (allocated) {
        triangles_reorder(indices, index_count);
        *geometry =
            geometry_create(vertices, vertex_count * sizeof *vertices, indices, index_count);
        geometry_attribute(0, 3, GL_FLOAT, sizeof *vertices, 0);
        geometry_attribute(1, 2, GL_FLOAT, sizeof *vertices, offsetof(BladeVertex, stalk_along));
    }
    free(vertices);
    free(indices);
    return allocated;
}

/* Finds each band's reach, and returns room for the patches within it. */
static int plan_bands(GrassPass *pass) {
    int capacity = 1;
    for (int band = 0; band < sward_band_count(pass->world); band++) {
        pass->band_reach[band] =
            grass_reach_of_rank(pass->world, pass->quality, sward_first_rank(band));
        const double reach = pass->band_reach[band] + 2.0 * FORESIGHT;
        capacity += (int)(SEEN_SHARE * PI * square(reach / sward_patch_size(band) + 1.0));
    }
    const int most = 16384; /* fills a texture of the least size that devices have */
    return MIN(capacity, most);
}

static bool make_patch(void *owner, TileKey key, int slot, void *records, weald_error *error) {
    GrassPass *pass = owner;
    const PatchKey patch = {.band = key.level, .column = key.column, .row = key.row};
    return grass_patch_make(pass->world, pass->quality, patch, &pass->patches[slot], records,
                            error);
}

GrassPass *grass_pass_create(const World *world, const Quality *quality, weald_error *error) {
    GrassPass *pass = allocate(1, sizeof *pass, error);
    if (!pass) {
        return NULL;
    }
    pass->world = world;
    pass->quality = quality;
    const int capacity = plan_bands(pass);
    const TileMaker maker = {.make = make_patch, .owner = pass, .jobs = world->jobs};
    pass->patches = allocate(capacity, sizeof *pass->patches, error);
    bool made = pass->patches && ARRAY_RESERVE(&pass->chosen, (size_t)capacity, error) &&
                tile_store_create(&pass->store, capacity, PATCH_BLADES, maker, error);
    for (int mesh = 0; made && mesh < MESH_COUNT; mesh++) {
        made = make_mesh(&pass->meshes[mesh], mesh, error);
    }
    if (!made) {
        grass_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

static weald_region patch_region(TileKey key) {
    const double size =
        key.level < 0 ? sward_patch_size(0) * (1 << -key.level) : sward_patch_size(key.level);
    return region_square(key.column * size, key.row * size, size);
}

/* From 0 to the nearest point of a range. */
static float gap_to(float low, float high) {
    return MAX(MAX(low, -high), 0.0f);
}

/* The square of the distance to a patch whose roots lie between two heights from the eye. */
static float squared_distance(PatchSquare square, float low, float high) {
    const Vec3 gap = {gap_to(square.x, square.x + square.size), gap_to(low, high),
                      gap_to(square.z, square.z + square.size)};
    return vec3_dot(gap, gap);
}

/* Whether its blades may come within `margin` m of the view, however they lean. */
static inline bool sees_blades(const Frame *frame, PatchSquare square, float low, float high,
                               float margin) {
    const float tall = 2.5f * (float)frame->world->def.grass.height;
    const float aside = 0.5f * tall + margin;
    const float across = square.size + aside;
    return lens_sees_box(&frame->lenses[LENS_CAMERA],
                         vec3(square.x - aside, low - margin, square.z - aside),
                         vec3(square.x + across, high + tall, square.z + across));
}

/* A walk through the patches: to choose those in view, or to foresee those that soon may be. */
typedef struct Walk {
    GrassPass *pass;
    const Frame *frame;
    bool foreseeing;
} Walk;

/* The square of how far from the eye the walk goes in a band; 0 for one that is empty. */
static float squared_reach(const Walk *walk, int band) {
    const float reach = walk->pass->band_reach[MAX(band, 0)];
    const float ahead = walk->foreseeing && reach > 0.0f ? (float)FORESIGHT : 0.0f;
    return (reach + ahead) * (reach + ahead);
}

static void take_patch(const Walk *walk, TileKey key, PatchSquare square) {
    GrassPass *pass = walk->pass;
    if (walk->foreseeing) {
        tile_cache_foresee(&pass->store.cache, key);
        return;
    }
    const int slot = tile_cache_claim(&pass->store.cache, key, walk->frame->number);
    if (slot != NO_SLOT) {
        pass->chosen.items[pass->chosen.count++] = (ChosenPatch){slot, square};
    }
}

/* Visits a patch and those of later bands inside it, nearest first. */
static void visit_patches(const Walk *walk, TileKey key, PatchSquare square, HeightRange heights) {
    if (key.level == 0 &&
        region_is_empty(region_overlap(patch_region(key), walk->pass->world->ground.bounds))) {
        return;
    }
    const float reach = squared_reach(walk, key.level);
    if ((key.level <= 0 || heights.high - heights.low > LOOSE_HEIGHTS) &&
        squared_distance(square, 0.0f, 0.0f) < reach) {
        heights = height_memo_range(&walk->pass->heights, &walk->pass->world->ground, key,
                                    patch_region(key));
    }
    const float low = (float)(heights.low - walk->frame->eye.y);
    const float high = (float)(heights.high - walk->frame->eye.y);
    const float distance = squared_distance(square, low, high);
    /* Patches are small and many, so only those that are nearly in view are foreseen. */
    const float margin =
        walk->foreseeing ? (float)(0.5 * FORESIGHT + TURN_FORESIGHT * sqrtf(distance)) : 0.0f;
    if (distance >= reach || !sees_blades(walk->frame, square, low, high, margin)) {
        return;
    }
    const float half = 0.5f * square.size;
    const int nearest = (square.x + half < 0.0f) + 2 * (square.z + half < 0.0f);
    for (int rank = 0; rank < 4 && distance < squared_reach(walk, key.level + 1); rank++) {
        const int across = (rank ^ nearest) % 2;
        const int down = (rank ^ nearest) / 2;
        visit_patches(
            walk, (TileKey){key.level + 1, 2 * key.column + across, 2 * key.row + down},
            (PatchSquare){square.x + (float)across * half, square.z + (float)down * half, half},
            heights);
    }
    if (key.level >= 0) {
        take_patch(walk, key, square);
    }
}

/* Goes through the blocks in square rings about the eye. */
static void walk_around_eye(const Walk *walk) {
    const double size = patch_region((TileKey){BLOCK_LEVEL, 0, 0}).x1;
    const int32_t column = floor_to_int(walk->frame->eye.x / size);
    const int32_t row = floor_to_int(walk->frame->eye.z / size);
    for (Spiral spiral = {0}; (spiral.ring - 1) * size < walk->pass->band_reach[0] + FORESIGHT;
         spiral_advance(&spiral)) {
        const TileKey key = {BLOCK_LEVEL, column + spiral.across, row + spiral.down};
        const Vec3 corner =
            frame_from_eye(walk->frame, dvec3(key.column * size, 0.0, key.row * size));
        visit_patches(walk, key, (PatchSquare){corner.x, corner.z, (float)size},
                      (HeightRange){-INFINITY, INFINITY});
    }
}

static bool add_instance(GrassPass *pass, Frame *frame, ChosenPatch chosen, weald_error *error) {
    const GrassPatch *patch = &pass->patches[chosen.slot];
    const PatchSquare square = chosen.square;
    const float low = (float)(patch->low - frame->eye.y);
    const float high = (float)(patch->high - frame->eye.y);
    if (patch->count == 0 || !sees_blades(frame, square, low, high, 0.0f)) {
        return true;
    }
    const float nearest = sqrtf(squared_distance(square, low, high));
    const int count = grass_patch_count_at(patch, nearest);
    if (count == 0) {
        return true;
    }
    int mesh = 0;
    while (mesh + 1 < MESH_COUNT && nearest > mesh_reach[mesh] * pass->quality->detail) {
        mesh++;
    }
    PatchInstance instance = {.corner = {square.x, low, square.z}, .size = square.size};
    tile_store_locate(&pass->store, chosen.slot, instance.texel);
    /* The shader shrinks away those that are too far, so the tally goes by the patch's middle. */
    const Vec3 middle = vec3_step(instance.corner, vec3(0.5f, 0.0f, 0.5f), instance.size);
    frame->tally.blades += (size_t)grass_patch_count_at(patch, vec3_length(middle));
    return ARRAY_PUSH(&pass->instances[mesh][(count - 1) / LENGTH_STEP], instance, error);
}

bool grass_pass_gather(GrassPass *pass, Frame *frame, weald_error *error) {
    TileCache *cache = &pass->store.cache;
    pass->chosen.count = 0;
    walk_around_eye(&(Walk){pass, frame, false});
    bool gathered = tile_cache_fill(cache, error);
    if (frame->foreseeing &&
        tile_cache_begin_survey(cache, frame->eye, FORESIGHT / 3.0, frame->number)) {
        walk_around_eye(&(Walk){pass, frame, true});
    }
    for (size_t i = 0; gathered && i < pass->chosen.count; i++) {
        gathered = add_instance(pass, frame, pass->chosen.items[i], error);
    }
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        for (int length = 0; length < LENGTH_COUNT; length++) {
            gathered = gathered &&
                       frame_add_batch(frame, pass->instances[mesh][length].items,
                                       pass->instances[mesh][length].count, sizeof(PatchInstance),
                                       &pass->batches[mesh][length], error);
            pass->instances[mesh][length].count = 0;
        }
    }
    return gathered;
}

void grass_pass_draw(const GrassPass *pass, Frame *frame) {
    frame_use_program(frame, PROGRAM_GRASS);
    texture_bind(UNIT_DATA, pass->store.texture);
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        for (int length = LENGTH_COUNT - 1; length >= 0; length--) {
            const size_t blades = (size_t)(length + 1) * LENGTH_STEP;
            const IndexRange range = {0, blades * indices_per_blade(mesh)};
            frame_draw(frame, &pass->meshes[mesh], range, pass->batches[mesh][length]);
        }
    }
}

void grass_pass_destroy(GrassPass *pass) {
    if (!pass) {
        return;
    }
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        geometry_release(&pass->meshes[mesh]);
        for (int length = 0; length < LENGTH_COUNT; length++) {
            free(pass->instances[mesh][length].items);
        }
    }
    tile_store_release(&pass->store);
    free(pass->patches);
    free(pass->chosen.items);
    free(pass);
}
