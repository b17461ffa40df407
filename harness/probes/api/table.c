#include "probes/probe.h"

const struct probe *const api_probes[] = {NULL};
