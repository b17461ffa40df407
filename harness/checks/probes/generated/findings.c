#include "checks/probes/generated/findings.h"

#include "base/text.h"
#include "checks/probes/generated/cause.h"
#include "checks/probes/generated/reproducer.h"
#include "os/files.h"

/* The first line of a shrunk case file. */
static const char CAUSE_COMMENT[] = "# Cause: ";

static const char *const outcome_words[] = {[TRIAL_WRONG_OUTPUT] = "wrong values",
                                            [TRIAL_CALL_FAILED] = "a failed call",
                                            [TRIAL_CRASHED] = "a crash"};

/* A group's file has the lines: its first member, the outcome, and each construct. */
static const char *join_group(const struct seed_ledger *ledger, const char *name,
                              const struct gen_shrunk *shrunk) {
    struct pool *pool = ledger->job->pool;
    const char *folder = path_join(pool, ledger->device_folder, "causes");
    const char *outcome = outcome_words[shrunk->outcome];
    const char *cause =
        pool_printf(pool, "%s with %s", outcome, text_join(pool, &shrunk->constructs, ", "));
    string_list groups = folder_list(pool, folder);
    LIST_EACH (path, groups) {
        string_list lines = text_split(pool, text_or(file_read_value(pool, *path), ""), "\n");
        if (lines.count > 2 && text_equal(lines.items[1], outcome) &&
            gen_constructs_agree(&(string_list){lines.items + 2, .count = lines.count - 2},
                                 &shrunk->constructs))
            return pool_printf(pool, "%s; likely the same as %s", cause, lines.items[0]);
    }
    const char *group =
        pool_printf(pool, "%s\n%s\n%s", name, outcome, text_join(pool, &shrunk->constructs, "\n"));
    folder_make(folder);
    file_replace(path_join(pool, folder, text_slug(pool, name)), group, strlen(group));
    return cause;
}

static const char *shrink_and_group(const void *context) {
    const struct gen_failure *failure = context;
    struct job *job = failure->ledger->job;
    struct gen_shrunk shrunk =
        gen_reproducer(job, failure->kernel, &failure->caption, failure->shrink_steps);
    return shrunk.file ? pool_printf(job->pool, "%s%s\n%s", CAUSE_COMMENT,
                                     join_group(failure->ledger, failure->caption.name, &shrunk),
                                     shrunk.file)
                       : NULL;
}

struct seed_finding gen_find(const struct gen_failure *failure) {
    const char *whole =
        gen_case_file(failure->ledger->job->pool, failure->kernel, &failure->caption);
    return ledger_find(failure->ledger, whole, shrink_and_group, failure);
}

const char *gen_cause_of(struct pool *pool, struct seed_finding finding) {
    if (!finding.is_shrunk)
        return NULL;
    const char *cause = finding.file + strlen(CAUSE_COMMENT);
    return pool_strndup(pool, cause, strcspn(cause, "\n"));
}
