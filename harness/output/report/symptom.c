#include "output/report/symptom.h"

#include "base/text.h"
#include "os/files.h"
#include "output/report/wording.h"

#include <ctype.h>

enum { LONGEST_WORDS = 200 };

static const char *up_to(struct pool *pool, const char *text, const char *stops) {
    return pool_strndup(pool, text, strcspn(text, stops));
}

/* Leaves out each word that has a digit or is part of `name`. */
static const char *wording_alone(struct pool *pool, const char *text, const char *name) {
    struct text kept = {.pool = pool};
    string_list words = text_split(pool, up_to(pool, text, "\n"), " "),
                parts = text_split(pool, name, "/");
    LIST_EACH (word, words) {
        if (!strpbrk(*word, "0123456789") && !text_list_has(&parts, up_to(pool, *word, ":,;(")))
            text_add_item(&kept, " ", "%s", *word);
        else if (kept.length && !text_ends_with(kept.data, "..."))
            text_add(&kept, " ...");
    }
    return wording_line(pool, text_string(&kept), LONGEST_WORDS);
}

/* From the first of the marks that a log has to the end of that line, or NULL. */
static const char *line_from(struct pool *pool, const char *log, const char *const *marks) {
    for (; log && *marks; marks++)
        if (strstr(log, *marks))
            return wording_line(pool, up_to(pool, strstr(log, *marks), "\n"), LONGEST_WORDS);
    return NULL;
}

static struct symptom of_death(struct pool *pool, const struct result *result) {
    static const char *const last_words[] = {"panicked at",      "Assertion", "LLVM ERROR",
                                             "undefined symbol", "what():",   NULL};
    /* Any kernel's fault surfaces in these, so they say little. */
    static const char *const waits[] = {"clFinish", "clWaitForEvents", "clEnqueueReadBuffer",
                                        "clEnqueueNDRangeKernel", NULL};
    const char *said =
        line_from(pool, text_table_get(&result->evidence, EVIDENCE_STDERR), last_words);
    const char *call = text_table_get(&result->evidence, EVIDENCE_LAST_CALL);
    const char *signal = text_table_get(&result->evidence, EVIDENCE_SIGNAL);
    if (said)
        return (struct symptom){said, REACH_DEVICE, NULL};
    return (struct symptom){
        pool_printf(pool, "%s%s%s", signal ? signal : status_names[result->status],
                    call ? " in " : "", call ? call : ""),
        call && text_index(waits, call) < 0 ? REACH_DEVICE : REACH_FAMILY, NULL};
}

#define WRONG_ZERO ((struct symptom){"zeros of the wrong sign", REACH_AREA, NULL})

/* Each is KIND/WIDTH. What is wrong in scalars is a function's own fault; what is wrong only in
 * vectors is more often the compiler's. */
static struct symptom of_math(struct pool *pool, const string_list *symptoms) {
    bool only_zeros = true, scalar = false;
    LIST_EACH (symptom, *symptoms) {
        bool zero = text_starts_with(*symptom, "zero-sign/");
        only_zeros = only_zeros && zero;
        scalar = scalar || (!zero && text_ends_with(*symptom, "/1"));
    }
    if (only_zeros)
        return WRONG_ZERO;
    return (struct symptom){
        pool_printf(pool, "wrong math (kind/width: %s)", text_join(pool, symptoms, ", ")),
        scalar ? REACH_CASE : REACH_AREA, NULL};
}

/* A 0 or a 1 comes about in many ways, so it counts only with what was expected. */
static const char *first_wrong_value(struct pool *pool, const char *message) {
    const char *expected = strstr(message, "expected "), *got = strstr(message, ", got ");
    if (!expected || !got)
        return NULL;
    got = up_to(pool, got + strlen(", got "), " ,;\n");
    if (strlen(got) > 1)
        return pool_printf(pool, "wrong values: got %s", got);
    return pool_printf(pool, "wrong values: expected %s, got %s",
                       up_to(pool, expected + strlen("expected "), " ,;\n"), got);
}

static struct symptom of_failure(struct pool *pool, const struct result *result) {
    static const char *const compiler_errors[] = {"error: ", "Error", NULL};
    const char *message = result->message,
               *log = text_table_get(&result->evidence, EVIDENCE_BUILD_LOG);
    const char *error = line_from(pool, log, compiler_errors);
    /* PoCL puts the place after "error: ", where Clang puts it before. */
    const char *place = error ? strstr(error, ".cl:") : NULL;
    string_list symptoms = result_facts(result)->symptoms;
    if (symptoms.count)
        return of_math(pool, &symptoms);
    if (error)
        return (struct symptom){
            place && strchr(place, ' ') ? pool_printf(pool, "error:%s", strchr(place, ' ')) : error,
            REACH_DEVICE, NULL};
    if (text_starts_with(message, "cl") && isupper((unsigned char)message[2]) &&
        strstr(message, " returned "))
        return (struct symptom){text_trim(pool, up_to(pool, message, "(,\n")),
                                log ? REACH_FAMILY : REACH_DEVICE, NULL};
    if (strstr(message, "a zero of the wrong sign"))
        return WRONG_ZERO;
    if (strstr(message, " differ") || strstr(message, " are wrong"))
        return (struct symptom){"wrong values", REACH_FAMILY, first_wrong_value(pool, message)};
    return (struct symptom){wording_alone(pool, message, result->name), REACH_AREA, NULL};
}

static struct symptom of_timing(struct pool *pool, const struct finding *finding) {
    const char *disturbed = finding->timing->disturbed;
    /* The same disturbance has other figures in each case. */
    if (disturbed)
        return (struct symptom){up_to(pool, disturbed, "0123456789"), REACH_DEVICE, NULL};
    if (finding->change == CHANGE_INCONCLUSIVE && finding->timing->undecided)
        return (struct symptom){"too noisy to tell", REACH_DEVICE, NULL};
    return (struct symptom){wording_label(finding), REACH_CASE, NULL};
}

struct symptom symptom_of(struct pool *pool, const struct finding *finding) {
    /* A baseline's reason is a diagnosis, unless it is that of a milder failure on the old side. */
    bool worsened =
        !finding->known && finding->before && status_is_failure(finding->before->status);
    if (finding->reason && !worsened)
        return (struct symptom){finding->reason, REACH_DEVICE, NULL};
    if (finding->loss)
        return (struct symptom){pool_printf(pool, "the device offers less (%s)",
                                            path_name(path_folder(pool, finding->name))),
                                REACH_DEVICE, NULL};
    if (finding->timing)
        return of_timing(pool, finding);
    /* What was fixed is grouped by how it used to fail. */
    const struct result *result =
        finding->change == CHANGE_IMPROVED ? finding->before : finding->now;
    if (!result && finding->change == CHANGE_IMPROVED)
        return (struct symptom){"a known failure", REACH_FAMILY, NULL};
    if (!result || result->status == STATUS_ERROR || result->status == STATUS_SKIP)
        return (struct symptom){result ? result->message : finding->message, REACH_DEVICE, NULL};
    if (result->status == STATUS_PASS)
        return (struct symptom){"changed", REACH_CASE, NULL};
    if (result->status == STATUS_FLAKY || !*result->message)
        return (struct symptom){status_names[result->status], REACH_FAMILY, NULL};
    return result->status == STATUS_FAIL ? of_failure(pool, result) : of_death(pool, result);
}
