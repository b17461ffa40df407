#pragma once

#include "checks/probes/probe.h"

extern const struct probe probe_generated_kernels;
