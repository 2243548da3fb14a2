#include "platform/output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PERMISSION_BITS 0777
#define NEW_FILE_MODE 0666 /* before the user's umask */

typedef struct Output {
    const char *name;           /* as the user gave it */
    char destination[PATH_MAX]; /* where that leads, if it is a link */
    char draft[PATH_MAX];
    mode_t mode;
    FILE *file;
} Output;

/* The draft under way, or NULL. It is global because a signal handler takes no context. */
static _Atomic(const char *) current_draft;

static void remove_draft_and_stop(int signal_number) {
    static const char message[] = "\nweald: interrupted\n";
    const char *draft = current_draft;
    if (draft) {
        unlink(draft);
    }
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    raise(signal_number); /* SA_RESETHAND has put back the usual action */
}

void output_catch_signals(void) {
    const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    const struct sigaction action = {.sa_handler = remove_draft_and_stop, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) { /* as it is under nohup */
            sigaction(signals[i], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size then fails the write, like a full disk */
}

static bool fail_to_write(const Output *output, weald_error *error) {
    return FAIL(error, "cannot write %s: %s", output->name, strerror(errno));
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_MODE & ~mask;
}

/* Sets the destination and its mode, which an old file hands down to the new one. */
static bool find_destination(Output *output, const Inputs *inputs, weald_error *error) {
    struct stat old;
    if (stat(output->name, &old) != 0) {
        snprintf(output->destination, sizeof output->destination, "%s", output->name);
        output->mode = new_file_mode();
        return errno == ENOENT || fail_to_write(output, error);
    }
    if (!S_ISREG(old.st_mode)) {
        return FAIL(error, "cannot write %s: it is a folder or a device", output->name);
    }
    if (inputs_include(inputs, &old)) {
        return FAIL(error, "%s is one of the inputs; choose another name for the output",
                    output->name);
    }
    output->mode = old.st_mode & PERMISSION_BITS;
    return realpath(output->name, output->destination) || fail_to_write(output, error);
}

static bool write_to_draft(void *user, const void *bytes, size_t size, weald_error *error) {
    const Output *output = user;
    return size == 0 || fwrite(bytes, 1, size, output->file) == size ||
           fail_to_write(output, error);
}

/* Makes an empty draft in the destination's folder, and returns its descriptor or -1. */
static int create_draft(Output *output) {
    const char *slash = strrchr(output->destination, '/');
    const int folder_length = slash ? (int)(slash + 1 - output->destination) : 0;
    snprintf(output->draft, sizeof output->draft, "%.*s.weald-XXXXXX", folder_length,
             output->destination);
    return mkstemp(output->draft);
}

/* Closes `descriptor`, whatever happens. */
static bool fill_draft(Output *output, int descriptor, OutputFunction *function, void *context,
                       weald_error *error) {
    output->file = fdopen(descriptor, "wb");
    if (!output->file) {
        fail_to_write(output, error);
        close(descriptor);
        return false;
    }
    fchmod(descriptor, output->mode); /* some file systems have no modes, which is no failure */
    const weald_sink sink = {.write = write_to_draft, .user = output};
    bool done = function(context, &sink, error);
    if (done && (fflush(output->file) != 0 || fsync(descriptor) != 0)) {
        done = fail_to_write(output, error);
    }
    if (fclose(output->file) != 0 && done) {
        done = fail_to_write(output, error);
    }
    return done;
}

bool output_write(const char *path, const Inputs *inputs, OutputFunction *function, void *context,
                  weald_error *error) {
    Output output = {.name = path};
    if (!find_destination(&output, inputs, error)) {
        return false;
    }
    const int descriptor = create_draft(&output);
    if (descriptor < 0) {
        return fail_to_write(&output, error);
    }
    current_draft = output.draft;
    /* The destination is checked again, since the job may have read more inputs. */
    const bool done =
        fill_draft(&output, descriptor, function, context, error) &&
        find_destination(&output, inputs, error) &&
        (rename(output.draft, output.destination) == 0 || fail_to_write(&output, error));
    if (!done) {
        unlink(output.draft);
    }
    current_draft = NULL;
    return done;
}
