#include "testing.h"

#include "base/color.h"
#include "base/hash.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(srgb_goes_to_linear_and_back),
        cmocka_unit_test(noise_is_bounded_and_tiles),
        cmocka_unit_test(jobs_each_run_once_and_the_lowest_failure_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
