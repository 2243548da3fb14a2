#include "formats/image/palette.h"

#include <string.h>

#include "base/memory.h"

/* Neighbouring pixels of one colour. */
typedef struct Run {
    uint8_t color[PALETTE_CHANNELS];
    uint32_t first, length;
} Run;

typedef struct Totals {
    uint64_t pixels;
    uint64_t sums[PALETTE_CHANNELS], squares[PALETTE_CHANNELS];
} Totals;

/* Some pixels, which will share a colour. */
typedef struct Group {
    Run *runs;
    size_t count;
    Totals totals;
    double mean[PALETTE_CHANNELS];
    int widest;    /* the channel in which they differ most */
    double spread; /* their squared distances from the mean in that channel, summed */
} Group;

static Totals totals_of(const Run *runs, size_t count) {
    Totals totals = {0};
    for (const Run *run = runs; run < runs + count; run++) {
        totals.pixels += run->length;
        for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
            const uint64_t sum = (uint64_t)run->color[channel] * run->length;
            totals.sums[channel] += sum;
            totals.squares[channel] += sum * run->color[channel];
        }
    }
    return totals;
}

static Totals totals_without(Totals whole, Totals part) {
    whole.pixels -= part.pixels;
    for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
        whole.sums[channel] -= part.sums[channel];
        whole.squares[channel] -= part.squares[channel];
    }
    return whole;
}

static Group group_of(Run *runs, size_t count, Totals totals) {
    Group group = {.runs = runs, .count = count, .totals = totals};
    for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
        const double sum = (double)totals.sums[channel];
        group.mean[channel] = sum / (double)totals.pixels;
        const double spread = (double)totals.squares[channel] - group.mean[channel] * sum;
        if (spread > group.spread) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/* Keeps those at or below the mean, and returns the others. The members must differ. */
static Group split(Group *group) {
    const Group whole = *group;
    const int limit = (int)whole.mean[whole.widest];
    Run *runs = whole.runs;
    size_t kept = 0;
    /* Each is swapped whether or not it is kept, which spares a branch. */
    for (size_t i = 0; i < whole.count; i++) {
        const bool is_kept = runs[i].color[whole.widest] <= limit;
        const Run run = runs[i];
        runs[i] = runs[kept];
        runs[kept] = run;
        kept += is_kept;
    }
    *group = group_of(runs, kept, totals_of(runs, kept));
    return group_of(runs + kept, whole.count - kept, totals_without(whole.totals, group->totals));
}

/* Returns how many there now are. */
static int split_all(Group groups[PALETTE_SIZE]) {
    const double least_spread = 0.25; /* any two values that differ have twice this */
    int count = 1;
    while (count < PALETTE_SIZE) {
        Group *widest = groups;
        for (Group *group = groups; group < groups + count; group++) {
            widest = group->spread > widest->spread ? group : widest;
        }
        if (widest->spread < least_spread) {
            break;
        }
        groups[count++] = split(widest);
    }
    return count;
}

/* Returns how many there are. */
static size_t find_runs(Run *runs, const uint8_t *rgba, size_t pixels) {
    size_t count = 0;
    for (size_t i = 0; i < pixels; i++, rgba += PALETTE_CHANNELS) {
        if (i == 0 || memcmp(rgba, rgba - PALETTE_CHANNELS, PALETTE_CHANNELS) != 0) {
            runs[count++] = (Run){{rgba[0], rgba[1], rgba[2], rgba[3]}, .first = (uint32_t)i};
        }
        runs[count - 1].length++;
    }
    return count;
}

uint8_t *palette_fit(Palette *palette, const uint8_t *rgba, size_t count, weald_error *error) {
    Run *runs = allocate(count, sizeof *runs, error);
    uint8_t *indices = runs ? allocate(count, 1, error) : NULL;
    if (!indices) {
        free(runs);
        return NULL;
    }
    const size_t run_count = find_runs(runs, rgba, count);
    Group groups[PALETTE_SIZE] = {group_of(runs, run_count, totals_of(runs, run_count))};
    palette->count = split_all(groups);
    for (int index = 0; index < palette->count; index++) {
        const Group *group = &groups[index];
        for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
            palette->colors[index][channel] = (uint8_t)(group->mean[channel] + 0.5);
        }
        for (const Run *run = group->runs; run < group->runs + group->count; run++) {
            memset(indices + run->first, index, run->length);
        }
    }
    free(runs);
    return indices;
}
