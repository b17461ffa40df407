#include "opencl/clcap/outline.h"

#include "opencl/clcap/file.h"
#include "opencl/clcap/launch.h"
#include "opencl/clcap/stream.h"

static bool is_kept_in_full(const struct launch_answer *answer) {
    LIST_EACH (memory, answer->memories)
        if (memory->after.hash != memory->before.hash && !memory->after.bytes)
            return false;
    return answer->ran;
}

static bool add_launch(struct pool *pool, struct clcap_outline *outline, struct map *kernels,
                       const struct ocl_record *record) {
    struct pool *scratch = pool_new();
    struct captured_launch launch;
    bool valid = launch_from_record(scratch, record, &launch);
    struct outlined_kernel *kernel = valid ? map_get(kernels, launch.kernel) : NULL;
    if (valid && !kernel) {
        kernel = POOL_NEW(pool, struct outlined_kernel);
        kernel->name = pool_strdup(pool, launch.kernel);
        map_put(pool, kernels, kernel->name, kernel);
        LIST_PUSH(pool, outline->kernels, kernel);
    }
    if (valid) {
        kernel->launches++;
        kernel->seconds += (double)launch.answer.nanoseconds * 1e-9;
        outline->launches++;
        outline->last_launch = launch.number;
        outline->answered += launch.answer.ran;
        outline->kept_in_full += is_kept_in_full(&launch.answer);
    }
    pool_free(scratch);
    return valid;
}

struct clcap_outline clcap_outline_of(struct pool *pool, const char *path) {
    struct pool *scratch = pool_new();
    struct clcap_reader *reader = clcap_open(scratch, path);
    struct clcap_outline outline = {0};
    struct map kernels = {0};
    bool valid = true;
    for (const struct ocl_record *record; valid && (record = clcap_next(reader));)
        valid = record->kind == OCL_RECORD_LAUNCH ? add_launch(pool, &outline, &kernels, record)
                : record->kind == OCL_RECORD_CALL ? clcap_holds_call(record->call)
                                                  : record->kind >= OCL_RECORD_PROCESS;
    outline.cut = reader->cut;
    outline.damage = valid ? pool_strdup(pool, reader->damage)
                           : "it is damaged: it has a record that no capture holds";
    if (!outline.damage && !outline.launches)
        outline.damage =
            outline.cut ? "it is cut off before its first launch" : "it holds no launch";
    pool_free(scratch);
    return outline;
}
