#include "checks/probes/probe.h"

extern const struct probe probe_accuracy;

const struct probe *const math_probes[] = {&probe_accuracy, NULL};
