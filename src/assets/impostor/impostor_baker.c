#include "assets/impostor/impostor_baker.h"

#include <string.h>

#include "assets/tree/tree_part.h"
#include "base/color.h"
#include "base/lanes.h"

#define BYTE_VALUES 256
#define FARTHEST (-2.0f) /* a depth behind all that a view covers */
#define LEAST_AREA 1e-4f /* twice that of a triangle that is worth drawing, in texels */

/* A card whose tilt has a smaller cosine is only a streak, and is left out, as in leaves.frag. */
#define EDGE_ON 0.2f

/* Where the samples lie in a texel: a rotated grid, so that each has a line and a
 * column to itself. */
static const Float4 sample_x = {0.375f, 0.875f, 0.125f, 0.625f};
static const Float4 sample_y = {0.125f, 0.375f, 0.625f, 0.875f};
#define SAMPLE_INSET 0.125f /* how near to a texel's edge they come */

/* A triangle is a few texels across, so it is shaded as one. */
typedef struct Face {
    Vec3 tint, normal;
    Vec3 plane; /* its own unit normal, which a leaf's is not */
    float sky;
    weald_tree_part part;
} Face;

/* An Int4 that asks no more alignment than WebAssembly's malloc gives. */
typedef int32_t Indices __attribute__((vector_size(16), aligned(4)));

/* What is nearest at each of a texel's samples. */
typedef struct Samples {
    Float4 depth;
    Indices face;
    Indices pixel; /* of the face's picture */
} Samples;

/* A vertex in a view: x and y are in texels from its top left corner. */
typedef struct Corner {
    float x, y, depth, u, v;
} Corner;

struct ImpostorBaker {
    const Tree *tree;
    Image pictures[WEALD_PART_COUNT]; /* borrowed */
    uint8_t white[IMAGE_CHANNELS];    /* the one pixel of a part that has no picture */
    int least_alpha;                  /* of a leaf, 0 to 255 */
    float linear[BYTE_VALUES];        /* by sRGB byte */
    Face *faces;                      /* of every part, in order */
    Corner *corners;                  /* of the part that is being drawn */
    Samples *samples;
    ImpostorTexel *texels;
};

static Face *describe_faces(Face *face, const TreePart *mesh, weald_tree_part part, Vec3 tint,
                            ImpostorShader *shader) {
    const float third = 1.0f / 3.0f;
    for (size_t first = 0; first < mesh->indices.count; first += 3, face++) {
        for (size_t i = first; i < first + 3; i++) {
            const TreeVertex *vertex = &mesh->vertices.items[mesh->indices.items[i]];
            const ImpostorSurface surface = shader(vertex, part);
            face->tint = vec3_step(face->tint, vec3_mul(surface.tint, tint), third);
            face->normal = vec3_step(face->normal, surface.normal, third);
            face->sky += third * (float)vertex->sky / UINT8_MAX;
        }
        const Vec3 a = vertex_position(&mesh->vertices.items[mesh->indices.items[first]]);
        const Vec3 b = vertex_position(&mesh->vertices.items[mesh->indices.items[first + 1]]);
        const Vec3 c = vertex_position(&mesh->vertices.items[mesh->indices.items[first + 2]]);
        face->plane = vec3_normalize(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
        face->part = part;
    }
    return face;
}

static void describe_tree(ImpostorBaker *baker, const TreeMaterial *skin, ImpostorShader *shader) {
    memset(baker->white, UINT8_MAX, sizeof baker->white);
    const Image plain = {1, 1, baker->white, NULL};
    baker->pictures[WEALD_PART_BARK] = skin->has_bark ? skin->bark : plain;
    baker->pictures[WEALD_PART_LEAVES] = skin->leaves;
    baker->pictures[WEALD_PART_TRELLIS] = plain;
    baker->pictures[WEALD_PART_BARE_WOOD] = skin->bare_wood.pixels ? skin->bare_wood : plain;
    baker->least_alpha = (int)ceilf(skin->alpha_cutoff * UINT8_MAX);
    for (int value = 0; value < BYTE_VALUES; value++) {
        baker->linear[value] = (float)linear_from_srgb((double)value / UINT8_MAX);
    }
    const Vec3 tints[WEALD_PART_COUNT] = {
        skin->bark_tint, skin->leaf_tint, skin->trellis_color, {1.0f, 1.0f, 1.0f}};
    Face *face = baker->faces;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        face = describe_faces(face, impostor_mesh(baker->tree, part), part, tints[part], shader);
    }
}

