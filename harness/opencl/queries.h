/* The core queries of the clGet...Info calls. */
#pragma once

#include "opencl/api.h"

enum ocl_answer_shape {
    ANSWER_NUMBER,
    ANSWER_SIGNED,
    ANSWER_HANDLE,
    ANSWER_TEXT,
    ANSWER_ARRAY,
    ANSWER_TRIPLE,
};

struct ocl_query {
    const char *name;
    cl_uint code;
    enum ocl_call call;
    enum ocl_answer_shape shape;
    /* Bytes of the answer, or of each of its elements. */
    size_t width;
    unsigned since;
};

/* Those of one call stand together. Ends with a NULL name. */
extern const struct ocl_query ocl_queries[];
const struct ocl_query *ocl_query_find(const char *name);
