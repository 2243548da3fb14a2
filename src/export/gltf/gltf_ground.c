#include "export/gltf/gltf_ground.h"

#include "base/region.h"
#include "export/gltf/engine.h"
#include "export/gltf/gltf_shape.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/ground_mesh.h"

#define BATCH_PIECES 16 /* made side by side, and then added in order */
#define WATER_ROUGHNESS 0.15
#define WATER_OPACITY 0.8f

/* The land or the water. */
typedef struct Surface {
    Material material;
    int material_index; /* GLTF_NONE until a piece needs it */
    bool has_collider;
    NodeList nodes;
} Surface;

typedef struct Paving {
    Gltf *gltf;
    const TileRanges *job;
    GroundColors colors;
    Surface land, water;
    GroundPiece batch[BATCH_PIECES];
    size_t triangles;
} Paving;

static void add_to_surface(Paving *paving, Surface *surface, const Shape *shape, Point origin) {
    Gltf *gltf = paving->gltf;
    if (shape->indices.count == 0) {
        return;
    }
    if (surface->material_index == GLTF_NONE) {
        surface->material_index = gltf_add_material(gltf, &surface->material);
    }
    const Name name =
        name_format("%s_x%d_z%d", surface->material.name, (int)origin.x, (int)origin.z);
    const int mesh = gltf_add_shape(gltf, name.text, shape, surface->material_index);
    Placement placement = PLACEMENT_AT_ORIGIN;
    placement.translation = dvec3(origin.x, 0.0, origin.z);
    gltf_list_node(gltf, &surface->nodes, gltf_add_node(gltf, name, mesh, &placement));
    if (surface->has_collider) {
        const Name collider = name_format("%s_body-colonly", name.text);
        gltf_list_node(gltf, &surface->nodes, gltf_add_node(gltf, collider, mesh, &placement));
    }
    paving->triangles += shape->indices.count / 3;
}

static bool make_piece(void *context, size_t index, weald_error *error) {
    Paving *paving = context;
    return ground_piece_make(&paving->batch[index], paving->job->world, &paving->colors, error);
}

static void add_batch(Paving *paving, size_t count) {
    JsonWriter *json = &paving->gltf->json;
    json->failed = !jobs_run(paving->job->world->jobs, count, make_piece, paving, json->error);
    for (size_t i = 0; i < count; i++) {
        GroundPiece *piece = &paving->batch[i];
        if (!json->failed) {
            add_to_surface(paving, &paving->land, &piece->land, piece->origin);
            add_to_surface(paving, &paving->water, &piece->water, piece->origin);
        }
        ground_piece_release(piece);
    }
}

static void add_pieces(Paving *paving) {
    const weald_region ground = paving->job->ground;
    const double size = ground_piece_size(paving->job->world);
    const Point first = {floor(ground.x0 / size), floor(ground.z0 / size)};
    const size_t columns = (size_t)(ceil(ground.x1 / size) - first.x);
    const size_t pieces = columns * (size_t)(ceil(ground.z1 / size) - first.z);
    size_t waiting = 0;
    for (size_t i = 0; i < pieces && !paving->gltf->json.failed; i++) {
        const size_t row = i / columns;
        const Point origin = {(first.x + (double)(i % columns)) * size,
                              (first.z + (double)row) * size};
        const weald_region whole = region_square(origin.x, origin.z, size);
        paving->batch[waiting++] =
            (GroundPiece){.origin = origin, .region = region_overlap(whole, ground)};
        if (waiting == BATCH_PIECES || i + 1 == pieces) {
            add_batch(paving, waiting);
            waiting = 0;
            export_progress(paving->job->def, "ground", (double)(i + 1) / (double)pieces);
        }
    }
}

size_t gltf_add_ground(Gltf *gltf, const TileRanges *job, NodeList *nodes) {
    const Vec3 white = {1.0f, 1.0f, 1.0f};
    Paving paving = {
        .gltf = gltf,
        .job = job,
        .land = {.material = plain_material("ground", white, 1.0), .material_index = GLTF_NONE},
        .water = {.material = plain_material("water", white, WATER_ROUGHNESS),
                  .material_index = GLTF_NONE},
    };
    paving.land.material.is_matt = true;
    paving.land.has_collider = engine_traits(job->def->engine).hull == HULL_AS_GODOT_CHILD;
    paving.water.material.opacity = WATER_OPACITY;
    gltf->json.failed = gltf->json.failed || !ground_colors_create(&paving.colors, job->world, gltf->json.error);
    if (!region_is_empty(job->ground)) {
        add_pieces(&paving);
    }
    ground_colors_release(&paving.colors);
    gltf_add_group(gltf, "ground", &paving.land.nodes, nodes);
    gltf_add_group(gltf, "water", &paving.water.nodes, nodes);
    return paving.triangles;
}
