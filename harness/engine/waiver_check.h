/* Finds the waivers that could never apply, because what they name does not exist. */
#pragma once

#include "base/diag.h"
#include "model/case.h"
#include "model/policy.h"

struct waiver_surroundings {
    case_list cases;
    /* The names in recordings, where a case that has left the suite is still missed. */
    string_list recorded;
    /* The user has said where their own cases are. */
    bool has_own_cases;
};

/* Reports each case, area and tag of a waiver that nothing has. Returns a note for each that could
 * be of cases that the user did not name. */
string_list waivers_check(struct pool *pool, struct diag *diag, const waiver_list *waivers,
                          const struct waiver_surroundings *known);
