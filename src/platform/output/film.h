/* Encodes pictures as an H.264 film in an MP4 file, through the ffmpeg program. */
#pragma once

#include <sys/types.h>

#include "platform/output/picture.h"

typedef struct Film {
    pid_t encoder;
    int feed; /* the socket that it reads */
} Film;

typedef struct FilmFormat {
    int width, height; /* even */
    double fps;
} FilmFormat;

/* `file` is the descriptor of an empty file. After a failure there is nothing to finish. */
bool film_start(Film *film, FilmFormat format, int file, weald_error *error);

/* The picture is RGB, and of the film's size. */
bool film_add(const Film *film, const Picture *picture, weald_error *error);

/* Waits until the file is whole. */
bool film_finish(const Film *film, weald_error *error);

/* Stops the encoder, in place of finishing. */
void film_abandon(const Film *film);
