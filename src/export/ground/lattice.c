#include "export/ground/lattice.h"

#define MARGIN 2 /* cells: one for the normals, and one for the far side of the last cell */
#define JOB_POINTS 65536

typedef struct Sampling {
    Lattice *lattice;
    const Ground *ground;
    int job_rows;
} Sampling;

static bool sample_rows(void *context, size_t index, weald_error *error) {
    (void)error;
    const Sampling *sampling = context;
    const Lattice *lattice = sampling->lattice;
    const int first = (int)index * sampling->job_rows;
    float *height = lattice->heights + (size_t)first * (size_t)lattice->columns;
    for (int row = first; row < MIN(first + sampling->job_rows, lattice->rows); row++) {
        const double z = (lattice->first_row + row) * lattice->cell;
        for (int column = 0; column < lattice->columns; column++) {
            const double x = (lattice->first_column + column) * lattice->cell;
            *height++ = (float)ground_shape(sampling->ground, x, z);
        }
    }
    return true;
}

bool lattice_create(Lattice *lattice, const World *world, weald_region region, weald_error *error) {
    const double cell = world->ground.cell;
    *lattice = (Lattice){
        .cell = cell,
        .first_column = floor_to_int(region.x0 / cell) - MARGIN,
        .first_row = floor_to_int(region.z0 / cell) - MARGIN,
    };
    lattice->columns = (int)ceil(region.x1 / cell) + MARGIN + 1 - lattice->first_column;
    lattice->rows = (int)ceil(region.z1 / cell) + MARGIN + 1 - lattice->first_row;
    lattice->heights =
        allocate((size_t)lattice->columns * (size_t)lattice->rows, sizeof(float), error);
    Sampling sampling = {lattice, &world->ground, JOB_POINTS / lattice->columns + 1};
    const int jobs = (lattice->rows + sampling.job_rows - 1) / sampling.job_rows;
    return lattice->heights && jobs_run(world->jobs, (size_t)jobs, sample_rows, &sampling, error) &&
           river_tiles_check(world->ground.found_rivers, error);
}

void lattice_release(Lattice *lattice) {
    free(lattice->heights);
    *lattice = (Lattice){0};
}

GroundSpot lattice_spot(const Lattice *lattice, Point place) {
    const double x = place.x / lattice->cell;
    const double z = place.z / lattice->cell;
    const double fall_x = lattice_height(lattice, x - 1.0, z) - lattice_height(lattice, x + 1.0, z);
    const double fall_z = lattice_height(lattice, x, z - 1.0) - lattice_height(lattice, x, z + 1.0);
    return (GroundSpot){lattice_height(lattice, x, z),
                        vec3_normalize(to_vec3(dvec3(fall_x, 2.0 * lattice->cell, fall_z)))};
}
