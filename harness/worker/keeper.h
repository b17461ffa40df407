/* Makes sure that nothing a driver starts outlives its worker. */
#pragma once

#include "model/protocol.h"

/* Forks, and returns in the child, which goes on to load the driver. The parent stays behind with
 * no driver in it. When the child ends, or on SIGTERM, or when the supervisor dies, it kills every
 * descendant, even one that left the process group, and exits. */
void keeper_start(struct worker_page *page);
