/* Weald grows trees, grass and land from a few lines of JSON.
 *
 *     weald_error error;
 *     weald_source *source = weald_source_open("meadow", NULL, &error);
 *     weald_world *world = source ? weald_world_create(source, 1, &error) : NULL;
 *     if (world) {
 *         printf("%g m\n", weald_world_ground_height(world, 4.0, -12.0));
 *     } else {
 *         puts(error.message);
 *     }
 *     weald_world_destroy(world);
 *     weald_source_destroy(source);
 *
 * Units are metres, degrees and seconds; +Y is up, and compass angles run from +Z toward +X.
 * A call that can fail returns false or NULL and fills *error. Every destroy function accepts
 * NULL. There is no global state, and only the weald_view functions need OpenGL.
 * docs/c-api.md says how to link, and examples/c has whole programs. */
#ifndef WEALD_WEALD_H
#define WEALD_WEALD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WEALD_VERSION "0.2.0"

/* ---- Errors, output and files ---- */

typedef struct weald_error {
    char message[1024]; /* UTF-8, ready to show: the file, the line or key, and what was expected */
} weald_error;

/* Receives a stream of bytes, in order. `write` returns false and fills *error to stop the job. */
typedef struct weald_sink {
    bool (*write)(void *user, const void *bytes, size_t size, weald_error *error);
    void *user;
} weald_sink;

#define WEALD_MAX_FILE_BYTES 256000000
#define WEALD_MAX_MODEL_VERTICES 2000000
#define WEALD_MAX_MODEL_TRIANGLES 4000000
#define WEALD_MAX_MODEL_PARTS 256 /* and as many images */
#define WEALD_NO_IMAGE (-1)

typedef struct weald_model_vertex {
    float position[3]; /* m */
    float normal[3];   /* unit length */
    float uv[2];       /* (0, 0) is the image's top left corner, as in glTF */
    uint16_t color[4]; /* linear RGB and alpha, 0 to 65535 */
} weald_model_vertex;

/* The triangles of one material. Its colour, its image and the vertices' colours are multiplied. */
typedef struct weald_model_part {
    uint32_t first_index, index_count; /* each part begins where the last one ends */
    float color[4];                    /* linear RGB and alpha, 0 to 1 */
    int32_t image;                     /* sRGB; which of the model's, or WEALD_NO_IMAGE */
    int32_t opacity_image;             /* likewise; its level replaces the alpha of `image` */
    float alpha_cutoff;                /* what has less alpha is cut out; 0 is opaque */
    uint16_t double_sided;             /* 0 or 1 */
    uint16_t clamped;                  /* 1 if its images do not repeat */
} weald_model_part;

typedef struct weald_file {
    const void *bytes;
    size_t size;
    const char *name; /* for messages; may be NULL */
} weald_file;

/* A user's model, or a prop, as plain arrays. */
typedef struct weald_model {
    const weald_model_vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices; /* counter-clockwise triangles */
    size_t index_count;
    const weald_model_part *parts;
    size_t part_count;
    const weald_file *images; /* PNG, JPEG, BMP or TGA; in an import, also what the host decodes */
    size_t image_count;
} weald_model;

typedef enum weald_model_format {
    WEALD_MODEL_GLB,
    WEALD_MODEL_GLTF,
    WEALD_MODEL_OBJ,
    WEALD_MODEL_FBX,
} weald_model_format;

/* A model file that the library asks its host to turn into arrays. */
typedef struct weald_import {
    weald_file file; /* its name is its path, or NULL for a data: URI */
    weald_model_format format;
    bool has_byte_uvs, has_short_uvs; /* a glTF may hold UVs as whole numbers */
    /* Writes a file that the model names, to `sink`. It is looked for only in the model's own
     * folder, those below it and those next to it. */
    bool (*read)(void *library, const char *name, const weald_sink *sink, weald_error *error);
    /* Takes the result, once, and copies it. */
    bool (*receive)(void *library, const weald_model *model, weald_error *error);
    void *library;
    /* Three zeros. An importer that moves a far model, so that floats can hold it, puts here how
     * far out it lay, before it calls `receive`. */
    double *origin;
} weald_import;

#define WEALD_MAX_TABLE_ROWS 500000
#define WEALD_CRS_SIZE 256

/* The formats that the library leaves to its host. Rasters come first, and then tables. */
typedef enum weald_file_format {
    WEALD_FILE_WEBP,
    WEALD_FILE_HEIC,
    WEALD_FILE_TIFF,
    WEALD_FILE_EXR,
    WEALD_FILE_ASC,
    WEALD_FILE_HGT, /* zipped or not */
    WEALD_FILE_CSV,
    WEALD_FILE_XLSX,
    WEALD_FILE_ODS,
    WEALD_FILE_GEOJSON,
    WEALD_FILE_GEOPACKAGE,
    WEALD_FILE_SHAPEFILE, /* zipped with its .dbf, .shx and .prj */
    WEALD_FILE_KML,
    WEALD_FILE_GPX,
} weald_file_format;

