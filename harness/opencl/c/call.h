/* A recorded call as C statements. */
#pragma once

#include "opencl/c/writer.h"

/* Whether it gave another code than the right one. */
bool c_call_went_wrong(const struct ocl_record *call);
/* The objects that it gave, other than as its result, and that were new. */
ocl_operand_list c_call_new_objects(struct pool *pool, const struct ocl_record *call);
/* A wrong code ends the test only where that `is_failure`: a case may pass over an error. */
void c_write_call(struct c_writer *writer, const struct ocl_record *call, bool is_failure);
