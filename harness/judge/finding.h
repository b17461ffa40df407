/* What the judge makes of a run, and of each of its results. */
#pragma once

#include "judge/capability.h"
#include "judge/harm.h"
#include "judge/timing.h"

enum change {
    CHANGE_SAME,
    CHANGE_REGRESSED,
    CHANGE_IMPROVED,
    CHANGE_NEW,
    CHANGE_MISSING,
    CHANGE_INCONCLUSIVE,
    CHANGE_COUNT,
};
extern const char *const change_names[];

enum verdict { VERDICT_PASS, VERDICT_FAIL, VERDICT_INCONCLUSIVE };
extern const char *const verdict_names[];

struct finding {
    const char *name, *case_name;
    /* Of the new side, or of the old where the new has lost it. */
    const struct device *device;
    /* Either may be NULL. */
    const struct result *now, *before;
    enum status status;
    enum change change;
    const char *message;
    /* What the judgement adds to the message; may be NULL. */
    const char *why;
    /* What is worse, what may be, and what is wrong but known. After the policy, the first two
     * hold what is left, and `waived` what a waiver in force took out. */
    harm_set harms, doubts, excused, waived;
    /* The last day of that waiver. */
    const char *waived_until;
    /* How many results it stands for, where a whole case takes the place of its checks. */
    size_t weight;
    bool blocks;
    /* Why it neither blocks nor leaves the verdict open, though it would: a waiver or a rule of
     * the policy. Else NULL. */
    const char *exempt;
    /* A failure that does not block; it is unreviewed when it has no `reason`. */
    bool known;
    const char *reason;
    /* The reason is the user's own, so it outlasts a waiver. */
    bool reviewed;
    /* It fails on both sides, and is worse on the new one or may be: more tries will tell. */
    bool looks_worse;
    /* It passes on both sides, but has a lapse that the old side had not. */
    bool lapsed;
    /* Set where it is no case's result, but something that the device no longer offers. */
    const struct loss *loss;
    /* It fails because the suite changed, on a driver that did not. */
    bool suite_changed;
    /* How its facts differ from the old side's; NULL when they do not. */
    const char *drift;
    /* NULL unless the result has metrics. */
    const struct timing *timing;
};

struct waiver_use {
    const struct waiver *waiver;
    bool expired;
    /* How many it covers, or would. */
    size_t results;
};

struct judgement {
    const struct run *run;
    LIST(struct finding) findings;
    enum verdict verdict;
    /* Why there is no verdict, or would be none if nothing blocked. */
    string_list problems;
    string_list notes;
    LIST(struct waiver_use) waivers;
    size_t statuses[STATUS_COUNT], changes[CHANGE_COUNT];
    /* `unclear` leaves out errors, and what is exempt. */
    size_t blocking, exempt, unclear, known, unreviewed, timings_not_compared;
};
