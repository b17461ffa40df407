#include "checks/math/vector.h"

#ifdef __x86_64__
#define LANES 4
#define SLEEF(name, accuracy) Sleef_##name##d4_##accuracy##avx2
#include "checks/math/vector_filter.h"
#include "checks/math/vector_references.h"

const struct vector_unit vector_avx2 = {"AVX2", find_reference, digest,        rises_by,
                                        widen,  filter_bounded, filter_rounded};
#endif
