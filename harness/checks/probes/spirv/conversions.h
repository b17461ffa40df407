/* SPIR-V, Conversion Instructions. */
#pragma once

#include "checks/probes/language/conversion.h"

/* Gives the check's forms, which are of `convert_T` or `convert_T_sat`, their code in SPIR-V. */
void spirv_restate_conversion(struct pool *pool, const struct conversion *conversion,
                              struct form_check *check);
