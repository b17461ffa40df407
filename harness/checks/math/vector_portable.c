/* Two lanes: NEON on Arm, and on x86 whichever SSE SLEEF finds. */
#include "checks/math/vector.h"

#define LANES 2
#define SLEEF(name, accuracy) Sleef_##name##d2_##accuracy
#include "checks/math/vector_filter.h"
#include "checks/math/vector_references.h"

const struct vector_unit vector_portable = {"SSE or NEON", find_reference, digest,        rises_by,
                                            widen,         filter_bounded, filter_rounded};
