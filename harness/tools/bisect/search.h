/* Decides which driver to try next for one fault, from what is known. No I/O. */
#pragma once

#include <stddef.h>

/* What one driver does with the fault. UNCLEAR: it was tried, and cannot tell. */
enum sight { SIGHT_UNTRIED, SIGHT_GOOD, SIGHT_BAD, SIGHT_UNCLEAR };

#define NO_DRIVER ((size_t)-1)

/* Drivers count from the oldest. Any of these may be NO_DRIVER. */
struct boundary {
    size_t last_good, first_bad;
    /* The first good one after the last bad one. */
    size_t fixed;
    /* The one that would tell most; NO_DRIVER when the search is over. */
    size_t next;
};

struct boundary search_boundary(const enum sight *sights, size_t count);
