#include "platform/gl/window.h"

#include <GLES3/gl3.h>
#include <SDL.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "platform/gl/gl_libraries.h"

#define MINIMIZED_WAIT_MS 250
#define DEAD_ZONE 0.15 /* of a stick's travel */

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    SettingKeys setting_keys;
    Uint8 button;                         /* the one whose press is under way, or 0 */
    bool held[SDL_NUM_SCANCODES];         /* by place on the keyboard, so WASD suits any layout */
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX]; /* of whichever gamepad last moved each */
    bool pad_boost;
};

static bool start_video(weald_error *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* With no display, SDL starts a driver whose windows nobody can see. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return FAIL(error, "there is no display to open a window on. Run this on a desktop, or "
                           "make a picture with: weald render meadow -o meadow.png");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it, the keys still work */
    return true;
}

static bool open_window(Window *window, const char *title, int width, int height,
                        weald_error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* the renderer has its own */

    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return FAIL(error,
                    "cannot open a window with OpenGL ES 3.0 (%s). Install your GPU's driver, or "
                    "Mesa's software one (on Debian and Ubuntu: sudo apt install libgl1-mesa-dri)",
                    SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* or an input method would take the keys */
    return true;
}

Window *window_create(const char *title, int width, int height, weald_error *error) {
    Window *window = allocate(1, sizeof *window, error);
    if (window && start_video(error) && gl_libraries_open(error) &&
        open_window(window, title, width, height, error)) {
        return window;
    }
    window_destroy(window);
    return NULL;
}

static weald_event event_from(weald_event_kind kind, const SDL_Event *input, double x, double y) {
    return (weald_event){.kind = kind, .x = x, .y = y, .seconds = input->common.timestamp / 1000.0};
}

static void send_pointer(const Window *window, weald_view *view, weald_event event) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    event.width = width;
    event.height = height;
    event.secondary = window->button != 0 && window->button != SDL_BUTTON_LEFT;
    weald_view_event(view, &event);
}

/* A press belongs to the button that began it; others are ignored until it ends. */
static void handle_button(Window *window, weald_view *view, const SDL_Event *input) {
    const SDL_MouseButtonEvent *mouse = &input->button;
    if (mouse->state == SDL_PRESSED && window->button == 0) {
        window->button = mouse->button;
        send_pointer(window, view, event_from(WEALD_EVENT_PRESS, input, mouse->x, mouse->y));
    } else if (mouse->state == SDL_RELEASED && window->button == mouse->button) {
        send_pointer(window, view, event_from(WEALD_EVENT_RELEASE, input, mouse->x, mouse->y));
        window->button = 0;
    }
}

static void handle_motion(const Window *window, weald_view *view, const SDL_Event *input) {
    const SDL_MouseMotionEvent *mouse = &input->motion;
    send_pointer(window, view, event_from(WEALD_EVENT_MOVE, input, mouse->x, mouse->y));
}

static void handle_wheel(weald_view *view, const SDL_Event *input) {
    const weald_event event = event_from(WEALD_EVENT_ZOOM, input, 0.0, -input->wheel.preciseY);
    weald_view_event(view, &event);
}

/* -1 to 1. A stick seldom comes to rest exactly at its middle. */
static double pad_axis(const Window *window, SDL_GameControllerAxis axis) {
    const double value = window->axes[axis] / (double)SDL_JOYSTICK_AXIS_MAX;
    return copysign(MAX(fabs(value) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), value);
}

static void send_axes(weald_view *view, weald_event_kind kind, const SDL_Event *input, double x,
                      double y) {
    const weald_event event = event_from(kind, input, x, y);
    weald_view_event(view, &event);
}

