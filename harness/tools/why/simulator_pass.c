#include "tools/why/simulator_pass.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/command_path.h"
#include "os/files.h"
#include "os/resources.h"

#include <stdlib.h>

enum { MOST_LOG_BYTES = 64 << 20 };

static const char *find_library(struct pool *pool) {
    const char *named = getenv("CLGATE_OCLGRIND"), *command = command_path(pool, "oclgrind");
    if (named || !command)
        return named && *named ? named : NULL;
    const char *prefix = path_folder(pool, path_folder(pool, command));
    for (const char *const *folder = NAMES("lib/oclgrind", "lib", "lib64"); *folder; folder++) {
        const char *path = pool_printf(pool, "%s/%s/liboclgrind-rt-icd.so", prefix, *folder);
        if (path_is_file(path))
            return path;
    }
    return NULL;
}

const struct simulator *simulator_open(struct pool *pool, double timeout) {
    struct driver_params params = {.location = find_library(pool)};
    if (!params.location)
        return NULL;
    driver_list drivers = drivers_find(pool, &(struct diag){.pool = pool}, &params);
    struct discovery found = discover_devices(pool, &drivers, timeout);
    LIST_EACH (device, found.devices)
        if (text_equal(device->info->family, "oclgrind"))
            return pool_copy(pool, &(struct simulator){*device, timeout}, sizeof(struct simulator));
    return NULL;
}

static string_list pass_variables(struct pool *pool, struct simulator_pass pass, const char *log) {
    /* The race detector keeps about 50 bytes for each byte of a buffer. */
    enum { SHARE_OF_MEMORY = 256 };
    size_t memory = resources_physical_bytes() / SHARE_OF_MEMORY;
    const char *variables =
        pool_printf(pool,
                    "OCLGRIND_LOG=%s\nOCLGRIND_BUILD_OPTIONS=%s\nOCLGRIND_DATA_RACES=%d\n"
                    "OCLGRIND_UNINITIALIZED=%d\nOCLGRIND_QUICK=%d\nOCLGRIND_INTERACTIVE=0\n"
                    "OCLGRIND_UNIFORM_WRITES=0\nOCLGRIND_GLOBAL_MEM_SIZE=%zu\n"
                    "OCLGRIND_CONSTANT_MEM_SIZE=16777216\nOCLGRIND_LOCAL_MEM_SIZE=4194304\n"
                    "OCLGRIND_MAX_WGSIZE=8192",
                    log, pass.options, pass.races, pass.uninitialized, pass.quick,
                    memory < INT32_MAX ? memory : INT32_MAX);
    return text_split(pool, variables, "\n");
}

struct pass_result simulator_run_pass(const struct simulator *simulator, struct pool *pool,
                                      const struct attempt *attempt, struct simulator_pass pass) {
    struct driver driver = *simulator->device.driver;
    const char *path = path_join(pool, driver.scratch, "oclgrind.log");
    driver.environment = pass_variables(pool, pass, path);
    remove(path);
    struct attempt once = *attempt;
    once.body = node_with(pool, once.body, "repeat", NULL);
    const struct outcome *outcome =
        attempt_on(pool, &(struct found_device){&driver, .info = simulator->device.info}, &once);
    const char *log = file_read(pool, path, MOST_LOG_BYTES, NULL);
    struct pass_result result = {outcome, oclgrind_read_log(pool, log),
                                 outcome->status == STATUS_PASS ||
                                     outcome_has_wrong_values(outcome),
                                 !log || strstr(log, "suppressing further errors")};
    LIST_EACH (report, result.reports) {
        if (report->complaint != OCLGRIND_UNSUPPORTED || !result.finished)
            continue;
        result.finished = false;
        result.outcome =
            pool_copy(pool, &(struct outcome){.status = STATUS_ERROR, .message = report->headline},
                      sizeof *outcome);
    }
    return result;
}

const struct outcome *simulator_run(const struct simulator *simulator, struct pool *pool,
                                    const struct attempt *attempt) {
    return simulator_run_pass(simulator, pool, attempt, (struct simulator_pass){.options = "-O0"})
        .outcome;
}
