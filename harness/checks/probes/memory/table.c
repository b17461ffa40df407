#include "checks/probes/probe.h"

extern const struct probe probe_buffer_commands, probe_buffer_object, probe_pipe, probe_svm;

const struct probe *const memory_probes[] = {&probe_buffer_commands, &probe_buffer_object,
                                             &probe_pipe, &probe_svm, NULL};