/* A coordinate reference system. All zeros is an unknown one. */
typedef struct weald_crs {
    char code[WEALD_CRS_SIZE]; /* as in "EPSG:26910", or else a PROJ string */
    char name[WEALD_CRS_SIZE];
    double unit;         /* m in one unit of a projected system; 0 is taken as 1 */
    uint32_t in_degrees; /* 1 if x is longitude and y is latitude */
    uint32_t reserved;
} weald_crs;

/* The shape of a decoded image or height grid. Its samples lie pixel by pixel, top row first. */
typedef struct weald_raster {
    int32_t width, height;
    int32_t channels; /* grey; grey and alpha; RGB; RGBA */
    int32_t bits;     /* 8 and 16 are unsigned whole numbers, and 32 is a float */
    double no_data;   /* the sample that marks a cell with no data, or NaN */
    double corner[2]; /* x and y of the first pixel's outer corner, in `crs` */
    double step[2];   /* from one column, and one row, to the next; 0 if it lies on no map */
    weald_crs crs;
} weald_raster;

/* A file that the library asks its host to decode. */
typedef struct weald_decoding {
    weald_file file; /* its name is its path, or NULL */
    weald_file_format format;
    /* For a raster: checks the limits, and returns room for the host to put the samples in. */
    void *(*start_raster)(void *library, const weald_raster *raster, weald_error *error);
    /* For a table: takes each row, the header too. `number` is what a user would call the row.
     * A GIS file's points go in two columns named "geometry x" and "geometry y". A row with the
     * number 0 starts another sheet or layer. */
    bool (*add_row)(void *library, size_t number, const char *const *cells, size_t count,
                    weald_error *error);
    weald_crs *crs; /* for a table that says what its points are in */
    void *library;
} weald_decoding;

/* The library's only way to the outside. Any function may be NULL. */
typedef struct weald_host {
    /* Writes the whole file at `path` to `sink`. */
    bool (*read)(void *user, const char *path, const weald_sink *sink, weald_error *error);
    /* Hears of things that are worth knowing but are no error, such as an ignored key, or a
     * setting that has no effect. Each job that uses a source repeats that source's notes. */
    void (*note)(void *user, const char *message);
    /* Without this, only the packed models that weald_source_write() writes can be read. */
    bool (*import_model)(void *user, const weald_import *import, weald_error *error);
    void *user;
    /* Without this, only PNG, JPEG, BMP, TGA, raw heights and what weald_source_write() writes can
     * be read. */
    bool (*decode)(void *user, const weald_decoding *decoding, weald_error *error);
    /* Moves `count` pairs of x and y from one system to another, each given by its code. */
    bool (*reproject)(void *user, const char *from, const char *to, double *points, size_t count,
                      weald_error *error);
} weald_host;

/* A host that reads files with fopen(), and decodes CSV, .asc and .hgt. It drops notes, and imports
 * no glTF or OBJ. */
weald_host weald_disk_host(void);

/* ---- Sources: the settings of a tree, a prop, a material or a scene ---- */

typedef struct weald_source weald_source;

typedef enum weald_kind {
    WEALD_KIND_TREE,
    WEALD_KIND_SCENE,
    WEALD_KIND_PROP,     /* a flower, herb, fungus, stone or log */
    WEALD_KIND_MATERIAL, /* of the ground */
} weald_kind;

/* As a file's "kind" gives it; NULL for a number that is no kind. */
const char *weald_kind_name(weald_kind kind);

/* The name of a built-in, or NULL once `index` is past the last. */
const char *weald_builtin_name(size_t index);

/* The kind of the same built-in. */
weald_kind weald_builtin_kind(size_t index);

/* `name` is a built-in, or the path of a Weald or EZ-Tree file for `host` to read.
 * `host` is copied, and may be NULL where only built-ins are used. */
weald_source *weald_source_open(const char *name, const weald_host *host, weald_error *error);

/* Changes one setting, as in "wind.speed=8". After a failure the source is as it was. */
bool weald_source_set(weald_source *source, const char *assignment, weald_error *error);

/* A source that can be changed apart from this one, with the same host. */
weald_source *weald_source_copy(const weald_source *source, weald_error *error);

weald_kind weald_source_kind(const weald_source *source);

/* The scene's `title`, or "" if it has none. It lasts until the source is changed or destroyed. */
const char *weald_source_title(const weald_source *source);

/* The rest of what a scene says for a page. Text that is unset is "". It lasts as
 * the title does. */
typedef struct weald_page_info {
    const char *description, *poster_url;
    const char *poster_type; /* its media type, or NULL if there is no poster */
    const void *poster;      /* the bytes of its file; weald_source_trim() drops them */
    size_t poster_size;
} weald_page_info;

weald_page_info weald_source_page_info(const weald_source *source);

/* Turns a tree or a prop into the scene that shows it, with any changes made to that scene. When it
 * is written out, it then needs no built-in. A scene looks as it did, but what was worked out from
 * its files becomes its own settings: an inventory becomes layers, and its size fits its ground. */
bool weald_source_make_scene(weald_source *source, weald_error *error);