ImpostorBaker *impostor_baker_create(const Tree *tree, const TreeMaterial *skin,
                                     ImpostorShader *shader, size_t most_texels,
                                     weald_error *error) {
    size_t faces = 1;
    size_t corners = 1;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        faces += impostor_mesh(tree, part)->indices.count / 3;
        corners = MAX(corners, impostor_mesh(tree, part)->vertices.count);
    }
    ImpostorBaker *baker = allocate(1, sizeof *baker, error);
    if (!baker) {
        return NULL;
    }
    baker->tree = tree;
    baker->faces = allocate(faces, sizeof(Face), error);
    baker->corners = allocate(corners, sizeof(Corner), error);
    baker->samples = allocate(most_texels, sizeof(Samples), error);
    baker->texels = allocate(most_texels, sizeof(ImpostorTexel), error);
    if (!baker->faces || !baker->corners || !baker->samples || !baker->texels) {
        impostor_baker_destroy(baker);
        return NULL;
    }
    describe_tree(baker, skin, shader);
    return baker;
}

static void project(Corner *corners, const TreePart *mesh, const ImpostorView *view) {
    const float half_width = 0.5f * (float)view->width;
    const float half_height = 0.5f * (float)view->height;
    const Vec3 across = vec3_scale(view->right, half_width / view->extent.x);
    const Vec3 down = vec3_scale(view->up, -half_height / view->extent.y);
    const Vec3 toward = vec3_scale(view->toward, 1.0f / view->extent.z);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const TreeVertex *vertex = &mesh->vertices.items[i];
        const Vec3 point = vec3_sub(vertex_position(vertex), view->center);
        corners[i] =
            (Corner){half_width + vec3_dot(point, across), half_height + vec3_dot(point, down),
                     vec3_dot(point, toward), vertex->uv[0], vertex->uv[1]};
    }
}

/* The first and last texels along one axis that could have a sample in a triangle. */
typedef struct Span {
    int first, last;
} Span;

static Span span_of(float a, float b, float c, int texels) {
    const float low = clampf(MIN(MIN(a, b), c) + SAMPLE_INSET, 0.0f, (float)texels);
    const float high = clampf(MAX(MAX(a, b), c) - SAMPLE_INSET, 0.0f, (float)(texels - 1));
    return (Span){(int)low, (int)high};
}

/* The texel along one side of a repeating picture. */
static Int4 repeated(Float4 coordinate, int size) {
    const Float4 fraction = coordinate - lanes_trunc(coordinate);
    const Float4 within = lanes_choose(fraction < 0.0f, fraction + 1.0f, fraction);
    return lanes_to_int(lanes_min(within * (float)size, lanes_of((float)(size - 1))));
}

/* One triangle, as functions of the weights of its second and third corners. */
typedef struct Triangle {
    Corner origin, to_second, to_third;
    const Image *picture;
    int least_alpha;
    int face;
} Triangle;

static void cover_samples(Samples *samples, const Triangle *triangle, Float4 second, Float4 third,
                          Int4 inside) {
    const Corner *origin = &triangle->origin;
    const Corner *a = &triangle->to_second;
    const Corner *b = &triangle->to_third;
    const Float4 depth = origin->depth + second * a->depth + third * b->depth;
    const Int4 nearer = inside & (depth > samples->depth);
    if (!lanes_any(nearer)) {
        return;
    }
    const Image *picture = triangle->picture;
    const Float4 none = {0}; /* outside a sliver, the coordinates may be too large for an integer */
    const Float4 u = lanes_choose(nearer, origin->u + second * a->u + third * b->u, none);
    const Float4 v = lanes_choose(nearer, origin->v + second * a->v + third * b->v, none);
    const Int4 pixel = repeated(v, picture->height) * picture->width + repeated(u, picture->width);
    const uint8_t *alphas = picture->pixels + IMAGE_CHANNELS - 1;
    const Int4 alpha = {
        alphas[(size_t)pixel[0] * IMAGE_CHANNELS], alphas[(size_t)pixel[1] * IMAGE_CHANNELS],
        alphas[(size_t)pixel[2] * IMAGE_CHANNELS], alphas[(size_t)pixel[3] * IMAGE_CHANNELS]};
    const Int4 seen = nearer & (alpha >= triangle->least_alpha);
    samples->depth = lanes_choose(seen, depth, samples->depth);
    samples->face = (seen & triangle->face) | (~seen & samples->face);
    samples->pixel = (seen & pixel) | (~seen & samples->pixel);
}

static Corner difference(Corner a, Corner b) {
    return (Corner){a.x - b.x, a.y - b.y, a.depth - b.depth, a.u - b.u, a.v - b.v};
}

