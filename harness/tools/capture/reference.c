#include "tools/capture/reference.h"

#include "base/text.h"
#include "checks/job/job.h"
#include "checks/kinds/capture/names.h"
#include "engine/suite/captures.h"
#include "engine/supervise/worker.h"
#include "os/files.h"

static const char *case_text(struct pool *pool, const char *recording,
                             const struct capture_params *params) {
    const size_t numbers[] = {params->launches.first, params->launches.last, params->every,
                              params->output_bytes, params->most_bytes};
    node_list keeping = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        LIST_PUSH(pool, keeping, node_new_scalar(pool, NULL, pool_printf(pool, "%zu", numbers[i])));
    return node_emit(pool, node_with(pool, capture_case_of(pool, recording), "keeping",
                                     node_new_collection(pool, NULL, NODE_LIST, &keeping)));
}

struct reference_outcome reference_take(struct pool *pool, const struct found_device *device,
                                        const char *recording, const struct capture_params *params,
                                        double timeout) {
    struct reference_outcome taken = {0};
    struct request request = {REQUEST_CASE, .text = case_text(pool, recording, params),
                              .scratch = device->driver->scratch, .outputs = OUTPUTS_SAVE};
    /* The program has just built these itself. */
    LIST_PUSH(pool, request.settled, CHECK_OF_PROGRAMS);
    for (bool again = true; again;) {
        struct worker *worker = worker_start(&(struct worker_params){
            device->driver, .device = device->info, .open_timeout = timeout});
        const struct exchange *exchange =
            worker_ask(worker, pool, &request, CAPTURE_PATIENCE * timeout);
        worker_stop(worker);
        if (!exchange->done)
            return taken;
        LIST_EACH (outcome, exchange->outcomes) {
            if (outcome->status != STATUS_PASS)
                LIST_PUSH(pool, taken.troubles,
                          pool_printf(pool, "%s: %s", text_or(outcome->check, "the replay"),
                                      outcome->message));
            /* The program built it, so its source is not whole. */
            taken.unusable = taken.unusable || (outcome->status == STATUS_FAIL &&
                                                outcome->failure.stage == STAGE_BUILD);
        }
        const struct outcome *last = exchange_outcome(exchange);
        again = last->check && !text_list_has(&request.fatal, last->check) &&
                !text_equal(last->check, CHECK_OF_TRANSFERS);
        taken.unusable = taken.unusable || last->status == STATUS_ERROR;
        if (again)
            LIST_PUSH(pool, request.fatal, last->check);
        else if (!last->check && status_is_fatal(last->status) && !request.split)
            again = request.split = true;
    }
    const char *path = path_join(pool, request.scratch, SCRATCH_REFERENCE);
    taken.path = path_is_file(path) ? path : NULL;
    return taken;
}