/* Drops the images and models that make no difference, such as those of a layer with no plants. */
void weald_source_trim(weald_source *source);

/* Writes every setting as a Weald file that gives the same result. It holds the images, without
 * their metadata, and the models. Fails, with nothing written, past WEALD_MAX_FILE_BYTES. */
bool weald_source_write(const weald_source *source, const weald_sink *sink, weald_error *error);

void weald_source_destroy(weald_source *source);

/* ---- Trees, as plain arrays ---- */

typedef struct weald_tree weald_tree;

typedef struct weald_tree_vertex {
    float position[3]; /* m from the foot of the trunk */
    float normal[3];   /* unit length; a leaf's leans out of the crown, and serves both its sides */
    float uv[2];       /* (0, 0) is the image's top left corner, as in glTF */
    uint16_t wind[4];  /* 0 to 65535: limb swing, limb phase, flutter, leaf phase */
    uint16_t pivot;    /* which of the tree's pivots the vertex swings about */
    uint8_t sky;       /* share of the sky's light that reaches it, 0 to 255 */
    uint8_t variety;   /* 0 to 255, the same over a leaf card, for varying its colour */
} weald_tree_vertex;
/* On wood, wind[3] is moss, which grows where it is over a half, and `variety` is weathering: 0 is
 * the image's own colour, a half is grey, and 255 the dark brown of rot and soil. */

typedef enum weald_tree_part {
    WEALD_PART_BARK,
    WEALD_PART_LEAVES,
    WEALD_PART_TRELLIS,
    WEALD_PART_BARE_WOOD, /* of a dead tree: breaks, end grain, soil, and where bark has fallen */
    WEALD_PART_COUNT,
} weald_tree_part;

typedef struct weald_mesh {
    const weald_tree_vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices; /* counter-clockwise triangles */
    size_t index_count;
} weald_mesh;

/* Four bytes to a pixel: red, green, blue, and alpha that is not premultiplied. */
typedef struct weald_image {
    const uint8_t *pixels; /* the top row first; NULL where there is no image */
    int width, height;
} weald_image;

typedef struct weald_material {
    float color[3];           /* linear RGB, which multiplies the image */
    weald_image image;        /* sRGB; bark repeats both ways */
    weald_image normal_image; /* green is up, as in glTF */
    float alpha_cutoff;       /* what has less alpha is cut out; 0 is opaque */
} weald_material;

#define WEALD_TREE_LEVELS 3 /* of detail; 0 is the finest */

/* All that an engine needs to show one tree. Places are in m from the foot of the trunk. */
typedef struct weald_tree_asset {
    weald_mesh meshes[WEALD_TREE_LEVELS][WEALD_PART_COUNT]; /* a part that it lacks is empty */
    weald_material materials[WEALD_PART_COUNT];
    const float *pivots; /* x, y and z of the foot, and then of where each limb leaves the trunk */
    size_t pivot_count;
    float low[3], high[3]; /* the corners of a box around every level */
    struct {
        float bottom[3], top[3], radius;
    } collider; /* a capsule around the trunk */
} weald_tree_asset;

/* Returns a tree with nothing grown yet. */
weald_tree *weald_tree_create(weald_error *error);

/* Grows and meshes a tree source at full detail, in place of what `tree` held, reusing its memory.
 * It is quick, as it makes nothing else, and `sky` is 255 throughout. Keeps no
 * pointer to `source`. */
bool weald_tree_grow(weald_tree *tree, const weald_source *source, weald_error *error);

/* What weald_tree_grow() made. The arrays last until the tree is grown again or destroyed. */
weald_mesh weald_tree_mesh(const weald_tree *tree, weald_tree_part part);

/* Makes the whole asset of a tree source. `triangles` and `texture_size` are as in
 * weald_export_def, and may be 0. The arrays last until the tree is built again or destroyed. */
bool weald_tree_build(weald_tree *tree, const weald_source *source, size_t triangles,
                      int texture_size, weald_tree_asset *asset, weald_error *error);

/* Paints the material of the bark or the leaves alone, without growing anything: for a preview in
 * an editor. It takes the place of the pictures that `tree` held, and lasts as they would. */
bool weald_tree_paint(weald_tree *tree, const weald_source *source, weald_tree_part part,
                      int texture_size, weald_material *material, weald_error *error);

void weald_tree_destroy(weald_tree *tree);

/* Pictures of a tree from all round, which stand in for it past its last level of detail. */
typedef struct weald_impostor {
    weald_mesh cards;        /* crossed and one-sided, for an ordinary material */
    weald_material material; /* its images are the atlas, which docs/gltf/trees.md lays out */
    float center[3], radius, height; /* of the upright cylinder that each picture covers */
} weald_impostor;

/* Bakes it on the CPU, from what weald_tree_build() or weald_world_tree() gave. `texture_size` is
 * as for the first of those. Keeps no pointer to `asset`. */
weald_impostor *weald_impostor_create(const weald_tree_asset *asset, int texture_size,
                                      weald_error *error);

void weald_impostor_destroy(weald_impostor *impostor);

