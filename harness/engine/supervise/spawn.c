#include "engine/supervise/spawn.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_DESCRIPTORS = 8 };

pid_t spawn_start(const struct spawn_params *params) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    /* Moved out of the way first, so that placing one does not close another. */
    int moved[MAX_DESCRIPTORS];
    for (size_t i = 0; i < params->descriptor_count; i++) {
        moved[i] = fcntl(params->descriptors[i], F_DUPFD_CLOEXEC, MAX_DESCRIPTORS + 1);
        posix_spawn_file_actions_adddup2(&actions, moved[i], (int)i + 1);
    }
    posix_spawnattr_t attributes;
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    pid_t pid;
    int error = posix_spawnp(&pid, params->arguments[0], &actions, &attributes,
                             (char *const *)params->arguments, params->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (size_t i = 0; i < params->descriptor_count; i++)
        close(moved[i]);
    errno = error;
    return error ? -1 : pid;
}

bool spawn_wait(pid_t pid, double seconds, int *status) {
    double start = clock_now();
    while (waitpid(pid, status, WNOHANG) == 0) {
        double waited = clock_now() - start;
        if (waited > seconds)
            return false;
        clock_sleep(waited < 0.1 ? 0.001 : 0.02);
    }
    return true;
}
