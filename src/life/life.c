/* Keeps the clock, steps each kind of creature by it, and gathers their poses. */
#include "life/life.h"

#include "life/fauna/birds/birds.h"
#include "life/fauna/population.h"
#include "life/player/player.h"

#define MAX_SECONDS 1e9

enum {
    FISH,
    BUTTERFLIES,
    LEAVES,
    POPULATION_COUNT
};

static const Species *const species[POPULATION_COUNT] = {
    [FISH] = &fish_species, [BUTTERFLIES] = &butterfly_species, [LEAVES] = &leaf_species};

struct Life {
    double seconds;
    int64_t steps;  /* taken so far: the fewest that reach `seconds` */
    bool disturbed; /* by input, so a seek must start again */
    Player *player; /* NULL where there is none */
    Habitat habitat;
    Population populations[POPULATION_COUNT];
    Birds *birds; /* NULL where there are none */
    Shape bodies;
    LifePose pose;
    bool posed; /* `pose` is up to date */
};

/* The player, or else home. */
static FlockTarget target_of_birds(const Life *life) {
    if (life->player) {
        return (FlockTarget){.place = player_place(life->player),
                             .facing = heading_direction(player_heading(life->player)),
                             .present = true,
                             .steered = life->disturbed};
    }
    const Point home = life->habitat.home;
    return (FlockTarget){.place = {home.x, habitat_surface(&life->habitat, home), home.z},
                         .facing =
                             heading_direction(radians(life->habitat.world->def.player.heading))};
}

/* Birds take many steps to arrive, unless they can start from where they were. */
static bool start_birds(Life *life, const Life *earlier, weald_error *error) {
    if (!earlier || birds_count(earlier->birds) != birds_count(life->birds)) {
        return life_advance(life, 0, error);
    }
    birds_carry_on(life->birds, earlier->birds, target_of_birds(life).place);
    return true;
}

static bool populate(Life *life, const World *world, const Life *earlier, weald_error *error) {
    if (world->def.player.kind != PLAYER_NONE) {
        life->player = player_create(world, &life->bodies, error);
        if (!life->player) {
            return false;
        }
    }
    bool ok = habitat_init(&life->habitat, world, error);
    for (int i = 0; ok && i < POPULATION_COUNT; i++) {
        ok = population_init(&life->populations[i], species[i], &life->habitat, &life->bodies,
                             error);
    }
    if (ok && world->def.life.birds > 0) {
        life->birds = birds_create(&life->habitat, &life->bodies, error);
        ok = life->birds && start_birds(life, earlier, error);
    }
    return ok;
}

Life *life_create(const World *world, weald_error *error) {
    return life_create_after(world, NULL, error);
}

Life *life_create_after(const World *world, const Life *earlier, weald_error *error) {
    Life *life = allocate(1, sizeof *life, error);
    if (life && !populate(life, world, earlier, error)) {
        life_destroy(life);
        return NULL;
    }
    return life;
}

void life_destroy(Life *life) {
    if (life) {
        player_destroy(life->player);
        for (int i = 0; i < POPULATION_COUNT; i++) {
            population_release(&life->populations[i]);
        }
        birds_destroy(life->birds);
        habitat_release(&life->habitat);
        shape_release(&life->bodies);
        free(life);
    }
}

static int64_t steps_to_reach(double seconds) {
    return (int64_t)ceil(seconds * LIFE_RATE);
}

static bool run_player_to(Life *life, int64_t steps, weald_error *error) {
    if (life->player && !player_run(life->player, life->steps, steps, error)) {
        life->disturbed = true;
        return false;
    }
    life->steps = steps;
    return true;
}

/* Birds heed the player, so the two go step by step together. Before step 0 the player waits. */
static bool run_birds_to(Life *life, int64_t last, weald_error *error) {
    for (int64_t step = birds_next_step(life->birds, last); step <= last; step++) {
        if (step > 0 && !run_player_to(life, step, error)) {
            return false;
        }
        birds_step(life->birds, step, target_of_birds(life));
    }
    return true;
}

