/* Runs a program with its OpenCL calls recorded, and writes the capture. */
#pragma once

#include "base/diag.h"
#include "engine/plan.h"
#include "output/conclusion.h"
#include "tools/capture/params.h"

/* Of `plan` it takes the new driver, its variables, the devices and the timeout. */
enum exit_code capture_command_line(struct pool *pool, struct diag *diag,
                                    const struct run_plan *plan, struct capture_params params,
                                    const string_list *command);
