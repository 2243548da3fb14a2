#include "export/gltf/ground/gltf_ground.h"

#include "base/color.h"
#include "base/region.h"
#include "export/gltf/asset/engine.h"
#include "export/gltf/ground/gltf_ground_look.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_mesh.h"
#include "export/gltf/writer/gltf_texture.h"
#include "export/ground/backdrop.h"

/* A map's pixels are half a cell apart, or twice as far until they are few enough. */
#define USUAL_PIXELS 550000.0
#define WIDEST_PIXEL 1.0         /* m */
#define MOST_PIXELS_ALONG 4096.0 /* which every GPU takes */

typedef struct GroundFile {
    Gltf *gltf;
    const TileRanges *job;
    GroundMesh mesh;
    GroundMaps maps;
    GroundColors colors;
    Backdrop backdrop;
    GltfGroundLook look;
    int water_material;                /* GLTF_NONE until a mesh needs it */
    int backdrop_land, backdrop_water; /* meshes, or GLTF_NONE */
    int backdrop_woods;                /* a texture, if the backdrop has woods */
} GroundFile;

/* What the file keeps of a vertex of land, beyond a SurfaceVertex. */
typedef struct LandVertex {
    uint16_t uv[2];
    float tangent[4];
} LandVertex;

static GroundMaps maps_for(const TileRanges *job) {
    const weald_region region = job->ground;
    double pixel = 0.5 * job->world->ground.cell;
    const double widest = MIN(WIDEST_PIXEL, paths_widest_pixel(&job->world->ground.paths, region));
    while (2.0 * pixel <= widest && region_area(region) > USUAL_PIXELS * square(pixel)) {
        pixel *= 2.0;
    }
    return (GroundMaps){
        .world = job->world,
        .region = region,
        .columns = (int)MIN(ceil((region.x1 - region.x0) / pixel) + 1.0, MOST_PIXELS_ALONG),
        .rows = (int)MIN(ceil((region.z1 - region.z0) / pixel) + 1.0, MOST_PIXELS_ALONG),
    };
}

static bool make_ground(GroundFile *file, const PlantList *plants, weald_error *error) {
    const TileRanges *job = file->job;
    Lattice lattice;
    const GroundSurvey survey = {.lattice = &lattice, .def = job->def, .stage = "ground"};
    file->maps = maps_for(job);
    export_progress(job->def, survey.stage, 0.0);
    const bool made = lattice_create(&lattice, job->world, job->ground, error) &&
                      ground_mesh_make(&file->mesh, job, &lattice, plants, error) &&
                      ground_maps_allocate(&file->maps, error) &&
                      ground_maps_survey(&file->maps, &survey, error);
    lattice_release(&lattice);
    return made && ground_colors_paint(&file->colors, job->world, ground_maps_slots(&file->maps),
                                       job->def->texture_size, error);
}

static GltfPrimitive add_surface(Gltf *gltf, const SurfaceMesh *mesh, int material) {
    const SurfaceVertex *vertices = mesh->vertices.items;
    const size_t count = mesh->vertices.count;
    GltfPrimitive primitive = gltf_primitive(
        gltf_add_attribute(gltf, GLTF_POSITIONS, &vertices->position, sizeof *vertices, count));
    primitive.normal =
        gltf_add_attribute(gltf, GLTF_NORMALS, &vertices->normal, sizeof *vertices, count);
    primitive.indices = gltf_add_indices(gltf, mesh->indices.items, mesh->indices.count, count);
    primitive.material = material;
    return primitive;
}

/* Where `has_detail`, the second UVs run along X and Z. */
static int add_land_mesh(Gltf *gltf, Name name, const SurfaceMesh *mesh, int material,
                         bool has_detail) {
    const SurfaceVertex *vertices = mesh->vertices.items;
    const size_t count = mesh->vertices.count;
    LandVertex *packed = gltf_allocate(gltf, count, sizeof *packed);
    if (!packed) {
        return GLTF_NONE;
    }
    for (size_t i = 0; i < count; i++) {
        const Vec3 along_x =
            vec3_normalize(vec3(vertices[i].normal.y, -vertices[i].normal.x, 0.0f));
        packed[i] = (LandVertex){{to_word(vertices[i].uv[0]), to_word(vertices[i].uv[1])},
                                 {along_x.x, along_x.y, along_x.z, 1.0f}};
    }
    GltfPrimitive primitive = add_surface(gltf, mesh, material);
    primitive.uv = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, packed->uv, sizeof *packed, count);
    if (has_detail) {
        primitive.second_uv =
            gltf_add_attribute(gltf, GLTF_FLOAT_2, vertices->second_uv, sizeof *vertices, count);
        primitive.tangent =
            gltf_add_attribute(gltf, GLTF_TANGENTS, packed->tangent, sizeof *packed, count);
    }
    free(packed);
    return gltf_add_mesh(gltf, name.text, &primitive, 1);
}