static bool run_until(Life *life, double seconds, weald_error *error) {
    const int64_t steps = steps_to_reach(seconds);
    if (!(life->birds ? run_birds_to(life, steps, error) : run_player_to(life, steps, error))) {
        return false;
    }
    life->seconds = seconds;
    life->posed = false;
    return true;
}

bool life_advance(Life *life, double dt, weald_error *error) {
    return run_until(life, life->seconds + dt, error);
}

bool life_check_time(double seconds, weald_error *error) {
    return (seconds >= 0 && seconds <= MAX_SECONDS) ||
           FAIL(error, "the time is %g; expected 0 to %.0f s", seconds, MAX_SECONDS);
}

bool life_seek(Life *life, double seconds, weald_error *error) {
    if (!life_check_time(seconds, error)) {
        return false;
    }
    if (life->disturbed || steps_to_reach(seconds) < life->steps) {
        life->steps = 0;
        life->disturbed = life->player && !player_restart(life->player, error);
        if (life->disturbed) {
            return false;
        }
        if (life->birds) {
            birds_restart(life->birds);
        }
    }
    return run_until(life, seconds, error);
}

void life_disturb(Life *life) {
    life->disturbed = true;
}

/* A new number of birds catches up with the clock while the player waits. */
static void carry_birds_on(Life *life, const Life *earlier) {
    const FlockTarget target = target_of_birds(life);
    if (birds_count(life->birds) == birds_count(earlier->birds)) {
        birds_carry_on(life->birds, earlier->birds, target.place);
        return;
    }
    for (int64_t step = birds_next_step(life->birds, life->steps); step <= life->steps; step++) {
        birds_step(life->birds, step, target);
    }
}

void life_carry_on(Life *life, const Life *earlier, bool with_player) {
    life->seconds = earlier->seconds;
    life->steps = earlier->steps;
    life->disturbed = true;
    life->posed = false;
    if (with_player && life->player && earlier->player) {
        player_carry_on(life->player, earlier->player);
    }
    if (life->birds) {
        carry_birds_on(life, earlier);
    }
}

void life_send_player(Life *life, Point goal) {
    if (life->player) {
        player_send(life->player, goal, life->seconds);
        life->disturbed = true;
        life->posed = false;
    }
}

void life_control_player(Life *life, const Controls *controls) {
    if (life->player) {
        player_control(life->player, controls);
        life->disturbed = life->disturbed || controls_are_pushed(controls);
    }
}

bool life_swap_player(Life *life, weald_error *error) {
    life->disturbed = true;
    life->posed = false;
    return !life->player || player_swap(life->player, error);
}

const LifePose *life_pose(Life *life) {
    if (life->posed) {
        return &life->pose;
    }
    life->pose = (LifePose){
        .seconds = life->seconds,
        .origin = {life->habitat.home.x, 0, life->habitat.home.z},
        .bodies = &life->bodies,
        .submerged = life->populations[FISH].indices,
        .fish_vertices = {life->populations[FISH].first_vertex, life->populations[FISH].end_vertex},
        .ring_progress = 1,
        .fish = (size_t)life->populations[FISH].count,
        .butterflies = (size_t)life->populations[BUTTERFLIES].count,
        .birds = (size_t)life->habitat.world->def.life.birds,
    };
    /* How far the moment lies from the step before last toward the last. */
    const double blend = life->seconds * LIFE_RATE - (double)(life->steps - 1);
    if (life->player) {
        player_pose(life->player, blend, &life->bodies, &life->pose);
    }
    for (int i = 0; i < POPULATION_COUNT; i++) {
        population_pose(&life->populations[i], &life->pose, &life->bodies);
    }
    if (life->birds) {
        birds_pose(life->birds, blend, life->pose.origin, &life->bodies);
    }
    life->posed = true;
    return &life->pose;
}
