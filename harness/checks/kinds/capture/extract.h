/* Writes one launch as an ordinary kernel case, from which `repro` makes its C file. */
#pragma once

#include "checks/kinds/capture/difference.h"
#include "checks/kinds/capture/dispatch.h"

struct extracted_output {
    size_t memory;
    const void *expected;
    /* NULL for a launch that is saved before it runs, with no output to expect. */
    const struct output_difference *difference;
    const char *description;
};

/* The launch's memory must have been seen before it ran. Returns a folder below the scratch folder,
 * with case.yaml and its files; or NULL for a launch that no such case can hold. */
const char *extract_case(const struct dispatch *dispatch, const struct extracted_output *wrong);
