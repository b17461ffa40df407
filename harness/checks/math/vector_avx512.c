#include "checks/math/vector.h"

#ifdef __x86_64__
#define LANES 8
#define SLEEF(name, accuracy) Sleef_##name##d8_##accuracy##avx512f
#include "checks/math/vector_filter.h"
#include "checks/math/vector_references.h"

const struct vector_unit vector_avx512 = {"AVX-512", find_reference, digest,        rises_by,
                                          widen,     filter_bounded, filter_rounded};
#endif
