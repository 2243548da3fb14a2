#include "testing.h"

#include "render/tiles/tile_cache.h"

#define CAPACITY 16

/* Each tile holds its own column. */
typedef struct Strip {
    TileCache cache;
    int32_t contents[CAPACITY];
    int32_t failing_column;
} Strip;

static bool make(void *owner, TileKey key, int slot, void *payload, weald_error *error) {
    (void)slot;
    *(int32_t *)payload = key.column;
    return key.column != ((Strip *)owner)->failing_column || FAIL(error, "no room");
}

static void deliver(void *receiver, int slot, const void *payload) {
    ((Strip *)receiver)->contents[slot] = *(const int32_t *)payload;
}

static void open_strip(Strip *strip, int threads) {
    weald_error error;
    strip->failing_column = -1;
    const TileMaker maker = {.make = make,
                             .deliver = deliver,
                             .owner = strip,
                             .receiver = strip,
                             .payload_size = sizeof(int32_t),
                             .jobs = jobs_create(threads, &error)};
    assert_true(tile_cache_create(&strip->cache, CAPACITY, &maker, &error));
}

static void close_strip(Strip *strip) {
    Jobs *jobs = strip->cache.maker.jobs;
    tile_cache_release(&strip->cache);
    jobs_destroy(jobs);
}

/* Claims six tiles from `first` on, and returns how many of them had not been prefetched. */
static size_t run_frame(Strip *strip, int32_t first, uint32_t frame, bool prefetching) {
    int slots[6];
    for (int i = 0; i < 6; i++) {
        slots[i] = tile_cache_claim(&strip->cache, (TileKey){.column = first + i}, frame);
    }
    const size_t missed = strip->cache.unfilled.count;
    weald_error error;
    assert_true(tile_cache_fill(&strip->cache, &error));
    if (prefetching && tile_cache_begin_survey(&strip->cache, dvec3(first, 0, 0), 1.0, frame)) {
        for (int i = 0; i < 9; i++) {
            tile_cache_prefetch(&strip->cache, (TileKey){.column = first + i});
        }
    }
    for (int i = 0; i < 6; i++) {
        assert_int_equal(strip->contents[slots[i]], first + i);
    }
    return missed;
}

TEST(a_moving_frame_makes_only_what_is_new) {
    Strip strip;
    open_strip(&strip, 1);
    for (uint32_t frame = 1; frame < 100; frame++) {
        assert_int_equal(run_frame(&strip, (int32_t)frame, frame, false), frame == 1 ? 6 : 1);
    }
    close_strip(&strip);
}

TEST(prefetched_tiles_are_ready_whether_or_not_a_worker_got_to_them) {
    for (int threads = 1; threads <= 3; threads++) {
        Strip strip;
        open_strip(&strip, threads);
        for (uint32_t frame = 1; frame < 500; frame++) {
            assert_int_equal(run_frame(&strip, (int32_t)frame, frame, true), frame == 1 ? 6 : 0);
            if (frame % 7 == 0) {
                jobs_help(strip.cache.maker.jobs, 1.0);
            }
        }
        assert_int_equal(run_frame(&strip, 9000, 500, true), 6);
        close_strip(&strip);
    }
}

TEST(a_tile_that_fails_in_the_background_gives_its_error) {
    Strip strip;
    open_strip(&strip, 2);
    strip.failing_column = 7;
    run_frame(&strip, 0, 1, true);
    weald_error error;
    tile_cache_claim(&strip.cache, (TileKey){.column = 7}, 2);
    assert_false(tile_cache_fill(&strip.cache, &error));
    assert_string_equal(error.message, "no room");
    assert_int_equal(run_frame(&strip, 0, 3, false), 6);
    close_strip(&strip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_frame_makes_only_what_is_new),
        cmocka_unit_test(prefetched_tiles_are_ready_whether_or_not_a_worker_got_to_them),
        cmocka_unit_test(a_tile_that_fails_in_the_background_gives_its_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
