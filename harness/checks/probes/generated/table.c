#include "checks/probes/generated/kernels.h"

const struct probe *const generated_probes[] = {&probe_generated_kernels, NULL};
