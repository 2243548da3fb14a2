#include "export/ground/ground_sample.h"

#include "base/region.h"
#include "export/ground/lattice.h"

GroundSample ground_sample(const World *world, const GroundSite *site, Cover unmasked) {
    GroundSample sample = {site->spot, site->shelter, .cover = unmasked};
    sample.weights = ground_weights_at(world, site, sample.cover.grass);
    if (sample.cover.grass > 0.0) {
        sample.cover.grass *= cover_grass_allowed(world, site);
    }
    return sample;
}

bool ground_sample_at(GroundSample *sample, const World *world, Point place, weald_error *error) {
    const weald_region region = region_square(place.x, place.z, 0.0);
    Lattice lattice;
    Stand stand = {0};
    const bool found = lattice_create(&lattice, world, region, error) &&
                       stand_gather(&stand, world, region_widen(region, GROUND_CELL), error);
    if (found) {
        const Shelter shelter = stand_shelter(&stand, place.x, place.z);
        const GroundSite site = {
            .place = place, .spot = lattice_spot(&lattice, place), .shelter = shelter};
        *sample = ground_sample(world, &site, cover_unmasked(world, shelter, place, site.spot));
    }
    stand_release(&stand);
    lattice_release(&lattice);
    return found;
}
