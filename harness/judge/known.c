#include "judge/known.h"

#include "base/text.h"

static const json_t *entries_of(const struct device *device, enum known_list list) {
    return json_object_get(device->rules, list == KNOWN_FLAKES ? "known_flakes" : "known_failures");
}

static bool names(const json_t *entry, const char *name) {
    const char *pattern = json_text_or(entry, "case", "");
    return text_equal(pattern, name) || text_matches(pattern, name);
}

bool known_names(const struct device *device, enum known_list list, const char *name) {
    const json_t *entries = entries_of(device, list);
    for (size_t i = 0; i < json_array_size(entries); i++)
        if (names(json_array_get(entries, i), name))
            return true;
    return false;
}

bool symptom_is_listed(const json_t *patterns, const char *symptom) {
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        const char *pattern = json_string_value(json_array_get(patterns, i));
        if (pattern && (text_equal(pattern, symptom) || text_matches(pattern, symptom)))
            return true;
    }
    return false;
}

static bool lists_a_death(const json_t *symptoms) {
    for (size_t i = 0; i < json_array_size(symptoms); i++) {
        const char *pattern = json_string_value(json_array_get(symptoms, i));
        if (pattern && (text_starts_with(pattern, "crash") || text_starts_with(pattern, "timeout")))
            return true;
    }
    return false;
}

/* `symptom` is NULL for a failure that was stored without any. */
static bool covers(const json_t *entry, const struct failure *failure, const char *symptom) {
    const json_t *symptoms = json_object_get(entry, "symptoms");
    int worst = text_index(status_names, json_text(entry, "status"));
    if (worst < 0 || text_equal(symptom, SYMPTOM_KILLED))
        return false;
    bool flake = worst == STATUS_FLAKY, fatal = status_is_fatal(failure->status);
    if (!flake && status_severity((enum status)worst) < status_severity(failure->status))
        return false;
    /* The status alone states a crash or hang that the symptoms leave out. */
    return !symptoms || !symptom || symptom_is_listed(symptoms, symptom) ||
           (fatal && !flake && !lists_a_death(symptoms));
}

static void cover(struct excuse *excuse, const json_t *entries, const char *name,
                  const struct failure *failure, const char *symptom) {
    for (size_t i = json_array_size(entries); i--;) {
        const json_t *entry = json_array_get(entries, i);
        if (!names(entry, name) || !covers(entry, failure, symptom))
            continue;
        excuse->by_symptom = excuse->by_symptom && json_object_get(entry, "symptoms");
        if (!excuse->reason) {
            excuse->reason = json_text(entry, "reason");
            excuse->reviewed = excuse->reason && !json_flag(entry, "shipped");
        }
        return;
    }
    excuse->covers = false;
    if (!excuse->stranger)
        excuse->stranger = symptom ? symptom : status_names[failure->status];
}

struct excuse known_excuse(const struct device *device, enum known_list list, const char *name,
                           const struct signature *signature) {
    if (!known_names(device, list, name))
        return (struct excuse){0};
    struct excuse excuse = {.named = true, .covers = true, .by_symptom = true};
    LIST_EACH (failure, signature->failures) {
        if (!failure->symptoms.count)
            cover(&excuse, entries_of(device, list), name, failure, NULL);
        LIST_EACH (symptom, failure->symptoms)
            cover(&excuse, entries_of(device, list), name, failure, *symptom);
    }
    return excuse.covers ? excuse : (struct excuse){.named = true, .stranger = excuse.stranger};
}
