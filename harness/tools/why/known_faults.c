#include "tools/why/known_faults.h"

#include "judge/baseline/baseline.h"
#include "judge/known.h"
#include "opencl/source/c_text.h"
#include "os/install.h"

#include <ctype.h>

enum { MOST_SHOWN = 3 };

static known_list shipped_faults(struct pool *pool, const struct device_info *device) {
    const char *folder = install_data(pool, "baselines");
    const struct baselines *baselines = baselines_load(
        pool, &(struct diag){.pool = pool}, &(string_list){.items = &folder, .count = 1}, NULL);
    struct device_rules rules = baselines_resolve(pool, baselines, device, TIER_EXHAUSTIVE);
    LIST_EXTEND(pool, rules.known_failures, rules.known_flakes);
    return rules.known_failures;
}

/* Those that it calls and does not define, but for the ones that every kernel has. */
static string_list builtins_called(struct pool *pool, const char *source) {
    string_list called = {0}, defined = {0}, builtins = {0};
    const char *code = c_without_comments(pool, source);
    for (const char *at = code; *at; at += c_word_length(at) + !c_word_length(at)) {
        const char *open = c_skip_blanks(at + c_word_length(at));
        if (!isalpha((unsigned char)*at) || *open != '(' || !*c_closing(open))
            continue;
        const char *name = pool_strndup(pool, at, c_word_length(at));
        string_list *list = *c_skip_blanks(c_closing(open) + 1) == '{' ? &defined : &called;
        if (!text_list_has(list, name))
            LIST_PUSH(pool, *list, name);
    }
    LIST_EACH (name, called)
        if (!text_list_has(&defined, *name) && !text_starts_with(*name, "get_") &&
            text_index(NAMES("if", "for", "while", "return", "sizeof", "defined"), *name) < 0)
            LIST_PUSH(pool, builtins, *name);
    return builtins;
}

static const char *shared_builtin(const struct known_entry *entry, const string_list *builtins) {
    LIST_EACH (name, *builtins)
        if (c_find_word(entry->reason, entry->reason, *name) ||
            c_find_word(entry->pattern, entry->pattern, *name))
            return *name;
    return NULL;
}

static void add_resemblances(struct pool *pool, const struct repro_subject *subject,
                             const known_list *faults, clue_list *clues) {
    string_list builtins = builtins_called(pool, text_or(subject_text(subject, "source"), ""));
    string_list symptoms = signature_symptoms(pool, &subject->result->signature), shown = {0};
    for (size_t i = faults->count; i-- && shown.count < MOST_SHOWN;) {
        const struct known_entry *entry = &faults->items[i];
        bool alike = false;
        LIST_EACH (symptom, symptoms)
            alike = alike || symptom_is_listed(&entry->symptoms, *symptom);
        const char *builtin = alike && entry->reason ? shared_builtin(entry, &builtins) : NULL;
        if (!builtin || text_list_has(&shown, entry->reason))
            continue;
        LIST_PUSH(pool, shown, entry->reason);
        clues_add(pool, clues, "known-fault",
                  "a known fault has this symptom and involves `%s`, %s: %s", builtin,
                  entry->pattern, entry->reason);
    }
    if (!shown.count)
        clues_add(pool, clues, "known-fault", "no known fault of this driver resembles it");
}

bool known_faults_match(struct pool *pool, const struct repro_subject *subject, clue_list *clues) {
    const struct result *result = subject->result;
    known_list faults = shipped_faults(pool, subject->finding->device->info);
    struct excuse excuse = known_excuse(&faults, result->name, &result->signature);
    if (!excuse.covers || !case_is_shipped(result->origin)) {
        add_resemblances(pool, subject, &faults, clues);
        return false;
    }
    clues_add(pool, clues, "known-fault", "it is a known fault: %s",
              text_or(excuse.reason, "the baseline gives no reason"));
    return true;
}
