/* Packs of forms whose code is SPIR-V assembly.
 *
 * The code sees the operands %a to %d, a pointer %from to the first, a pointer %to for the result,
 * and %scratch, a pointer like it to the work-item's own local memory. It begins in the block
 * %start. Unless it writes through %to itself, it defines the result %r, or else a bool %is, of
 * which OpenCL C's true or false is stored. layout.h has the names of types and constants. */
#pragma once

#include "checks/probes/language/sweep.h"

/* "1.4" gives 140; the default is 1.0. */
unsigned spirv_read_version(struct reader *reader, const struct node *node);
/* The slot's type in SPIR-V, without the %: "uint4" for int4. */
const char *spirv_type_name(struct pool *pool, const struct form_slot *slot);
/* As sweep_run. Skips the case where the device takes no module of that version. */
void spirv_sweep_run(struct job *job, const struct sweep *sweep, form_check_list *checks,
                     unsigned version);