static int add_water_mesh(GroundFile *file, Name name, const SurfaceMesh *mesh) {
    Gltf *gltf = file->gltf;
    if (file->water_material == GLTF_NONE) {
        file->water_material =
            gltf_add_water_material(gltf, color_from_hex(file->job->world->def.stream.color));
    }
    const SurfaceVertex *vertices = mesh->vertices.items;
    GltfPrimitive primitive = add_surface(gltf, mesh, file->water_material);
    primitive.uv = gltf_add_attribute(gltf, GLTF_FLOAT_2, vertices->uv, sizeof *vertices,
                                      mesh->vertices.count);
    primitive.second_uv = gltf_add_attribute(gltf, GLTF_FLOAT_2, vertices->second_uv,
                                             sizeof *vertices, mesh->vertices.count);
    return gltf_add_mesh(gltf, name.text, &primitive, 1);
}

static void lay_uvs(const GroundFile *file, GroundPiece *piece) {
    const GroundMaps *maps = &file->maps;
    const weald_region region = maps->region;
    /* A whole number of repeats fits into a piece, so that they go on into the next. */
    const double size = file->mesh.piece_size;
    const double repeats = file->look.detail_size > 0.0 ? ceil(size / file->look.detail_size) : 0.0;
    for (size_t i = 0; i < piece->land.vertices.count; i++) {
        SurfaceVertex *vertex = &piece->land.vertices.items[i];
        const double across =
            (piece->origin.x + vertex->position.x - region.x0) / (region.x1 - region.x0);
        const double down =
            (piece->origin.z + vertex->position.z - region.z0) / (region.z1 - region.z0);
        vertex->uv[0] = (float)((across * (maps->columns - 1) + 0.5) / maps->columns);
        vertex->uv[1] = (float)((down * (maps->rows - 1) + 0.5) / maps->rows);
        vertex->second_uv[0] = (float)(vertex->position.x * repeats / size);
        vertex->second_uv[1] = (float)(vertex->position.z * repeats / size);
    }
}

static Name piece_name(const char *kind, const GroundPiece *piece) {
    return name_format("%s_x%d_z%d", kind, (int)piece->origin.x, (int)piece->origin.z);
}

static Placement piece_placement(const GroundPiece *piece) {
    Placement placement = PLACEMENT_AT_ORIGIN;
    placement.translation = dvec3(piece->origin.x, 0.0, piece->origin.z);
    return placement;
}

static void add_land_piece(GroundFile *file, GroundPiece *piece, NodeList *nodes) {
    Gltf *gltf = file->gltf;
    const Name name = piece_name("ground", piece);
    const Placement placement = piece_placement(piece);
    lay_uvs(file, piece);
    const int mesh =
        add_land_mesh(gltf, name, &piece->land, file->look.material, file->look.detail_size > 0.0);
    gltf_list_node(gltf, nodes, gltf_begin_node(gltf, name, mesh, &placement));
    gltf_begin_extras(gltf);
    gltf_region(gltf, "piece", piece->region);
    gltf_end_extras(gltf);
    gltf_end(gltf);
    if (engine_traits(file->job->def->engine).hull == HULL_AS_GODOT_CHILD) {
        gltf_list_node(
            gltf, nodes,
            gltf_add_node(gltf, name_format("%s_body-colonly", name.text), mesh, &placement));
    }
}

