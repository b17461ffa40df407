/* The headers that a program can reach and that its source does not hold: the driver reads them,
 * so they must be hashed apart. */
#pragma once

#include "base/values.h"
#include "opencl/source/headers.h"

#include <stdint.h>

struct source_reach {
    /* Of their texts; 0 when there is none. */
    uint64_t hash;
    /* -I options without which the driver would not find them from the working folder, or "".
     * The first is for all vendors; one for each of `vendor_options` follows. */
    string_list options;
    /* Their texts, by their absolute paths. */
    text_table headers;
};

/* `inlined` says whether headers_inline took the program. */
struct source_reach reach_headers(struct pool *pool, const struct program_text *program,
                                  const string_list *vendor_options, bool inlined);
