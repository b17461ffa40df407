#include "judge/accuracy.h"

#include "base/text.h"
#include "judge/known.h"

#include <math.h>

static const char *unit_suffix(const json_t *facts) {
    return text_equal(json_text(facts, "error_unit"), "ULP") ? " ULP" : "";
}

const char *accuracy_drift(struct pool *pool, const struct result *before,
                           const struct result *now) {
    const char *was = json_text(before->facts, "digest"), *is = json_text(now->facts, "digest");
    if (!was || !is || text_equal(was, is) || !text_equal(before->hash, now->hash))
        return NULL;
    double old_error = json_number_or(before->facts, "worst_error", 0);
    double error = json_number_or(now->facts, "worst_error", 0);
    bool within = before->status == STATUS_PASS && now->status == STATUS_PASS &&
                  json_object_get(now->facts, "bound");
    struct text text = {.pool = pool};
    text_add(&text, "%sgives different bits", within ? "still within bounds, but now " : "now ");
    const char *old_unit = unit_suffix(before->facts), *unit = unit_suffix(now->facts);
    if (!text_equal(old_unit, unit))
        text_add(&text, "; its worst error was %.4g%s, and is %.4g%s", old_error, old_unit, error,
                 unit);
    else if (error != old_error)
        text_add(&text, ", and its worst error %s from %.4g to %.4g%s",
                 error > old_error ? "rose" : "fell", old_error, error, unit);
    else if (error > 0)
        text_add(&text, ", with the same worst error of %.4g%s", error, unit);
    return text_string(&text);
}

const char *accuracy_new_symptom(struct pool *pool, const struct result *before,
                                 const struct result *now) {
    const json_t *known = json_object_get(before->facts, "symptoms");
    string_list symptoms = json_list(pool, known ? now->facts : NULL, "symptoms");
    LIST_EACH (symptom, symptoms)
        if (!symptom_is_listed(known, *symptom))
            return *symptom;
    return NULL;
}

const char *accuracy_larger_error(struct pool *pool, const struct result *before,
                                  const struct result *now) {
    double was = json_number_or(before->facts, "worst_error", INFINITY);
    double is = json_number_or(now->facts, "worst_error", 0);
    if (is <= was || before->status != STATUS_FAIL || !text_equal(before->hash, now->hash) ||
        !text_equal(unit_suffix(before->facts), unit_suffix(now->facts)))
        return NULL;
    return pool_printf(pool, "a known failure got worse: its largest error is %.4g, up from %.4g",
                       is, was);
}

bool accuracy_tried_less(const struct result *before, const struct result *now) {
    size_t tried = json_count(now->facts, "inputs_checked");
    return tried && tried < json_count(before->facts, "inputs_checked") / 2;
}
