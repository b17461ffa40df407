#pragma once

#include "model/policy.h"

struct waive_params {
    /* The run's folder, and the name of a case or result in it, or a pattern. */
    const char *run, *name;
    /* Empty for all. */
    string_list devices;
    /* The last two may be NULL. */
    const char *reason, *expires, *ticket, *owner;
    /* The file to write to, which need not exist, and the waivers that it has. */
    const char *settings;
    waiver_list waivers;
};
