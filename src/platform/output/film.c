#include "platform/output/film.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define ENCODER_FAILED                                                                             \
    "ffmpeg could not write the film. It needs its libx264 encoder, and room on the disk"

extern char **environ;

/* The file is ffmpeg's standard output, so it never sees a name of the user's. It opens that by
 * a path, since it must seek to put the index first, where a browser wants it. Returns an errno. */
static int spawn_encoder(pid_t *encoder, FilmFormat format, int input, int file) {
    char size[32];
    char rate[32];
    snprintf(size, sizeof size, "%dx%d", format.width, format.height);
    snprintf(rate, sizeof rate, "%.17g", format.fps);
    /* clang-format off */
    char *const arguments[] = {
        "ffmpeg", "-nostdin", "-loglevel", "error",
        "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-framerate", rate,
        "-i", "pipe:0",
        "-vf", "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-color_range", "tv",
        "-c:v", "libx264", "-crf", "18",
        "-movflags", "+faststart", "-f", "mp4", "-y", "/dev/fd/1", NULL};
    /* clang-format on */
    posix_spawn_file_actions_t streams;
    int failure = posix_spawn_file_actions_init(&streams);
    if (failure) {
        return failure;
    }
    failure = posix_spawn_file_actions_adddup2(&streams, file, STDOUT_FILENO);
    failure = failure ? failure : posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    failure =
        failure ? failure : posix_spawnp(encoder, arguments[0], &streams, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    return failure;
}

/* A socket, unlike a pipe, can be written with no signal if its reader has gone. */
bool film_start(Film *film, FilmFormat format, int file, weald_error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return FAIL(error, "cannot start ffmpeg: %s", strerror(errno));
    }
    film->feed = ends[0];
    const int failure = spawn_encoder(&film->encoder, format, ends[1], file);
    close(ends[1]);
    if (!failure) {
        return true;
    }
    close(film->feed);
    return failure == ENOENT
               ? FAIL(error,
                      "an MP4 is written by ffmpeg, which is not on the PATH. Install it (on "
                      "Debian and Ubuntu: sudo apt install ffmpeg), or write the frames "
                      "with -o NAME%%04d.png")
               : FAIL(error, "cannot start ffmpeg: %s", strerror(failure));
}

bool film_add(const Film *film, const Picture *picture, weald_error *error) {
    const size_t size = (size_t)picture->width * picture->height * picture->channels;
    for (size_t sent = 0; sent < size;) {
        const ssize_t count = send(film->feed, picture->pixels + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return FAIL(error, ENCODER_FAILED);
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool film_finish(const Film *film, weald_error *error) {
    close(film->feed);
    int status = 0;
    pid_t ended = 0;
    do {
        ended = waitpid(film->encoder, &status, 0);
    } while (ended < 0 && errno == EINTR);
    return (ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0) ||
           FAIL(error, ENCODER_FAILED);
}

void film_abandon(const Film *film) {
    weald_error ignored;
    kill(film->encoder, SIGKILL);
    film_finish(film, &ignored);
}
