/* Grows a tree to arrays, and says what an engine would upload.
 *     tree oak
 *     tree my-ez-tree.json */
#include <stdio.h>
#include <stdlib.h>

#include <weald/weald.h>

static void describe(const weald_tree_asset *asset) {
    printf("%.1f m tall, with %zu pivots\n", asset->high[1], asset->pivot_count);
    for (int level = 0; level < WEALD_TREE_LEVELS; level++) {
        const weald_mesh *bark = &asset->meshes[level][WEALD_PART_BARK];
        const weald_mesh *leaves = &asset->meshes[level][WEALD_PART_LEAVES];
        printf("level %d: %zu vertices, %zu triangles\n", level,
               bark->vertex_count + leaves->vertex_count,
               (bark->index_count + leaves->index_count) / 3);
    }
    const weald_image *sprig = &asset->materials[WEALD_PART_LEAVES].image;
    printf("leaves: %dx%d pixels\n", sprig->width, sprig->height);
}

int main(int argc, char **argv) {
    const size_t triangles = 6000; /* at most, at the finest level */
    const int texture_size = 256;
    const weald_host disk = weald_disk_host();
    weald_error error;
    weald_tree_asset asset;

    weald_source *source = weald_source_open(argc > 1 ? argv[1] : "oak", &disk, &error);
    weald_tree *tree = source ? weald_tree_create(&error) : NULL;
    const bool done = tree && weald_source_set(source, "seed=7", &error) &&
                      weald_tree_build(tree, source, triangles, texture_size, &asset, &error);
    if (done) {
        describe(&asset);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    weald_tree_destroy(tree);
    weald_source_destroy(source);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
