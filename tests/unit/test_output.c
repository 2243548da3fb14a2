#include "testing.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/output/output.h"

/* Moves the first file's folder away, so that only the last step of all can fail. */
static bool write_and_move_folder(void *context, const weald_sink *sinks, weald_error *error) {
    (void)context;
    return sinks[1].write(sinks[1].user, "new", 3, error) && rename("first", "moved") == 0;
}

static void remove_folder_of_one_draft(const char *folder) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s/.weald-*", folder);
    glob_t drafts;
    assert_int_equal(glob(pattern, 0, NULL, &drafts), 0);
    assert_int_equal(unlink(drafts.gl_pathv[0]), 0);
    assert_int_equal(rmdir(folder), 0);
    globfree(&drafts);
}

TEST(a_failure_at_the_last_step_undoes_the_files_already_in_place) {
    char folder[] = "/tmp/weald-test-XXXXXX";
    assert_true(mkdtemp(folder) && chdir(folder) == 0 && mkdir("first", S_IRWXU) == 0);
    FILE *empty = fopen("old", "w");
    assert_true(empty && fclose(empty) == 0);

    const char *const paths[] = {"first/main", "old", "fresh"};
    weald_error error;
    assert_false(output_write_together(paths, COUNT_OF(paths), &(Inputs){0}, write_and_move_folder,
                                       NULL, &error));
    assert_non_null(strstr(error.message, "cannot write first/main"));
    struct stat old;
    assert_true(stat("old", &old) == 0 && old.st_size == 0);

    remove_folder_of_one_draft("moved");
    assert_int_equal(unlink("old"), 0);
    assert_int_equal(rmdir(folder), 0); /* so nothing else was left */
}

static bool write_word(void *context, const weald_sink *sink, weald_error *error) {
    return sink->write(sink->user, context, strlen(context), error);
}

TEST(output_to_a_dangling_link_makes_the_file_that_it_leads_to) {
    char folder[] = "/tmp/weald-test-XXXXXX";
    assert_true(mkdtemp(folder) && chdir(folder) == 0 && mkdir("in", S_IRWXU) == 0);
    assert_true(symlink("in/second", "first") == 0 && symlink("end", "in/second") == 0);
    weald_error error;
    assert_true(output_write("first", &(Inputs){0}, write_word, "new", &error));
    struct stat status;
    assert_true(lstat("first", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(lstat("in/end", &status) == 0 && status.st_size == 3);
    assert_true(unlink("first") == 0 && unlink("in/second") == 0 && unlink("in/end") == 0);
    assert_true(rmdir("in") == 0 && rmdir(folder) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_at_the_last_step_undoes_the_files_already_in_place),
        cmocka_unit_test(output_to_a_dangling_link_makes_the_file_that_it_leads_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
