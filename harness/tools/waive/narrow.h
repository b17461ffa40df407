/* The waivers that cover what a run saw of a case, and no more. */
#pragma once

#include "base/diag.h"
#include "judge/finding.h"
#include "tools/waive/params.h"

/* One for each sort of device and way of failing. None, with an error, if nothing can be waived. */
waiver_list waivers_for(struct pool *pool, struct diag *diag, const struct judgement *judgement,
                        const struct waive_params *params);
