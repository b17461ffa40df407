/* A launch as one record: all of its arguments, and what a reference driver made of them. */
#pragma once

#include "opencl/record/record.h"

enum { LONGEST_KERNEL_NAME = 4096 };

/* All of one buffer, image or shared block. `bytes` is NULL where only the hash is kept. */
struct snapshot {
    uint64_t hash;
    const void *bytes;
    size_t size;
};

struct memory_answer {
    struct snapshot before, after;
    /* 0 if the reference repeats its bits; else one more than the most values that it changed by
     * more than their tolerance. */
    size_t spread;
};

struct launch_answer {
    /* Whether there is one, and whether the reference could run the launch. */
    bool given, ran;
    uint64_t nanoseconds;
    /* A hash of all output words that does not depend on their order. */
    uint64_t bag;
    /* For each memory that the launch can reach, once, in the order of the arguments. */
    LIST(struct memory_answer) memories;
};

struct captured_launch {
    /* Among all of the program's, from 1; 0 in a recorder's spool. */
    size_t number;
    size_t program;
    const char *kernel;
    /* `offset` and `local` may be empty. */
    ocl_operand_list offset, global, local;
    /* Each is DATA; an OBJECT; the NUMBER of bytes that were given no value; an OPAQUE address in
     * shared memory; or NULL if it was never set. */
    ocl_operand_list arguments;
    /* It may reach all shared memory. */
    bool shares;
    struct launch_answer answer;
};

struct ocl_record launch_to_record(struct pool *pool, const struct captured_launch *launch);
/* False if it is malformed. It points into the record. */
bool launch_from_record(struct pool *pool, const struct ocl_record *record,
                        struct captured_launch *launch);