/* ---- Worlds: ground, plants and wind ---- */

typedef struct weald_world weald_world;

/* x0 <= x < x1 and z0 <= z < z1, so regions that share an edge share no plant. */
typedef struct weald_region {
    double x0, z0, x1, z1;
} weald_region;

/* Grows a scene, or a tree standing in the grove. Keeps no pointer to `source`.
 * `threads` is the most that may work at once, 1 or more; it never changes the result. */
weald_world *weald_world_create(const weald_source *source, int threads, weald_error *error);

/* The height of the surface that is drawn, m. */
double weald_world_ground_height(const weald_world *world, double x, double z);

typedef struct weald_water {
    double level;   /* the height of its surface, m */
    double depth;   /* m; 0 on dry land, where `level` is the ground's height */
    double flow[2]; /* along X and Z, m/s */
    double foam;    /* 0 is clear water, and 1 is white */
} weald_water;

/* The lake, stream or river at a place. */
weald_water weald_world_water(const weald_world *world, double x, double z);

/* How wet the soil is, as the rule `wetness` has it: 0 on a steep ridge, to 1 beside water. */
double weald_world_wetness(const weald_world *world, double x, double z);

/* The ground's materials: the entries of the scene's `ground`, in their order, then
 * "paths.NAME" for each different material of its paths, then "grass.path" and "grass". A name
 * lasts until the world changes, and is NULL past the last. */
size_t weald_world_material_count(const weald_world *world);
const char *weald_world_material_name(const weald_world *world, size_t index);

/* Fills `weights` with the share of each material at a place. They add up to 1. */
bool weald_world_material_weights(const weald_world *world, double x, double z, float *weights,
                                  weald_error *error);

/* The wind along X and Z at a place and time, m/s. */
void weald_world_wind(const weald_world *world, double x, double z, double seconds,
                      double velocity[2]);

typedef struct weald_wind {
    double speed;     /* m/s */
    double direction; /* that it blows toward */
} weald_wind;

/* The mean wind of the world's settings. After an update, the air is still easing to it. */
weald_wind weald_world_wind_setting(const weald_world *world);

/* The world's settings of these names. */
typedef struct weald_conditions {
    double hour; /* NaN if the sun is placed by its elevation */
    double season;
    double overcast, mist, rain, snow;
} weald_conditions;

weald_conditions weald_world_conditions(const weald_world *world);

/* Its text lasts until the world is updated or destroyed. */
typedef struct weald_layer {
    const char *name;
    const char *kind;  /* "tree", "model", "rock", "flower" or "plant" */
    int variant_count; /* how many meshes its plants share */
} weald_layer;

/* One of the scene's layers, in their order. `name` is NULL once `index` is past the last. */
weald_layer weald_world_layer(const weald_world *world, size_t index);

/* Something that stands in the world: a row of the CSV file. */
typedef struct weald_plant {
    const char *layer, *kind; /* as in weald_layer; both are "grass" for a blade */
    const char *mesh;         /* the variant's name in a GLB or a kit */
    int variant;
    double position[3];      /* of its foot */
    double yaw, pitch, roll; /* it is turned by Ry(yaw) Rx(pitch) Rz(roll) */
    double scale;
    /* "own", as its layer's settings give it; or for a scattered tree "interior", "edge", "young",
     * "sapling", "dead", "snag", "stump" or "fallen". */
    const char *form;
} weald_plant;

/* `plant` and its text last for the call. It returns false and fills *error to stop the visit. */
typedef bool weald_plant_visitor(void *user, const weald_plant *plant, weald_error *error);

/* Calls `visit`, on the caller's thread, for each plant whose foot is in `region`, layer by layer.
 * `region` and `only` are as in weald_export_def. Memory does not grow with the area. */
bool weald_world_plants(const weald_world *world, const weald_region *region, const char *only,
                        weald_plant_visitor *visit, void *user, weald_error *error);

/* One variant of a layer of trees. The arrays last until the world is updated or destroyed. */
bool weald_world_tree(const weald_world *world, const char *layer, int variant,
                      weald_tree_asset *asset, weald_error *error);

/* One variant of any other layer, or of "grass", with its foot at the origin. Props have
 * WEALD_TREE_LEVELS levels of detail; for the rest, each level is the same. The result needs no
 * world. Release it with weald_model_destroy(). */
weald_model *weald_model_create(const weald_world *world, const char *layer, int variant, int level,
                                weald_error *error);

/* Only for what weald_model_create() returned. */
void weald_model_destroy(weald_model *model);

/* A hash of the ground, meshes, textures, plants and blades of grass around the origin. Two builds
 * or machines that give the same number grow the same world. */
bool weald_world_fingerprint(const weald_world *world, uint64_t *hash, weald_error *error);

void weald_world_destroy(weald_world *world);

/* ---- Export ---- */

/* Who will import a GLB. Each takes levels of detail and colliders its own way. */
typedef enum weald_engine {
    WEALD_ENGINE_GENERIC,
    WEALD_ENGINE_GODOT,
    WEALD_ENGINE_UNITY,
    WEALD_ENGINE_UNREAL,
    WEALD_ENGINE_WEB,
    WEALD_ENGINE_BLENDER,
    WEALD_ENGINE_COUNT,
} weald_engine;

