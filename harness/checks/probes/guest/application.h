/* A small application, in a process that no driver has touched yet. Unlike a worker, it ends as
 * programs do. */
#pragma once

#include "checks/probes/guest/script.h"

_Noreturn void application_run(const char *script_text);
