#include "platform/output/output.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

#define PERMISSION_BITS 0777
#define MOST_LINKS 40      /* in a chain, as Linux has it */
#define NEW_FILE_MODE 0666 /* before the user's umask */

typedef struct Output {
    const char *name;           /* as the user gave it */
    char destination[PATH_MAX]; /* where that leads, if it is a link */
    char draft[PATH_MAX];       /* empty while there is none */
    char old[PATH_MAX];         /* where the old file has been set aside, or empty */
    mode_t mode;
    FILE *file;
} Output;

/* The drafts under way, or NULL. They are global because a signal handler takes no context. */
static _Atomic(const char *) current_drafts[OUTPUT_MAX_FILES];

static const char *message_for(int signal_number) {
    if (signal_number == SIGPIPE) {
        return ""; /* whoever was reading has had enough */
    }
    const bool crashed =
        signal_number == SIGABRT || signal_number == SIGBUS || signal_number == SIGSEGV;
    return crashed ? "\nweald: crashed; a graphics driver may do so when memory runs out\n"
                   : "\nweald: interrupted\n";
}

static void remove_drafts_and_stop(int signal_number) {
    for (size_t i = 0; i < OUTPUT_MAX_FILES; i++) {
        const char *draft = current_drafts[i];
        if (draft) {
            unlink(draft);
        }
    }
    const char *message = message_for(signal_number);
    (void)!write(STDERR_FILENO, message, strlen(message));
    raise(signal_number); /* SA_RESETHAND has put back the usual action */
}

void output_catch_signals(void) {
    const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGXCPU,
                           SIGPIPE, SIGABRT, SIGBUS,  SIGSEGV};
    const struct sigaction action = {.sa_handler = remove_drafts_and_stop,
                                     .sa_flags = SA_RESETHAND};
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

static int folder_length_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Where a name leads if nothing is there yet, which realpath() cannot tell. Sets errno. */
static bool follow_links(const char *name, char end[PATH_MAX]) {
    snprintf(end, PATH_MAX, "%s", name);
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(end, target, sizeof target);
        if (length <= 0) {
            return true;
        }
        const int kept = target[0] == '/' ? 0 : folder_length_of(end);
        if (kept + length >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        snprintf(end + kept, (size_t)(PATH_MAX - kept), "%.*s", (int)length, target);
    }
    errno = ELOOP;
    return false;
}

/* Sets the destination and its mode, which an old file hands down to the new one. */
static bool find_destination(Output *output, const Inputs *inputs, weald_error *error) {
    struct stat old;
    if (stat(output->name, &old) != 0) {
        const bool is_new = errno == ENOENT && follow_links(output->name, output->destination);
        output->mode = new_file_mode();
        return is_new || fail_to_write(output, error);
    }
    if (!S_ISREG(old.st_mode)) {
        return FAIL(error, "cannot write %s: it is a folder or a device", output->name);
    }
    if (inputs_include(inputs, &old)) {
        return FAIL(error, "%s is one of the inputs; choose another name for the output",
                    output->name);
    }
    if (access(output->name, W_OK) != 0) { /* a rename would not ask */
        return fail_to_write(output, error);
    }
    output->mode = old.st_mode & PERMISSION_BITS;
    return realpath(output->name, output->destination) || fail_to_write(output, error);
}

static bool write_to_draft(void *user, const void *bytes, size_t size, weald_error *error) {
    const Output *output = user;
    return size == 0 || fwrite(bytes, 1, size, output->file) == size ||
           fail_to_write(output, error);
}

int output_descriptor(const weald_sink *sink) {
    return fileno(((const Output *)sink->user)->file);
}

/* Makes an empty file in the destination's folder, and returns its descriptor. After a failure
 * that is -1, and `path` is empty. */
static int create_beside(const Output *output, char path[PATH_MAX]) {
    const int folder_length = folder_length_of(output->destination);
    snprintf(path, PATH_MAX, "%.*s.weald-XXXXXX", folder_length, output->destination);
    const int descriptor = mkstemp(path);
    if (descriptor < 0) {
        path[0] = '\0';
    }
    return descriptor;
}

