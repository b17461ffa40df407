#include "checks/probes/probe.h"

const struct probe probe_compile_cache = {.name = "compile-cache"};