static void draw_triangle(Samples *samples, const ImpostorView *view, const Triangle *triangle) {
    const Corner origin = triangle->origin;
    const Corner a = triangle->to_second;
    const Corner b = triangle->to_third;
    const float area = a.x * b.y - a.y * b.x;
    if (fabsf(area) < LEAST_AREA) {
        return;
    }
    const float per_area = 1.0f / area;
    const Span columns = span_of(origin.x, origin.x + a.x, origin.x + b.x, view->width);
    const Span lines = span_of(origin.y, origin.y + a.y, origin.y + b.y, view->height);
    const Float4 x = sample_x + ((float)columns.first - origin.x);
    for (int line = lines.first; line <= lines.last; line++) {
        const Float4 y = sample_y + ((float)line - origin.y);
        Float4 second = (x * b.y - y * b.x) * per_area;
        Float4 third = (y * a.x - x * a.y) * per_area;
        for (int column = columns.first; column <= columns.last; column++) {
            const Int4 inside = (second >= 0.0f) & (third >= 0.0f) & (second + third <= 1.0f);
            if (lanes_any(inside)) {
                cover_samples(&samples[line * view->width + column], triangle, second, third,
                              inside);
            }
            second += b.y * per_area;
            third -= a.y * per_area;
        }
    }
}

/* `face` is the index of its first. Returns that of the next part's. */
static int draw_part(ImpostorBaker *baker, const ImpostorView *view, weald_tree_part part,
                     int face) {
    const TreePart *mesh = impostor_mesh(baker->tree, part);
    project(baker->corners, mesh, view);
    for (size_t i = 0; i < mesh->indices.count; i += 3, face++) {
        const float facing = vec3_dot(baker->faces[face].plane, view->toward);
        if (part == WEALD_PART_LEAVES && fabsf(facing) < EDGE_ON) {
            continue;
        }
        const uint32_t *indices = &mesh->indices.items[i];
        const Corner origin = baker->corners[indices[0]];
        const Triangle triangle = {
            .origin = origin,
            .to_second = difference(baker->corners[indices[1]], origin),
            .to_third = difference(baker->corners[indices[2]], origin),
            .picture = &baker->pictures[part],
            .least_alpha = part == WEALD_PART_LEAVES ? baker->least_alpha : 0,
            .face = face,
        };
        draw_triangle(baker->samples, view, &triangle);
    }
    return face;
}

static ImpostorTexel resolve(const ImpostorBaker *baker, const ImpostorView *view,
                             const Samples *samples) {
    ImpostorTexel sum = {0};
    for (int lane = 0; lane < LANES; lane++) {
        if (samples->depth[lane] == FARTHEST) {
            continue;
        }
        const Face *face = &baker->faces[samples->face[lane]];
        const uint8_t *pixel =
            baker->pictures[face->part].pixels + (size_t)samples->pixel[lane] * IMAGE_CHANNELS;
        const Vec3 color =
            vec3(baker->linear[pixel[0]], baker->linear[pixel[1]], baker->linear[pixel[2]]);
        const float is_leaf = face->part == WEALD_PART_LEAVES ? 1.0f : 0.0f;
        sum.coverage += 1.0f;
        sum.albedo = vec3_add(sum.albedo, vec3_mul(color, face->tint));
        sum.normal = face->normal;
        sum.depth += samples->depth[lane];
        sum.leaves += is_leaf;
        sum.leaf_sky += is_leaf * face->sky;
    }
    if (sum.coverage == 0.0f) {
        return sum;
    }
    const float weight = 1.0f / sum.coverage;
    const Vec3 normal = sum.normal;
    return (ImpostorTexel){
        .coverage = sum.coverage / LANES,
        .albedo = vec3_scale(sum.albedo, weight),
        .normal = {vec3_dot(normal, view->right), vec3_dot(normal, view->up),
                   vec3_dot(normal, view->toward)},
        .depth = sum.depth * weight,
        .leaves = sum.leaves * weight,
        .leaf_sky = sum.leaf_sky * weight,
    };
}

const ImpostorTexel *impostor_baker_draw(ImpostorBaker *baker, const ImpostorView *view) {
    const size_t count = (size_t)view->width * (size_t)view->height;
    for (size_t i = 0; i < count; i++) {
        baker->samples[i].depth = lanes_of(FARTHEST);
    }
    int face = 0;
    for (weald_tree_part part = 0; part < WEALD_PART_COUNT; part++) {
        face = draw_part(baker, view, part, face);
    }
    for (size_t i = 0; i < count; i++) {
        const Samples *samples = &baker->samples[i];
        const bool is_covered = lanes_any(samples->depth > FARTHEST);
        baker->texels[i] = is_covered ? resolve(baker, view, samples) : (ImpostorTexel){0};
    }
    return baker->texels;
}

void impostor_baker_destroy(ImpostorBaker *baker) {
    if (baker) {
        free(baker->faces);
        free(baker->corners);
        free(baker->samples);
        free(baker->texels);
        free(baker);
    }
}