#define WEALD_MIN_TEXTURE_SIZE 16
#define WEALD_MAX_TEXTURE_SIZE 4096
#define WEALD_DEFAULT_TOLERANCE 0.05
#define WEALD_MAX_SNOW_DEPTH 1
#define WEALD_MAX_TOLERANCE 1000
#define WEALD_MAX_GLB_FILES 4

/* Three functions of meshoptimizer, which the library does not link itself. Each has the signature
 * of the one that its comment names. */
typedef struct weald_mesh_tools {
    /* meshopt_encodeVertexBuffer, after meshopt_encodeVertexVersion(0) */
    size_t (*encode_vertices)(unsigned char *buffer, size_t buffer_size, const void *vertices,
                              size_t vertex_count, size_t vertex_size);
    /* meshopt_encodeIndexBuffer, after meshopt_encodeIndexVersion(1) */
    size_t (*encode_indices)(unsigned char *buffer, size_t buffer_size, const unsigned int *indices,
                             size_t index_count);
    /* meshopt_simplify */
    size_t (*simplify)(unsigned int *destination, const unsigned int *indices, size_t index_count,
                       const float *positions, size_t vertex_count, size_t stride,
                       size_t target_index_count, float target_error, unsigned int options,
                       float *result_error);
} weald_mesh_tools;

/* Start from weald_export_default_def(), then change what you need. */
typedef struct weald_export_def {
    const weald_region *region; /* NULL is the whole of a scene that has an edge */
    const char *region_name;    /* what messages call it, such as your option; NULL is "region" */
    const char *only;           /* a layer's name, "ground" or "grass"; NULL is all but grass */
    int threads;
    /* Hears how much of each stage is done, from 0 to 1, on the caller's thread. May be NULL. */
    void (*progress)(void *user, const char *stage, double share);
    void *user;
    /* The rest is for a GLB or a kit. */
    weald_engine engine;
    bool lods;        /* adds the lower levels of detail */
    size_t triangles; /* the most that a tree's finest level may have; 0 is no budget */
    int texture_size; /* pixels along a painted picture, and the most along a user's; 0 chooses */
    bool compress;    /* with EXT_meshopt_compression, for which it needs `mesh_tools` */
    /* May be NULL: a user's model then has the same triangles at every level of detail. */
    const weald_mesh_tools *mesh_tools;
    /* How far a GLB's ground may lie above or below the drawn ground, m, up to WEALD_MAX_TOLERANCE.
     * 0 is WEALD_DEFAULT_TOLERANCE. Where `only` is "ground", `triangles` is the most that it and
     * its water may have, and this is as small as they allow, but no smaller than given. */
    double tolerance;
    /* `lods` gives each tree a fourth level, its impostor. Where the engine wants a file for each
     * level, it does so only with this, since that takes a fourth sink. */
    bool impostors;
    /* Lays snow on a tree or a stone, as if so many metres lay round it, up to
     * WEALD_MAX_SNOW_DEPTH. A scene has its own, in weather.snowDepth. */
    double snow_depth;
} weald_export_def;

/* Where a scene lies on a map. A place's map x is origin[0] + x / scale[0], and its map y is
 * origin[1] - z / scale[1]. */
typedef struct weald_map_frame {
    bool is_known;
    weald_crs crs;
    double origin[2];
    double scale[2]; /* the scene's metres in one of the map's units */
} weald_map_frame;

typedef struct weald_export_report {
    size_t triangles;    /* that are drawn at the finest level */
    size_t rows;         /* of a CSV file, without its header */
    size_t bytes;        /* over all the files */
    const char *growth;  /* a tree's growth rule, as static text; NULL for a scene */
    double ground_error; /* the farthest that a GLB's ground lies from the drawn ground, m */
    weald_map_frame map; /* of a scene */
} weald_export_report;

weald_export_def weald_export_default_def(void);

/* How many files a GLB export makes: 1, or one for each level where the engine wants them apart. */
size_t weald_export_glb_count(const weald_export_def *def);

/* Writes a tree, or a scene's ground and plants, as binary glTF. `sinks` holds one for each file,
 * the finest level's first. */
bool weald_export_glb(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sinks, weald_export_report *report, weald_error *error);

/* Writes where everything in a scene stands. A tree is one row, at the origin. */
bool weald_export_csv(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error);

/* Writes a scene in parts, for an engine's own terrain and foliage tools, as a ZIP file: a GLB for
 * each variant, the CSV, a heightmap, and maps of colour and density. */
bool weald_export_kit(const weald_source *source, const weald_export_def *def,
                      const weald_sink *sink, weald_export_report *report, weald_error *error);

/* ---- Views: a world, alive and drawn into the caller's GLES 3.0 or WebGL 2 context ---- */

typedef struct weald_view weald_view;

