/* What a case learnt beside its status, to hold against another driver's, or for `clgate new`. */
#pragma once

#include "base/codec.h"

struct kernel_limits {
    const char *name;
    size_t work_group_size, private_bytes, local_bytes;
};

struct kernel_parameter {
    const char *name, *type, *space, *access;
    bool is_const;
};

typedef LIST(struct kernel_parameter) parameter_list;

struct kernel_signature {
    const char *name;
    parameter_list arguments;
    count_list required_local;
    size_t work_group_size;
};

/* An argument that a launch changed, saved in a file. */
struct kernel_output {
    const char *name, *path;
    size_t position;
    /* For its tolerance: the share that its type allows, and a typical value. */
    double share, typical;
};

/* Something that no specification forbids, but that an application would rather not meet. It fails
 * nothing, and blocks only where the old side did better. */
struct lapse {
    const char *name;
    /* How bad it was in the best and in the worst try; 0 where a try did not show it. */
    size_t least, most;
};

typedef LIST(struct lapse) lapse_list;

struct facts {
    lapse_list lapses;

    /* Of a math function; docs/formats.md has their meaning. */
    struct maybe_count inputs_checked;
    count_list widths;
    const char *digest, *error_unit, *worst_input;
    struct maybe_number worst_error, bound;
    size_t worst_width;
    number_list plot;
    string_list symptoms;

    /* Of a program that was only built. */
    LIST(struct kernel_limits) kernels;
    /* Also a generated kernel's CPU seconds of compiling. */
    struct maybe_number build_s;

    /* Of the cases that `clgate new` asks with. */
    LIST(struct kernel_signature) signatures;
    LIST(struct kernel_output) outputs;
};

extern const struct layout facts_layout;

/* One of no weight where they lack it. */
struct lapse facts_lapse(const struct facts *facts, const char *name);
/* The first try's facts, with the range of each lapse over both. Either may be NULL. */
const struct facts *facts_add_try(struct pool *pool, const struct facts *first,
                                  const struct facts *later);
