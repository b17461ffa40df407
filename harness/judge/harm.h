/* The ways in which a result can be worse, as rules and waivers name them. */
#pragma once

enum harm {
    HARM_FAIL,
    HARM_CRASH,
    HARM_TIMEOUT,
    HARM_FLAKY,
    HARM_SKIP,
    HARM_MISSING,
    HARM_SLOWDOWN,
    HARM_BUDGET,
    HARM_CAPABILITY,
    /* It is last, and blocks only where a rule asks for it. */
    HARM_DRIFT,
};
extern const char *const harm_names[];

/* A bit for each. */
typedef unsigned harm_set;

enum { HARMS_OF_FAILURE = 1 << HARM_FAIL | 1 << HARM_CRASH | 1 << HARM_TIMEOUT | 1 << HARM_FLAKY };

static inline harm_set harm_bit(enum harm harm) {
    return 1U << harm;
}
