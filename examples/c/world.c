/* Asks a world about its ground, wind and trees, and exports the part around the origin.
 *     world meadow glade.glb */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <weald/weald.h>

static const weald_region glade = {.x0 = -20, .z0 = -20, .x1 = 20, .z1 = 20};

static bool print_tree(void *user, const weald_plant *plant, weald_error *error) {
    (void)user;
    (void)error;
    if (strcmp(plant->kind, "tree") == 0) {
        printf("%s at %.1f, %.1f\n", plant->mesh, plant->position[0], plant->position[2]);
    }
    return true;
}

static bool query(const weald_source *source, weald_error *error) {
    const int threads = 4;
    weald_world *world = weald_world_create(source, threads, error);
    if (!world) {
        return false;
    }
    const double x = 4, z = -12, seconds = 10;
    double wind[2];
    weald_world_wind(world, x, z, seconds, wind);
    printf("ground %.2f m, wind %.1f, %.1f m/s\n", weald_world_ground_height(world, x, z), wind[0],
           wind[1]);
    const bool listed = weald_world_plants(world, &glade, NULL, print_tree, NULL, error);
    weald_world_destroy(world);
    return listed;
}

static bool fail_to_write(weald_error *error) {
    snprintf(error->message, sizeof error->message, "cannot write the GLB");
    return false;
}

static bool write_bytes(void *file, const void *bytes, size_t size, weald_error *error) {
    return fwrite(bytes, 1, size, file) == size || fail_to_write(error);
}

static bool export_glade(const weald_source *source, const char *path, weald_error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return fail_to_write(error);
    }
    weald_export_def def = weald_export_default_def();
    def.region = &glade;
    def.engine = WEALD_ENGINE_GODOT;
    const weald_sink sink = {.write = write_bytes, .user = file};
    weald_export_report report;
    const bool written = weald_export_glb(source, &def, &sink, &report, error);
    return fclose(file) == 0 ? written : fail_to_write(error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: world SCENE OUTPUT.glb\n", stderr);
        return EXIT_FAILURE;
    }
    const weald_host disk = weald_disk_host();
    weald_error error;
    weald_source *source = weald_source_open(argv[1], &disk, &error);
    const bool done = source && query(source, &error) && export_glade(source, argv[2], &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    weald_source_destroy(source);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
