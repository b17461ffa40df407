#include "engine/supervise/host.h"

#include "base/text.h"
#include "os/files.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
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

json_t *host_describe(struct pool *pool) {
    json_t *host = json_owned(pool, json_object());
    struct utsname system;
    cpu_set_t allowed;
    json_set_text(host, "cpu", host_field(pool, "/proc/cpuinfo", "model name"));
    json_set_count(host, "cores",
                   sched_getaffinity(0, sizeof allowed, &allowed) ? 1
                                                                  : (size_t)CPU_COUNT(&allowed));
    json_set_text(host, "os", distribution(pool));
    if (uname(&system) == 0)
        json_set_text(host, "os_kernel", kernel_value(pool, "osrelease", system.release));
    return host;
}

void host_describe_system(struct pool *pool, json_t *device) {
    struct utsname system;
    if (uname(&system) == 0) {
        json_set_text(device, "os_kernel", kernel_value(pool, "osrelease", system.release));
        json_set_text(device, "os_kernel_build", kernel_value(pool, "version", system.version));
    }
    const char *microcode = host_field(pool, host_path(pool, "/proc/cpuinfo"), "microcode");
    if (microcode && text_equal(json_text(device, "type"), "cpu"))
        json_object_set_new(device, "firmware_versions",
                            json_pack("{so}", "microcode", json_from_text(microcode)));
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
