#include "judge/policy_scope.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "os/files.h"

static bool term_holds(enum scope_key key, const char *term, const struct policy_subject *subject) {
    const struct planned_case *planned = map_get(&subject->run->planned, subject->case_name);
    switch (key) {
    case SCOPE_CASE:
        return name_matches(term, subject->name) || name_matches(term, subject->case_name);
    case SCOPE_AREA:
        return path_below(term, subject->name);
    case SCOPE_DEVICE:
        return selection_matches_device(term, subject->device->info);
    case SCOPE_DRIVER:
        return version_in_range(text_or(subject->device->info->driver_version, ""), term);
    case SCOPE_MACHINE:
        return name_matches(term, text_or(subject->run->sides[SIDE_NEW].info.machine, ""));
    default:
        return planned && text_list_has(&planned->tags, term);
    }
}

bool policy_in_scope(const struct policy_scope *scope, const struct policy_subject *subject) {
    for (enum scope_key key = 0; key < SCOPE_KEY_COUNT; key++) {
        bool holds = !LIST_IS_GIVEN(scope->terms[key]);
        LIST_EACH (term, scope->terms[key])
            holds = holds || term_holds(key, *term, subject);
        if (!holds)
            return false;
    }
    return true;
}

struct limits policy_limits(const struct timing_inputs *inputs, struct limits limits) {
    const struct policy_subject subject = {inputs->run, inputs->device, inputs->now->name,
                                           inputs->now->case_name};
    const policy_rule_list *rules = &inputs->run->info.policy;
    for (size_t i = rules->count; i--;) {
        double allowed = MAYBE_OR(rules->items[i].max_slowdown, NAN);
        if (!isnan(allowed) && policy_in_scope(&rules->items[i].scope, &subject))
            return (struct limits){allowed, allowed + limits.pass - limits.block, allowed};
    }
    return limits;
}
