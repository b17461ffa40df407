#include "checks/probes/generated/hint.h"

const struct gen_hint gen_hints[GEN_HINT_COUNT] = {
    {"", 5, false},
    {"#pragma unroll", 3, false},
    {"#pragma unroll 1", 1, false},
    {"#pragma unroll 2", 4, false},
    {"#pragma unroll 3", 2, false},
    {"#pragma unroll 4", 4, false},
    {"#pragma unroll 5", 1, false},
    {"#pragma unroll 8", 3, false},
    {"#pragma unroll 16", 2, false},
    {"#pragma unroll 32", 1, false},
    {"#pragma unroll 64", 1, false},
    {"#pragma nounroll", 1, false},
    {"#pragma clang loop vectorize(enable)", 1, false},
    {"#pragma clang loop vectorize_width(4) interleave_count(2)", 1, false},
    {"__attribute__((opencl_unroll_hint))", 4, true},
    {"__attribute__((opencl_unroll_hint(1)))", 2, true},
    {"__attribute__((opencl_unroll_hint(2)))", 4, true},
    {"__attribute__((opencl_unroll_hint(4)))", 4, true},
    {"__attribute__((opencl_unroll_hint(32)))", 2, true},
};
