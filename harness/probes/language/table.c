#include "probes/probe.h"

const struct probe *const language_probes[] = {NULL};
