#include "testing.h"

#include "base/color.h"
#include "base/hash.h"
#include "base/heap.h"
#include "base/jobs.h"
#include "base/noise.h"
#include "base/trig.h"

TEST(trigonometry_agrees_with_the_c_library) {
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        const double angle = rng_range(&rng, -1000.0, 1000.0);
        const double x = rng_range(&rng, -1.0, 1.0);
        const double y = rng_range(&rng, -1.0, 1.0);
        assert_near(exact_sin(angle), sin(angle), 1e-14);
        assert_near(exact_cos(angle), cos(angle), 1e-14);
        assert_near(exact_atan2(y, x), atan2(y, x), 1e-14);
        assert_near(exact_asin(x), asin(x), 1e-14);
        assert_near(exact_acos(x), acos(x), 1e-14);
        assert_near(exact_exp(20.0 * x) / exp(20.0 * x), 1.0, 1e-14);
        assert_near(exact_log(fabs(angle)), log(fabs(angle)), 1e-14);
    }
}

TEST(srgb_goes_to_linear_and_back) {
    for (int level = 0; level < 256; level++) {
        assert_int_equal(to_byte(srgb_from_linear(linear_from_srgb(level / 255.0))), level);
    }
    assert_near(color_from_hex(0x80ff00).x, 0.2158, 1e-4);
}

TEST(noise_is_bounded_and_tiles) {
    const NoiseTile tile = {.seed = 5, .across = 6, .down = 3, .octaves = 3};
    Rng rng = {2};
    for (int i = 0; i < 2000; i++) {
        const double u = rng_unit(&rng);
        const double v = rng_unit(&rng);
        assert_between(noise_at(7, 1e5 * u, -1e5 * v), -1.5, 1.5);
        assert_near(noise_tiled(&tile, u, v), noise_tiled(&tile, u + 1.0, v - 1.0), 1e-9);
        assert_int_equal(noise_cell_tiled(&tile, u, v).hash,
                         noise_cell_tiled(&tile, u - 1.0, v + 1.0).hash);
    }
}

static bool count_run(void *context, size_t index, weald_error *error) {
    int *runs = context;
    runs[index]++;
    return runs[index] < 2 || index < 40 || FAIL(error, "job %zu", index);
}

TEST(jobs_each_run_once_and_the_lowest_failure_is_told) {
    weald_error error;
    Jobs *jobs = jobs_create(4, &error);
    int runs[500] = {0};
    assert_true(jobs_run(jobs, 500, count_run, runs, &error));
    for (int i = 0; i < 500; i++) {
        assert_int_equal(runs[i], 1);
    }
    assert_false(jobs_run(jobs, 500, count_run, runs, &error));
    assert_string_equal(error.message, "job 40");
    jobs_destroy(jobs);
}

/* Seeds share the slots in which cells are remembered, and places wander, jump and meet edges. */
TEST(fractal_noise_is_its_octaves_whatever_was_asked_before) {
    Rng rng = {3};
    double x = 0.0;
    double y = 0.0;
    for (int i = 0; i < 20000; i++) {
        const double stride = i % 500 == 0 ? 1e4 : 0.05;
        x = i % 7 == 0 ? round(x) : x + rng_range(&rng, -stride, stride);
        y = i % 900 == 0 ? -1e-17 : y + rng_range(&rng, -stride, stride);
        const uint32_t seed = i % 5 == 0 ? 1024u : 0u;
        const int octaves = 1 + (int)(rng_hash(&rng) % 9);
        double sum = 0.0;
        double power = 0.0;
        Point at = {x, y};
        for (int octave = 0; octave < octaves; octave++) {
            const double strength = 1.0 / (1 << octave);
            sum += strength * noise_at(seed + (uint32_t)octave * HASH_GOLDEN, at.x, at.z);
            power += strength * strength;
            at = (Point){at.x * 2.0 + 0.37, at.z * 2.0 + 0.37};
        }
        assert_true(noise_fractal(seed, x, y, octaves) == sum / sqrt(power));
    }
}

TEST(a_batch_of_noise_is_the_same_as_each_alone) {
    Rng rng = {4};
    for (size_t count = 0; count <= NOISE_BATCH; count++) {
        NoiseBatch batch;
        double alone[NOISE_BATCH];
        const int octaves = 1 + (int)count % 6;
        for (size_t i = 0; i < count; i++) {
            batch.x[i] = rng_range(&rng, -50.0, 50.0);
            batch.y[i] = round(rng_range(&rng, -50.0, 50.0)) / 4.0;
            if (count % 5 < 2) { /* in a row, where places share their cells */
                batch.x[i] = -2.0 + (double)i / 32.0;
                batch.y[i] = batch.y[0];
            }
            alone[i] = noise_fractal(7, batch.x[i], batch.y[i], octaves);
        }
        noise_fractals(7, &batch, count, octaves);
        for (size_t i = 0; i < count; i++) {
            assert_true(batch.noise[i] == alone[i]);
        }
    }
}

TEST(a_bulk_digest_changes_with_any_bit) {
    uint8_t bytes[100] = {0};
    const uint64_t blank = digest_bulk(DIGEST_START, bytes, sizeof bytes);
    assert_int_not_equal(digest_bulk(DIGEST_START, bytes, sizeof bytes - 32), blank);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (uint8_t)(1u << bit % 8);
        assert_int_not_equal(digest_bulk(DIGEST_START, bytes, sizeof bytes), blank);
        bytes[bit / 8] = 0;
    }
}

TEST(a_bulk_digest_tells_runs_of_one_byte_by_their_length) {
    uint8_t bytes[128];
    for (int value = 0; value <= UINT8_MAX; value++) {
        memset(bytes, value, sizeof bytes);
        const uint64_t whole = digest_bulk(DIGEST_START, bytes, sizeof bytes);
        for (size_t size = 0; size < sizeof bytes; size++) {
            assert_int_not_equal(digest_bulk(DIGEST_START, bytes, size), whole);
        }
    }
}

static bool is_less(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

TEST(a_heap_gives_up_its_items_in_order) {
    ARRAY_OF(int) heap = {0};
    weald_error error;
    const int count = 200;
    for (int i = 0; i < count; i++) {
        const int item = i * 37 % count / 2; /* each of 0 to 99 twice, shuffled */
        assert_true(HEAP_PUSH(&heap, &item, is_less, &error));
    }
    for (int i = 0; i < count; i++) {
        assert_int_equal(heap.items[0], i / 2);
        HEAP_POP(&heap, is_less);
    }
    assert_int_equal(heap.count, 0);
    free(heap.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(srgb_goes_to_linear_and_back),
        cmocka_unit_test(noise_is_bounded_and_tiles),
        cmocka_unit_test(fractal_noise_is_its_octaves_whatever_was_asked_before),
        cmocka_unit_test(a_batch_of_noise_is_the_same_as_each_alone),
        cmocka_unit_test(a_bulk_digest_changes_with_any_bit),
        cmocka_unit_test(jobs_each_run_once_and_the_lowest_failure_is_told),
        cmocka_unit_test(a_bulk_digest_tells_runs_of_one_byte_by_their_length),
        cmocka_unit_test(a_heap_gives_up_its_items_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
