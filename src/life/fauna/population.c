#include "life/fauna/population.h"

#include "base/hash.h"

static Creature creature_at(const Population *population, int index) {
    const uint32_t seed = hash_text(population->habitat->world->seed, population->species->name);
    return (Creature){population->habitat, hash_mix(seed, (uint32_t)index), index,
                      population->count,
                      population->notes + (size_t)index * population->species->notes_size};
}

bool population_init(Population *population, const Species *species, const Habitat *habitat,
                     Shape *bodies, weald_error *error) {
    const int count = species->count(habitat);
    SkinnedMesh *meshes = allocate((size_t)count, sizeof *meshes, error);
    uint8_t *notes = allocate((size_t)count, MAX(species->notes_size, 1), error);
    if (!meshes || !notes) {
        free(meshes);
        free(notes);
        return false;
    }
    *population = (Population){species,
                               habitat,
                               count,
                               meshes,
                               notes,
                               bodies->vertices.count,
                               .indices = {.first = bodies->indices.count}};
    for (int i = 0; i < count; i++) {
        const Creature creature = creature_at(population, i);
        Modeller modeller = {
            .mesh = &meshes[i], .error = error, .ok = true, .first_paired_bone = UINT8_MAX};
        species->model(&modeller, &creature);
        if (!modeller.ok || !skinned_mesh_append_to(&meshes[i], bodies, error)) {
            return false;
        }
    }
    population->end_vertex = bodies->vertices.count;
    population->indices.end = bodies->indices.count;
    return true;
}

void population_pose(const Population *population, const LifePose *now, Shape *bodies) {
    size_t first = population->first_vertex;
    for (int i = 0; i < population->count; i++) {
        const Creature creature = creature_at(population, i);
        Bone bones[MAX_CREATURE_BONES];
        population->species->pose(&creature, now, bones);
        skinned_mesh_pose(&population->meshes[i], bones, bodies->vertices.items + first);
        first += population->meshes[i].rest.vertices.count;
    }
}

void population_release(Population *population) {
    for (int i = 0; i < population->count; i++) {
        skinned_mesh_release(&population->meshes[i]);
    }
    free(population->meshes);
    free(population->notes);
}
