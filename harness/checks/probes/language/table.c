#include "checks/probes/language/probes.h"

const struct probe *const language_probes[] = {
    &probe_builtin_functions,
    &probe_builtin_conversions,
    &probe_builtin_transfers,
    NULL,
};
