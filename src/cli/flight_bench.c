#include "cli/flight_bench.h"

#include <stdio.h>

#include "base/scalar.h"
#include "cli/samples.h"
#include "platform/machine.h"

#define STEP (1.0 / 60.0) /* s */
#define HASTE 3.0         /* times as fast as real time, at most, that the steps are taken */
#define DRAW_EVERY 500.0  /* m */
#define KILOMETRE 1000.0  /* m */
#define LAP 2000.0        /* m in which it goes low, climbs, stays high and sinks */
#define HELD_UP 3.0       /* m/s; slower than this, it climbs over what is in its way */
#define SLOWEST 4.0       /* m/s over the whole flight, below which it gives up */
#define SETTING_OFF 5.0   /* s that it is allowed on top of that */

typedef ARRAY_OF(double) Timings;

typedef struct Tour {
    weald_view *view;
    Headless *headless;
    double metres; /* to fly */
    double start[3];
    double flown; /* m from the start, in a straight line */
    double speed; /* at which that last grew, m/s */
    size_t draws;
    Timings clock, cpu;        /* of each step, s */
    ARRAY_OF(size_t) resident; /* bytes, at the start and at each kilometre */
} Tour;

/* Sinking ends in skimming the ground, which the drone does by itself. */
static double climb_of(const Tour *tour) {
    const double lap = MIN(LAP, tour->metres);
    const double share = wrap(tour->flown, lap) / lap;
    const double climb_from = 0.4;
    const double level_from = 0.6;
    const double sink_from = 0.85;
    if (tour->speed < HELD_UP || (share >= climb_from && share < level_from)) {
        return 1;
    }
    return share >= level_from && share < sink_from ? 0 : -1;
}

static bool take_step(Tour *tour, weald_error *error) {
    const weald_target target = headless_target(tour->headless);
    weald_view_event(tour->view, &(weald_event){.kind = WEALD_EVENT_LIFT, .y = climb_of(tour)});
    const double clock = machine_seconds();
    const double cpu = machine_thread_seconds();
    if (!weald_view_prepare(tour->view, STEP, &target, error)) {
        return false;
    }
    const double cpu_taken = machine_thread_seconds() - cpu;
    const double clock_taken = machine_seconds() - clock;
    double place[3];
    weald_view_player(tour->view, place);
    const double flown = hypot(place[0] - tour->start[0], place[2] - tour->start[2]);
    tour->speed = (flown - tour->flown) / STEP;
    tour->flown = flown;
    machine_sleep(clock + STEP / HASTE - machine_seconds());
    return ARRAY_PUSH(&tour->clock, clock_taken, error) && ARRAY_PUSH(&tour->cpu, cpu_taken, error);
}

/* Draws, and weighs the process, where either is due. */
static bool look_about(Tour *tour, weald_error *error) {
    if (tour->flown >= (double)tour->draws * DRAW_EVERY) {
        tour->draws++;
        if (!headless_draw(tour->headless, tour->view, 0.0, error)) {
            return false;
        }
    }
    return tour->flown < (double)tour->resident.count * KILOMETRE ||
           ARRAY_PUSH(&tour->resident, machine_resident_bytes(), error);
}

static bool fly(Tour *tour, weald_error *error) {
    weald_view_player(tour->view, tour->start);
    weald_view_event(tour->view, &(weald_event){.kind = WEALD_EVENT_STEER, .y = 1});
    bool ok = look_about(tour, error);
    while (ok && tour->flown < tour->metres) {
        if ((double)tour->clock.count * STEP > SETTING_OFF + tour->flown / SLOWEST) {
            return FAIL(error,
                        "the drone got no farther than %.0f m of %g; expected open land, as with "
                        "terrain.size=0 and player.range=0",
                        tour->flown, tour->metres);
        }
        ok = take_step(tour, error) && look_about(tour, error);
    }
    return ok;
}

static int compare_seconds(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report_timings(Report *report, const char *key, Timings *timings) {
    qsort(timings->items, timings->count, sizeof *timings->items, compare_seconds);
    report_open_group(report, key);
    report_number(report, "median", sorted_percentile_ms(timings->items, timings->count, 50));
    report_number(report, "p99", sorted_percentile_ms(timings->items, timings->count, 99));
    report_number(report, "worst", sorted_percentile_ms(timings->items, timings->count, 100));
    report_close_group(report);
}

static void report_tour(Report *report, Tour *tour) {
    report_number(report, "metres", tour->flown);
    report_count(report, "steps", tour->clock.count);
    report_count(report, "frames", tour->draws);
    report_number(report, "pace", HASTE);
    report_timings(report, "stepMs", &tour->clock);
    report_timings(report, "stepCpuMs", &tour->cpu);
    report_open_group(report, "residentBytes");
    for (size_t i = 0; i < tour->resident.count; i++) {
        char key[32];
        snprintf(key, sizeof key, "km%zu", i);
        report_count(report, key, tour->resident.items[i]);
    }
    report_close_group(report);
    report_count(report, "peakBytes", machine_peak_bytes());
}

bool flight_bench(weald_view *view, Headless *headless, double metres, Report *report,
                  weald_error *error) {
    if (weald_view_player_kind(view) != WEALD_PLAYER_DRONE) {
        return FAIL(error, "--flight needs a drone; add --set player.kind=drone");
    }
    Tour tour = {.view = view, .headless = headless, .metres = metres};
    const bool done = fly(&tour, error);
    if (done) {
        report_tour(report, &tour);
    }
    free(tour.clock.items);
    free(tour.cpu.items);
    free(tour.resident.items);
    return done;
}
