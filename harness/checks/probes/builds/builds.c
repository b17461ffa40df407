#include "checks/probes/probe.h"

const struct probe probe_builds = {.name = "builds"};
