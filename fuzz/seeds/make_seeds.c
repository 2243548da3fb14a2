/* Writes each target's first inputs, and a dictionary of the words that they may hold.
 *     make_seeds FOLDER */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/source.h"
#include "seeds.h"

void save_seed(const char *target, const void *bytes, size_t size) {
    static int count;
    char path[64];
    mkdir(target, S_IRWXU);
    snprintf(path, sizeof path, "%s/%d", target, count++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void save_text(const char *target, const char *text) {
    save_seed(target, text, strlen(text));
}

void save_bytes(const char *target, Bytes *file) {
    save_seed(target, file->items, file->count);
    free(file->items);
    *file = (Bytes){0};
}

static void list_words(FILE *dictionary, const ParamTable *table) {
    for (const Param *param = table->params; param < table->params + table->count; param++) {
        fprintf(dictionary, "\"%s\"\n\"\\\"%s\\\":\"\n", param->key, param->key);
        for (const char *const *choice = param->choices; choice && *choice; choice++) {
            fprintf(dictionary, "\"%s\"\n", *choice);
        }
        if (param->table) {
            list_words(dictionary, param->table);
        }
    }
}

static void save_dictionary(void) {
    static const char *const syntax[] = {"null", "true", "false", "extends", "data:", ";base64,",
                                         ".r16", "0x",   "[[",    "]]",      "\\\\u"};
    FILE *dictionary = fopen("dictionary", "w");
    REQUIRE(dictionary);
    for (size_t i = 0; i < COUNT_OF(syntax); i++) {
        fprintf(dictionary, "\"%s\"\n", syntax[i]);
    }
    list_words(dictionary, &scene_table);
    REQUIRE(fclose(dictionary) == 0);
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2 && chdir(argv[1]) == 0);
    save_settings();
    save_images();
    save_surveys();
    save_models();
    save_dictionary();
    return 0;
}
