/* What a script does and expects, as records. It is not run for that: what it does next often
 * depends on the driver's answers, and must do so on whichever driver the records meet. */
#pragma once

#include "checks/probes/api/script/script.h"
#include "opencl/record/record.h"

ocl_record_list script_record(struct pool *pool, const struct script_case *script);
