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

#ifdef WITH_CROWNS
VARYING vec4 leaves; // see ground_woods()
#endif
#ifdef WITH_WATER
VARYING vec2 water; // its depth, which is negative on dry land, and how far up waves run; m
#else
const vec2 water = vec2(-1.0, 0.0);
#endif

#ifdef WITH_BARE
VARYING vec4 overlays; // the share that each hides where its mask is full
#ifdef FAR
VARYING vec4 bare_color; // the sum of slot_color() by weight, without the turf and the overlays
VARYING vec2 bare_sums; // likewise of 1, and of the crags
#else
VARYING mat4 weights; // without the overlays; slot 4 * i + j is [i][j]
#endif
#endif
