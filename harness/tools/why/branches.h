/* Whether two drivers compile the same code of a source that has #if. */
#pragma once

#include "tools/why/simulator.h"

/* False too where that cannot be told. */
bool branches_agree(const struct simulator *simulator, struct pool *pool,
                    const struct found_device *device, const struct attempt *attempt);
