#include "checks/measures/measure.h"

extern const struct measure measure_allocation, measure_bandwidth, measure_binary_load,
    measure_chain, measure_gemv, measure_host_cpu, measure_launch, measure_leaks, measure_readback,
    measure_startup, measure_throughput;

const struct measure *const measures[] = {
    &measure_allocation, &measure_bandwidth, &measure_binary_load, &measure_chain,
    &measure_gemv,       &measure_host_cpu,  &measure_launch,      &measure_leaks,
    &measure_readback,   &measure_startup,   &measure_throughput,  NULL,
};
