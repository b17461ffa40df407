/* The functions and constants of extensions, which no ICD loader exports. */
#pragma once

#include "checks/probes/api/script/script.h"

enum { EXTENSION_MOST_ARGUMENTS = 16 };

struct extension_call {
    const char *name, *extension;
    /* In the newest version, without errcode_ret. */
    unsigned char arity;
    /* It gives an object or an address, and its code through errcode_ret. */
    bool makes;
    /* The version of the extension that added its third argument, `properties`; or 0. */
    cl_version properties_since;
};

/* Both give NULL for an unknown name. */
const struct extension_call *extension_call_find(const char *name);
const struct ocl_constant *extension_constant_find(const char *name);
/* As ocl_error_word, with the extensions' codes. */
const char *extension_error_word(cl_int code);

/* 0 where the device lacks it, or tells no versions. */
cl_version extension_version(struct job *job, const char *extension);
/* Skips the check where the device lacks the extension. */
struct script_result extension_invoke(struct script_run *run, const struct extension_call *call,
                                      const struct value *args);
