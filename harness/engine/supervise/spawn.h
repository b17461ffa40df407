/* Starts processes in a group of their own, and waits for them, but never for ever. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct spawn_params {
    /* NULL-terminated; the program is looked up in PATH. */
    const char *const *arguments;
    char *const *environment;
    /* Become descriptors 1, 2 and so on; 0 reads from /dev/null. */
    const int *descriptors;
    size_t descriptor_count;
};

/* -1, with errno set, on failure. */
pid_t spawn_start(const struct spawn_params *params);
/* False when it is still there after `seconds`. `status` may be NULL. */
bool spawn_wait(pid_t pid, double seconds, int *status);
