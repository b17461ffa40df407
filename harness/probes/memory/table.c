#include "probes/probe.h"

const struct probe *const memory_probes[] = {NULL};
