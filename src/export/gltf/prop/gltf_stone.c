#include "export/gltf/prop/gltf_stone.h"

#include "assets/textures/noise_texture.h"
#include "base/hash.h"
#include "export/gltf/writer/gltf_accessor.h"
#include "export/gltf/writer/gltf_material.h"
#include "export/gltf/writer/gltf_texture.h"

#define USUAL_PICTURE_SIZE 768
#define BUMPS_SIZE 512
#define STONE_ROUGHNESS 0.85
#define ROUGH_MINERAL 160 /* of 255: a stone with less is too smooth for a normal map */
#define GRAIN_SHIFT 37.0  /* m, at most */

typedef struct StoneVertex {
    Vec3 position, normal;
    Vec3 tangent;
    float tangent_sign;
    uint16_t uv[2];
} StoneVertex;

/* A vertex is split where its triangles take different views. */
typedef struct StoneMesh {
    StoneVertex *vertices;
    size_t vertex_count;
    uint32_t *indices;
} StoneMesh;

static int add_bumps(Gltf *gltf, StonePictures *shared, int most_side) {
    if (!shared->has_bumps) {
        StoneImages *images = &shared->images;
        if (images->bumps.pixels ||
            stone_paint_bumps(&images->bumps, &images->noise, MIN(most_side, BUMPS_SIZE),
                              gltf->json.error)) {
            shared->bumps = gltf_add_texture(gltf, "stone_normal", &images->bumps, GLTF_SMALL_TILE);
        } else {
            gltf->json.failed = true;
        }
        shared->has_bumps = true;
    }
    return shared->bumps;
}

static StoneGrain grain_of(const Prop *prop, const StonePictures *shared) {
    const ShapeVertex *first = prop->levels[0].shape.vertices.items;
    const uint64_t digest = digest_bytes(DIGEST_START, &first->position, sizeof first->position);
    return (StoneGrain){
        .noise = &shared->images.noise,
        .shade = shared->shade,
        .snow_depth = shared->snow_depth,
        .moss = (float)first->thin / UINT8_MAX,
        .along = prop->half_length > 0.0f ? WOOD_GRAIN_ALONG : 1.0f,
        .shift = (float)(GRAIN_SHIFT * hash_unit(hash_u32((uint32_t)digest))),
    };
}

StoneSkin gltf_add_stone_skin(Gltf *gltf, const char *name, const Prop *prop, int texture_size,
                              StonePictures *shared) {
    JsonWriter *json = &gltf->json;
    const Shape *finest = &prop->levels[0].shape;
    const int most_side = texture_size > 0 ? texture_size : USUAL_PICTURE_SIZE;
    StoneSkin skin = {.atlas = stone_atlas_plan(prop, most_side),
                      .has_normal_map = finest->vertices.items[0].mineral >= ROUGH_MINERAL};
    const StoneGrain grain = grain_of(prop, shared);
    Image image = {0};
    json->failed = json->failed ||
                   (!shared->images.noise.pixels &&
                    !paint_noise_texture(&shared->images.noise, json->error)) ||
                   !stone_atlas_paint(&image, &skin.atlas, finest, &grain, json->error);
    if (!json->failed) {
        Material material = plain_material(name, vec3(1.0f, 1.0f, 1.0f), STONE_ROUGHNESS);
        material.is_double_sided = material.is_matt = true;
        material.color_texture =
            gltf_add_texture(gltf, name, &image,
                             texture_size > USUAL_PICTURE_SIZE ? GLTF_FINE_TILE : GLTF_SMALL_TILE);
        if (skin.has_normal_map) {
            material.normal_texture = add_bumps(gltf, shared, most_side);
        }
        skin.material = gltf_add_material(gltf, &material);
    }
    image_release(&image);
    return skin;
}

static StoneVertex vertex_in_view(const ShapeVertex *vertex, const StoneAtlas *atlas,
                                  const StoneView *view) {
    const Vec3 texel = stone_atlas_project(atlas, view, vertex->position);
    return (StoneVertex){
        .position = vertex->position,
        .normal = vertex->normal,
        .tangent = vec3_normalize(vec3_cross(view->up, vertex->normal)),
        .tangent_sign = 1.0f,
        .uv = {to_word((double)texel.x / atlas->width), to_word((double)texel.y / atlas->height)},
    };
}

/* `copies` has a zero for each vertex in each view, and becomes one more than its new index. */
static void unwrap(StoneMesh *mesh, const Shape *shape, const StoneAtlas *atlas, uint32_t *copies) {
    for (size_t first = 0; first < shape->indices.count; first += 3) {
        const int view = stone_atlas_view_of(atlas, shape, &shape->indices.items[first]);
        for (size_t i = first; i < first + 3; i++) {
            const size_t vertex = shape->indices.items[i];
            uint32_t *copy = &copies[vertex * STONE_VIEW_COUNT + view];
            if (*copy == 0) {
                mesh->vertices[mesh->vertex_count++] =
                    vertex_in_view(&shape->vertices.items[vertex], atlas, &atlas->views[view]);
                *copy = (uint32_t)mesh->vertex_count;
            }
            mesh->indices[i] = *copy - 1;
        }
    }
}

GltfPrimitive gltf_add_stone(Gltf *gltf, const Shape *shape, const StoneSkin *skin) {
    GltfPrimitive made = gltf_primitive(GLTF_NONE);
    StoneMesh mesh = {0};
    mesh.vertices = gltf_allocate(gltf, shape->indices.count, sizeof *mesh.vertices);
    mesh.indices = gltf_allocate(gltf, shape->indices.count, sizeof *mesh.indices);
    uint32_t *copies =
        gltf_allocate(gltf, shape->vertices.count * STONE_VIEW_COUNT, sizeof *copies);
    if (mesh.vertices && mesh.indices && copies) {
        unwrap(&mesh, shape, &skin->atlas, copies);
        const StoneVertex *first = mesh.vertices;
        const size_t stride = sizeof *first;
        const size_t count = mesh.vertex_count;
        made.position = gltf_add_attribute(gltf, GLTF_POSITIONS, &first->position, stride, count);
        made.normal = gltf_add_attribute(gltf, GLTF_NORMALS, &first->normal, stride, count);
        if (skin->has_normal_map) {
            made.tangent = gltf_add_attribute(gltf, GLTF_TANGENTS, &first->tangent, stride, count);
        }
        made.uv = gltf_add_attribute(gltf, GLTF_UNIT_SHORT_2, first->uv, stride, count);
        made.indices = gltf_add_indices(gltf, mesh.indices, shape->indices.count, count);
        made.material = skin->material;
    }
    free(copies);
    free(mesh.indices);
    free(mesh.vertices);
    return made;
}

void stone_images_release(StoneImages *images) {
    image_release(&images->noise);
    image_release(&images->bumps);
}
