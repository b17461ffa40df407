/* What a capture holds besides launches, and what its recorder and `clgate capture` agree on. */
#pragma once

#include "opencl/record/record.h"

/* Whether a capture holds such calls as they are: those that make, fill, copy, read and release
 * memory and samplers. The object that one makes follows its arguments. An address in shared memory
 * is OPAQUE, with the address as its number. Queues, contexts and events are left NULL. */
bool clcap_holds_call(enum ocl_call call);

/* A program's recipe is an OPERAND_CALL of clBuildProgram, clCompileProgram or clLinkProgram. */
enum recipe_field {
    /* TEXT; DATA of IL, with a DATA item for each specialization constant; or a LIST of recipes. */
    RECIPE_INPUT,
    RECIPE_OPTIONS,
    /* Lists of names and texts in turn: files by their absolute paths, and programs as headers. */
    RECIPE_FILES,
    RECIPE_HEADERS,
};
/* In options: the folder below which a replay has put those files. */
#define RECIPE_ROOT "@CLGATE_ROOT@"

/* Beside the recorder's library, with this added to its name: these lines. */
#define RECORDER_SETUP_SUFFIX ".setup"
enum recorder_setup_line {
    SETUP_DRIVER,
    SETUP_SPOOL,
    SETUP_MOST_BYTES,
    SETUP_LAST_LAUNCH,
    SETUP_DEVICE,
    SETUP_LINES
};

/* In the spool folder. Each process writes a capture with no answers, whose name sorts by time. */
#define SPOOL_PART_PREFIX "part-"
#define SPOOL_BINARY_PREFIX "binary-"
/* Why the program cannot be replayed. */
#define SPOOL_REFUSED "refused"
/* The driver and the name of the device of the first launch, a line each. */
#define SPOOL_DEVICE "device"
/* Marks: the size limit was reached; a driver loaded; one did not; a binary was turned down. */
#define SPOOL_FULL "full"
#define SPOOL_LOADED "loaded"
#define SPOOL_NOT_LOADED "not-loaded"
#define SPOOL_FOREIGN_BINARY "foreign-binary"
