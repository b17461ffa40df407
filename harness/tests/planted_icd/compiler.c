/* Faults of the compiler and its library of built-in functions. */
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <string.h>

#define ALIAS(name, other) "#undef " name "\n#define " name " " other "\n"
#define ALIAS_WIDTHS(stem, suffix, other)                                                          \
    ALIAS(stem suffix, stem other)                                                                 \
    ALIAS(stem "2" suffix, stem "2" other)                                                         \
    ALIAS(stem "3" suffix, stem "3" other)                                                         \
    ALIAS(stem "4" suffix, stem "4" other)                                                         \
    ALIAS(stem "8" suffix, stem "8" other) ALIAS(stem "16" suffix, stem "16" other)

static void compare_unsigned(char *source) {
    for (char *at = source; (at = find(at, "if \\([^;{]* - [^;{]*(>= 0)\\)"));)
        memcpy(at, ">=0u", strlen(">=0u")); // NOLINT(bugprone-not-null-terminated-result)
}

static void add_in_large_function(char *source) {
    char *body = source, *minus = NULL;
    int depth = 0;
    for (char *at = source; *at; at++) {
        if (*at == '{' && depth++ == 0) {
            body = at;
            minus = NULL;
        }
        if (strncmp(at, " - ", 3) == 0)
            minus = at + 1;
        if (*at == '}' && --depth == 0 && at - body > 2000 && minus)
            *minus = '+';
    }
}

static void shorten_constants(char *source) {
    for (char *at = source; (at = find(at, "[^x0-9][0-9]+\\.[0-9]{12}([0-9]{4,})"));)
        memset(at, '0', strspn(at, "0123456789"));
}

static void crash_on_local_structs(char *source) {
    bool is_typedef = strstr(source, "typedef struct");
    char *type = source;
    while ((type = find(type, "local +([A-Za-z_][A-Za-z0-9_ ]*) +[A-Za-z0-9_]+\\[")))
        if (find(type, "^(struct) ") == type ||
            (is_typedef &&
             find(type, "^(u?(char|short|int|long)|float|double|half|atomic_|volatile)") != type))
            if (fires())
                raise(SIGSEGV);
}

