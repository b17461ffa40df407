#include "engine/supervise/watch.h"

#include "base/stats.h"
#include "base/text.h"
#include "os/card.h"
#include "os/host.h"

#include <math.h>

struct watch {
    struct pool *pool;
    const char *pci;
    text_table settings, latest;
    LIST(double) calibrations;
    /* What the CPUs did during each measuring process. */
    LIST(struct cpu_seconds) spent;
    struct cpu_seconds at_start;
    /* The host's pace before the latest process, and around it. */
    struct pace before, around;
};

struct watch *watch_new(struct pool *pool, const char *pci) {
    return pool_copy(pool, &(struct watch){.pool = pool, .pci = pci}, sizeof(struct watch));
}

void watch_observe(struct watch *watch, const text_table *settings) {
    struct pool *pool = watch->pool;
    LIST_EACH (setting, *settings) {
        const char *history = text_table_get(&watch->settings, setting->name);
        if (text_equal(text_table_get(&watch->latest, setting->name), setting->text) ||
            (history && strlen(history) > 200 && strstr(history, " -> ")))
            continue;
        const char *name = pool_strdup(pool, setting->name),
                   *value = pool_strdup(pool, setting->text);
        text_table_set(pool, &watch->latest, name, value);
        text_table_set(pool, &watch->settings, name,
                       history ? pool_printf(pool, "%s -> %s", history, value) : value);
    }
}

static void observe_host(struct watch *watch, struct pool *scratch) {
    text_table settings = host_read_settings(scratch);
    if (watch->pci)
        card_read_settings(scratch, watch->pci, &settings);
    watch_observe(watch, &settings);
}

void watch_before(struct watch *watch, double of_process) {
    struct pool *pool = pool_new();
    observe_host(watch, pool);
    watch->before = pace_measure();
    LIST_PUSH(watch->pool, watch->calibrations, watch->before.loop);
    watch->at_start = host_cpu_seconds(pool);
    watch->at_start.ours += of_process;
    pool_free(pool);
}

void watch_after(struct watch *watch, double of_process) {
    struct pool *pool = pool_new();
    struct cpu_seconds now = host_cpu_seconds(pool);
    const struct cpu_seconds *start = &watch->at_start;
    LIST_PUSH(watch->pool, watch->spent,
              (struct cpu_seconds){now.total - start->total, now.busy - start->busy,
                                   now.ours + of_process - start->ours});
    struct pace after = pace_measure();
    LIST_PUSH(watch->pool, watch->calibrations, after.loop);
    watch->around = (struct pace){sqrt(watch->before.loop * after.loop),
                                  sqrt(watch->before.handoff * after.handoff)};
    observe_host(watch, pool);
    pool_free(pool);
}

struct pace watch_pace(const struct watch *watch) {
    return watch->around;
}

/* NaN for under a second of the CPUs' time: the kernel counts in hundredths. */
static double load_during(const struct cpu_seconds *spent, size_t count) {
    double total = 0, others = 0;
    for (size_t i = 0; i < count; i++) {
        total += spent[i].total;
        others += spent[i].busy - spent[i].ours;
    }
    return total >= 1 ? round(fmax(0, others) / total * 100) / 100 : NAN;
}

void watch_summarize(const struct watch *watch, struct conditions *summary) {
    summary->settings = watch->settings;
    const double *times = watch->calibrations.items;
    size_t third = watch->spent.count / 3;
    summary->load = number_if_finite(load_during(watch->spent.items, watch->spent.count));
    summary->calibration_s = number_if_finite(stats_median(times, watch->calibrations.count));
    if (third < 2)
        return;
    double fastest = NAN, slowest = NAN, quietest = NAN, busiest = NAN;
    for (size_t part = 0; part < 3; part++) {
        /* Each process has a calibration before it and one after. */
        double time = stats_median(times + part * 2 * third, 2 * third);
        double load = load_during(watch->spent.items + part * third, third);
        fastest = fmin(fastest, time);
        slowest = fmax(slowest, time);
        quietest = fmin(quietest, load);
        busiest = fmax(busiest, load);
    }
    summary->calibration_drift = number_if_finite(slowest / fastest);
    summary->load_drift = number_if_finite(round((busiest - quietest) * 100) / 100);
}
