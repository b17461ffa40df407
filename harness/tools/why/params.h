/* What `clgate why` is asked. */
#pragma once

#include "base/text.h"

struct why_params {
    string_list drivers;
    /* In seconds; 0 for the default. */
    double shrink_time;
    bool no_shrink;
};
