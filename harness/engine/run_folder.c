#include "engine/run_folder.h"

#include "base/rng.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/self.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static const char DEFAULT_PARENT[] = "reports/runs";

static const char *utc_now(struct pool *pool, bool compact) {
    char text[32];
    struct tm parts;
    gmtime_r(&(time_t){time(NULL)}, &parts);
    strftime(text, sizeof text, compact ? "%Y%m%d-%H%M%S" : "%Y-%m-%dT%H:%M:%SZ", &parts);
    return pool_strdup(pool, text);
}

const char *run_new_id(struct pool *pool) {
    struct rng rng = rng_stream((uint64_t)self_pid(), (uint64_t)(clock_now() * 1e9));
    return pool_printf(pool, "%s-%06x", utc_now(pool, true), (unsigned)rng_below(&rng, 1 << 24));
}

/* A damaged journal has not, and resuming it says what is wrong. */
static bool has_finished(const char *folder) {
    struct pool *pool = pool_new();
    const struct run *run = journal_read(pool, &(struct diag){.pool = pool}, folder);
    bool finished = run && run->finished;
    pool_free(pool);
    return finished;
}

const char *run_folder_to_resume(struct pool *pool, const struct folder_plan *plan) {
    if (!plan->resume)
        return NULL;
    const char *folder = plan->out;
    string_list runs = folder_list(pool, DEFAULT_PARENT);
    if (!folder && runs.count && !has_finished(runs.items[runs.count - 1]))
        folder = runs.items[runs.count - 1];
    return folder && journal_exists(folder) ? folder : NULL;
}

struct journal *run_folder_open(struct pool *pool, struct diag *diag,
                                const struct folder_plan *plan, const char *id) {
    const char *folder = run_folder_to_resume(pool, plan);
    if (!folder)
        folder = plan->out ? plan->out : path_join(pool, DEFAULT_PARENT, id);
    return journal_open(pool, diag, folder, plan->resume);
}

string_list run_folder_saved_cases(struct pool *pool, const char *folder) {
    string_list paths = {0};
    const char *root = path_absolute(pool, folder);
    folder_walk(pool, path_join(pool, root, "cases"), &paths);
    folder_walk(pool, path_join(pool, root, "found"), &paths);
    LIST_EACH (path, paths)
        *path = path_below(root, *path);
    return paths;
}

void run_folder_copy_saved_cases(struct journal *journal, const char *from) {
    struct pool *pool = journal->run->pool;
    string_list names = run_folder_saved_cases(pool, from);
    LIST_EACH (name, names)
        if (!file_copy(path_join(pool, from, *name), path_join(pool, journal->folder, *name)))
            journal_note(journal, "cannot copy %s: %s", *name, strerror(errno));
}

void run_folder_begin(struct journal *journal, const struct run_plan *plan, struct run_info info) {
    info.started = utc_now(journal->run->pool, false);
    info.clgate_version = CLGATE_VERSION;
    info.program = plan->folder.program;
    info.policy = plan->judging.policy;
    info.waivers = plan->judging.waivers;
    journal_add(journal, &(struct record){RECORD_RUN, .run = &info});
}

void run_folder_add_rules(struct journal *journal, const struct judging_plan *judging,
                          const struct baselines *baselines, const struct device_info *device) {
    struct pool *pool = pool_new();
    struct device_rules rules =
        baselines_resolve(pool, baselines, device, journal->run->info.selection.tier);
    limit_settings_override(&rules.limits, &judging->limits);
    rules.bit_exact = judging->bit_exact;
    journal_add(journal, &(struct record){RECORD_RULES, SIDE_NEW, device->key, .rules = &rules});
    pool_free(pool);
}
