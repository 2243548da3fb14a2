#include "life/fauna/birds/birds.h"

#include "base/hash.h"
#include "life/fauna/birds/bird_body.h"

#define VISIT ((int64_t)VISIT_STEPS * STEPS_PER_BIRD_STEP) /* in life's steps */
#define TARGET_STEP (BIRD_STEP / STEPS_PER_BIRD_STEP)      /* s */

struct Birds {
    uint32_t seed;
    int64_t step;       /* the last of life's that they took */
    DVec3 target_place; /* at that step */
    SkinnedMesh mesh;
    size_t first_vertex; /* of their part of life's bodies */
    int flock_count;
    Flock flocks[FLOCK_COUNT];
    bool flying[FLOCK_COUNT]; /* it has arrived since steps were last skipped */
};

static double tallest_plant(const World *world) {
    double tallest = 0;
    for (size_t i = 0; i < world->layer_count; i++) {
        tallest = MAX(tallest, world->layers[i].height);
    }
    return tallest;
}

Birds *birds_create(const Habitat *habitat, Shape *bodies, weald_error *error) {
    Birds *birds = allocate(1, sizeof *birds, error);
    if (!birds) {
        return NULL;
    }
    const int count = habitat->world->def.life.birds;
    birds->seed = hash_text(habitat->world->seed, "birds");
    birds->first_vertex = bodies->vertices.count;
    birds->flock_count = MIN(count, FLOCK_COUNT);
    for (int i = 0; i < birds->flock_count; i++) {
        birds->flocks[i].count = count / FLOCK_COUNT + (i < count % FLOCK_COUNT);
        birds->flocks[i].state =
            (FlockState){.habitat = habitat, .treetops = tallest_plant(habitat->world)};
    }
    bool ok = bird_model(&birds->mesh, error);
    for (int i = 0; ok && i < count; i++) {
        ok = skinned_mesh_append_to(&birds->mesh, bodies, error);
    }
    if (!ok) {
        birds_destroy(birds);
        return NULL;
    }
    birds_restart(birds);
    return birds;
}

void birds_destroy(Birds *birds) {
    if (birds) {
        skinned_mesh_release(&birds->mesh);
        free(birds);
    }
}

void birds_restart(Birds *birds) {
    birds->step = -2 * VISIT;
}

void birds_carry_on(Birds *birds, const Birds *earlier, DVec3 target_place) {
    birds->step = earlier->step;
    birds->target_place = target_place;
    for (int i = 0; i < birds->flock_count; i++) {
        const FlockState own = birds->flocks[i].state;
        birds->flocks[i] = earlier->flocks[i];
        birds->flocks[i].state.habitat = own.habitat;
        birds->flocks[i].state.treetops = own.treetops;
        birds->flying[i] = earlier->flying[i];
    }
}

int birds_count(const Birds *birds) {
    int count = 0;
    for (int i = 0; birds && i < birds->flock_count; i++) {
        count += birds->flocks[i].count;
    }
    return count;
}

/* Each flock arrives in the last VISIT steps, and the one before gives the target's velocity. */
int64_t birds_next_step(const Birds *birds, int64_t last) {
    return MAX(birds->step + 1, last - VISIT);
}

/* A flock's own count of life's steps, which is never negative. The flocks' visits are evenly
 * staggered, and so is their work from one frame to the next. */
static int64_t flock_clock(const Birds *birds, int flock) {
    return birds->step + 2 * VISIT + flock * (VISIT / birds->flock_count + 1);
}

void birds_step(Birds *birds, int64_t step, FlockTarget target) {
    const bool skipped = step != birds->step + 1;
    target.velocity = dvec3_scale(dvec3_sub(target.place, birds->target_place), 1 / TARGET_STEP);
    birds->target_place = target.place;
    birds->step = step;
    for (int i = 0; i < birds->flock_count; i++) {
        Flock *flock = &birds->flocks[i];
        const int64_t clock = flock_clock(birds, i);
        if (skipped) {
            birds->flying[i] = false;
        } else if (clock % VISIT == 0 && !(birds->flying[i] && flock->staying)) {
            const uint32_t seed = hash_cell(birds->seed, i, (int32_t)(clock / VISIT));
            flock_arrive(flock, seed, &target);
            birds->flying[i] = true;
        }
        if (birds->flying[i] && clock % STEPS_PER_BIRD_STEP == 0) {
            flock_step(flock, &target, (double)step * TARGET_STEP);
        }
    }
}

static Bird bird_between(const Bird *before, const Bird *after, double share) {
    return (Bird){
        .place = dvec3_lerp(before->place, after->place, share),
        .velocity = dvec3_lerp(before->velocity, after->velocity, share),
        .swerve = lerp(before->swerve, after->swerve, share),
        .beats = lerp(before->beats, after->beats, share),
        .effort = lerp(before->effort, after->effort, share),
    };
}

void birds_pose(const Birds *birds, double blend, DVec3 origin, Shape *bodies) {
    ShapeVertex *posed = bodies->vertices.items + birds->first_vertex;
    for (int i = 0; i < birds->flock_count; i++) {
        const Flock *flock = &birds->flocks[i];
        const double steps = (double)(flock_clock(birds, i) % STEPS_PER_BIRD_STEP) + blend;
        const double share = steps / STEPS_PER_BIRD_STEP;
        const double size = lerp(flock->size[0], flock->size[1], share);
        for (int j = 0; j < flock->count; j++) {
            const Bird bird = bird_between(&flock->before[j], &flock->now[j], share);
            bird_pose(&birds->mesh, &bird, origin, size, posed);
            posed += birds->mesh.rest.vertices.count;
        }
    }
}
