#include "engine/supervise/target.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/capture/names.h"
#include "judge/known.h"
#include "os/files.h"
#include "os/interrupt.h"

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

void target_taint(struct target *target, const char *format, ...) {
    struct journal *journal = target->supervisor->journal;
    va_list args;
    va_start(args, format);
    const char *message = pool_vprintf(journal->run->pool, format, args);
    va_end(args);
    if (target->tainted)
        return;
    target->tainted = true;
    target->stopped =
        pool_printf(journal->run->pool, "not run: %.*s", (int)strcspn(message, "\n"), message);
    journal_taint(journal, message);
}

bool target_check_driver(struct target *target) {
    const char *changed = discover_changed_file(&target->device);
    if (changed)
        target_taint(target, "the driver of %s was replaced during the run: %s has changed",
                     target->key, changed);
    return target->tainted;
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

/* The baselines are those of the new side, in a gate too. */
static const struct device_rules *rules_of(const struct target *target) {
    static const struct device_rules none;
    const struct device *device =
        side_device(&target->supervisor->journal->run->sides[SIDE_NEW], target->key);
    return device ? &device->rules : &none;
}

static string_list known_checks(const struct target *target, struct pool *pool,
                                const struct test_case *test) {
    string_list checks = {0};
    LIST_EACH (entry, rules_of(target)->known_failures) {
        const char *check = path_below(test->name, entry->pattern);
        if (check)
            LIST_PUSH(pool, checks, check);
    }
    return checks;
}

struct request target_case_request(const struct target *target, struct pool *pool,
                                   const struct test_case *test) {
    const struct selection *selection = &target->supervisor->journal->run->info.selection;
    return (struct request){REQUEST_CASE,
                            .text = node_emit(pool, test->body),
                            .tier = selection->tier,
                            .seed = selection->seed,
                            .explore = selection->explore,
                            .known = known_checks(target, pool, test)};
}

double target_case_timeout(const struct target *target, const struct test_case *test) {
    if (test->timeout > 0)
        return test->timeout;
    return target->supervisor->timeout * (node_get(test->body, "capture") ? CAPTURE_PATIENCE : 1);
}

bool target_is_cpu(const struct target *target) {
    return text_equal(target->device.info->type, "cpu");
}

static const char *name_of_result(struct pool *pool, const struct test_case *test,
                                  const char *check) {
    return check ? pool_printf(pool, "%s/%s", test->name, check) : test->name;
}

static const struct result *old_result(const struct target *target, const char *name) {
    const struct device *old =
        side_device(&target->supervisor->journal->run->sides[SIDE_OLD], target->key);
    return old ? map_get(&old->results, name) : NULL;
}

static bool was_flaky(const struct target *target, const char *name) {
    const struct result *before = old_result(target, name);
    return before && before->status == STATUS_FLAKY;
}

bool target_knows_flake(const struct target *target, const struct test_case *test,
                        const char *check) {
    struct pool *pool = pool_new();
    const char *name = name_of_result(pool, test, check);
    bool known = was_flaky(target, name) || known_names(&rules_of(target)->known_flakes, name);
    pool_free(pool);
    return known;
}

bool target_knows_hang(const struct target *target, const struct test_case *test) {
    LIST_EACH (entry, rules_of(target)->known_failures)
        LIST_EACH (symptom, entry->symptoms)
            if (text_starts_with(*symptom, status_names[STATUS_TIMEOUT]) &&
                (name_matches(entry->pattern, test->name) ||
                 path_below(test->name, entry->pattern)))
                return true;
    return false;
}

/* A figure from one try would pass for steady once the run is accepted, unless it is as accepted
 * already. A gate needs no such care, since it can look at both sides again. */
static bool has_nothing_to_vary(const struct target *target, const char *name,
                                const struct failure *failure) {
    const struct run *run = target->supervisor->journal->run;
    if (run->info.mode == MODE_GATE || (!failure->wrong && !failure->error))
        return true;
    const struct result *before = old_result(target, name);
    return before && before->signature.failures.count == 1 &&
           !signature_varies(&before->signature) &&
           before->signature.failures.items[0].wrong == failure->wrong;
}

enum expectation target_expects(const struct target *target, const struct test_case *test,
                                const struct outcome *outcome) {
    if (!status_is_failure(outcome->status))
        return NOT_EXPECTED;
    struct pool *pool = pool_new();
    const char *name = name_of_result(pool, test, outcome->check);
    struct signature signature = {0};
    signature_add(pool, &signature, &outcome->failure);
    const struct device_rules *rules = rules_of(target);
    bool failure = known_excuse(&rules->known_failures, name, &signature).by_symptom,
         flake = known_excuse(&rules->known_flakes, name, &signature).by_symptom;
    enum expectation expected = failure || flake ? EXPECTED_IN_KIND : NOT_EXPECTED;
    /* Only a retry can find the check that a death outside any belongs to. */
    bool placed = outcome->check || !status_is_fatal(outcome->status);
    if (failure && placed && !flake && !was_flaky(target, name) &&
        has_nothing_to_vary(target, name, &outcome->failure))
        expected = EXPECTED_IN_FULL;
    pool_free(pool);
    return expected;
}

const struct case_progress *target_progress(const struct target *target,
                                            const struct test_case *test) {
    const struct side *side = &target->supervisor->journal->run->sides[target->side];
    return device_case(side_device(side, target->key), test->name);
}

struct tally *target_tally(const struct target *target, struct pool *pool,
                           const struct test_case *test, struct tally_rules rules,
                           const struct map *open) {
    struct tally *tally = tally_new(pool, rules);
    const struct case_progress *progress = target_progress(target, test);
    if (!progress)
        return tally;
    bool all_open = open && map_get(open, test->name);
    LIST_EACH (entry, progress->results) {
        const struct result *result = *entry;
        if (result->status != STATUS_ERROR && !text_equal(result->check, CHECK_OF_OUTPUTS))
            tally_recall(tally, result, all_open || (open && map_get(open, result->name)));
    }
    return tally;
}

void target_recall_attempts(const struct target *target, const struct test_case *test,
                            struct tally *tally) {
    const struct case_progress *progress = target_progress(target, test);
    for (size_t i = 0; progress && i < progress->attempts.count; i++)
        tally_recall(tally, &progress->attempts.items[i], true);
}

unsigned target_deaths_in(const struct target *target, const struct test_case *test) {
    const struct case_progress *progress = target_progress(target, test);
    return progress ? progress->unfinished : 0;
}

static void mark(const struct target *target, enum record_type type, const struct test_case *test) {
    journal_add(target->supervisor->journal,
                &(struct record){type, target->side, target->key, .case_name = test->name});
}

static void observe(const struct target *target, const struct test_case *test,
                    const result_list *results) {
    const struct run_observer *observer = target->supervisor->observer;
    if (observer)
        observer->observe(observer->context, test->name, results);
}

bool target_begin(struct target *target, const struct test_case *test) {
    struct supervisor *supervisor = target->supervisor;
    if (target->stopped && case_is_whole(target_progress(target, test)))
        return false;
    if (target->stopped || target_deaths_in(target, test) >= 2) {
        struct outcome outcome = {.status = STATUS_ERROR, .message = target->stopped};
        const char *symptom = SYMPTOM_KILLED;
        if (!target->stopped)
            outcome = (struct outcome){
                .status = STATUS_CRASH,
                .message = "the run died twice while this case ran, the second time alone; it may "
                           "freeze the host",
                .failure = {STATUS_CRASH, STAGE_LAUNCH, {&symptom, 1, 1}, .times = 1}};
        struct pool *pool = pool_new();

        struct tally *tally = target_tally(target, pool, test, supervisor->rules, NULL);
        tally_add_outcome(tally, &outcome, NULL);
        result_list results = tally_results(tally);
        target_finish(target, test, &results);
        pool_free(pool);
        return false;
    }
    mark(target, RECORD_BEGIN, test);
    /* Only a record on the disk can name the case that froze the host. That costs milliseconds,
     * which a CPU driver is spared until a run has in fact died. */
    if (supervisor->resumed || !target_is_cpu(target))
        journal_sync(supervisor->journal);
    observe(target, test, NULL);
    return true;
}

void target_abandon(const struct target *target, const struct test_case *test) {
    mark(target, RECORD_ABANDON, test);
}

static const char *found_name(const struct target *target, struct pool *pool,
                              const struct test_case *test, const struct result *result) {
    return pool_printf(pool, "found/%s/%s/%s/%s", side_names[target->side],
                       text_slug(pool, target->key), test->name,
                       text_slug(pool, result->check ? result->check : "case"));
}

/* A capture is large, and is not copied. Its first wrong launch is. */
static void save_launch(const struct target *target, struct pool *pool,
                        const struct test_case *test, struct result *result) {
    struct journal *journal = target->supervisor->journal;
    const char *made = text_table_get(&result->evidence, EVIDENCE_CASE_FOLDER),
               *name = found_name(target, pool, test, result);
    string_list files = made ? folder_list(pool, made) : (string_list){0};
    bool saved = files.count;
    LIST_EACH (file, files)
        saved = saved && file_copy(*file, pool_printf(pool, "%s/%s/%s", journal->folder, name,
                                                      path_name(*file)));
    if (saved)
        text_table_set(pool, &result->evidence, EVIDENCE_SAVED_AS,
                       path_join(pool, name, "case.yaml"));
    else if (made)
        journal_note(journal, "cannot save %s: %s", name, strerror(errno));
    text_table_remove(pool, &result->evidence, EVIDENCE_CASE_FOLDER);
}

/* A file that cannot be saved is not worth the run: the journal still names the case. */
static void save_case(const struct target *target, struct pool *pool, const struct test_case *test,
                      struct result *result) {
    struct journal *journal = target->supervisor->journal;
    if (text_table_get(&result->evidence, EVIDENCE_SAVED_AS))
        return;
    const char *made = text_table_get(&result->evidence, EVIDENCE_CASE_FILE);
    const char *name = pool_printf(pool, "cases/%s.yaml", test->name);
    if (made)
        name = pool_printf(pool, "%s.yaml", found_name(target, pool, test, result));
    const char *path = path_join(pool, journal->folder, name);
    if (made ? !file_replace(path, made, strlen(made))
             : !path_is_file(path) && !suite_save_case(test, path))
        journal_note(journal, "cannot save %s: %s", path, strerror(errno));
    else if (result->evidence.count)
        text_table_set(pool, &result->evidence, EVIDENCE_SAVED_AS, name);
    /* It is a kernel, and kernels stay out of the reports. */
    if (made)
        text_table_remove(pool, &result->evidence, EVIDENCE_CASE_FILE);
}

static void add_result(const struct target *target, const struct test_case *test,
                       struct record record, const struct result *result) {
    struct pool *pool = pool_new();
    struct journal *journal = target->supervisor->journal;
    struct result stored = *result;
    stored.case_name = test->name;
    stored.hash = supervisor_case_hash(pool, &journal->run->info.selection, test);
    stored.origin = test->origin;
    stored.tier = test->tier;
    if (record.type == RECORD_ATTEMPT)
        stored.evidence = (text_table){0};
    else if (node_get(test->body, "capture"))
        save_launch(target, pool, test, &stored);
    else if (status_is_failure(stored.status) || stored.metrics.count)
        save_case(target, pool, test, &stored);
    record.side = target->side;
    record.device = target->key;
    record.result = &stored;
    journal_add(journal, &record);
    pool_free(pool);
}

void target_note_attempts(const struct target *target, const struct test_case *test,
                          const result_list *attempts) {
    LIST_EACH (attempt, *attempts)
        add_result(target, test, (struct record){.type = RECORD_ATTEMPT}, attempt);
}

void target_add_check(const struct target *target, const struct test_case *test,
                      const struct result *result) {
    add_result(target, test, (struct record){.type = RECORD_RESULT}, result);
}

/* What earlier tries found stays; what has just been found may be another driver's doing, or the
 * host's. */
static result_list untainted_results(const struct target *target, struct pool *pool,
                                     const struct test_case *test) {
    const struct case_progress *progress = target_progress(target, test);
    result_list kept = {0};
    bool of_case = false;
    for (size_t i = 0; progress && i < progress->results.count; i++) {
        const struct result *result = progress->results.items[i];
        if (result->status != STATUS_ERROR) {
            LIST_PUSH(pool, kept, *result);
            of_case = of_case || !result->check;
        }
    }
    if (!of_case && !case_is_whole(progress))
        LIST_PUSH(pool, kept, (struct result){.status = STATUS_ERROR, .message = target->stopped});
    return kept;
}

void target_finish(struct target *target, const struct test_case *test,
                   const result_list *results) {
    struct pool *pool = pool_new();
    result_list kept = target->tainted || target_check_driver(target)
                           ? untainted_results(target, pool, test)
                           : *results;
    LIST_EACH (result, kept)
        add_result(target, test,
                   (struct record){RECORD_RESULT, .more = result != &kept.items[kept.count - 1]},
                   result);
    observe(target, test, &kept);
    pool_free(pool);
}
