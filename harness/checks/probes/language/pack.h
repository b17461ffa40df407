/* Many checks in one program, with one kernel for each width. */
#pragma once

#include "checks/job/job.h"
#include "checks/probes/language/inputs.h"

/* Besides its operands, a form's code can use `scratch`, the work-item's own local memory, and
 * `table`, in constant memory. Both are aligned to 64 bytes. */
enum { PACK_SCRATCH_BYTES = 320, PACK_TABLE_BYTES = 1024 };
/* Fills `table` with bytes that make a normal number of every type. */
void pack_fill_table(unsigned char *table);

struct pack {
    struct pool *pool;
    /* The forms of all its checks, in order. They point into `in` and `out`. */
    LIST(struct form_data) forms;
    unsigned char *in, *out;
    size_t in_bytes, out_bytes;
    const char *source;
    const struct pack_dialect *dialect;
    /* After a failure to run: the call, its code, and the compiler's words if it was the build. */
    const char *failed_call, *build_log;
    cl_int code;
};

/* For forms whose code is not OpenCL C. The kernels are named and called as in that. */
struct pack_dialect {
    const char *(*write)(const struct pack *pack);
    /* From the text that `write` gave. */
    cl_program (*create)(struct job *job, const struct pack *pack, cl_int *error);
};

/* The checks share one dialect. Each form gets room for at least `values` results. The operands are
 * yet to be filled. */
struct pack pack_compose(struct pool *pool, const struct form_check *checks, size_t count,
                         size_t values);
/* Builds, launches and reads back into `out`. A failure is left to the caller to report, since
 * it may not be known yet whose fault it is. */
bool pack_run(struct job *job, struct pack *pack);
