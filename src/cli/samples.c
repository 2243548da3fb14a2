#include "cli/samples.h"

#include <assert.h>

void samples_add(Samples *samples, double seconds) {
    assert(samples->count < MAX_SAMPLES);
    size_t place = samples->count++;
    for (; place > 0 && samples->seconds[place - 1] > seconds; place--) {
        samples->seconds[place] = samples->seconds[place - 1];
    }
    samples->seconds[place] = seconds;
}

double samples_percentile_ms(const Samples *samples, size_t percent) {
    return sorted_percentile_ms(samples->seconds, samples->count, percent);
}

double sorted_percentile_ms(const double *seconds, size_t count, size_t percent) {
    assert(count > 0 && percent > 0);
    const size_t rank = (count * percent + 99) / 100;
    return seconds[rank - 1] * 1000.0;
}
