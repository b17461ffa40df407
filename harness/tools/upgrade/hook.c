#include "tools/upgrade/hook.h"

#include "base/text.h"
#include "engine/supervise/host.h"
#include "os/files.h"
#include "os/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

const char *hook_boot_id(struct pool *pool) {
    return file_read_value(pool, host_path(pool, "/proc/sys/kernel/random/boot_id"));
}

bool hook_is_running(const struct upgrade *upgrade) {
    if (!upgrade->hook_pid || !text_equal(upgrade->boot, hook_boot_id(upgrade->pool)))
        return false;
    /* A process that has ended, and that nobody has waited for, has no command line. */
    const char *command = file_read_value(
        upgrade->pool, pool_printf(upgrade->pool, "/proc/%zu/cmdline", upgrade->hook_pid));
    return command && *command;
}

/* Returns an errno. */
static int start(const struct upgrade *upgrade, const string_list *command, pid_t *pid) {
    struct pool *pool = upgrade->pool;
    string_list words = *command, environment = {0};
    words.capacity = words.count;
    LIST_PUSH(pool, words, NULL);
    LIST_PUSH(pool, environment, pool_printf(pool, "CLGATE_UPGRADE=%s", upgrade->folder));
    for (char **entry = environ; *entry; entry++)
        if (!text_starts_with(*entry, "CLGATE_UPGRADE=") &&
            !text_starts_with(*entry, "CLGATE_UPLOAD_"))
            LIST_PUSH(pool, environment, *entry);
    LIST_PUSH(pool, environment, NULL);
    /* clgate ignores these two, and that would be inherited. */
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    fflush(stdout);
    int error = posix_spawnp(pid, words.items[0], NULL, &attributes, (char *const *)words.items,
                             (char *const *)environment.items);
    posix_spawnattr_destroy(&attributes);
    return error;
}

const char *hook_run(struct upgrade *upgrade, struct diag *diag, const string_list *command) {
    struct pool *pool = upgrade->pool;
    upgrade->tries++;
    upgrade->boot = hook_boot_id(pool);
    if (!upgrade_save(upgrade, diag))
        return "was not started";
    pid_t pid = 0;
    int error = start(upgrade, command, &pid), status = 0;
    if (error)
        return pool_printf(pool, "did not start: %s", strerror(error));
    upgrade->hook_pid = (size_t)pid;
    upgrade_save(upgrade, diag);
    while (waitpid(pid, &status, 0) < 0)
        if (errno != EINTR)
            return pool_printf(pool, "could not be waited for: %s", strerror(errno));
    upgrade->hook_pid = 0;
    if (WIFSIGNALED(status))
        return pool_printf(pool, "died of %s", signal_name(pool, WTERMSIG(status)));
    return WEXITSTATUS(status) ? pool_printf(pool, "exited with %d", WEXITSTATUS(status)) : NULL;
}
