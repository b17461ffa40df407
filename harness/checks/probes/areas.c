#include "checks/probes/probe.h"

extern const struct probe *const api_probes[];
extern const struct probe *const memory_probes[];
extern const struct probe *const images_probes[];
extern const struct probe *const language_probes[];
extern const struct probe *const generated_probes[];
extern const struct probe *const math_probes[];

const struct probe *const *const probe_areas[] = {
    api_probes, memory_probes, images_probes, language_probes, generated_probes, math_probes, NULL,
};
