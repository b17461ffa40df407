#include "engine/supervise/replays.h"

#include "base/hash.h"
#include "checks/job/job.h"
#include "checks/kinds/capture/names.h"
#include "os/files.h"

static const char *scratch_of(const struct target *target, struct pool *pool,
                              const struct test_case *test) {
    const char *folder =
        pool_printf(pool, "%s/c%s", target->device.driver->scratch,
                    hash_hex(pool, hash_text(hash_text(0, target->key), test->name)));
    folder_make(folder);
    return folder;
}

static void ask_old_side(const struct target *old, struct pool *pool, const struct test_case *test,
                         enum outputs_step step, string_list settled) {
    if (old->stopped)
        return;
    struct request request = target_case_request(old, pool, test);
    tally_shape_request(target_tally(old, pool, test, old->supervisor->rules, NULL), &request);
    request.scratch = scratch_of(old, pool, test);
    request.outputs = step;
    request.settled = step == OUTPUTS_SAVE ? request.settled : settled;
    struct worker *worker = target_start_worker(old, test, NULL);
    worker_ask(worker, pool, &request, target_case_timeout(old, test));
    worker_stop(worker);
}

void replays_shape_request(const struct target *target, struct pool *pool,
                           const struct test_case *test, struct request *request) {
    if (!node_get(test->body, "capture"))
        return;
    const struct target *old = test->metrics ? NULL : target->old;
    request->scratch = scratch_of(old ? old : target, pool, test);
    request->outputs = old                        ? OUTPUTS_CHECK
                       : target->side == SIDE_OLD ? OUTPUTS_SAVE
                                                  : OUTPUTS_NOT_ASKED;
    if (old && !path_is_file(path_join(pool, request->scratch, SCRATCH_REFERENCE)))
        ask_old_side(old, pool, test, OUTPUTS_SAVE, (string_list){0});
}

bool replays_learn_unsteadiness(const struct target *new, const struct test_case *test,
                                const struct exchange *exchange) {
    if (!new->old || !node_get(test->body, "capture"))
        return false;
    struct pool *pool = pool_new();
    string_list settled = {0};
    bool wrong = false;
    LIST_EACH (outcome, exchange->outcomes) {
        bool suspect = outcome->status == STATUS_FAIL && outcome->failure.stage == STAGE_VALUES;
        wrong = wrong || suspect;
        if (!suspect && outcome->check)
            LIST_PUSH(pool, settled, outcome->check);
    }
    const char *folder = path_join(pool, scratch_of(new->old, pool, test), SCRATCH_UNSTEADY);
    size_t known = folder_list(pool, folder).count;
    if (wrong)
        ask_old_side(new->old, pool, test, OUTPUTS_CONFIRM, settled);
    bool learnt = folder_list(pool, folder).count > known;
    pool_free(pool);
    return learnt;
}
