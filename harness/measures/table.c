#include "measures/measure.h"

const struct measure *const measures[] = {NULL};
