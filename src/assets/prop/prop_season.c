#include "assets/prop/prop_season.h"

#include <string.h>

/* Shares of full size. Importers refuse or drop a mesh that has no area at all. */
#define LEAST_SIZE 0.01f
#define LEAST_BLOOM 0.01f

HerbSeason prop_season(const PropDef *def, double season) {
    return herb_calendar_at(
        &def->calendar, def->generator == GENERATOR_HERB ? season_or(def->season, season) : SUMMER);
}

static bool copy_mesh(PropMesh *copy, const PropMesh *mesh, const HerbSeason *season,
                      weald_error *error) {
    const Shape *shape = &mesh->shape;
    const float width = MAX(season->size, LEAST_SIZE);
    const float standing =
        lerpf(1.0f, season->withered_height, season->withered * season->withered);
    const Vec3 size = vec3(width, width * standing, width);
    bool copied = true;
    for (size_t i = 0; copied && i < shape->indices.count; i++) {
        copied = ARRAY_PUSH(&copy->shape.indices, shape->indices.items[i], error);
    }
    for (size_t i = 0; copied && i < shape->vertices.count; i++) {
        ShapeVertex vertex = shape->vertices.items[i];
        const Vec3 anchor = mesh->anchors.items[i];
        if (!mesh->blooms.items[i]) {
            vertex.color = herb_season_color(season, vertex.color);
        } else if (season->bloom < 1.0f) {
            vertex.position = vec3_lerp(anchor, vertex.position, MAX(season->bloom, LEAST_BLOOM));
        }
        vertex.position = vec3_mul(vertex.position, size);
        copied = ARRAY_PUSH(&copy->shape.vertices, vertex, error) &&
                 ARRAY_PUSH(&copy->anchors, vec3_mul(anchor, size), error) &&
                 ARRAY_PUSH(&copy->blooms, mesh->blooms.items[i], error);
    }
    return copied;
}

bool prop_copy_in_season(Prop *copy, const Prop *prop, const PropDef *def, double season,
                         weald_error *error) {
    const HerbSeason now = prop_season(def, season);
    *copy = *prop;
    memset(copy->levels, 0, sizeof copy->levels);
    bool copied = true;
    for (int level = 0; copied && level < PROP_LEVEL_COUNT; level++) {
        copied = copy_mesh(&copy->levels[level], &prop->levels[level], &now, error);
    }
    return copied;
}
