/* Goes through a capture, and makes all of its calls but the launches. */
#pragma once

#include "checks/kinds/capture/dispatch.h"

struct walk_visitor {
    /* Gets a dispatch that has yet to be prepared. */
    void (*launch)(void *context, struct dispatch *dispatch);
    /* Gets every other record; may be NULL. */
    void (*other)(void *context, const struct ocl_record *record);
    void *context;
};

/* False if the replay has stopped. Its programs stay built for another walk. */
bool replay_walk(struct replay *replay, const char *path, const struct walk_visitor *visitor);