static bool open_draft(Output *output, size_t index, weald_error *error) {
    current_drafts[index] = output->draft; /* first, since a signal may come at any moment */
    const int descriptor = create_beside(output, output->draft);
    if (descriptor < 0) {
        return fail_to_write(output, error);
    }
    output->file = fdopen(descriptor, "wb");
    if (!output->file) {
        fail_to_write(output, error);
        close(descriptor);
        return false;
    }
    fchmod(descriptor, output->mode); /* some file systems have no modes, which is no failure */
    return true;
}

static bool close_draft(Output *output, weald_error *error) {
    if (fflush(output->file) != 0 || fsync(fileno(output->file)) != 0) {
        return fail_to_write(output, error);
    }
    const bool closed = fclose(output->file) == 0;
    output->file = NULL;
    return closed || fail_to_write(output, error);
}

static bool set_old_aside(Output *output, weald_error *error) {
    if (access(output->destination, F_OK) != 0) {
        return true;
    }
    const int descriptor = create_beside(output, output->old);
    if (descriptor < 0) {
        return fail_to_write(output, error);
    }
    close(descriptor);
    if (rename(output->destination, output->old) == 0) {
        return true;
    }
    fail_to_write(output, error);
    unlink(output->old);
    output->old[0] = '\0';
    return false;
}

static bool put_in_place(Output *output, weald_error *error) {
    if (rename(output->draft, output->destination) != 0) {
        return fail_to_write(output, error);
    }
    output->draft[0] = '\0';
    return true;
}

static void put_old_back(const Output *output) {
    if (*output->old) {
        rename(output->old, output->destination);
    } else if (!*output->draft) {
        unlink(output->destination);
    }
}

/* The first file goes last and in one step, so only the others may have to be undone. */
static bool put_all_in_place(Output *outputs, size_t count, weald_error *error) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool done = true;
    for (size_t i = 1; done && i < count; i++) {
        done = set_old_aside(&outputs[i], error) && put_in_place(&outputs[i], error);
    }
    done = done && put_in_place(&outputs[0], error);
    for (size_t i = 1; i < count; i++) {
        if (!done) {
            put_old_back(&outputs[i]);
        } else if (*outputs[i].old) {
            unlink(outputs[i].old);
        }
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return done;
}

static bool check_distinct(const Output *outputs, size_t index, weald_error *error) {
    for (size_t i = 0; i < index; i++) {
        if (strcmp(outputs[i].destination, outputs[index].destination) == 0) {
            return FAIL(error, "%s and %s are one file", outputs[i].name, outputs[index].name);
        }
    }
    return true;
}

static void discard_draft(const Output *output, size_t index) {
    if (output->file) {
        fclose(output->file);
    }
    if (*output->draft) {
        unlink(output->draft);
    }
    current_drafts[index] = NULL;
}

bool output_write_together(const char *const *paths, size_t count, const Inputs *inputs,
                           OutputFunction *function, void *context, weald_error *error) {
    assert(count >= 1 && count <= OUTPUT_MAX_FILES);
    Output *outputs = allocate(count, sizeof *outputs, error);
    if (!outputs) {
        return false;
    }
    weald_sink sinks[OUTPUT_MAX_FILES] = {0};
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        outputs[i].name = paths[i];
        sinks[i] = (weald_sink){.write = write_to_draft, .user = &outputs[i]};
        done = find_destination(&outputs[i], inputs, error) && check_distinct(outputs, i, error) &&
               open_draft(&outputs[i], i, error);
    }
    done = done && function(context, sinks, error);
    for (size_t i = 0; done && i < count; i++) {
        /* The destination is checked again, since the job may have read more inputs. */
        done = close_draft(&outputs[i], error) && find_destination(&outputs[i], inputs, error);
    }
    done = done && put_all_in_place(outputs, count, error);
    for (size_t i = 0; i < count; i++) {
        discard_draft(&outputs[i], i);
    }
    free(outputs);
    return done;
}

bool output_write(const char *path, const Inputs *inputs, OutputFunction *function, void *context,
                  weald_error *error) {
    return output_write_together(&path, 1, inputs, function, context, error);
}