typedef enum weald_quality {
    WEALD_QUALITY_LOW,    /* phones */
    WEALD_QUALITY_MEDIUM, /* integrated graphics */
    WEALD_QUALITY_HIGH,
} weald_quality;

typedef struct weald_view_def {
    weald_quality quality;
    const char *view; /* one of the scene's named views; NULL is "start" */
    bool drift;       /* the camera drifts until it is first touched */
    bool transparent; /* draws the view's subject alone, with alpha */
    /* Seconds from any fixed moment. When given, each pass is finished and timed, which is slow. */
    double (*pass_clock)(void);
} weald_view_def;

typedef enum weald_event_kind {
    WEALD_EVENT_PRESS,   /* a mouse button or a finger goes down at x, y */
    WEALD_EVENT_MOVE,    /* the pointer is now at x, y */
    WEALD_EVENT_RELEASE, /* it comes up at x, y */
    WEALD_EVENT_CANCEL,  /* the press ends, and is no click */
    WEALD_EVENT_ZOOM,    /* y is notches of the wheel; positive moves the camera away */
    WEALD_EVENT_STEER,   /* the keys now held: x is right and y is forward, each -1 to 1 */
    WEALD_EVENT_LIFT,    /* for the drone, now held: y climbs, -1 to 1, and x boosts, 0 to 1 */
    WEALD_EVENT_LOOK,    /* a stick now held, which turns the camera: x is right and y is up */
    WEALD_EVENT_SWAP,    /* between flying and walking */
} weald_event_kind;

typedef struct weald_event {
    weald_event_kind kind;
    double x, y;          /* pointer events: window or CSS pixels from the top left corner */
    double width, height; /* pointer events: the picture's size in the same pixels */
    double seconds;       /* when it happened, from any fixed moment */
    bool secondary;       /* not the main button: it orbits, but never walks */
} weald_event;

/* Where a frame goes. Its pixels are sRGB-encoded, so the framebuffer must not encode again. */
typedef struct weald_target {
    unsigned framebuffer; /* the GL name; 0 is the window or canvas */
    int width, height;    /* pixels */
} weald_target;

#define WEALD_MAX_PASSES 24

typedef struct weald_pass_report {
    const char *name;
    double seconds;     /* by pass_clock, from its first call until the driver had finished it */
    double gpu_seconds; /* by the driver's timer queries; 0 where it has none */
    size_t triangles;
} weald_pass_report;

typedef struct weald_view_report {
    struct {
        size_t calls, triangles; /* over all passes */
        size_t blades, trees;    /* in the main view */
    } drawn;
    struct {
        size_t trees, flowers, pebbles, stones, fish, butterflies, birds;
    } world;
    double player[3];
    double eye[3];
    double seconds;         /* how long the world has run */
    double prepare_seconds; /* the last frame's culling and making of tiles; 0 without pass_clock */
    size_t pass_count;      /* 0 without pass_clock */
    weald_pass_report passes[WEALD_MAX_PASSES];
    struct {
        double elevation, azimuth; /* degrees, as in the settings of those names */
    } sun;
} weald_view_report;

weald_view_def weald_view_default_def(void);

/* The GL context must be current for this and every later call. `world` must outlive the view. */
weald_view *weald_view_create(const weald_world *world, const weald_view_def *def,
                              weald_error *error);

/* weald_world_create() and weald_view_create() at once, so that some of the driver's compiling
 * can go on while the world grows. The caller destroys the view, and then `*world`. If it fails,
 * both are NULL. */
weald_view *weald_view_grow(const weald_source *source, int threads, const weald_view_def *def,
                            weald_world **world, weald_error *error);

/* Returns whether the event ends a click: a press that was no drag. */
bool weald_view_event(weald_view *view, const weald_event *event);

/* Moves the world on by `dt` seconds, 0.05 at most, and draws it. Leaves GL state changed. */
bool weald_view_frame(weald_view *view, double dt, const weald_target *target, weald_error *error);

#define WEALD_MAX_SAMPLES 1024

/* Draws the present moment as the mean of `samples` passes, 1 to WEALD_MAX_SAMPLES, each about as
 * slow as a frame. It has clean edges, true soft shadows, and the sky's light only where the sky is
 * seen. Leaves GL state changed. */
bool weald_view_still(weald_view *view, int samples, const weald_target *target,
                      weald_error *error);

/* Does all that weald_view_frame() does but draw: it moves the world on, streams in what a picture
 * of the target's size would need, and chooses what would be drawn. */
bool weald_view_prepare(weald_view *view, double dt, const weald_target *target,
                        weald_error *error);

/* Sets the world to how it is after `seconds` with no input, whatever came before. */
bool weald_view_seek(weald_view *view, double seconds, weald_error *error);

/* Brings the view, and the world that it shows, to the settings of `source`, and makes again only
 * what they change. Time, the camera and the player carry on, unless their own settings changed,
 * and the wind eases over 1.5 s. The world must have no other view. Keeps no pointer to `source`.
 * After a failure both are as they were. Leaves GL state changed. */
bool weald_view_update(weald_view *view, weald_world *world, const weald_source *source,
                       weald_error *error);

