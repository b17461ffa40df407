#include "probes/probe.h"

const struct probe *const images_probes[] = {NULL};
