/* Makes any call that a capture holds, by the roles of its parameters. */
#pragma once

#include "checks/kinds/capture/replay.h"

void replay_call(struct replay *replay, const struct ocl_record *record);
