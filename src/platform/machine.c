#include "platform/machine.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double machine_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double machine_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void machine_sleep(double seconds) {
    if (seconds > 0) {
        const time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

int machine_cores(void) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (int)cores : 1;
}

void machine_return_large_blocks(void) {
    const int large = 256 * 1024; /* bytes */
    mallopt(M_MMAP_THRESHOLD, large);
}

void machine_keep_large_blocks(void) {
    const int huge = 32 * 1024 * 1024; /* bytes: the most that glibc allows */
    mallopt(M_MMAP_THRESHOLD, huge);
    mallopt(M_TRIM_THRESHOLD, 2 * huge);
}

/* The second number in the file counts resident pages. */
size_t machine_resident_bytes(void) {
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) {
        return 0;
    }
    char line[128];
    const char *second = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    return second ? strtoul(second, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
}

size_t machine_peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss * 1024; /* Linux counts in KiB */
}
