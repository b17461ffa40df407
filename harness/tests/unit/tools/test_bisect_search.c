#include "tests/unit/unit.h"

#include "tools/bisect/search.h"

#include <string.h>

enum { MOST_DRIVERS = 16 };

/* `truth` has "+" for a good driver, "X" for a bad one and "?" for one that cannot tell. The last
 * is known to begin with. */
static struct boundary search(const char *truth, size_t *tries) {
    enum sight sights[MOST_DRIVERS] = {0};
    size_t count = strlen(truth);
    struct boundary found = {.next = count - 1};
    for (*tries = 0; found.next != NO_DRIVER; ++*tries) {
        sights[found.next] = (enum sight)strcspn(".+X?", (char[]){truth[found.next], 0});
        found = search_boundary(sights, count);
    }
    return found;
}

static void any_of_sixteen_is_found_in_five_tries(void) {
    for (size_t first = 0, tries; first < MOST_DRIVERS; first++) {
        char truth[MOST_DRIVERS + 1] = "XXXXXXXXXXXXXXXX";
        memset(truth, '+', first);
        struct boundary found = search(truth, &tries);
        CU_ASSERT_EQUAL(found.first_bad, first);
        CU_ASSERT_EQUAL(found.last_good, first ? first - 1 : NO_DRIVER);
        CU_ASSERT(tries <= 5);
    }
}

static void drivers_that_cannot_tell_are_stepped_around(void) {
    size_t tries;
    struct boundary found = search("++??+XXX", &tries);
    CU_ASSERT(found.last_good == 4 && found.first_bad == 5);
    found = search("++???XXX", &tries);
    CU_ASSERT(found.last_good == 1 && found.first_bad == 5);
}

static void a_fix_is_the_first_good_driver_after_the_last_bad_one(void) {
    enum sight sights[] = {SIGHT_GOOD, SIGHT_BAD, SIGHT_GOOD, SIGHT_BAD, SIGHT_GOOD, SIGHT_GOOD};
    struct boundary found = search_boundary(sights, COUNT_OF(sights));
    CU_ASSERT(found.first_bad == 1 && found.fixed == 4 && found.next == NO_DRIVER);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(any_of_sixteen_is_found_in_five_tries),
    UNIT_TEST(drivers_that_cannot_tell_are_stepped_around),
    UNIT_TEST(a_fix_is_the_first_good_driver_after_the_last_bad_one),
    {0},
};