static void add_backdrop(GroundFile *file) {
    Gltf *gltf = file->gltf;
    Backdrop *backdrop = &file->backdrop;
    const TileRanges *job = file->job;
    gltf->json.failed =
        gltf->json.failed ||
        !backdrop_make_meshes(backdrop, job->world, &file->mesh, job->ground, gltf->json.error) ||
        !backdrop_paint(backdrop, &file->colors, job->ground, gltf->json.error);
    if (gltf->json.failed) {
        return;
    }
    const int material = gltf_add_backdrop_material(gltf, &backdrop->color);
    file->backdrop_land =
        add_land_mesh(gltf, name_format("backdrop"), &backdrop->land, material, false);
    if (backdrop->has_woods) {
        file->backdrop_woods =
            gltf_add_texture(gltf, "backdrop_woods", &backdrop->woods, GLTF_SMALL_DATA_MAP);
    }
    if (backdrop->water.indices.count > 0) {
        file->backdrop_water =
            add_water_mesh(file, name_format("backdrop_water"), &backdrop->water);
    }
}

static void describe(const GroundFile *file) {
    Gltf *gltf = file->gltf;
    gltf_region(gltf, "region", file->job->ground);
    gltf_number(gltf, "tolerance", file->mesh.error);
    gltf_describe_ground_look(gltf, &file->look);
    if (file->water_material != GLTF_NONE) {
        gltf_object(gltf, "water");
        gltf_vec3(gltf, "color", color_from_hex(file->job->world->def.stream.color));
        gltf_number(gltf, "depthScale", WATER_DEPTH_SCALE);
        gltf_end(gltf);
    }
    if (file->backdrop_land != GLTF_NONE) {
        gltf_object(gltf, "backdrop");
        gltf_number(gltf, "ground", file->backdrop_land);
        if (file->backdrop_water != GLTF_NONE) {
            gltf_number(gltf, "water", file->backdrop_water);
        }
        if (file->backdrop.has_woods) {
            gltf_number(gltf, "woods", file->backdrop_woods);
        }
        gltf_region(gltf, "region", file->backdrop.region);
        gltf_end(gltf);
    }
}

static void add_ground_group(const GroundFile *file, const NodeList *pieces, NodeList *nodes) {
    Gltf *gltf = file->gltf;
    gltf_list_node(gltf, nodes, gltf_begin(gltf, GLTF_NODES));
    gltf_text(gltf, "name", "ground");
    gltf_integers(gltf, "children", pieces->items, pieces->count);
    gltf_begin_extras(gltf);
    gltf_object(gltf, "ground");
    describe(file);
    gltf_end(gltf);
    gltf_end_extras(gltf);
    gltf_end(gltf);
}

static void add_made_ground(GroundFile *file, NodeList *nodes) {
    Gltf *gltf = file->gltf;
    const weald_export_def *def = file->job->def;
    file->look = gltf_add_ground_look(gltf, &file->maps, &file->colors, def);
    NodeList land = {0};
    NodeList water = {0};
    for (size_t i = 0; i < file->mesh.count && !gltf->json.failed; i++) {
        GroundPiece *piece = &file->mesh.pieces[i];
        if (piece->land.indices.count > 0) {
            add_land_piece(file, piece, &land);
        }
        if (piece->water.indices.count > 0) {
            const Name name = piece_name("water", piece);
            const Placement placement = piece_placement(piece);
            gltf_list_node(
                gltf, &water,
                gltf_add_node(gltf, name, add_water_mesh(file, name, &piece->water), &placement));
        }
    }
    if (!def->only) {
        add_backdrop(file);
    }
    add_ground_group(file, &land, nodes);
    free(land.items);
    gltf_add_group(gltf, "water", &water, nodes);
}

size_t gltf_add_ground(Gltf *gltf, const TileRanges *job, const PlantList *plants, NodeList *nodes,
                       weald_export_report *report) {
    if (region_is_empty(job->ground)) {
        return 0;
    }
    GroundFile file = {.gltf = gltf,
                       .job = job,
                       .water_material = GLTF_NONE,
                       .backdrop_land = GLTF_NONE,
                       .backdrop_water = GLTF_NONE};
    gltf->json.failed = gltf->json.failed || !make_ground(&file, plants, gltf->json.error);
    const size_t triangles = file.mesh.triangles;
    if (!gltf->json.failed && triangles > 0) {
        add_made_ground(&file, nodes);
    }
    report->ground_error = file.mesh.error;
    ground_mesh_release(&file.mesh);
    ground_maps_release(&file.maps);
    ground_colors_release(&file.colors);
    backdrop_release(&file.backdrop);
    return triangles;
}
