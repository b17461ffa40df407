#include "engine/supervise/conditions.h"

#include "base/stats.h"
#include "base/text.h"
#include "engine/supervise/card.h"
#include "engine/supervise/host.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

struct cpu_seconds {
    double total, busy, ours;
};

struct conditions {
    struct pool *pool;
    const json_t *device;
    json_t *settings, *latest;
    LIST(double) calibrations;
    /* What the CPUs did during each measuring process. */
    LIST(struct cpu_seconds) spent;
    struct cpu_seconds at_start;
    /* The host's pace before the latest process, and around it. */
    struct pace before, around;
};

struct conditions *conditions_new(struct pool *pool, const json_t *device) {
    struct conditions *conditions = POOL_NEW(pool, struct conditions);
    *conditions = (struct conditions){.pool = pool,
                                      .device = device,
                                      .settings = json_owned(pool, json_object()),
                                      .latest = json_owned(pool, json_object())};
    return conditions;
}

static double rusage_seconds(int who) {
    struct rusage usage = {0};
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static struct cpu_seconds read_cpu_seconds(struct pool *pool) {
    enum { IDLE = 4, IOWAIT = 5, STEAL = 8 };
    struct cpu_seconds seconds = {.ours = rusage_seconds(RUSAGE_SELF) +
                                          rusage_seconds(RUSAGE_CHILDREN)};
    const char *stat = file_read(pool, host_path(pool, "/proc/stat"), 4 << 20, NULL);
    string_list fields =
        text_split(pool, stat ? pool_strndup(pool, stat, strcspn(stat, "\n")) : "", " ");
    for (size_t i = 1; i < fields.count && i <= STEAL; i++) {
        double spent = strtod(fields.items[i], NULL) / (double)sysconf(_SC_CLK_TCK);
        seconds.total += spent;
        seconds.busy += i == IDLE || i == IOWAIT ? 0 : spent;
    }
    return seconds;
}

/* The distinct values of one cpufreq file over all CPUs. */
static const char *cpufreq_value(struct pool *pool, const char *name) {
    string_list values = {0};
    string_list entries = folder_list(pool, host_path(pool, "/sys/devices/system/cpu"));
    LIST_EACH (entry, entries) {
        const char *value =
            text_matches("cpu[0-9]*", path_name(*entry))
                ? file_read_value(pool, pool_printf(pool, "%s/cpufreq/%s", *entry, name))
                : NULL;
        if (value && !text_list_has(&values, value))
            LIST_PUSH(pool, values, value);
    }
    text_sort(&values);
    return values.count ? text_join(pool, &values, "+") : NULL;
}

static json_t *read_settings(struct pool *pool, const json_t *device) {
    json_t *settings = json_owned(pool, json_object());
    const json_t *host = host_describe(pool);
    json_set_text(settings, "cpu",
                  pool_printf(pool, "%zu x %s", json_count(host, "cores"),
                              json_text_or(host, "cpu", "unknown")));
    json_set_text(settings, "governor", cpufreq_value(pool, "scaling_governor"));
    json_set_text(settings, "cpu_max_khz", cpufreq_value(pool, "scaling_max_freq"));
    json_set_text(settings, "energy_preference",
                  cpufreq_value(pool, "energy_performance_preference"));
    json_set_text(settings, "cpu_boost",
                  file_read_value(pool, host_path(pool, "/sys/devices/system/cpu/cpufreq/boost")));
    const char *pci = json_text(device, "pci");
    if (pci)
        card_read_settings(pool, pci, settings);
    return settings;
}

void conditions_observe(struct conditions *conditions, json_t *settings) {
    const char *name;
    json_t *value;
    json_object_foreach (settings, name, value) {
        const char *history = json_text(conditions->settings, name);
        if (json_equal(json_object_get(conditions->latest, name), value) ||
            (history && strlen(history) > 200 && strstr(history, " -> ")))
            continue;
        json_object_set(conditions->latest, name, value);
        json_set_text(conditions->settings, name,
                      pool_printf(conditions->pool, "%s%s%s", history ? history : "",
                                  history ? " -> " : "", json_string_value(value)));
    }
}

void conditions_before(struct conditions *conditions) {
    struct pool *pool = pool_new();
    conditions_observe(conditions, read_settings(pool, conditions->device));
    conditions->before = pace_measure();
    LIST_PUSH(conditions->pool, conditions->calibrations, conditions->before.loop);
    conditions->at_start = read_cpu_seconds(pool);
    pool_free(pool);
}

void conditions_after(struct conditions *conditions) {
    struct pool *pool = pool_new();
    struct cpu_seconds now = read_cpu_seconds(pool);
    const struct cpu_seconds *start = &conditions->at_start;
    LIST_PUSH(conditions->pool, conditions->spent,
              (struct cpu_seconds){now.total - start->total, now.busy - start->busy,
                                   now.ours - start->ours});
    struct pace after = pace_measure();
    LIST_PUSH(conditions->pool, conditions->calibrations, after.loop);
    conditions->around = (struct pace){sqrt(conditions->before.loop * after.loop),
                                       sqrt(conditions->before.handoff * after.handoff)};
    conditions_observe(conditions, read_settings(pool, conditions->device));
    pool_free(pool);
}

struct pace conditions_pace(const struct conditions *conditions) {
    return conditions->around;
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

json_t *conditions_summary(const struct conditions *conditions) {
    json_t *summary =
        json_owned(conditions->pool, json_pack("{sO}", "settings", conditions->settings));
    const double *times = conditions->calibrations.items;
    size_t third = conditions->spent.count / 3;
    json_set_number(summary, "load", load_during(conditions->spent.items, conditions->spent.count));
    json_set_number(summary, "calibration_s", stats_median(times, conditions->calibrations.count));
    if (third < 2)
        return summary;
    double fastest = NAN, slowest = NAN, quietest = NAN, busiest = NAN;
    for (size_t part = 0; part < 3; part++) {
        /* Each process has a calibration before it and one after. */
        double time = stats_median(times + part * 2 * third, 2 * third);
        double load = load_during(conditions->spent.items + part * third, third);
        fastest = fmin(fastest, time);
        slowest = fmax(slowest, time);
        quietest = fmin(quietest, load);
        busiest = fmax(busiest, load);
    }
    json_set_number(summary, "calibration_drift", slowest / fastest);
    json_set_number(summary, "load_drift", round((busiest - quietest) * 100) / 100);
    return summary;
}
