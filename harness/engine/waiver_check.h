/* Finds the waivers that could never apply, because what they name does not exist. */
#pragma once

#include "base/diag.h"
#include "model/case.h"
#include "model/policy.h"

struct waiver_surroundings {
    case_list cases;
    /* The names in recordings, where a case that has left the suite is still missed. */
    string_list recorded;
};

/* Reports each case, area and tag of a waiver that nothing has. */
void waivers_check(struct diag *diag, const waiver_list *waivers,
                   const struct waiver_surroundings *known);
