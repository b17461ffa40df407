#include "checks/probes/probe.h"

const struct probe probe_guest = {.name = "guest"};
