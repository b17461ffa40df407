#include "checks/probes/seeds/ledger.h"

#include "base/text.h"
#include "checks/probes/seeds/trial.h"
#include "os/clock.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_CASE_FILE_BYTES = 16 << 20 };

static const char *path_in(const struct seed_ledger *ledger, const char *name) {
    return path_join(ledger->job->pool, ledger->folder, name);
}

static void write_text(const char *path, const char *text) {
    file_replace(path, text, strlen(text));
}

bool ledger_open(struct seed_ledger *ledger, const char *recipe) {
    struct job *job = ledger->job;
    const char *scratch = getenv("CLGATE_RUN_SCRATCH");
    scratch = scratch ? scratch : folder_temporary(job->pool);
    ledger->device_folder = pool_printf(job->pool, "%s/generated-%zu", text_or(scratch, ""),
                                        trial_device_index(job->pool, job));
    ledger->folder = path_join(job->pool, ledger->device_folder, recipe);
    ledger->shrunk_folder = path_in(ledger, "fixed");
    if (scratch && folder_make(ledger->folder))
        return true;
    job_error(job, "cannot make a scratch folder");
    return false;
}

const char *seed_check_name(const struct job *job, uint64_t seed) {
    return job->seed ? pool_printf(job->pool, "seed-%" PRIu64 ".%" PRIu64, job->seed, seed)
                     : pool_printf(job->pool, "seed-%" PRIu64, seed);
}

static const char *running_marker(const struct seed_ledger *ledger) {
    return path_in(ledger, pool_printf(ledger->job->pool, "%s.running", ledger->job->check));
}

bool ledger_begin_seed(const struct seed_ledger *ledger) {
    const char *marker = running_marker(ledger);
    bool was_lost = path_is_file(marker);
    write_text(marker, "");
    return was_lost;
}

void ledger_end_seed(const struct seed_ledger *ledger) {
    remove(running_marker(ledger));
}

static size_t count_lines(struct pool *pool, const char *text) {
    return text_split(pool, text, "\n").count;
}

struct seed_finding ledger_find(const struct seed_ledger *ledger, const char *whole,
                                seed_shrinker *shrink, const void *context) {
    struct pool *pool = ledger->job->pool;
    if (job_is_known_to_fail(ledger->job))
        return (struct seed_finding){whole, .note = "no: the baseline knows it"};
    const char *path = path_join(pool, ledger->shrunk_folder, ledger->job->check);
    const char *file = file_read(pool, path, MAX_CASE_FILE_BYTES, NULL);
    if (!file && folder_list(pool, ledger->shrunk_folder).count >= ledger->quota)
        return (struct seed_finding){
            whole,
            .note = pool_printf(pool, "no: the case has used up its '%s'", ledger->quota_key)};
    if (!file) {
        /* It counts even if this worker is lost meanwhile. */
        folder_make(ledger->shrunk_folder);
        write_text(path, "");
        file = text_or(shrink(context), "");
        write_text(path, file);
    }
    if (!*file)
        return (struct seed_finding){whole,
                                     .note = "no: by itself it hangs, or does not always fail"};
    return (struct seed_finding){file,
                                 pool_printf(pool, "from %zu lines of YAML to %zu",
                                             count_lines(pool, whole), count_lines(pool, file)),
                                 true};
}

bool ledger_explore(struct seed_ledger *ledger) {
    const struct job *job = ledger->job;
    if (job->explore_seconds <= 0)
        return false;
    ledger->shrunk_folder = path_in(ledger, "explored");
    ledger->deadline = clock_now() + job->explore_seconds;
    const char *saved = file_read_value(job->pool, path_in(ledger, "frontier"));
    if (saved) {
        char *rest;
        ledger->last_explored = strtoull(saved, &rest, 10);
        ledger->deadline = (double)strtoull(rest, NULL, 10) / 1000;
    }
    return true;
}

bool ledger_admits(const struct seed_ledger *ledger, uint64_t seed) {
    if (seed <= ledger->last_explored)
        return true;
    if (clock_now() >= ledger->deadline)
        return false;
    write_text(path_in(ledger, "frontier"),
               pool_printf(ledger->job->pool, "%" PRIu64 " %.0f", seed, ledger->deadline * 1000));
    return true;
}
