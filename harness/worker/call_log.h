/* When $CLGATE_CALL_LOG names a folder, notes there the entry points that each case calls and the
 * sources that it builds, one JSON line each. With $CLGATE_CALL_LOG_ATTEMPTS, each source is also
 * noted before its build. ci/coverage and ci/gpu-compilers read them. */
#pragma once

/* After ocl_load. */
void call_log_open(void);
/* What follows belongs to this case, or for NULL to none. Keeps the pointer. */
void call_log_case(const char *name);
