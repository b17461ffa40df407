/* OpenCL's entry points, as scripts call them. */
#pragma once

#include "checks/probes/api/script/value.h"
#include "opencl/api.h"

enum entry_form {
    /* Returns an error code. */
    FORM_CODE,
    /* Returns an object, and its code through a last argument that scripts leave out. */
    FORM_MAKE,
    FORM_ADDRESS,
    FORM_VOID,
};

/* No OpenCL code is positive, so this shows a driver that left `errcode_ret` alone. */
enum { ENTRY_CODE_NOT_SET = 1 };

struct entry_result {
    cl_int code;
    void *object;
};

struct entry {
    const char *name;
    unsigned since;
    enum entry_form form;
    /* Releases the reference that a successful call gives its caller, if it gives one. */
    enum ocl_call release;
    size_t arity;
    struct entry_result (*invoke)(const struct value *args);
    /* As in the table: "(P(0), U(1), F(2, event))". */
    const char *arguments;
};

extern const struct entry entry_table[OCL_CALL_COUNT];
const struct entry *entry_find(const char *name);
