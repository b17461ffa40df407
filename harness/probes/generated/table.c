#include "probes/probe.h"

const struct probe *const generated_probes[] = {NULL};
