#include "checks/math/vector.h"

const struct vector_unit *const *vector_units(void) {
#ifdef __x86_64__
    static const struct vector_unit *const units[] = {&vector_avx512, &vector_avx2,
                                                      &vector_portable, NULL};
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return units;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? units + 1 : units + 2;
#else
    static const struct vector_unit *const units[] = {&vector_portable, NULL};
    return units;
#endif
}
