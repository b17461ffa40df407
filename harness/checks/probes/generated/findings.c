#include "checks/probes/generated/findings.h"

#include "base/text.h"
#include "checks/probes/generated/cause.h"
#include "checks/probes/generated/reproducer.h"
#include "os/files.h"

enum { MAX_CASE_FILE_BYTES = 8 << 20 };

/* The first line of a shrunk case file. */
static const char CAUSE_COMMENT[] = "# Cause: ";

static const char *const outcome_words[] = {[TRIAL_WRONG_OUTPUT] = "wrong values",
                                            [TRIAL_CALL_FAILED] = "a failed call",
                                            [TRIAL_CRASHED] = "a crash"};

/* A group's file has the lines: its first member, the outcome, and each construct. */
static const char *join_group(const struct gen_findings *findings, const char *name,
                              const struct gen_shrunk *shrunk) {
    struct pool *pool = findings->job->pool;
    const char *outcome = outcome_words[shrunk->outcome];
    const char *cause =
        pool_printf(pool, "%s with %s", outcome, text_join(pool, &shrunk->constructs, ", "));
    string_list groups = folder_list(pool, findings->causes_folder);
    LIST_EACH (path, groups) {
        string_list lines = text_split(pool, text_or(file_read_value(pool, *path), ""), "\n");
        if (lines.count > 2 && text_equal(lines.items[1], outcome) &&
            gen_constructs_agree(&(string_list){lines.items + 2, .count = lines.count - 2},
                                 &shrunk->constructs))
            return pool_printf(pool, "%s; likely the same as %s", cause, lines.items[0]);
    }
    const char *group =
        pool_printf(pool, "%s\n%s\n%s", name, outcome, text_join(pool, &shrunk->constructs, "\n"));
    folder_make(findings->causes_folder);
    file_replace(path_join(pool, findings->causes_folder, text_slug(pool, name)), group,
                 strlen(group));
    return cause;
}

static const char *shrink_into(const struct gen_findings *findings, const char *path,
                               const struct gen_kernel *kernel, const struct gen_caption *caption) {
    folder_make(findings->shrunk_folder);
    file_replace(path, "", 0);
    struct gen_shrunk shrunk =
        gen_reproducer(findings->job, kernel, caption, findings->shrink_steps);
    if (!shrunk.file)
        return "";
    const char *file = pool_printf(findings->job->pool, "%s%s\n%s", CAUSE_COMMENT,
                                   join_group(findings, caption->name, &shrunk), shrunk.file);
    file_replace(path, file, strlen(file));
    return file;
}

static size_t count_lines(struct pool *pool, const char *text) {
    return text_split(pool, text, "\n").count;
}

struct gen_finding gen_find(const struct gen_findings *findings, const char *check,
                            const struct gen_kernel *kernel, const struct gen_caption *caption) {
    struct pool *pool = findings->job->pool;
    const char *whole = gen_case_file(pool, kernel, caption);
    const char *path = path_join(pool, findings->shrunk_folder, check);
    const char *file = file_read(pool, path, MAX_CASE_FILE_BYTES, NULL);
    if (job_is_known_to_fail(findings->job))
        return (struct gen_finding){whole, .note = "no: the baseline knows it"};
    if (!file && folder_list(pool, findings->shrunk_folder).count >= findings->shrunk_kernels)
        return (struct gen_finding){whole, .note = "no: the case has used up its 'shrunk_kernels'"};
    if (!file)
        file = shrink_into(findings, path, kernel, caption);
    if (!*file)
        return (struct gen_finding){whole,
                                    .note = "no: by itself it hangs, or does not always fail"};
    const char *cause = file + strlen(CAUSE_COMMENT);
    return (struct gen_finding){file,
                                pool_printf(pool, "from %zu lines of YAML to %zu",
                                            count_lines(pool, whole), count_lines(pool, file)),
                                pool_strndup(pool, cause, strcspn(cause, "\n"))};
}
