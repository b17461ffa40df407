#include "tools/bisect/search.h"

/* The middle one of those untried from `from` up to `to`. */
static size_t middle_untried(const enum sight *sights, size_t from, size_t to) {
    size_t untried = 0, passed = 0;
    for (size_t i = from; i < to; i++)
        untried += sights[i] == SIGHT_UNTRIED;
    for (size_t i = from; i < to; i++)
        if (sights[i] == SIGHT_UNTRIED && passed++ == untried / 2)
            return i;
    return NO_DRIVER;
}

struct boundary search_boundary(const enum sight *sights, size_t count) {
    struct boundary found = {NO_DRIVER, NO_DRIVER, NO_DRIVER, NO_DRIVER};
    for (size_t i = 0; i < count; i++) {
        if (sights[i] == SIGHT_BAD) {
            found.first_bad = found.first_bad == NO_DRIVER ? i : found.first_bad;
            found.fixed = NO_DRIVER;
        } else if (sights[i] == SIGHT_GOOD && found.first_bad == NO_DRIVER) {
            found.last_good = i;
        } else if (sights[i] == SIGHT_GOOD && found.fixed == NO_DRIVER) {
            found.fixed = i;
        }
    }
    if (found.first_bad != NO_DRIVER)
        found.next = middle_untried(sights, found.last_good == NO_DRIVER ? 0 : found.last_good + 1,
                                    found.first_bad);
    return found;
}
