/* Binaries that one timed process leaves for the next, since a driver with no cache of its own
 * would spend most of each sample compiling. */
#pragma once

#include "checks/job/job.h"

/* Built; NULL if none was kept, or the driver does not take it. */
cl_program binary_load_kept(struct job *job, size_t number);
void binary_keep(struct job *job, size_t number, cl_program program);