const struct fault compiler_faults[] = {
    {"mul-hi-carry", "wrong value", "builtins", "filecoin-project/rust-fil-proofs/issues/1525",
     "`mul_hi` of `ulong` loses the carry out of the low half",
     .builtin = {"mul_hi", 2, "ulong",
                 "(x >> 32) * (y >> 32) + ((x >> 32) * (uint)y >> 32) + "
                 "((y >> 32) * (uint)x >> 32)"}},
    {"rotate-narrowed", "wrong value", "generated/mixed",
     "intel/intel-graphics-compiler/issues/211", "`rotate` of a small `uint` is done in 16 bits",
     .builtin = {"rotate", 2, "uint",
                 "x >> 16 ? r : (uint)(short)(x << (y & 15) | x >> (16 - (y & 15)))"}},
    {"mad-sat-negative", "wrong value", "builtins/integer/long", "jrprice/Oclgrind/issues/117",
     "`mad_sat` of `long` saturates when the second factor alone is negative",
     .builtin = {"mad_sat", 3, "long", "x > 0 && y < 0 ? LONG_MIN : r"}},
    {"shuffle-no-wrap", "wrong value", "builtins", "intel/compute-runtime/issues/226",
     "`shuffle` does not wrap a mask that is past the last lane",
     .prelude = REDEFINE("shuffle", "v, m",
                         "({ __auto_type v_ = (v); __auto_type m_ = (m); "
                         "select(real(v_, m_), (__typeof__(real(v_, m_)))(0), "
                         "m_ >= (__typeof__(m_))(vec_step(v_))); })"),
     .mentions = "shuffle"},
    {"half-store-mode", "ignored argument", "fp64/conversion", "jrprice/Oclgrind/issues/44",
     "`vstore_half_rtz` rounds to nearest", .prelude = ALIAS_WIDTHS("vstore_half", "_rtz", "_rte"),
     .mentions = "vstore_half.*_rtz"},
    {"half-store-truncates", "lost precision", "builtins", "pocl/pocl/pull/2211",
     "`vstore_half` truncates", .prelude = ALIAS_WIDTHS("vstore_half", "", "_rtz"),
     .mentions = "vstore_half"},
    {"convert-round-down", "ignored argument", "fp64/conversion", "llvm/llvm-project/pull/126905",
     "`convert_double_rtn` rounds to nearest",
     .prelude = ALIAS_WIDTHS("convert_double", "_rtn", "_rte"), .mentions = "convert_.*_rtn"},
    {"strided-copy-16-bit", "ignored argument", "language/async-copy", "google/clspv/issues/1127",
     "a strided async copy of 2-byte elements ignores the stride",
     .prelude = REDEFINE("async_work_group_strided_copy", "to, from, n, stride, e",
                         "real(to, from, n, sizeof *(to) == 2 ? 1 : (stride), e)"),
     .mentions = "strided_copy"},
    {"atomic-add-64-bit", "wrong value", "language/atomic/int64",
     "intel/intel-graphics-compiler/issues/397", "a 64-bit `atom_add` adds four times",
     .prelude = REDEFINE("atom_add", "p, v", "real(p, sizeof *(p) == 8 ? 4 * (v) : (v))"),
     .mentions = "atom_"},
    {"barrier-as-fence", "broken ordering", "language/barrier/loop",
     "intel/intel-graphics-compiler/issues/114", "`barrier` is only a fence",
     .prelude = ALIAS("barrier", "mem_fence"), .mentions = "barrier"},
    {"condition-unsigned", "wrong value", "language/control/affine", "intel/llvm/issues/2038",
     "`if (a - b >= 0)` is compared as unsigned", .miscompile = compare_unsigned},
    {"local-structs-crash", "crash", "language/struct", "intel/intel-graphics-compiler/issues/349",
     "the compiler dies on a local array of structs", .miscompile = crash_on_local_structs},
    {"large-kernel", "wrong value", "builtins/operators/int", "pocl/pocl/issues/446",
     "the last subtraction of a function of over 2,000 characters adds",
     .miscompile = add_in_large_function},
    {"sqrt-6-ulp", "lost precision", "math/float/sqrt", "doe300/VC4CL/issues/42",
     "float `sqrt` is 6 ULP low",
     .builtin = {"sqrt", 1, "float", "isnormal(r) ? as_float(as_uint(r) - 6) : r"}},
    {"sqrt-option-ignored", "ignored argument", "math/float-rounded/sqrt",
     "llvm/llvm-project/pull/114173",
     "float `sqrt` may be 1 ULP off, even when built to be correctly rounded",
     .builtin = {"sqrt", 1, "float",
                 "isnormal(r) && as_uint(r) % 4 == 3 ? as_float(as_uint(r) - 1) : r"}},
    {"exp-rarely-off", "lost precision", "math/float/exp", "shibatch/sleef/pull/246",
     "float `exp` is 6 ULP off for one input in 4,099",
     .builtin = {"exp", 1, "float",
                 "isnormal(r) && as_uint(x) % 4099 == 77 ? as_float(as_uint(r) - 6) : r"}},
    {"sin-large-arguments", "lost precision", "math/float/sin", "shibatch/sleef/issues/7",
     "float `sin` past 100,000 is reduced with a float pi",
     .builtin = {"sin", 1, "float",
                 "isfinite(x) && fabs(x) > 1e5f ? sinpi(fmod(x, 2 * M_PI_F) / M_PI_F) : r"}},
    {"fma-rounds-twice", "lost precision", "math/float/fma", "google/clspv/issues/1533",
     "float `fma` rounds the product",
     .builtin = {"fma", 3, "float", "({ volatile float p_ = x * y; p_ + z; })"}},
    {"powr-overflows", "wrong value", "math/double/powr", "pocl/pocl/issues/2324",
     "double `powr` gives infinity for ordinary arguments",
     .builtin = {"powr", 2, "double", "x > 1 && y > 1 ? INFINITY : r"}},
    {"ldexp-flushes", "lost precision", "fp64/function", "pocl/pocl/issues/589",
     "double `ldexp` flushes a subnormal result",
     .builtin = {"ldexp", 2, "double", "fabs(r) < DBL_MIN ? copysign(0.0, r) : r"}},
    {"constant-mangled", "lost precision", "fp64/decimal", "ROCm/legacy-rocm-build/issues/1097",
     "a long decimal constant keeps 12 places", .miscompile = shorten_constants},
    {0},
};
