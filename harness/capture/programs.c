#include "capture/programs.h"

#include "base/hash.h"
#include "base/text.h"
#include "capture/order.h"
#include "capture/sources.h"
#include "opencl/record/call.h"
#include "os/files.h"

struct followed_program {
    struct pool *pool;
    /* `input` is NULL for one that was linked or loaded, and `recipe` until it is compiled. */
    struct ocl_operand input, recipe;
    size_t id;
};

static struct map programs;

static struct followed_program *followed(const void *handle) {
    return spool_state_of(&programs, handle, sizeof(struct followed_program));
}

/* Both may point into what was known of the handle before. */
static void follow(const void *handle, struct ocl_operand input, struct ocl_operand recipe) {
    struct followed_program *program = followed(handle), was = *program;
    struct pool *pool = pool_new();
    *program = (struct followed_program){pool, operand_clone(pool, input),
                                         .recipe = operand_clone(pool, recipe)};
    pool_free(was.pool);
}

size_t program_id(cl_program handle) {
    struct followed_program *program = followed(handle);
    if (!program->id && program->recipe.kind) {
        program->id = ++session.recorder->last_id;
        spool_write(&(struct ocl_record){
            OCL_RECORD_PROGRAM,
            .operands =
                OPERANDS(session.recorder->scratch, operand_object(program->id), program->recipe)});
    }
    return program->id;
}

static struct ocl_operand argument_named(struct ocl_invocation given, const char *name) {
    return recorder_argument(session.recorder, given,
                             ocl_parameter_index(&ocl_entries[given.call], name));
}

static struct ocl_operand joined_source(struct pool *pool, struct ocl_invocation given) {
    struct text source = {.pool = pool};
    ocl_operand_list parts = argument_named(given, "strings").items;
    LIST_EACH (part, parts)
        text_add(&source, "%s", text_or(part->text, ""));
    return operand_text(text_string(&source));
}

static void note_build(struct pool *pool, struct ocl_invocation given, const char *options) {
    cl_program handle = ocl_pointer(given, "program");
    const cl_program *programs_given = ocl_pointer(given, "input_headers");
    const char *const *names = ocl_pointer(given, "header_include_names");
    ocl_operand_list headers = {0};
    for (size_t i = 0; i < ocl_argument(given, "num_input_headers"); i++) {
        LIST_PUSH(pool, headers, operand_text(names[i]));
        LIST_PUSH(pool, headers,
                  operand_text(text_or(followed(programs_given[i])->input.text, "")));
    }
    struct followed_program program = *followed(handle);
    if (program.input.kind)
        follow(handle, program.input,
               source_recipe(pool, given.call, program.input, options, headers));
    else if (given.call == OCL_CALL_clBuildProgram &&
             program.recipe.number == OCL_CALL_clCompileProgram)
        follow(handle, program.input,
               source_recipe(pool, OCL_CALL_clLinkProgram,
                             OPERAND(LIST, .items = OPERANDS(pool, program.recipe)), "", headers));
    if (given.call == OCL_CALL_clBuildProgram)
        program_id(handle);
}

static void note_link(struct pool *pool, struct ocl_invocation given, const char *options,
                      cl_program made) {
    const cl_program *inputs = ocl_pointer(given, "input_programs");
    struct ocl_operand parts = {.kind = OPERAND_LIST};
    for (size_t i = 0; i < ocl_argument(given, "num_input_programs"); i++)
        LIST_PUSH(pool, parts.items, followed(inputs[i])->recipe);
    follow(made, OPERAND(NULL, .id = 0),
           source_recipe(pool, given.call, parts, options, (ocl_operand_list){0}));
}

