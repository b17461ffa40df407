/* Follows each program from its source to its binary, and records how to make it again. */
#pragma once

#include "capture/spool.h"

/* Makes any call that creates or changes a program, or clGetProgramInfo. */
uint64_t program_follow_call(struct ocl_invocation given);
/* The id by which launches know it, or 0. Needs the lock. */
size_t program_id(cl_program program);
