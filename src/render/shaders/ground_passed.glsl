// What the ground's vertices find, and its colour is worked out from.

#ifdef PER_VERTEX
#define PASSED
#elif defined(VERTEX)
#define PASSED out
#else
#define PASSED in
#endif

PASSED vec3 position;
PASSED vec4 normal_and_sun; // the share of the sun that gets past the clouds
PASSED vec3 sun_place;
PASSED vec4 haze;
// The shares that are grass, open to the sky and painted woods; and standing_in().
PASSED vec4 cover;
PASSED vec3 turf_sun; // the light of grassy ground, for each unit of sunlight that reaches it
PASSED vec3 turf_sky; // and its light without the sun
