#include "checks/probes/guest/changes.h"

#include "base/text.h"
#include "checks/measures/host_cpu.h"
#include "os/clock.h"

/* Threads spin for a while after their work, and take a while to end. */
static const double SETTLING_SECONDS = 0.03, IDLE_SECONDS = 0.06, BUSY_CORES = 0.3;

struct change_list {
    struct pool *pool;
    enum application_step step;
    application_events events;
};

static void add_change(struct change_list *changes, enum aspect aspect, const char *lapse,
                       size_t was, size_t is) {
    if (is > was)
        LIST_PUSH(changes->pool, changes->events,
                  (struct application_event){changes->step, lapse, aspect, .weight = is - was});
}

static const struct process_setting *setting_like(const struct process_state *state,
                                                  const struct process_setting *wanted) {
    LIST_EACH (setting, state->settings)
        if (setting->aspect == wanted->aspect && text_equal(setting->name, wanted->name))
            return setting;
    return NULL;
}

static void add_setting_change(struct change_list *changes, const struct process_setting *setting,
                               const char *words) {
    add_change(changes, setting->aspect, pool_printf(changes->pool, "%s %s", setting->name, words),
               0, 1);
}

static void compare_settings(struct change_list *changes, const struct process_state *first,
                             const struct process_state *now) {
    LIST_EACH (setting, now->settings) {
        const struct process_setting *was = setting_like(first, setting);
        if (!was)
            add_setting_change(changes, setting, "is set");
        else if (setting == setting_like(now, setting) && !text_equal(was->value, setting->value))
            add_setting_change(changes, setting, text_or(setting->words, "is changed"));
    }
    LIST_EACH (setting, first->settings)
        if (!setting_like(now, setting))
            add_setting_change(changes, setting, "is removed");
}

/* While it has work, a driver may use what it likes. */
static void compare_holdings(struct change_list *changes, const struct process_state *first,
                             const struct process_state *now) {
    add_change(changes, ASPECT_SIGNAL_MASKS, "a thread takes signals that the application blocks",
               0, now->unmasked_threads > 0);
    if (changes->step == STEP_PLATFORMS) {
        add_change(changes, ASPECT_THREADS, "a thread runs before any context", first->threads,
                   now->threads);
        add_change(changes, ASPECT_DESCRIPTORS, "a descriptor is open before any context",
                   first->descriptors, now->descriptors);
    } else if (changes->step == STEP_LAUNCH) {
        add_change(changes, ASPECT_DESCRIPTORS, "a descriptor would pass to child programs",
                   first->inheritable, now->inheritable);
    } else if (changes->step == STEP_RELEASE) {
        add_change(changes, ASPECT_THREADS, "a thread is left", first->threads, now->threads);
        add_change(changes, ASPECT_THREADS, "a child process is left", first->children,
                   now->children);
        add_change(changes, ASPECT_DESCRIPTORS, "a descriptor is left", first->descriptors,
                   now->descriptors);
    }
}

application_events changes_since(struct pool *pool, const struct process_state *first,
                                 enum application_step step) {
    struct change_list changes = {.pool = pool, .step = step};
    if (step == STEP_LAUNCH || step == STEP_RELEASE) {
        clock_sleep(SETTLING_SECONDS);
        add_change(&changes, ASPECT_THREADS, "a thread spins with nothing to do", 0,
                   host_cpu_while_asleep(IDLE_SECONDS) > BUSY_CORES);
    }
    struct process_state now = process_state_read(pool);
    compare_settings(&changes, first, &now);
    compare_holdings(&changes, first, &now);
    return changes.events;
}
