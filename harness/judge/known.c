#include "judge/known.h"

#include "base/text.h"

bool known_names(const known_list *entries, const char *name) {
    LIST_EACH (entry, *entries)
        if (name_matches(entry->pattern, name))
            return true;
    return false;
}

bool symptom_is_listed(const string_list *patterns, const char *symptom) {
    return patterns->count && selection_matches_name(patterns, symptom);
}

static bool lists_a_death(const string_list *symptoms) {
    LIST_EACH (pattern, *symptoms)
        if (text_starts_with(*pattern, "crash") || text_starts_with(*pattern, "timeout"))
            return true;
    return false;
}

/* `symptom` is NULL for a failure that was stored without any. */
static bool covers(const struct known_entry *entry, const struct failure *failure,
                   const char *symptom) {
    const string_list *symptoms = &entry->symptoms;
    if (text_equal(symptom, SYMPTOM_KILLED))
        return false;
    bool flake = entry->status == STATUS_FLAKY, fatal = status_is_fatal(failure->status);
    if (!flake && status_severity(entry->status) < status_severity(failure->status))
        return false;
    /* The status alone states a crash or hang that the symptoms leave out. */
    return !symptoms->count || !symptom || symptom_is_listed(symptoms, symptom) ||
           (fatal && !flake && !lists_a_death(symptoms));
}

static void cover(struct excuse *excuse, const known_list *entries, const char *name,
                  const struct failure *failure, const char *symptom) {
    for (size_t i = entries->count; i--;) {
        const struct known_entry *entry = &entries->items[i];
        if (!name_matches(entry->pattern, name) || !covers(entry, failure, symptom))
            continue;
        excuse->by_symptom = excuse->by_symptom && entry->symptoms.count;
        if (!excuse->reason) {
            excuse->reason = entry->reason;
            excuse->reviewed = excuse->reason && !entry->shipped;
        }
        return;
    }
    excuse->covers = false;
    if (!excuse->stranger)
        excuse->stranger = symptom ? symptom : status_names[failure->status];
}

struct excuse known_excuse(const known_list *entries, const char *name,
                           const struct signature *signature) {
    if (!known_names(entries, name))
        return (struct excuse){0};
    struct excuse excuse = {.named = true, .covers = true, .by_symptom = true};
    LIST_EACH (failure, signature->failures) {
        if (!failure->symptoms.count)
            cover(&excuse, entries, name, failure, NULL);
        LIST_EACH (symptom, failure->symptoms)
            cover(&excuse, entries, name, failure, *symptom);
    }
    return excuse.covers ? excuse : (struct excuse){.named = true, .stranger = excuse.stranger};
}
