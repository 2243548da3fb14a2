/* A window with a GLES 3.0 context, and its mouse and keys. Only built where there is SDL 2. */
#pragma once

#include "base/error.h"

typedef struct Window Window;

/* The size is in the desktop's units. The context is made current. */
Window *window_create(const char *title, int width, int height, weald_error *error);

/* Hands the waiting input to `view`. False once the user has closed the window. */
bool window_poll(Window *window, weald_view *view);

/* Presses of the keys that change settings, those for more less those for less. */
typedef struct SettingKeys {
    int wind_speed, wind_direction, hour, season, weather;
} SettingKeys;

/* Those since the last call. */
SettingKeys window_take_setting_keys(Window *window);

/* The window as it is now, in real pixels. */
weald_target window_target(const Window *window);

/* Shows the frame that has been drawn, in step with the display. */
void window_present(Window *window);

void window_set_title(Window *window, const char *title);

/* The driver's name for the device. It lasts as long as `window`. */
const char *window_renderer(const Window *window);

void window_destroy(Window *window);
