/* The table of entry points as data, for code that handles any call in the same way. */
#pragma once

#include "opencl/api.h"
#include "opencl/constants.h"

/* What a parameter is to its call. */
enum ocl_role {
    ROLE_NUMBER,
    ROLE_OBJECT,
    ROLE_TEXT,
    /* Within a mapping or shared memory. */
    ROLE_ADDRESS,
    ROLE_FORMAT,
    ROLE_SHAPE,
    ROLE_PROPERTIES,
    ROLE_CALLBACK,
    ROLE_USER_DATA,
    /* Lists. The parameter `lengths`, where there is one, has those of the texts or binaries. */
    ROLE_SIZES,
    ROLE_OBJECTS,
    ROLE_ADDRESSES,
    ROLE_TEXTS,
    ROLE_BINARIES,
    /* Host memory that the command reads, that it writes, or that it treats as `flags` say. */
    ROLE_IN,
    ROLE_OUT,
    ROLE_HOST_PTR,
    /* Filled in by the time that the call returns. */
    ROLE_ERRCODE,
    ROLE_NEW_NUMBER,
    ROLE_NEW_OBJECTS,
    ROLE_ANSWER,
    /* Results, besides an object. */
    ROLE_CODE,
    ROLE_NOTHING,
    ROLE_MAPPING,
    ROLE_SHARED,
    ROLE_FUNCTION,
};

enum ocl_object_kind {
    OBJECT_NONE,
    OBJECT_PLATFORM,
    OBJECT_DEVICE,
    OBJECT_CONTEXT,
    OBJECT_QUEUE,
    OBJECT_MEM,
    OBJECT_PROGRAM,
    OBJECT_KERNEL,
    OBJECT_EVENT,
    OBJECT_SAMPLER,
    OBJECT_KIND_COUNT,
};

enum ocl_callback {
    CALLBACK_CONTEXT,
    CALLBACK_CONTEXT_ERROR,
    CALLBACK_EVENT,
    CALLBACK_MEMORY,
    CALLBACK_NATIVE_KERNEL,
    CALLBACK_PROGRAM,
    CALLBACK_SVM_FREE,
};

/* How the size of host memory is found: by a count, or from the call's regions and pitches. */
enum ocl_extent { EXTENT_COUNTED, EXTENT_RECTANGLE, EXTENT_PIXELS, EXTENT_IMAGE };

struct ocl_parameter {
    const char *type, *name;
    enum ocl_role role;
    enum ocl_object_kind object;
    enum ocl_family family;
    enum ocl_callback callback;
    enum ocl_extent extent;
    /* How many elements it points at: what the parameter `counter` says, or else `count`. */
    const char *counter;
    unsigned char count;
    /* The bytes of a new number, or of each element of an answer. */
    unsigned char width;
};

struct ocl_entry {
    const char *name;
    unsigned since;
    struct ocl_parameter result;
    size_t arity;
    const struct ocl_parameter *parameters;
};

enum { OCL_MOST_PARAMETERS = 14 };

extern const struct ocl_entry ocl_entries[OCL_CALL_COUNT];

extern const struct ocl_object_type {
    const char *noun;
    enum ocl_call retain, release;
} ocl_object_types[OBJECT_KIND_COUNT];

/* OCL_NO_CALL for an unknown name. */
enum ocl_call ocl_call_find(const char *name);
/* Whether it only asks. */
bool ocl_call_is_query(enum ocl_call call);
/* Whether its last parameter is errcode_ret. */
bool ocl_has_errcode(const struct ocl_entry *entry);
/* The entry's arity where it has no such parameter. */
size_t ocl_parameter_index(const struct ocl_entry *entry, const char *name);

/* The argument for the parameter of this name; 0 where there is none. */
uint64_t ocl_argument(struct ocl_invocation given, const char *name);
void *ocl_pointer(struct ocl_invocation given, const char *name);
size_t ocl_element_count(struct ocl_invocation given, const struct ocl_parameter *parameter);