/* Has the weather that an update is easing to at once, which a paused view would never reach. */
void weald_world_settle_weather(weald_world *world);

typedef struct weald_tour {
    const char *name; /* NULL if there is no such tour; it lasts until the next frame or change */
    double seconds;   /* when its last key comes */
    bool loops;
} weald_tour;

/* One of the scene's `tours`, in their order. */
weald_tour weald_world_tour(const weald_world *world, size_t index);

/* Fails as weald_view_play_tour() would. It needs no GL context, but is linked with the views. */
bool weald_world_check_tour(const weald_world *world, const char *name, weald_error *error);

/* From the next frame or seek on, the tour of that name moves the camera and changes the world's
 * settings. Its time is the world's, so seek to 0 to see it from the start. Input or
 * weald_view_set_camera() takes the camera from it until the next seek. NULL stops it, and gives
 * the world its own settings back. The world must have no other view. After a failure, none plays.
 * While it plays, each frame or seek updates the world, as weald_view_update() does. Stop it before
 * destroying the view, if the world is to be used again. */
bool weald_view_play_tour(weald_view *view, weald_world *world, const char *name,
                          weald_error *error);

/* The one that is playing. */
weald_tour weald_view_tour(const weald_view *view);

/* Lets go of every GL object, as when the context is lost. The next call that needs them makes them
 * again, and time, the camera and the player carry on. */
void weald_view_release_gl(weald_view *view);

typedef struct weald_camera {
    double eye[3], target[3];
    double fov; /* up and down; a tall picture may widen it */
} weald_camera;

weald_camera weald_view_camera(const weald_view *view);

/* Puts the camera there, but above the ground. It goes on following the player and the pointer. */
bool weald_view_set_camera(weald_view *view, const weald_camera *camera, weald_error *error);

/* Where a point of the world is in a picture of `size`, in pixels from its top left corner.
 * Returns the point's depth in m; if that is not positive, it is behind and `pixel` is not set. */
double weald_view_project(const weald_view *view, const double size[2], const double point[3],
                          double pixel[2]);

/* The ground under a pixel of such a picture. Returns false where there is none. */
bool weald_view_pick(const weald_view *view, const double size[2], const double pixel[2],
                     double point[3]);

/* How long the world has run, which is also the time of any tour. */
double weald_view_seconds(const weald_view *view);

/* The x, y and z of the ground under the walker, or of the drone; zeros where there is neither. */
void weald_view_player(const weald_view *view, double place[3]);

typedef enum weald_player_kind {
    WEALD_PLAYER_NONE,
    WEALD_PLAYER_WALKER,
    WEALD_PLAYER_DRONE,
} weald_player_kind;

/* Which the player is now. */
weald_player_kind weald_view_player_kind(const weald_view *view);

/* Describes the last frame. The first call counts what the world holds, which can be slow. */
bool weald_view_describe(weald_view *view, weald_view_report *report, weald_error *error);

typedef struct weald_overdraw {
    size_t pass_count;
    struct {
        const char *name;
        double layers; /* its fragments, hidden or not, for each pixel of the picture */
    } passes[WEALD_MAX_PASSES];
} weald_overdraw;

/* For a frame of the target's size, into which it draws nothing. It compiles programs,
 * so is slow. */
bool weald_view_measure_overdraw(weald_view *view, const weald_target *target,
                                 weald_overdraw *overdraw, weald_error *error);

void weald_view_destroy(weald_view *view);

/* A scene's ground alone, for a program that asks about it away from the thread that draws. It
 * grows no plants and needs no GL context, but is linked with the views. */
typedef struct weald_land weald_land;

weald_land *weald_land_create(const weald_source *source, weald_error *error);

/* These give what weald_world_ground_height(), weald_view_project() and weald_view_pick() do, for
 * a view with that camera. */
double weald_land_height(const weald_land *land, double x, double z);
double weald_land_project(const weald_land *land, const weald_camera *camera, const double size[2],
                          const double point[3], double pixel[2]);
bool weald_land_pick(const weald_land *land, const weald_camera *camera, const double size[2],
                     const double pixel[2], double point[3]);

/* Lifts a camera out of the ground, or refuses it, as weald_view_set_camera() does. */
bool weald_land_place_camera(const weald_land *land, weald_camera *camera, weald_error *error);

void weald_land_destroy(weald_land *land);

/* ---- For editors ---- */

/* Describes every setting of a tree or a scene as JSON: an object with a member for each, which has
 * its `type`, and where they apply `help`, `unit`, `default`, `min`, `max`, `count`, `perLevel`,
 * `limit`, `choices`, `settings` (those within it), `main` (it is one of the few that matter most),
 * `usual` (the range for a slider) and `growth` (the only rule that it acts in). A source, such as
 * a layer's tree, has its `kind`, and that kind's built-ins as `choices`.
 *
 * One that cannot always act has `needs`. Its `key` is the nearest other setting of that name,
 * beside it or beside whatever holds it. If there is one, it must be `oneOf` some choices, or else
 * be `on` (set, and neither false nor 0) or not, as that says. A `hint` may say more. */
