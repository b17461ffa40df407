/* The probes that sweep builtins over types, widths and values. All take the keys of sweep.h. */
#pragma once

#include "checks/probes/probe.h"

/* Operators and functions by name: `functions`. */
extern const struct probe probe_builtin_functions;
/* From each of `types`: `to`, `styles` and `rounding`. */
extern const struct probe probe_builtin_conversions;
/* Vector loads and stores: `functions`, `spaces` and `rounding`. */
extern const struct probe probe_builtin_transfers;
