/* Faults of programs that come as SPIR-V. */
#include "tests/planted_icd/planted.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_WORDS = 5, PARAMETER_ATTRIBUTE = 38, BY_VALUE = 2 };
enum {
    OP_FUNCTION = 54,
    OP_FUNCTION_PARAMETER = 55,
    OP_DECORATE = 71,
    OP_UNSIGNED_MODULO = 137,
    OP_SIGNED_REMAINDER = 138,
    OP_CONTROL_BARRIER = 224,
    OP_UNREACHABLE = 255,
};

struct module {
    uint32_t *words;
    size_t count;
};

static uint32_t opcode_of(const uint32_t *instruction) {
    return *instruction & 0xffff;
}

static uint32_t length_of(const uint32_t *instruction) {
    return *instruction >> 16;
}

/* The first instruction after NULL; NULL after the last whole one. */
static uint32_t *next(struct module module, const uint32_t *instruction) {
    size_t at =
        instruction ? (size_t)(instruction - module.words) + length_of(instruction) : HEADER_WORDS;
    size_t length = at < module.count ? length_of(module.words + at) : 0;
    return length && at + length <= module.count ? module.words + at : NULL;
}

static bool has_opcode(struct module module, uint32_t opcode) {
    for (const uint32_t *at = NULL; (at = next(module, at));)
        if (opcode_of(at) == opcode)
            return true;
    return false;
}

static cl_program zero_remainders(cl_context context, const void *bytes, size_t size,
                                  cl_int *error) {
    if (!bytes || !size)
        return real.clCreateProgramWithIL(context, bytes, size, error);
    struct module module = {memcpy(malloc(size), bytes, size), size / sizeof(uint32_t)};
    bool exposed = has_opcode(module, OP_UNREACHABLE) && has_opcode(module, OP_CONTROL_BARRIER);
    for (uint32_t *at = NULL; exposed && (at = next(module, at));) {
        bool is_remainder =
            opcode_of(at) == OP_UNSIGNED_MODULO || opcode_of(at) == OP_SIGNED_REMAINDER;
        /* The divisor becomes the dividend too. */
        if (is_remainder && length_of(at) == 5 && fires())
            at[3] = at[4];
    }
    cl_program program = real.clCreateProgramWithIL(context, module.words, size, error);
    free(module.words);
    return program;
}

static bool is_by_value(struct module module, uint32_t id) {
    for (const uint32_t *at = NULL; (at = next(module, at));)
        if (opcode_of(at) == OP_DECORATE && length_of(at) == 4 && at[1] == id &&
            at[2] == PARAMETER_ATTRIBUTE && at[3] == BY_VALUE)
            return true;
    return false;
}

/* Whether a function of the kernel's module has a struct as its parameter of this index. */
static bool takes_struct(cl_kernel kernel, cl_uint index) {
    cl_program program = NULL;
    size_t size = 0;
    if (real.clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL) ||
        real.clGetProgramInfo(program, CL_PROGRAM_IL, 0, NULL, &size) || !size)
        return false;
    struct module module = {calloc(size, 1), size / sizeof(uint32_t)};
    real.clGetProgramInfo(program, CL_PROGRAM_IL, size, module.words, NULL);
    bool found = false;
    cl_uint place = 0;
    for (const uint32_t *at = NULL; !found && (at = next(module, at));) {
        if (opcode_of(at) == OP_FUNCTION)
            place = 0;
        else if (opcode_of(at) == OP_FUNCTION_PARAMETER && place++ == index)
            found = length_of(at) == 3 && is_by_value(module, at[2]);
    }
    free(module.words);
    return found;
}

static cl_int pass_struct_as_pointer(cl_kernel kernel, cl_uint index, size_t size,
                                     const void *value) {
    if (!value || size <= sizeof(void *) || !takes_struct(kernel, index) || !fires())
        return real.clSetKernelArg(kernel, index, size, value);
    char *garbled = memcpy(malloc(size), value, size);
    memset(garbled + sizeof(void *), 0x5a, size - sizeof(void *));
    cl_int error = real.clSetKernelArg(kernel, index, size, garbled);
    free(garbled);
    return error;
}

const struct fault spirv_faults[] = {
    {"spirv-struct-argument", "wrong value", "struct spir", "intel/compute-runtime/issues/592",
     "a SPIR-V kernel gets only the first 8 bytes of a struct that is passed by value", UNSEEN,
     .hooks.clSetKernelArg = pass_struct_as_pointer},
    {"spirv-remainder-zero", "wrong value", "barrier spir", "pocl/pocl/issues/2113",
     "remainders are 0 in a SPIR-V module with a barrier and unreachable code", UNSEEN,
     .hooks.clCreateProgramWithIL = zero_remainders},
    {0},
};