bool weald_schema_write(weald_kind kind, const weald_sink *sink, weald_error *error);

/* A round brush, drawn along a line on the ground. */
typedef struct weald_stroke {
    double from[2], to[2]; /* x and z */
    double radius;         /* m; INFINITY fills the mask */
    double level;          /* 0 is bare, and 1 lets all grow */
} weald_stroke;

/* Paints the mask of a scene's layer, of "grass" or of "ground.NAME", which starts white if there
 * is none. The mask becomes an 8-bit grey PNG. `world` is grown from `source`, and gives the
 * ground's edges. */
bool weald_source_paint(weald_source *source, const weald_world *world, const char *layer,
                        const weald_stroke *stroke, weald_error *error);

typedef enum weald_brush_kind {
    WEALD_BRUSH_MASK, /* as weald_source_paint() */
    /* Lays the entry of `ground` that `target` names, whose mask starts black if there is none. It
     * wipes the later entries that have a mask and no other rule; with no target, all of those. */
    WEALD_BRUSH_MATERIAL,
    /* These change terrain.sculpt, on any ground. The stroke's level is their strength. */
    WEALD_BRUSH_RAISE,
    WEALD_BRUSH_LOWER,
    WEALD_BRUSH_SMOOTH,
    WEALD_BRUSH_FLATTEN,
} weald_brush_kind;

typedef struct weald_brush {
    weald_brush_kind kind;
    const char *target; /* whose mask is painted */
    double height;      /* the y that it flattens to */
} weald_brush;

/* One step of a drag. `world` is grown from `source`. To be quick, it leaves the images that it
 * changes uncompressed: call weald_source_end_drag() before the source is written. */
bool weald_source_brush(weald_source *source, const weald_world *world, const weald_brush *brush,
                        const weald_stroke *stroke, weald_error *error);

/* Makes those images PNGs. No pixel changes. */
bool weald_source_end_drag(weald_source *source, weald_error *error);

/* Says whether a slider or a handle is being dragged. Until that ends, weald_view_update() gives no
 * notes. Each frame then makes again only a few milliseconds' worth of the ground, grass and plants
 * that have changed, the nearest to the edit first, and shows the rest as it was. Frames go on so
 * after the drag until all is new. A still, or a frame after a seek, is always complete. */
void weald_view_set_dragging(weald_view *view, bool is_dragging);

/* Whether a further frame would show more of the edits so far. */
bool weald_view_is_catching_up(const weald_view *view);

typedef struct weald_picked_tree {
    const char *layer; /* NULL if there is no tree; it lasts until the world changes */
    double x, z;
    double y;              /* of its foot */
    double height, radius; /* m */
    double turn;           /* degrees about +Y */
} weald_picked_tree;

/* Finds the nearest tree, model or prop that is under a pixel, out to camera.distance; see
 * weald_view_pick(). A scattered flower or herb counts only within 30 m, and only if nothing
 * else does. */
bool weald_view_pick_tree(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_tree *tree, weald_error *error);

/* Takes away the plant of that layer whose foot is within 1 cm of that x and z: out of the layer's
 * `at`, or by adding it to `removed`. `world` is grown from `source`. A view that would be left
 * without its subject keeps its place. */
bool weald_source_remove_plant(weald_source *source, const weald_world *world,
                               const weald_picked_tree *plant, weald_error *error);

/* Likewise moves it to the x and z of `to`, and gives it a turn. A scattered plant is removed, and
 * put in `at` with its variant, form and scale. */
bool weald_source_move_plant(weald_source *source, const weald_world *world,
                             const weald_picked_tree *plant, const double to[2], double turn,
                             weald_error *error);

#define WEALD_MAX_LIMB_LINES 400

/* A cut for a tree's `pruned`, and what it would take. */
typedef struct weald_picked_limb {
    int branch; /* -1 if there is none */
    double at;
    size_t line_count;
    double lines[WEALD_MAX_LIMB_LINES][2][3]; /* along the stoutest wood, starting at the cut */
} weald_picked_limb;

/* Finds the branch of the view's subject that is under a pixel, or near it. A stem is cut at the
 * pixel, and any other branch at its base. */
bool weald_view_pick_limb(const weald_view *view, const double size[2], const double pixel[2],
                          weald_picked_limb *limb, weald_error *error);

#define WEALD_LEVEL_BY_DISTANCE (-1)

/* How the trees that are near enough to be meshes are drawn. */
typedef struct weald_inspection {
    bool wireframe;
    int level; /* of detail, or WEALD_LEVEL_BY_DISTANCE */
} weald_inspection;

void weald_view_inspect(weald_view *view, const weald_inspection *inspection);

/* How many triangles the last frame drew, over all passes. It is quick. */
size_t weald_view_triangles(const weald_view *view);

/* The triangles of one level of the first tree that a layer grows; 0 if there is no such thing. */
size_t weald_world_tree_triangles(const weald_world *world, const char *layer, int level);

#ifdef __cplusplus
}
#endif

#endif
