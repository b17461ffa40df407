/* What a worker asks of the small application that it starts, and what that tells it. */
#pragma once

#include "base/codec.h"
#include "os/habits.h"
#include "os/process_state.h"

/* The application is the worker's own program, given this and its script as JSON. It tells its
 * events on that descriptor, one JSON object a line. */
#define APPLICATION_FLAG "--application"
enum { APPLICATION_EVENTS_FD = 3, APPLICATION_EXIT_CODE = 42 };

enum application_step {
    STEP_STARTING,
    STEP_LOADER,
    STEP_PLATFORMS,
    STEP_CONTEXT,
    STEP_BUILD,
    STEP_LAUNCH,
    STEP_RELEASE,
    STEP_UNLOAD,
    STEP_EXIT,
    /* The last of its exit handlers has run. */
    STEP_ENDED,
};

enum application_ending {
    ENDING_RELEASED,
    ENDING_UNRELEASED,
    /* With launches still queued. */
    ENDING_BUSY,
    /* From an exit handler that was set before the driver's, as by a C++ static object. */
    ENDING_RELEASED_AT_EXIT,
    /* It releases, closes the loader, opens that again, and closes it. */
    ENDING_LOADER_CLOSED,
    /* It also closes the driver, as a loader may. */
    ENDING_DRIVER_CLOSED,
};

extern const char *const habit_names[], *const ending_names[], *const step_words[],
                                                                   *const aspect_names[];

struct application_script {
    enum habit habit;
    /* Its last step of work; then comes the ending. */
    enum application_step until;
    enum application_ending ending;
    /* It tells what each step changed in the process. */
    bool watches;
    /* The device's place in the loader's list. */
    size_t device;
    /* Has a kernel `k`, whose one work-item writes a uint that starts as 0. */
    const char *source, *options;
};

/* A step begins; or within it, one of the groups below is told. */
struct application_event {
    enum application_step step;

    const char *lapse;
    enum aspect aspect;
    size_t weight;

    struct maybe_count output;

    const char *failure, *build_log;
    string_list symptoms;
    size_t stage;
};

extern const struct layout application_script_layout, application_event_layout;
