/* What a device's baselines say of a failure. */
#pragma once

#include "model/run.h"

struct excuse {
    /* Some entry names the result; and entries cover each of its symptoms. */
    bool named, covers;
    /* They do so by listing the symptoms, and not for want of any list. */
    bool by_symptom;
    /* Where it is named but not covered: a symptom that no entry has, or else its status. */
    const char *stranger;
    /* Of the most specific entry that covers it; may be NULL. */
    const char *reason;
    /* That reason is the user's own, and not from a shipped baseline. */
    bool reviewed;
};

struct excuse known_excuse(const known_list *entries, const char *name,
                           const struct signature *signature);
bool known_names(const known_list *entries, const char *name);

bool symptom_is_listed(const string_list *patterns, const char *symptom);
