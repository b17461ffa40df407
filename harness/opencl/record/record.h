/* What a program does with OpenCL, and what it expects, as records. */
#pragma once

#include "model/data/scalar.h"
#include "opencl/entry.h"

enum ocl_operand_kind {
    OPERAND_NULL,
    /* `number`; the bits of a `type` where it has one. */
    OPERAND_NUMBER,
    OPERAND_TEXT,
    /* `size` `bytes`, perhaps of a `type` and with `text` as a label. */
    OPERAND_DATA,
    /* Data that follows a rule, which is `number`. */
    OPERAND_PATTERN,
    /* A handle by its `id`; or a block of host memory, and `number` bytes into it. */
    OPERAND_OBJECT,
    OPERAND_LIST,
    /* Where a call puts something, which is then known by `id`. `number` is how many objects or
     * bytes it has room for, or what a pitch held before. */
    OPERAND_OUTPUT,
    /* A pointer that has no meaning outside its process. */
    OPERAND_OPAQUE,

    /* Formulas, which are worked out from the answers of the driver that they run on. */
    /* `text` names a constant of OpenCL, or something of c/runtime/. */
    OPERAND_NAME,
    /* `text` names a variable, or a formula that was defined earlier. */
    OPERAND_VARIABLE,
    OPERAND_DEFINED,
    /* `text` is a function of c/runtime/ or an operator of C, for the `items`. */
    OPERAND_FUNCTION,
    OPERAND_OPERATOR,
    /* Their one item, converted. */
    OPERAND_AS_NUMBER,
    OPERAND_AS_POINTER,
    /* Call `number`. Its arguments are followed by the codes that it may give, unless that is only
     * success. A try may give any. */
    OPERAND_CALL,
    OPERAND_TRY,
    OPERAND_KIND_COUNT,
};

/* Each is shown with its items. */
enum ocl_pattern {
    PATTERN_ZEROS,          /* bytes */
    PATTERN_TILED,          /* data, its bytes, all bytes */
    PATTERN_COUNTING,       /* cl_uints, start, step */
    PATTERN_COUNTING_BYTES, /* bytes, start, step */
    PATTERN_RANDOM,         /* bytes, the state of base/rng.h */
    PATTERN_JOINED,         /* data, its bytes, more data, its bytes */
    PATTERN_COUNT,
};

typedef LIST(struct ocl_operand) ocl_operand_list;

struct ocl_operand {
    enum ocl_operand_kind kind;
    uint64_t number;
    size_t id;
    const char *text;
    const void *bytes;
    size_t size;
    const struct scalar_type *type;
    ocl_operand_list items;
};

/* Each is shown with its operands. */
enum ocl_record_kind {
    /* Comes before the call is made. */
    OCL_RECORD_CALL,   /* the arguments, then an output for the result */
    OCL_RECORD_RETURN, /* the call's sequence, its code, then what it put in each of its operands */
    OCL_RECORD_WANTED, /* the call's sequence, the code that is right */

    OCL_RECORD_GIVEN,         /* an object from before the recording, its name */
    OCL_RECORD_BINARY_SOURCE, /* the source and options of the binaries that are loaded */
    OCL_RECORD_HOST,          /* a new block, its contents, its offset within a page, bytes */
    OCL_RECORD_COPY,          /* to, from, bytes */
    /* A mapped image, its two pitches, unpadded pixels, the bytes of a row, rows, slices. */
    OCL_RECORD_READ_ROWS,
    OCL_RECORD_WRITE_ROWS,

    OCL_RECORD_EXPECT,        /* a condition */
    OCL_RECORD_EXPECT_THAT,   /* a comparison of numbers */
    OCL_RECORD_EXPECT_VALUES, /* label, type, count, got, expected, ulp, absolute, relative, mask */
    OCL_RECORD_EXPECT_RANGES, /* label, type, block, data of struct ocl_range */
    OCL_RECORD_EXPECT_ANSWER, /* call, object, query, bytes, expected */
    OCL_RECORD_EXPECT_PRINTED, /* text, EXACTLY or ANY_LINE_ORDER */
    OCL_RECORD_EXPECT_LOG,     /* program, a part of its log */
    OCL_RECORD_REQUIRE,        /* a condition without which the device cannot be judged */

