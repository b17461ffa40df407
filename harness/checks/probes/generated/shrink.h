/* Makes a failing kernel smaller while it keeps failing. Knows nothing of drivers. */
#pragma once

#include "checks/probes/generated/tree.h"

enum shrink_answer { SHRINK_STILL_FAILS, SHRINK_FAULT_LOST, SHRINK_STOP };

/* Asked only about kernels that compile and whose behaviour is defined, and about each only once.
 */
typedef enum shrink_answer shrink_oracle(void *context, const struct gen_kernel *candidate);

/* Of a kernel with one shape. Goes on until no edit helps, or it is told to stop.
 * Returns the last kernel that still failed, or else `kernel`. */
struct gen_kernel gen_shrink(struct pool *pool, const struct gen_kernel *kernel,
                             shrink_oracle *oracle, void *context);
