#include "cli/flight_bench.h"

#include <stdio.h>

#include "base/scalar.h"
#include "cli/samples.h"
#include "platform/machine.h"

#define STEP (1.0 / 60.0)   /* s */
#define MAX_PACE 3.0        /* times as fast as real time, at most, that the steps are taken */
#define DRAW_EVERY 500.0    /* m */
#define KILOMETRE 1000.0    /* m */
#define LAP 2000.0          /* m in which it goes low, climbs, stays high and sinks */
#define BLOCKED_SPEED 3.0   /* m/s; slower than this, it climbs over what is in its way */
#define SLOWEST 4.0         /* m/s over the whole flight, below which it gives up */
#define START_ALLOWANCE 5.0 /* s that it is allowed on top of that */

typedef ARRAY_OF(double) Timings;

typedef struct Flight {
    weald_view *view;
    Headless *headless;
    double metres; /* to fly */
    double start[3];
    double flown; /* m from the start, in a straight line */
    double speed; /* at which that last grew, m/s */
    size_t draws;
    Timings clock, cpu;        /* of each step, s */
    ARRAY_OF(size_t) resident; /* bytes, at the start and at each kilometre */
} Flight;

/* Sinking ends in skimming the ground, which the drone does by itself. */
static double climb_of(const Flight *flight) {
    const double lap = MIN(LAP, flight->metres);
    const double share = wrap(flight->flown, lap) / lap;
    const double climb_from = 0.4;
    const double level_from = 0.6;
    const double sink_from = 0.85;
    if (flight->speed < BLOCKED_SPEED || (share >= climb_from && share < level_from)) {
        return 1;
    }
    return share >= level_from && share < sink_from ? 0 : -1;
}

static bool take_step(Flight *flight, weald_error *error) {
    const weald_target target = headless_target(flight->headless);
    weald_view_event(flight->view, &(weald_event){.kind = WEALD_EVENT_LIFT, .y = climb_of(flight)});
    const double clock = machine_seconds();
    const double cpu = machine_thread_seconds();
    if (!weald_view_prepare(flight->view, STEP, &target, error)) {
        return false;
    }
    const double cpu_taken = machine_thread_seconds() - cpu;
    const double clock_taken = machine_seconds() - clock;
    double place[3];
    weald_view_player(flight->view, place);
    const double flown = hypot(place[0] - flight->start[0], place[2] - flight->start[2]);
    flight->speed = (flown - flight->flown) / STEP;
    flight->flown = flown;
    machine_sleep(clock + STEP / MAX_PACE - machine_seconds());
    return ARRAY_PUSH(&flight->clock, clock_taken, error) &&
           ARRAY_PUSH(&flight->cpu, cpu_taken, error);
}

/* Draws a frame, and records the resident memory, where either is due. */
static bool draw_and_measure(Flight *flight, weald_error *error) {
    if (flight->flown >= (double)flight->draws * DRAW_EVERY) {
        flight->draws++;
        if (!headless_draw(flight->headless, flight->view, 0.0, error)) {
            return false;
        }
    }
    return flight->flown < (double)flight->resident.count * KILOMETRE ||
           ARRAY_PUSH(&flight->resident, machine_resident_bytes(), error);
}

static bool fly(Flight *flight, weald_error *error) {
    weald_view_player(flight->view, flight->start);
    weald_view_event(flight->view, &(weald_event){.kind = WEALD_EVENT_STEER, .y = 1});
    bool ok = draw_and_measure(flight, error);
    while (ok && flight->flown < flight->metres) {
        if ((double)flight->clock.count * STEP > START_ALLOWANCE + flight->flown / SLOWEST) {
            return FAIL(error,
                        "the drone got no farther than %.0f m of %g; expected open land, as with "
                        "terrain.size=0 and player.range=0",
                        flight->flown, flight->metres);
        }
        ok = take_step(flight, error) && draw_and_measure(flight, error);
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

static void report_flight(Report *report, Flight *flight) {
    report_number(report, "metres", flight->flown);
    report_count(report, "steps", flight->clock.count);
    report_count(report, "frames", flight->draws);
    report_number(report, "pace", MAX_PACE);
    report_timings(report, "stepMs", &flight->clock);
    report_timings(report, "stepCpuMs", &flight->cpu);
    report_open_group(report, "residentBytes");
    for (size_t i = 0; i < flight->resident.count; i++) {
        char key[32];
        snprintf(key, sizeof key, "km%zu", i);
        report_count(report, key, flight->resident.items[i]);
    }
    report_close_group(report);
    report_count(report, "peakBytes", machine_peak_bytes());
}

bool flight_bench(weald_view *view, Headless *headless, double metres, Report *report,
                  weald_error *error) {
    if (weald_view_player_kind(view) != WEALD_PLAYER_DRONE) {
        return FAIL(error, "--flight needs a drone; add --set player.kind=drone");
    }
    Flight flight = {.view = view, .headless = headless, .metres = metres};
    const bool done = fly(&flight, error);
    if (done) {
        report_flight(report, &flight);
    }
    free(flight.clock.items);
    free(flight.cpu.items);
    free(flight.resident.items);
    return done;
}