/* The keys and the gamepad add up. A stick's y runs downward. */
static void send_held(const Window *window, weald_view *view, const SDL_Event *input) {
    const bool *held = window->held;
    const bool right = held[SDL_SCANCODE_D] || held[SDL_SCANCODE_RIGHT];
    const bool left = held[SDL_SCANCODE_A] || held[SDL_SCANCODE_LEFT];
    const bool forward = held[SDL_SCANCODE_W] || held[SDL_SCANCODE_UP];
    const bool back = held[SDL_SCANCODE_S] || held[SDL_SCANCODE_DOWN];
    const bool up = held[SDL_SCANCODE_E] || held[SDL_SCANCODE_SPACE];
    const bool down = held[SDL_SCANCODE_Q] || held[SDL_SCANCODE_C];
    const bool boost = held[SDL_SCANCODE_LSHIFT] || held[SDL_SCANCODE_RSHIFT] || window->pad_boost;
    send_axes(view, WEALD_EVENT_STEER, input,
              right - left + pad_axis(window, SDL_CONTROLLER_AXIS_LEFTX),
              forward - back - pad_axis(window, SDL_CONTROLLER_AXIS_LEFTY));
    send_axes(view, WEALD_EVENT_LIFT, input, boost,
              up - down + pad_axis(window, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                  pad_axis(window, SDL_CONTROLLER_AXIS_TRIGGERLEFT));
    send_axes(view, WEALD_EVENT_LOOK, input, pad_axis(window, SDL_CONTROLLER_AXIS_RIGHTX),
              -pad_axis(window, SDL_CONTROLLER_AXIS_RIGHTY));
}

static void handle_key(Window *window, weald_view *view, const SDL_Event *input) {
    const SDL_KeyboardEvent *key = &input->key;
    window->held[key->keysym.scancode] = key->state == SDL_PRESSED;
    if (key->keysym.scancode == SDL_SCANCODE_F && key->state == SDL_PRESSED && !key->repeat) {
        send_axes(view, WEALD_EVENT_SWAP, input, 0, 0);
    }
    send_held(window, view, input);
}

/* SDL centres a gamepad's sticks and lets go of its buttons when it is unplugged. */
static void handle_pad(Window *window, weald_view *view, const SDL_Event *input) {
    if (input->type == SDL_CONTROLLERAXISMOTION) {
        window->axes[input->caxis.axis] = input->caxis.value;
    } else if (input->cbutton.button == SDL_CONTROLLER_BUTTON_A) {
        window->pad_boost = input->cbutton.state == SDL_PRESSED;
    } else if (input->cbutton.button == SDL_CONTROLLER_BUTTON_Y &&
               input->cbutton.state == SDL_PRESSED) {
        send_axes(view, WEALD_EVENT_SWAP, input, 0, 0);
    }
    send_held(window, view, input);
}

/* SDL itself lets go of the keys when the focus leaves. */
static void handle_window(Window *window, weald_view *view, const SDL_Event *input) {
    if (input->window.event == SDL_WINDOWEVENT_FOCUS_LOST && window->button != 0) {
        send_pointer(window, view, event_from(WEALD_EVENT_CANCEL, input, 0.0, 0.0));
        window->button = 0;
    }
}

static void handle_input(Window *window, weald_view *view, const SDL_Event *input) {
    switch (input->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, view, input);
        break;
    case SDL_MOUSEMOTION:
        handle_motion(window, view, input);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(view, input);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(window, view, input);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(input->cdevice.which); /* SDL_Quit closes it */
        break;
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_pad(window, view, input);
        break;
    case SDL_WINDOWEVENT:
        handle_window(window, view, input);
        break;
    default:
        break;
    }
}

static void count_setting_key(SettingKeys *keys, const SDL_Event *input) {
    if (input->type == SDL_KEYDOWN) {
        const SDL_Scancode key = input->key.keysym.scancode;
        keys->wind_speed += (key == SDL_SCANCODE_EQUALS) - (key == SDL_SCANCODE_MINUS);
        keys->wind_direction +=
            (key == SDL_SCANCODE_RIGHTBRACKET) - (key == SDL_SCANCODE_LEFTBRACKET);
        keys->hour += (key == SDL_SCANCODE_PERIOD) - (key == SDL_SCANCODE_COMMA);
        keys->season += (key == SDL_SCANCODE_APOSTROPHE) - (key == SDL_SCANCODE_SEMICOLON);
        keys->weather += key == SDL_SCANCODE_R && !input->key.repeat;
    }
}

SettingKeys window_take_setting_keys(Window *window) {
    const SettingKeys keys = window->setting_keys;
    window->setting_keys = (SettingKeys){0};
    return keys;
}

static bool asks_to_close(const SDL_Event *input) {
    return input->type == SDL_QUIT ||
           (input->type == SDL_KEYDOWN && input->key.keysym.sym == SDLK_ESCAPE);
}

bool window_poll(Window *window, weald_view *view) {
    /* No display paces a minimized window, so it would draw as fast as it could. */
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) {
        SDL_WaitEventTimeout(NULL, MINIMIZED_WAIT_MS);
    }
    SDL_Event input;
    while (SDL_PollEvent(&input)) {
        if (asks_to_close(&input)) {
            return false;
        }
        count_setting_key(&window->setting_keys, &input);
        handle_input(window, view, &input);
    }
    return true;
}

weald_target window_target(const Window *window) {
    weald_target target = {0};
    SDL_GL_GetDrawableSize(window->handle, &target.width, &target.height);
    return target;
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->handle, title);
}

const char *window_renderer(const Window *window) {
    (void)window;
    return (const char *)glGetString(GL_RENDERER);
}

void window_destroy(Window *window) {
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window);
}
