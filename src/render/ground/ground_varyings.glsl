// What the ground's vertices find, and its colour is worked out from.

#ifdef PER_VERTEX
#define VARYING
#elif defined(VERTEX)
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 position;
VARYING vec4 normal_and_sun; // the share of the sun that gets past the clouds
VARYING vec4 haze;
// The shares that are grass, open to the sky and painted woods; and standing_in().
VARYING vec4 cover;
VARYING vec4 turf_sun; // what the sun adds to the total_light() of grassy ground
VARYING vec4 turf_sky; // and that light without the sun
