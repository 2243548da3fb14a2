#include "life/fauna/flock.h"

#include "base/hash.h"

static Creature creature_at(const Flock *flock, int index) {
    const uint32_t seed = hash_text(flock->habitat->world->seed, flock->species->name);
    return (Creature){flock->habitat, hash_mix(seed, (uint32_t)index), index, flock->count,
                      flock->notes + (size_t)index * flock->species->notes_size};
}

bool flock_init(Flock *flock, const Species *species, const Habitat *habitat, Shape *bodies,
                weald_error *error) {
    const int count = species->count(habitat);
    SkinnedMesh *meshes = allocate((size_t)count, sizeof *meshes, error);
    uint8_t *notes = allocate((size_t)count, MAX(species->notes_size, 1), error);
    if (!meshes || !notes) {
        free(meshes);
        free(notes);
        return false;
    }
    *flock = (Flock){species,
                     habitat,
                     count,
                     meshes,
                     notes,
                     bodies->vertices.count,
                     .indices = {.first = bodies->indices.count}};
    for (int i = 0; i < count; i++) {
        const Creature creature = creature_at(flock, i);
        Modeller modeller = {
            .mesh = &meshes[i], .error = error, .ok = true, .first_paired_bone = UINT8_MAX};
        species->model(&modeller, &creature);
        if (!modeller.ok || !skinned_mesh_append_to(&meshes[i], bodies, error)) {
            return false;
        }
    }
    flock->end_vertex = bodies->vertices.count;
    flock->indices.end = bodies->indices.count;
    return true;
}

void flock_pose(const Flock *flock, const LifePose *now, Shape *bodies) {
    size_t first = flock->first_vertex;
    for (int i = 0; i < flock->count; i++) {
        const Creature creature = creature_at(flock, i);
        Bone bones[MAX_CREATURE_BONES];
        flock->species->pose(&creature, now, bones);
        skinned_mesh_pose(&flock->meshes[i], bones, bodies->vertices.items + first);
        first += flock->meshes[i].rest.vertices.count;
    }
}

void flock_release(Flock *flock) {
    for (int i = 0; i < flock->count; i++) {
        skinned_mesh_release(&flock->meshes[i]);
    }
    free(flock->meshes);
    free(flock->notes);
}
