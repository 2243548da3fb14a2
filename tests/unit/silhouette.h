/* A tree's picture from the side, drawn triangle by triangle as a viewer would draw it. */
#pragma once

#include "assets/textures/image.h"
#include "assets/tree/rig.h"
#include "assets/tree/tree_part.h"

#ifndef SILHOUETTE_SIZE
#define SILHOUETTE_SIZE 192
#endif

typedef struct Silhouette {
    Box frame;
    bool along_x; /* the way that it is seen; else along Z */
    bool solid[SILHOUETTE_SIZE][SILHOUETTE_SIZE];
    bool cut_out[SILHOUETTE_SIZE][SILHOUETTE_SIZE]; /* where the leaves' picture is opaque */
} Silhouette;

/* x and y are in pixels. */
static inline Vec3 silhouette_project(const Silhouette *picture, const TreeVertex *vertex) {
    const Vec3 size = vec3_sub(picture->frame.high, picture->frame.low);
    const Vec3 offset = vec3_sub(vertex_position(vertex), picture->frame.low);
    const float across = picture->along_x ? offset.z / size.z : offset.x / size.x;
    return vec3_scale(vec3(across, offset.y / size.y, 0.0f), SILHOUETTE_SIZE - 1);
}

static inline bool is_opaque(const Image *image, const TreeVertex corners[3], Vec3 weights) {
    const float u = vec3_dot(weights, vec3(corners[0].uv[0], corners[1].uv[0], corners[2].uv[0]));
    const float v = vec3_dot(weights, vec3(corners[0].uv[1], corners[1].uv[1], corners[2].uv[1]));
    const int x = MIN((int)(u * (float)image->width), image->width - 1);
    const int y = MIN((int)(v * (float)image->height), image->height - 1);
    return image_texel(image, x, y)[3] > UINT8_MAX / 2;
}

static inline float twice_area(Vec3 a, Vec3 b, Vec3 c) {
    return vec3_cross(vec3_sub(b, a), vec3_sub(c, a)).z;
}

static inline void silhouette_fill(Silhouette *picture, const TreeVertex corners[3],
                                   const Image *image) {
    const Vec3 a = silhouette_project(picture, &corners[0]);
    const Vec3 b = silhouette_project(picture, &corners[1]);
    const Vec3 c = silhouette_project(picture, &corners[2]);
    const Vec3 low = vec3_min(a, vec3_min(b, c));
    const Vec3 high = vec3_max(a, vec3_max(b, c));
    const float area = twice_area(a, b, c);
    for (int y = (int)low.y; y <= (int)high.y && area != 0.0f; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            const Vec3 at = vec3((float)x + 0.5f, (float)y + 0.5f, 0.0f);
            const Vec3 weights = vec3_scale(
                vec3(twice_area(at, b, c), twice_area(a, at, c), twice_area(a, b, at)), 1 / area);
            if (weights.x >= 0.0f && weights.y >= 0.0f && weights.z >= 0.0f) {
                picture->solid[y][x] = true;
                picture->cut_out[y][x] |= !image || is_opaque(image, corners, weights);
            }
        }
    }
}

/* The frame must hold the mesh. */
static inline void silhouette_draw(Silhouette *picture, const TreeMesh *mesh, const Image *leaves) {
    for (int i = 0; i < WEALD_PART_COUNT; i++) {
        const TreePart *part = &mesh->parts[i];
        for (size_t first = 0; first < part->indices.count; first += 3) {
            const uint32_t *indices = &part->indices.items[first];
            const TreeVertex *all = part->vertices.items;
            const TreeVertex corners[] = {all[indices[0]], all[indices[1]], all[indices[2]]};
            silhouette_fill(picture, corners, i == WEALD_PART_LEAVES ? leaves : NULL);
        }
    }
}

/* In pixels. */
typedef struct Coverage {
    double solid, cut_out;
} Coverage;

static inline Coverage silhouette_coverage(const Silhouette *picture) {
    Coverage sum = {0};
    for (int y = 0; y < SILHOUETTE_SIZE; y++) {
        for (int x = 0; x < SILHOUETTE_SIZE; x++) {
            sum.solid += picture->solid[y][x];
            sum.cut_out += picture->cut_out[y][x];
        }
    }
    return sum;
}
