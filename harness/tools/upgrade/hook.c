#include "tools/upgrade/hook.h"

#include "base/text.h"
#include "os/child.h"
#include "os/host.h"
#include "os/interrupt.h"
#include "os/self.h"

#include <math.h>

bool hook_is_running(const struct upgrade *upgrade) {
    return upgrade->hook_pid && text_equal(upgrade->boot, host_boot_id(upgrade->pool)) &&
           process_is_running((pid_t)upgrade->hook_pid);
}

static const char *const *hook_environment(const struct upgrade *upgrade) {
    struct pool *pool = upgrade->pool;
    string_list environment = {0}, inherited = self_environment(pool);
    LIST_PUSH(pool, environment, pool_printf(pool, "CLGATE_UPGRADE=%s", upgrade->folder));
    LIST_EACH (entry, inherited)
        if (!text_starts_with(*entry, "CLGATE_UPGRADE=") &&
            !text_starts_with(*entry, "CLGATE_UPLOAD_"))
            LIST_PUSH(pool, environment, *entry);
    return text_list_terminated(pool, &environment);
}

const char *hook_run(struct upgrade *upgrade, const string_list *command) {
    struct pool *pool = upgrade->pool;
    upgrade->tries++;
    upgrade->boot = host_boot_id(pool);
    if (!upgrade_save(upgrade))
        return "was not started";
    fflush(stdout);
    struct child hook;
    if (!child_start(&hook, &(struct child_params){.arguments = text_list_terminated(pool, command),
                                                   .environment = hook_environment(upgrade)}))
        return pool_printf(pool, "did not start: %s", strerror(hook.error));
    upgrade->hook_pid = (size_t)hook.pid;
    upgrade_save(upgrade);
    child_wait(&hook, INFINITY);
    if (hook.error)
        return pool_printf(pool, "could not be waited for: %s", strerror(hook.error));
    upgrade->hook_pid = 0;
    if (hook.end.signal)
        return pool_printf(pool, "died of %s", signal_name(pool, hook.end.signal));
    return hook.end.code ? pool_printf(pool, "exited with %d", hook.end.code) : NULL;
}
