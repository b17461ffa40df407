/* Plants a fault in the compiler by changing the source on its way there. */
#include "tests/planted_icd/planted.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ends the prelude, and keeps the build log's line numbers right. */
#define SOURCE_FOLLOWS "\n#line 1 /* planted */\n"

/* Calls the real function once, and then changes each lane of its result. */
static const char lanewise[] =
    "#define PLANTED_IS(v, T) __builtin_types_compatible_p(__typeof__(v), T)\n"
    "#define PLANTED_HOLDS(v, T) (PLANTED_IS(v, T) || PLANTED_IS(v, T##2) || "
    "PLANTED_IS(v, T##3) || PLANTED_IS(v, T##4) || PLANTED_IS(v, T##8) || PLANTED_IS(v, T##16))\n"
    "#define PLANTED_LANE(v, T) (sizeof v == sizeof r_ ? ((T *)&v)[i_] : 0)\n"
    "#define PLANTED_CALL(call, T, wrong, a, b, c) ({ __auto_type x_ = (a); __auto_type y_ = (b); "
    "__auto_type z_ = (c); __auto_type r_ = call; if (PLANTED_HOLDS(r_, T)) "
    "for (uint i_ = 0; i_ < sizeof r_ / sizeof(T); i_++) { T x = PLANTED_LANE(x_, T), "
    "y = PLANTED_LANE(y_, T), z = PLANTED_LANE(z_, T), r = ((T *)&r_)[i_]; "
    "((T *)&r_)[i_] = (wrong); } r_; })\n";

static const struct fault *planted;
static cl_icd_dispatch driver;

static void write_builtin(FILE *out, const struct wrong_builtin *builtin) {
    static const char *const parameters[] = {"a", "a, b", "a, b, c"};
    static const char *const operands[] = {"x_", "x_, y_", "x_, y_, z_"};
    static const char *const padded[] = {"a, 0, 0", "a, b, 0", "a, b, c"};
    int i = builtin->arity - 1;
    fprintf(out, "%s#ifdef %s\n", lanewise, builtin->name);
    /* PoCL renames each built-in with a macro of its own. */
    for (int renamed = 1; renamed >= 0; renamed--) {
        const char *prefix = renamed ? "_cl_" : "";
        fprintf(out, "#define %s%s(%s) PLANTED_CALL(%s%s(%s), %s, (%s), %s)\n%s\n", prefix,
                builtin->name, parameters[i], prefix, builtin->name, operands[i], builtin->type,
                builtin->result, padded[i], renamed ? "#else" : "#endif");
    }
}

static bool is_complete(cl_uint count, const char **strings) {
    for (cl_uint i = 0; strings && i < count; i++)
        if (!strings[i])
            return false;
    return count && strings;
}

/* The text as it was given goes into the prelude too, in hex, for CL_PROGRAM_SOURCE. */
static char *rewritten(char *source) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs("/*", out);
    for (const char *at = source; *at; at++)
        fprintf(out, "%02x", (unsigned char)*at);
    fprintf(out, "*/\n%s\n", planted->prelude ? planted->prelude : "");
    if (planted->builtin.name)
        write_builtin(out, &planted->builtin);
    if (planted->miscompile)
        planted->miscompile(source);
    fprintf(out, SOURCE_FOLLOWS "%s", source);
    fclose(out);
    return text;
}

static cl_program create_program(cl_context context, cl_uint count, const char **strings,
                                 const size_t *lengths, cl_int *error) {
    if (!is_complete(count, strings))
        return driver.clCreateProgramWithSource(context, count, strings, lengths, error);
    char *source = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&source, &size);
    for (cl_uint i = 0; i < count; i++)
        fwrite(strings[i], 1, lengths && lengths[i] ? lengths[i] : strlen(strings[i]), out);
    fclose(out);
    char *text = rewritten(source);
    cl_program program =
        driver.clCreateProgramWithSource(context, 1, (const char **)&text, NULL, error);
    free(text);
    free(source);
    return program;
}

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/* A case that noticed the prelude would seem to have caught the fault. */
static cl_int program_info_as_written(cl_program program, cl_program_info name, ANSWER_ROOM) {
    size_t size = 0, length = 0;
    if (name != CL_PROGRAM_SOURCE || driver.clGetProgramInfo(program, name, 0, NULL, &size) ||
        size <= 1)
        return driver.clGetProgramInfo(program, name, ANSWER);
    char *text = calloc(size, 1);
    driver.clGetProgramInfo(program, name, size, text, NULL);
    for (const char *hex = text + strlen("/*"); *hex != '*'; hex += 2)
        text[length++] = (char)(hex_value(hex[0]) * 16 + hex_value(hex[1]));
    text[length] = '\0';
    cl_int error = answer_with(text, length + 1, ANSWER);
    free(text);
    return error;
}

void plant_in_compiler(const struct fault *fault, cl_icd_dispatch *table) {
    planted = fault;
    driver = *table;
    table->clCreateProgramWithSource = create_program;
    table->clGetProgramInfo = program_info_as_written;
}
