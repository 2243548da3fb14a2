#include "formats/image/palette.h"

#include "base/memory.h"

/* Some pixels, which will share a colour. */
typedef struct Group {
    uint32_t *members;
    size_t count;
    double mean[PALETTE_CHANNELS];
    int widest;    /* the channel in which they differ most */
    double spread; /* their squared distances from the mean in that channel, summed */
} Group;

static Group group_of(uint32_t *members, size_t count, const uint8_t *rgba) {
    uint64_t sums[PALETTE_CHANNELS] = {0};
    uint64_t squares[PALETTE_CHANNELS] = {0};
    for (size_t i = 0; i < count; i++) {
        const uint8_t *pixel = rgba + (size_t)members[i] * PALETTE_CHANNELS;
        for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
            sums[channel] += pixel[channel];
            squares[channel] += (uint64_t)pixel[channel] * pixel[channel];
        }
    }
    Group group = {.members = members, .count = count};
    for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
        group.mean[channel] = (double)sums[channel] / (double)count;
        const double spread =
            (double)squares[channel] - group.mean[channel] * (double)sums[channel];
        if (spread > group.spread) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/* Keeps those at or below the mean, and returns the others. The members must differ. */
static Group split(Group *group, const uint8_t *rgba) {
    uint32_t *members = group->members;
    const size_t count = group->count;
    const int limit = (int)group->mean[group->widest];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t member = members[i];
        if (rgba[(size_t)member * PALETTE_CHANNELS + group->widest] <= limit) {
            members[i] = members[kept];
            members[kept++] = member;
        }
    }
    *group = group_of(members, kept, rgba);
    return group_of(members + kept, count - kept, rgba);
}

/* Returns how many there now are. */
static int split_all(Group groups[PALETTE_SIZE], const uint8_t *rgba) {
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
        groups[count++] = split(widest, rgba);
    }
    return count;
}

uint8_t *palette_fit(Palette *palette, const uint8_t *rgba, size_t count, weald_error *error) {
    uint32_t *members = allocate(count, sizeof *members, error);
    uint8_t *indices = members ? allocate(count, 1, error) : NULL;
    if (!indices) {
        free(members);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        members[i] = (uint32_t)i;
    }
    Group groups[PALETTE_SIZE] = {group_of(members, count, rgba)};
    palette->count = split_all(groups, rgba);
    for (int index = 0; index < palette->count; index++) {
        const Group *group = &groups[index];
        for (int channel = 0; channel < PALETTE_CHANNELS; channel++) {
            palette->colors[index][channel] = (uint8_t)(group->mean[channel] + 0.5);
        }
        for (size_t i = 0; i < group->count; i++) {
            indices[group->members[i]] = (uint8_t)index;
        }
    }
    free(members);
    return indices;
}
