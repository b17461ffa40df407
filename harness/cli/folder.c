/* Starting a run folder. */
#include "cli/command.h"

#include "base/rng.h"
#include "os/clock.h"
#include "os/files.h"

#include <unistd.h>

static const char DEFAULT_PARENT[] = "reports/runs";

static const char *utc_now(struct pool *pool, bool compact) {
    char text[32];
    struct tm parts;
    gmtime_r(&(time_t){time(NULL)}, &parts);
    strftime(text, sizeof text, compact ? "%Y%m%d-%H%M%S" : "%Y-%m-%dT%H:%M:%SZ", &parts);
    return pool_strdup(pool, text);
}

const char *folder_new_id(struct pool *pool) {
    struct rng rng = rng_stream((uint64_t)getpid(), (uint64_t)(clock_now() * 1e9));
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

const char *folder_to_resume(const struct invocation *call) {
    if (!call->options.resume)
        return NULL;
    const char *folder = call->options.out;
    string_list runs = folder_list(call->pool, DEFAULT_PARENT);
    if (!folder && runs.count && !has_finished(runs.items[runs.count - 1]))
        folder = runs.items[runs.count - 1];
    return folder && journal_exists(folder) ? folder : NULL;
}

struct journal *folder_open(const struct invocation *call, const char *id) {
    const char *folder = folder_to_resume(call);
    if (!folder)
        folder = call->options.out ? call->options.out : path_join(call->pool, DEFAULT_PARENT, id);
    return journal_open(call->pool, call->diag, folder, call->options.resume);
}

string_list folder_saved_cases(struct pool *pool, const char *folder) {
    string_list paths = {0};
    const char *root = path_absolute(pool, folder);
    folder_walk(pool, path_join(pool, root, "cases"), &paths);
    folder_walk(pool, path_join(pool, root, "found"), &paths);
    LIST_EACH (path, paths)
        *path = path_below(root, *path);
    return paths;
}

json_t *folder_run_record(const struct invocation *call, const char *id, const char *mode,
                          const struct selection *selection) {
    json_t *record = json_pack("{sssissss}", "type", "run", "schema", 1, "id", id, "mode", mode);
    json_set_text(record, "started", utc_now(call->pool, false));
    json_set_text(record, "clgate_version", CLGATE_VERSION);
    json_set_text(record, "program", call->program);
    json_object_set_new(record, "selection", selection_to_json(selection));
    if (call->options.policy.rules)
        json_object_set(record, "policy", call->options.policy.rules);
    if (call->options.policy.waivers)
        json_object_set(record, "waivers", call->options.policy.waivers);
    return record;
}

json_t *folder_case_record(const struct planned_case *planned) {
    json_t *record = json_pack("{ss}", "type", "case");
    json_set_text(record, "name", planned->name);
    json_set_text(record, "hash", planned->hash);
    json_set_text(record, "tier", tier_names[planned->tier]);
    json_set_text(record, "origin", planned->origin);
    json_set_text(record, "description", planned->description);
    json_set_text(record, "spec", planned->spec);
    json_set_flag(record, "sized_by_tier", planned->sized_by_tier);
    if (planned->budgets)
        json_object_set(record, "budgets", planned->budgets);
    if (planned->tags.count)
        json_object_set_new(record, "tags", json_from_list(&planned->tags));
    return record;
}
