/* One simulated gate or run: windows of recorded samples, judged by clgate's own code. */
#pragma once

#include "engine/supervise/sample.h"
#include "judge/judge.h"

/* A case's recorded processes on one side, from `start` on and round again. */
struct tape {
    const struct result *result;
    size_t start;
    /* Processes that go by, unused, in the pause before each stretch. */
    size_t skipped[SLOWDOWN_MOST_ALONE / SLOWDOWN_STRETCH];
};

size_t tape_length(const struct tape *tape);

struct night_case {
    struct tape tapes[SIDE_COUNT];
    /* For a run: the processes that the accepted run had taken. */
    size_t accepted;
    /* A metric of the new side to make slower, or NULL. */
    const char *planted;
    double slowdown;
    /* After how many rounds it was decided, had there been no deadline. */
    size_t rounds;
};

struct night {
    /* Its mode says whether the sides are pairs. */
    const struct run *run;
    const struct device *device;
    struct sampling_rules rules;
    /* On the tapes of the new side. */
    double seconds_between_samples;
    LIST(struct night_case) cases;
};

struct night_outcome {
    /* The first case that blocked, and that was left undecided; NULL for none. */
    const char *blocked, *undecided;
    double seconds;
};

/* Sets `rounds`. With no old tape, it is those of a run that has no baseline. */
void night_decide(const struct night *night, struct night_case *one);
/* Applies the deadline to decided cases, and judges `only`, or all when that is NULL. */
struct night_outcome night_judge(const struct night *night, const struct night_case *only);
