#include "supervise/target.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/interrupt.h"
#include "base/text.h"

#include <errno.h>

bool supervisor_must_stop(const struct supervisor *supervisor) {
    return interrupt_signal() || supervisor->journal->error;
}

const char *supervisor_case_hash(struct pool *pool, const struct selection *selection,
                                 const struct test_case *test) {
    uint64_t inputs[] = {selection->seed, selection->explore > 0};
    return hash_hex(pool, inputs[0] || inputs[1] ? hash_bytes(test->hash, inputs, sizeof inputs)
                                                 : test->hash);
}

struct worker *target_start_worker(const struct target *target, const struct test_case *test,
                                   const char *cache) {
    return worker_start(
        &(struct worker_params){.driver = target->device.driver,
                                .options = {.cache = cache,
                                            .all_drivers = test && test->all_drivers,
                                            .preload = test ? test->preload : NULL},
                                .device = target->device.info,
                                .open_timeout = target->supervisor->timeout});
}

json_t *target_case_request(const struct target *target, struct pool *pool,
                            const struct test_case *test) {
    const struct selection *selection = &target->supervisor->journal->run->selection;
    json_t *request = json_pack("{ssss}", "op", "case", "case", node_emit(pool, test->body));
    json_set_count(request, "tier", selection->tier);
    json_set_count(request, "seed", selection->seed);
    json_set_number(request, "explore", selection->explore);
    return request;
}

double target_case_timeout(const struct target *target, const struct test_case *test) {
    return test->timeout > 0 ? test->timeout : target->supervisor->timeout;
}

bool target_is_cpu(const struct target *target) {
    return text_equal(json_text(target->device.info, "type"), "cpu");
}

bool target_knows_flake(const struct target *target, const struct test_case *test,
                        const char *check) {
    const struct side *sides = target->supervisor->journal->run->sides;
    const struct device *old = side_device(&sides[SIDE_OLD], target->key);
    const struct device *new = side_device(&sides[SIDE_NEW], target->key);
    struct pool *pool = pool_new();
    const char *name = check ? pool_printf(pool, "%s/%s", test->name, check) : test->name;
    const struct result *before = old ? map_get(&old->results, name) : NULL;
    bool known = (before && before->status == STATUS_FLAKY) ||
                 (new &&device_known_entry(new, "known_flakes", name, STATUS_FLAKY));
    pool_free(pool);
    return known;
}

static const struct case_progress *progress_of(const struct target *target,
                                               const struct test_case *test) {
    const struct side *side = &target->supervisor->journal->run->sides[target->side];
    return device_case(side_device(side, target->key), test->name);
}

bool target_has_finished(const struct target *target, const struct test_case *test) {
    const struct case_progress *progress = progress_of(target, test);
    /* A case that was not run for a wedged device gets another chance. */
    return progress && progress->done && progress->results.items[0]->status != STATUS_ERROR;
}

unsigned target_deaths_in(const struct target *target, const struct test_case *test) {
    const struct case_progress *progress = progress_of(target, test);
    return progress ? progress->unfinished : 0;
}

static void mark(const struct target *target, const char *type, const struct test_case *test) {
    json_t *record = record_new(type, target->side, target->key);
    json_set_text(record, "case", test->name);
    journal_add(target->supervisor->journal, record);
}

bool target_begin(const struct target *target, const struct test_case *test) {
    struct supervisor *supervisor = target->supervisor;
    if (target->wedged || target_deaths_in(target, test) >= 2) {
        struct result result = {.status = STATUS_CRASH,
                                .message = "the run died twice while this case ran, the second "
                                           "time alone; it may freeze the host"};
        if (target->wedged)
            result = (struct result){.status = STATUS_ERROR, .message = target->wedged};
        target_finish(target, test, &(result_list){.items = &result, .count = 1});
        return false;
    }
    mark(target, "begin", test);
    /* Only a record on the disk can name the case that froze the host. That costs milliseconds,
     * which a CPU driver is spared until a run has in fact died. */
    if (supervisor->resumed || !target_is_cpu(target))
        journal_sync(supervisor->journal);
    supervisor->observe(supervisor->observer, target->key, test->name, NULL);
    return true;
}

void target_abandon(const struct target *target, const struct test_case *test) {
    mark(target, "abandon", test);
}

/* A file that cannot be saved is not worth the run: the journal still names the case. */
static void save_case(const struct target *target, struct pool *pool, const struct test_case *test,
                      const struct result *result) {
    struct journal *journal = target->supervisor->journal;
    const char *made = json_text(result->evidence, EVIDENCE_CASE_FILE);
    const char *name = pool_printf(pool, "cases/%s.yaml", test->name);
    if (made)
        name = pool_printf(pool, "found/%s/%s/%s/%s.yaml", side_names[target->side],
                           text_slug(pool, target->key), test->name,
                           text_slug(pool, result->check ? result->check : "case"));
    const char *path = path_join(pool, journal->folder, name);
    if (made ? !file_replace(path, made, strlen(made))
             : !path_is_file(path) && !suite_save_case(test, path))
        journal_note(journal, "cannot save %s: %s", path, strerror(errno));
    else if (result->evidence)
        json_set_text(result->evidence, "saved_as", name);
    /* It is a kernel, and kernels stay out of the reports. */
    json_object_del(result->evidence, EVIDENCE_CASE_FILE);
}

void target_finish(const struct target *target, const struct test_case *test,
                   const result_list *results) {
    struct supervisor *supervisor = target->supervisor;
    struct pool *pool = pool_new();
    LIST_EACH (result, *results) {
        result->case_name = test->name;
        result->hash = supervisor_case_hash(pool, &supervisor->journal->run->selection, test);
        result->origin = test->origin;
        result->tier = test->tier;
        if (status_is_failure(result->status) || result->metrics.count)
            save_case(target, pool, test, result);
        if (status_is_failure(result->status) && target->kernel_log && result->evidence)
            json_set_text(result->evidence, "kernel_log", target->kernel_log);
        json_t *record = record_from_result(target->side, target->key, result);
        json_set_flag(record, "more", result != &results->items[results->count - 1]);
        journal_add(supervisor->journal, record);
    }
    supervisor->observe(supervisor->observer, target->key, test->name, results);
    pool_free(pool);
}