static void note_success(struct pool *pool, struct ocl_invocation given, void *made) {
    const char *options = text_or(ocl_pointer(given, "options"), "");
    const struct ocl_operand none = {0};
    if (given.call == OCL_CALL_clCreateProgramWithSource) {
        follow(made, joined_source(pool, given), none);
    } else if (given.call == OCL_CALL_clCreateProgramWithIL) {
        follow(made, argument_named(given, "il"), none);
    } else if (given.call == OCL_CALL_clSetProgramSpecializationConstant) {
        struct followed_program *program = followed(ocl_pointer(given, "program"));
        struct ocl_operand value = argument_named(given, "spec_value");
        value.number = ocl_argument(given, "spec_id");
        if (program->pool)
            LIST_PUSH(program->pool, program->input.items, operand_clone(program->pool, value));
    } else if (given.call == OCL_CALL_clLinkProgram) {
        note_link(pool, given, options, made);
    } else {
        note_build(pool, given, options);
    }
}

static const char *binary_path(struct pool *pool, const void *binary, size_t size) {
    return pool_printf(pool, "%s/" SPOOL_BINARY_PREFIX "%s", session.folder,
                       hash_hex(pool, hash_bytes(0, binary, size)));
}

/* Any process of this capture may load them later. */
static void keep_binaries(cl_program handle, unsigned char *const *binaries, size_t count) {
    struct pool *pool = pool_new();
    size_t *sizes = POOL_ARRAY(pool, size_t, count), told = 0;
    session.real.clGetProgramInfo(handle, CL_PROGRAM_BINARY_SIZES, count * sizeof *sizes, sizes,
                                  &told);
    spool_lock();
    for (size_t i = 0; i < count && i < told / sizeof *sizes; i++) {
        struct file_draft draft;
        if (!binaries[i] ||
            !file_draft_open(pool, &draft, binary_path(pool, binaries[i], sizes[i])))
            continue;
        record_write(&(struct record_stream){pool, .file = draft.stream},
                     &(struct ocl_record){OCL_RECORD_PROGRAM,
                                          .operands = OPERANDS(pool, followed(handle)->recipe)});
        file_draft_commit(&draft);
    }
    spool_unlock();
    pool_free(pool);
}

/* A binary from before the capture has no source. It is turned down as after a driver's upgrade,
 * which makes a program with a cache build its source. */
static uint64_t refuse_binary(struct ocl_invocation given) {
    cl_int *error = ocl_pointer(given, "errcode_ret"),
           *status = ocl_pointer(given, "binary_status");
    for (size_t i = 0; status && i < ocl_argument(given, "num_devices"); i++)
        status[i] = CL_INVALID_BINARY;
    if (error)
        *error = CL_INVALID_BINARY;
    spool_mark(SPOOL_FOREIGN_BINARY, "");
    return 0;
}

static uint64_t load_binary(struct ocl_invocation given) {
    const unsigned char *const *binaries = ocl_pointer(given, "binaries");
    const size_t *lengths = ocl_pointer(given, "lengths");
    if (!binaries || !lengths || !ocl_argument(given, "num_devices") || !*binaries || !*lengths)
        return session.below(given);
    struct pool *pool = pool_new();
    size_t size = 0;
    const char *bytes =
        file_read(pool, binary_path(pool, *binaries, *lengths), SIZE_MAX / 2, &size);
    ocl_record_list kept = records_read(pool, bytes, bytes ? size : 0);
    uint64_t made = kept.count ? session.below(given) : refuse_binary(given);
    spool_lock();
    if (made)
        follow((void *)(uintptr_t)made, OPERAND(NULL, .id = 0),
               operand_at(kept.items->operands, 0));
    spool_unlock();
    pool_free(pool);
    return made;
}

uint64_t program_follow_call(struct ocl_invocation given) {
    if (given.call == OCL_CALL_clCreateProgramWithBinary)
        return load_binary(given);
    uint64_t result = session.below(given);
    if (!order_succeeded(given, result))
        return result;
    if (given.call != OCL_CALL_clGetProgramInfo) {
        note_success(spool_lock(), given, (void *)(uintptr_t)result);
        spool_unlock();
    } else if ((cl_uint)ocl_argument(given, "param_name") == CL_PROGRAM_BINARIES &&
               ocl_pointer(given, "param_value")) {
        keep_binaries(ocl_pointer(given, "program"), ocl_pointer(given, "param_value"),
                      ocl_argument(given, "param_value_size") / sizeof(void *));
    }
    return result;
}
