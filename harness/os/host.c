#include "os/host.h"

#include "base/text.h"
#include "os/files.h"
#include "os/resources.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

const char *host_path(struct pool *pool, const char *path) {
    const char *root = getenv("CLGATE_SYSROOT");
    return root && *root ? pool_printf(pool, "%s%s", root, path) : path;
}

const char *host_field(struct pool *pool, const char *path, const char *name) {
    const char *content = file_read(pool, path, 4 << 20, NULL);
    const char *line = content ? strstr(content, name) : NULL;
    const char *colon = line ? strchr(line, ':') : NULL;
    return colon ? text_trim(pool, pool_strndup(pool, colon + 1, strcspn(colon + 1, "\n"))) : NULL;
}

static const char *distribution(struct pool *pool) {
    static const char key[] = "PRETTY_NAME=";
    const char *release = file_read(pool, "/etc/os-release", 1 << 16, NULL);
    const char *name = release ? strstr(release, key) : NULL;
    if (!name)
        return NULL;
    name += strlen(key) + strspn(name + strlen(key), "\"'");
    return pool_strndup(pool, name, strcspn(name, "\"'\n"));
}

static const char *kernel_value(struct pool *pool, const char *name, const char *of_uname) {
    const char *value =
        file_read_value(pool, host_path(pool, pool_printf(pool, "/proc/sys/kernel/%s", name)));
    return value ? value : of_uname;
}

size_t host_cores(void) {
    size_t cores = resources_cores();
    return cores ? cores : 1;
}

struct host host_describe(struct pool *pool) {
    struct utsname system = {0};

    uname(&system);
    return (struct host){
        .cpu = host_field(pool, "/proc/cpuinfo", "model name"),
        .os = distribution(pool),
        .os_kernel = kernel_value(pool, "osrelease", pool_strdup(pool, system.release)),
        .os_kernel_build = kernel_value(pool, "version", pool_strdup(pool, system.version)),
        .microcode = host_field(pool, host_path(pool, "/proc/cpuinfo"), "microcode"),
        .cores = host_cores()};
}

const char *host_name(struct pool *pool) {
    char name[256] = "";
    gethostname(name, sizeof name - 1);
    return pool_strdup(pool, name);
}

static double rusage_seconds(int who) {
    struct rusage usage = {0};
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

struct cpu_seconds host_cpu_seconds(struct pool *pool) {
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

text_table host_read_settings(struct pool *pool) {
    text_table settings = {0};
    struct host host = host_describe(pool);
    text_table_set(pool, &settings, "cpu",
                   pool_printf(pool, "%zu x %s", host.cores, text_or(host.cpu, "unknown")));
    text_table_set(pool, &settings, "governor", cpufreq_value(pool, "scaling_governor"));
    text_table_set(pool, &settings, "cpu_max_khz", cpufreq_value(pool, "scaling_max_freq"));
    text_table_set(pool, &settings, "energy_preference",
                   cpufreq_value(pool, "energy_performance_preference"));
    text_table_set(pool, &settings, "cpu_boost",
                   file_read_value(pool, host_path(pool, "/sys/devices/system/cpu/cpufreq/boost")));
    return settings;
}

long host_memory_kills(struct pool *pool) {
    static const char name[] = "oom_kill ";
    const char *counters = file_read(pool, host_path(pool, "/proc/vmstat"), 1 << 20, NULL);
    const char *line = counters ? strstr(counters, name) : NULL;
    return line ? strtol(line + strlen(name), NULL, 10) : 0;
}

double host_available_memory(struct pool *pool) {
    const char *kilobytes = host_field(pool, host_path(pool, "/proc/meminfo"), "MemAvailable");
    return kilobytes ? strtod(kilobytes, NULL) * 1024 : INFINITY;
}

const char *host_boot_id(struct pool *pool) {
    return file_read_value(pool, host_path(pool, "/proc/sys/kernel/random/boot_id"));
}
