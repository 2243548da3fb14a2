/* Fails allocations, one at a time, and expects a message and no leak. The linker sends the
 * library's calls here. At each, a child process takes the failure while its parent carries on. */
#include <execinfo.h>
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "formats/image/encoder.h"
#include "memory_files.h"

#define FAILURES_PER_STACK 2 /* a loop may allocate thousands of times */
#define STACK_DEPTH 24
#define STACK_SLOTS 65536

typedef struct Watch {
    bool failing, is_child;
    long live_blocks;
    int failures, mishandled;
    uint8_t failures_by_stack[STACK_SLOTS];
} Watch;

static Watch watch;

static bool is_fresh_stack(void) {
    void *callers[STACK_DEPTH];
    const int depth = backtrace(callers, STACK_DEPTH);
    uint32_t hash = 0;
    for (int i = 0; i < depth; i++) {
        hash = hash_mix(hash, (uint32_t)((uintptr_t)callers[i] - (uintptr_t)is_fresh_stack));
    }
    uint8_t *failures = &watch.failures_by_stack[hash % STACK_SLOTS];
    return *failures < FAILURES_PER_STACK && ++*failures;
}

static bool must_fail(void) {
    if (!watch.failing || !is_fresh_stack()) {
        return false;
    }
    const pid_t child = fork();
    if (child == 0) {
        watch.failing = false;
        watch.is_child = true;
        return true;
    }
    int status = 0;
    watch.mishandled += child < 0 || waitpid(child, &status, 0) != child || status != 0;
    watch.failures++;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_calloc(size_t count, size_t size) {
    void *block = must_fail() ? NULL : __real_calloc(count, size);
    watch.live_blocks += block != NULL;
    return block;
}

void *__wrap_realloc(void *old, size_t size) {
    const bool is_new = old == NULL;
    const bool shrinks = !is_new && size <= malloc_usable_size(old); /* which nothing relies on */
    void *block = !shrinks && must_fail() ? NULL : __real_realloc(old, size);
    watch.live_blocks += block && is_new;
    return block;
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void __wrap_free(void *block) {
    watch.live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef bool Job(weald_error *error);

/* The job must report each failure, and must have freed everything when it returns. */
static void fail_each_allocation(Job *job, int least_failures) {
    watch = (Watch){.failing = true};
    weald_error error = {0};
    const bool done = job(&error);
    watch.failing = false;
    if (watch.is_child) {
        const bool handled = !done && strstr(error.message, "memory") && watch.live_blocks == 0;
        if (!handled) {
            fprintf(stderr, "failure %d: %s, with %ld blocks left\n", watch.failures,
                    done ? "ignored" : error.message, watch.live_blocks);
        }
        _exit(handled ? 0 : 1);
    }
    assert_string_equal(done ? "" : error.message, "");
    assert_int_equal(watch.live_blocks, 0);
    assert_int_equal(watch.mishandled, 0);
    assert_in_range(watch.failures, least_failures, STACK_SLOTS);
}

/* ---- The files that the jobs read ---- */

#define SAPLING "\"branch\": {\"levels\": 1, \"children\": 2}, \"leaves\": {\"count\": 2"

static const char tree_file[] = "{\"weald\": 1, \"extends\": \"birch\", " SAPLING "}}";

static const char ez_tree_file[] = "{" SAPLING "}, \"trellis\": {\"enabled\": true}, \"fork\": 1}";

static const char scene_file[] =
    "{\"weald\": 1, \"terrain\": {\"size\": 6, \"heightmap\": \"a.png\"},"
    " \"stream\": {\"enabled\": true, \"x\": 6}, \"grass\": {\"density\": 9, \"mask\": \"a.jpg\"},"
    " \"layers\": {"
    "  \"trees\": {\"at\": [[-2, 0]], \"density\": 0.1, \"variants\": 1, \"height\": 2, \"tree\": {"
    "   \"extends\": \"ez.json\", \"bark\": {\"image\": \"a.png\"},"
    "   \"leaves\": {\"image\": \"data:image/x-r16;base64,//////////8=\"}}},"
    "  \"rocks\": {\"prop\": \"rock\", \"variants\": 1, \"at\": [[1, 1]]},"
    "  \"daisies\": {\"prop\": \"daisy\", \"variants\": 1, \"density\": 2},"
    "  \"things\": {\"model\": \"a.gltf\", \"at\": [[0, 2]]}}}";

static const char gltf_file[] = "{\"asset\": {}, \"nodes\": [{}]}";

static Bytes png_file, jpeg_file;

static bool read_file(void *user, const char *path, const weald_sink *sink, weald_error *error) {
    (void)user;
    const weald_file files[] = {
        {tree_file, strlen(tree_file), "tree.json"},
        {ez_tree_file, strlen(ez_tree_file), "ez.json"},
        {scene_file, strlen(scene_file), "scene.json"},
        {gltf_file, strlen(gltf_file), "a.gltf"},
        {png_file.items, png_file.count, "a.png"},
        {jpeg_file.items, jpeg_file.count, "a.jpg"},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(files) && strcmp(files[i].name, path) != 0) {
        i++;
    }
    return sink->write(sink->user, files[i].bytes, files[i].size, error);
}

static bool import_triangle(void *user, const weald_import *import, weald_error *error) {
    (void)user;
    const weald_model_vertex vertices[] = {{.position = {0, 0, 0}, .normal = {0, 1, 0}},
                                           {.position = {0, 0, 1}, .normal = {0, 1, 0}},
                                           {.position = {1, 1, 0}, .normal = {0, 1, 0}}};
    const uint32_t indices[] = {0, 1, 2};
    const weald_model_part part = {.index_count = 3, .opacity_image = WEALD_NO_IMAGE};
    const weald_file image = {png_file.items, png_file.count, "a.png"};
    const weald_model model = {vertices, 3, indices, 3, &part, 1, &image, 1};
    return import->receive(import->library, &model, error);
}

static const weald_host host = {.read = read_file, .import_model = import_triangle};

static int make_images(void **state) {
    (void)state;
    uint8_t greys[4 * 4];
    memset(greys, 200, sizeof greys);
    const Pixels pixels = {greys, 4, 4, PIXELS_GREY};
    weald_error error;
    return !encode_png(&png_file, pixels, PNG_SMOOTH, &error) ||
           !encode_jpeg(&jpeg_file, pixels, 90, &error);
}

/* ---- The jobs ---- */

static bool discard(void *user, const void *bytes, size_t size, weald_error *error) {
    (void)user, (void)bytes, (void)size, (void)error;
    return true;
}

static const weald_sink nowhere[WEALD_MAX_GLB_FILES] = {
    {.write = discard}, {.write = discard}, {.write = discard}};

typedef bool Export(const weald_source *source, const weald_export_def *def,
                    const weald_sink *sinks, weald_export_report *report, weald_error *error);

static Export *chosen_export;
static weald_export_def chosen_def;
static const weald_source *chosen_source;

static bool run_export(weald_error *error) {
    weald_export_report report;
    return chosen_export(chosen_source, &chosen_def, nowhere, &report, error);
}

static void fail_export(const char *name, Export *export, weald_export_def def) {
    weald_error error;
    weald_source *source = weald_source_open(name, &host, &error);
    assert_non_null(source);
    def.threads = 1;
    def.texture_size = export == weald_export_csv ? 0 : WEALD_MIN_TEXTURE_SIZE;
    chosen_source = source;
    chosen_export = export;
    chosen_def = def;
    fail_each_allocation(run_export, 50);
    weald_source_destroy(source);
}

static bool load_and_change(weald_error *error) {
    weald_source *source = weald_source_open("scene.json", &host, error);
    weald_source *copy = source ? weald_source_copy(source, error) : NULL;
    const bool done = copy && weald_source_set(copy, "views.top={\"eye\": [0, 9, 0]}", error) &&
                      weald_source_set(copy, "wind.speed=8", error) &&
                      weald_source_write(copy, nowhere, error);
    weald_source_destroy(copy);
    weald_source_destroy(source);
    return done;
}

static bool grow_on_a_mesh_and_paint(weald_error *error) {
    weald_source *source = weald_source_open("downs", &host, error);
    const bool is_set_up = source && weald_source_set(source, "layers=null", error) &&
                           weald_source_set(source, "terrain.mesh=a.gltf", error) &&
                           weald_source_set(source, "grass.mask=a.png", error);
    weald_world *world = is_set_up ? weald_world_create(source, 1, error) : NULL;
    const bool done =
        world && weald_source_paint(source, world, "grass", &(weald_stroke){0}, error);
    weald_world_destroy(world);
    weald_source_destroy(source);
    return done;
}

TEST(loading_reports_each_failure) {
    fail_each_allocation(load_and_change, 50);
}

TEST(growing_and_painting_report_each_failure) {
    fail_each_allocation(grow_on_a_mesh_and_paint, 50);
}

TEST(a_trees_export_reports_each_failure) {
    fail_export("tree.json", weald_export_glb,
                (weald_export_def){.engine = WEALD_ENGINE_GODOT, .lods = true, .impostors = true});
    fail_export("tree.json", weald_export_glb, (weald_export_def){.engine = WEALD_ENGINE_UNITY});
}

TEST(a_scenes_exports_report_each_failure) {
    fail_export("scene.json", weald_export_glb, (weald_export_def){.engine = WEALD_ENGINE_WEB});
    fail_export("scene.json", weald_export_glb, (weald_export_def){.engine = WEALD_ENGINE_GODOT});
    fail_export("scene.json", weald_export_kit, (weald_export_def){0});
    fail_export("scene.json", weald_export_csv, (weald_export_def){.only = "grass"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_reports_each_failure),
        cmocka_unit_test(growing_and_painting_report_each_failure),
        cmocka_unit_test(a_trees_export_reports_each_failure),
        cmocka_unit_test(a_scenes_exports_report_each_failure),
    };
    return cmocka_run_group_tests(tests, make_images, NULL);
}