    OCL_RECORD_DO,      /* a formula */
    OCL_RECORD_DECLARE, /* variable, whether it is a pointer */
    OCL_RECORD_ASSIGN,  /* variable, formula */
    OCL_RECORD_IF,      /* a condition, for the records up to an END */
    OCL_RECORD_FOR,     /* variable, count; likewise */
    OCL_RECORD_END,
    /* The records between these two run when the name is first used, and give its value. */
    OCL_RECORD_DEFINE,  /* name, whether it is a pointer */
    OCL_RECORD_DEFINED, /* formula */

    OCL_RECORD_ROUND,  /* what follows, up to the end of the next lap, is one round of many */
    OCL_RECORD_LAP,    /* two readings of clock_now */
    OCL_RECORD_SAMPLE, /* a figure that was worked out from the laps so far, its enum unit */
    OCL_RECORD_REFUSE, /* why the records are of no use from here on */

    /* Those of a capture; see opencl/clcap/. */
    OCL_RECORD_PROCESS,  /* what follows is of another process, with objects of its own */
    OCL_RECORD_PROGRAM,  /* an object, its recipe */
    OCL_RECORD_LAUNCH,   /* see clcap/launch.h */
    OCL_RECORD_CONTENTS, /* a buffer, image or shared block, and all of its bytes */
    OCL_RECORD_FINISH,   /* nothing has been cut off */
    OCL_RECORD_KIND_COUNT,
};

struct ocl_record {
    enum ocl_record_kind kind;
    enum ocl_call call;
    ocl_operand_list operands;
    /* An expectation that did not hold. */
    bool broken;
    /* Its place among all records, from 0; its thread, from 1; and a reading of clock_now. */
    size_t sequence, thread;
    double time;
    /* Of a call that has been read back: how it ended, if it did, and the code that is right. */
    const struct ocl_record *returned;
    cl_int wanted;
};

typedef LIST(struct ocl_record) ocl_record_list;

enum { RETURN_CODE = 1, RETURN_OUTPUTS };

/* A value at a byte offset; see struct trace_range. */
struct ocl_range {
    long double low, high;
    size_t offset;
    unsigned shift, width;
    bool or_zero;
};

#define OPERAND(of_kind, ...) ((struct ocl_operand){OPERAND_##of_kind, __VA_ARGS__})
#define OPERANDS(pool, ...)                                                                        \
    operands_copy(pool, (struct ocl_operand[]){__VA_ARGS__},                                       \
                  sizeof((struct ocl_operand[]){__VA_ARGS__}) / sizeof(struct ocl_operand))

static inline ocl_operand_list operands_copy(struct pool *pool, const struct ocl_operand *items,
                                             size_t count) {
    return (ocl_operand_list){pool_copy(pool, items, count * sizeof *items), count, count};
}

/* With all that it points to. */
struct ocl_operand operand_clone(struct pool *pool, struct ocl_operand operand);
/* Folds all of it into `hash`. */
uint64_t operand_hash(uint64_t hash, struct ocl_operand operand);

/* Past the end, a NULL operand. */
static inline struct ocl_operand operand_at(ocl_operand_list list, size_t index) {
    return index < list.count ? list.items[index] : (struct ocl_operand){0};
}

static inline struct ocl_operand operand_number(uint64_t number) {
    return OPERAND(NUMBER, .number = number);
}

static inline struct ocl_operand operand_real(double value) {
    return OPERAND(NUMBER, scalar_from_value(SCALAR(DOUBLE), value), .type = SCALAR(DOUBLE));
}

static inline struct ocl_operand operand_text(const char *text) {
    return OPERAND(TEXT, .text = text);
}

static inline struct ocl_operand operand_name(const char *name) {
    return OPERAND(NAME, .text = name);
}

static inline struct ocl_operand operand_object(size_t id) {
    return OPERAND(OBJECT, .id = id);
}

static inline struct ocl_operand operand_function(const char *name, ocl_operand_list items) {
    return OPERAND(FUNCTION, .text = name, .items = items);
}

static inline struct ocl_operand operand_binary(struct pool *pool, struct ocl_operand left,
                                                const char *symbol, struct ocl_operand right) {
    return OPERAND(OPERATOR, .text = symbol, .items = OPERANDS(pool, left, right));
}
