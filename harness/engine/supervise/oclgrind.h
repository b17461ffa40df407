/* Reads the log of Oclgrind, a driver that simulates kernels and reports their errors. */
#pragma once

#include "base/pool.h"

enum oclgrind_complaint {
    OCLGRIND_ACCESS,
    OCLGRIND_RACE,
    OCLGRIND_DIVERGENCE,
    OCLGRIND_UNINITIALIZED,
    /* It gave up, which says nothing of the kernel. */
    OCLGRIND_UNSUPPORTED,
};
extern const char *const oclgrind_complaint_names[];

/* What it calls a source that no #line has named. */
#define OCLGRIND_SOURCE_NAME "input.cl"

struct oclgrind_place {
    const char *file;
    size_t line;
    /* Its quote of that line, which is the wrong one after a #line. */
    const char *text;
};

struct oclgrind_report {
    enum oclgrind_complaint complaint;
    /* Without the address, which is the simulator's own. */
    const char *headline;
    /* Each may be NULL. A work-item is as "(3,0,0)", and the instruction is LLVM's. */
    const char *kernel, *work_item, *instruction;
    /* A race has two. */
    LIST(struct oclgrind_place) places;
};

typedef LIST(struct oclgrind_report) oclgrind_report_list;

bool oclgrind_is_library(const char *library);
/* In the order logged. Other text is passed over, and `log` may be NULL. */
oclgrind_report_list oclgrind_read_log(struct pool *pool, const char *log);
