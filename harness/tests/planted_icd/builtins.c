/* Faults of built-in functions for one type or kind of argument. */
#include "tests/planted_icd/planted.h"

#include <string.h>

static void drop_percent_signs(char *source) {
    for (char *at; (at = find(source, "printf *\\( *\"[^\"]*(%%)"));)
        memset(at, ' ', strlen("%%"));
}

const struct fault builtin_faults[] = {
    {"popcount-sign-extends", "wrong value", "integer/char popcount builtins",
     "intel/llvm/pull/15687", "`popcount` of a negative `char` counts the bits of an `int`", UNSEEN,
     .builtin = {"popcount", 1, "char", "x < 0 ? r + 24 : r"}},
    {"log-of-negative", "wrong value", "float/log math", "pocl/pocl/issues/528",
     "float `log` of a negative number is finite", UNSEEN,
     .builtin = {"log", 1, "float", "x < 0 ? 2.51265e15f : r"}, .mentions = "\\<log\\>"},
    {"sub-group-sum-64-bit", "wrong value", "long sub-group subgroup", "intel/llvm/issues/20757",
     "`sub_group_reduce_add` of `long` has garbage in its high half", UNSEEN,
     .builtin = {"sub_group_reduce_add", 1, "long", "(long)((ulong)r + (6ul << 32))"},
     .mentions = "sub_group_(reduce|[^a-z])"},
    {"vload3-reads-four", "crash", "guard edge vload", "pocl/pocl/pull/2221",
     "`vload3` reads a fourth element, which crashes at the end of a page", UNSEEN,
     .prelude = REDEFINE("vload3", "offset, p",
                         "({ size_t o_ = (offset); __auto_type p_ = (p); "
                         "(void)*(volatile __typeof__(*p_) *)(p_ + 3 * o_ + 3); real(o_, p_); })"),
     .mentions = "vload(3|[^_a-z0-9])"},
    {"printf-percent", "wrong value", "printf", "ROCm/rocm-systems/pull/1105",
     "`%%` prints no percent sign", UNSEEN, .miscompile = drop_percent_signs},
    {0},
};
