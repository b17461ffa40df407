/* Records other than calls as C statements. */
#pragma once

#include "opencl/c/writer.h"

void c_write_statement(struct c_writer *writer, const struct ocl_record *record);
