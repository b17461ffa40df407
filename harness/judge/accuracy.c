#include "judge/accuracy.h"

#include "base/text.h"
#include "judge/known.h"

#include <math.h>

static const char *unit_suffix(const struct result *result) {
    return text_equal(result_facts(result)->error_unit, "ULP") ? " ULP" : "";
}

const char *accuracy_drift(struct pool *pool, const struct result *before,
                           const struct result *now) {
    const char *was = result_facts(before)->digest, *is = result_facts(now)->digest;
    if (!was || !is || text_equal(was, is) || !text_equal(before->hash, now->hash))
        return NULL;
    double old_error = MAYBE_OR(result_facts(before)->worst_error, 0);
    double error = MAYBE_OR(result_facts(now)->worst_error, 0);
    bool within = before->status == STATUS_PASS && now->status == STATUS_PASS &&
                  result_facts(now)->bound.given;
    struct text text = {.pool = pool};
    text_add(&text, "%sgives different bits", within ? "still within bounds, but now " : "now ");
    const char *old_unit = unit_suffix(before), *unit = unit_suffix(now);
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

const char *accuracy_new_symptom(const struct result *before, const struct result *now) {
    const string_list *known = &result_facts(before)->symptoms;
    LIST_EACH (symptom, result_facts(now)->symptoms)
        if (LIST_IS_GIVEN(*known) && !symptom_is_listed(known, *symptom))
            return *symptom;
    return NULL;
}

const char *accuracy_larger_error(struct pool *pool, const struct result *before,
                                  const struct result *now) {
    double was = MAYBE_OR(result_facts(before)->worst_error, INFINITY);
    double is = MAYBE_OR(result_facts(now)->worst_error, 0);
    if (is <= was || before->status != STATUS_FAIL || !text_equal(before->hash, now->hash) ||
        !text_equal(unit_suffix(before), unit_suffix(now)))
        return NULL;
    return pool_printf(pool, "a known failure got worse: its largest error is %.4g, up from %.4g",
                       is, was);
}

bool accuracy_tried_less(const struct result *before, const struct result *now) {
    size_t tried = result_facts(now)->inputs_checked.value;
    return tried && tried < result_facts(before)->inputs_checked.value / 2;
}
