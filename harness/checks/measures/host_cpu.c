#include "checks/measures/measure.h"

const struct measure measure_host_cpu = {.name = "host-cpu"};
