/* What `clgate why` is asked. */
#pragma once

#include "base/text.h"

struct why_params {
    string_list drivers;
};
