#include "opencl/c/file.h"

#include "opencl/c/runtime.h"
#include "opencl/c/syntax.h"

enum { LONGEST_EARLY_DATA = 4096 };

static const char INCLUDES[] = "#define _GNU_SOURCE\n"
                               "#define CL_TARGET_OPENCL_VERSION 300\n"
                               "#define CL_USE_DEPRECATED_OPENCL_1_0_APIS\n"
                               "#define CL_USE_DEPRECATED_OPENCL_1_1_APIS\n"
                               "#define CL_USE_DEPRECATED_OPENCL_1_2_APIS\n"
                               "#define CL_USE_DEPRECATED_OPENCL_2_2_APIS\n"
                               "#include <CL/cl.h>\n"
                               "#include <CL/cl_ext.h>\n"
                               "#include <dlfcn.h>\n"
                               "#include <fcntl.h>\n"
                               "#include <fnmatch.h>\n"
                               "#include <math.h>\n"
                               "#include <signal.h>\n"
                               "#include <stdarg.h>\n"
                               "#include <stdint.h>\n"
                               "#include <stdio.h>\n"
                               "#include <stdlib.h>\n"
                               "#include <string.h>\n"
                               "#include <sys/mman.h>\n"
                               "#include <sys/wait.h>\n"
                               "#include <time.h>\n"
                               "#include <unistd.h>\n";

static void add_remark(struct text *file, const char *label, const char *remark) {
    if (remark && *remark)
        c_add_wrapped(file, pool_printf(file->pool, " * %s", label),
                      pool_printf(file->pool, " * %*s", (int)strlen(label), ""),
                      c_comment(file->pool, remark), false);
}

static void add_heading(struct text *file, const struct c_file_params *params,
                        const struct c_program *program) {
    struct pool *pool = file->pool;
    text_add(file, "/* %s\n *\n", c_comment(pool, params->title));
    add_remark(file, "Checks:  ", params->checks);
    add_remark(file, "Rule:    ", params->rule);
    add_remark(file, "Seen on: ", params->seen_on);
    add_remark(file, "Seen:    ", params->seen);
    text_add(
        file,
        " *\n *   cc repro.c -lOpenCL && ./a.out [PART OF A PLATFORM'S OR DEVICE'S NAME]\n *\n");
    add_remark(file, "",
               pool_printf(pool,
                           "Exits 0 when the driver is right, 1 when it is wrong, and 77 when the "
                           "device cannot run the test. Start reading at test(), below the "
                           "helpers. Written by clgate. %s",
                           program->origin));
    text_add(file, " */\n");
}

static void add_setting(struct text *file, const char *remark, const char *name, double value) {
    text_add(file, "\n/* %s */\n#ifndef %s\n#define %s %.6g\n#endif\n", remark, name, name, value);
}

static const char *device_chooser(struct pool *pool, const struct c_file_params *params) {
    return pool_printf(pool,
                       "static const char *wanted_device;\n\n"
                       "/* The one asked for; else one like that of the report; else any. */\n"
                       "static void choose_device(void) {\n"
                       "    if (wanted_device ? !find_device(wanted_device)\n"
                       "                      : !find_device(%s) &&\n"
                       "                            !find_device(%s) && !find_device(\"\"))\n"
                       "        %s(\"no such OpenCL device is listed\");\n"
                       "}",
                       c_string(pool, params->device, false),
                       c_string(pool, params->platform, false),
                       params->preload ? "fail" : "cannot_run");
}

static const char *main_function(struct pool *pool, const struct c_file_params *params,
                                 const struct c_program *program) {
    string_list lines = {0},
                checks = c_program_from(pool, params->requirements, &(struct c_plan){0}).statements;
    LIST_PUSH(pool, lines, "wanted_device = count > 1 ? words[1] : NULL;");
    LIST_PUSH(pool, lines, "watch_for_trouble();");
    if (program->cold)
        LIST_PUSH(pool, lines, "turn_caches_off();");
    if (params->preload)
        LIST_PUSH(pool, lines,
                  pool_printf(pool, "REQUIRE(dlopen(%s, RTLD_NOW | RTLD_GLOBAL));",
                              c_string(pool, params->preload, false)));
    if (!program->opens_device) {
        LIST_PUSH(pool, lines, c_opening[0]);
        LIST_PUSH(pool, lines,
                  "fprintf(stderr, \"device %s\\n\", device_text(device, CL_DEVICE_NAME));");
        LIST_PUSH(pool, lines,
                  "fprintf(stderr, \"driver %s\\n\", device_text(device, CL_DRIVER_VERSION));");
        LIST_EACH (check, checks)
            LIST_PUSH(pool, lines, *check);
        LIST_PUSH(pool, lines, c_opening[1]);
    }
    if (!program->opens_device && program->has_queue)
        LIST_PUSH(pool, lines, c_opening[2]);
    LIST_PUSH(pool, lines, "test();");
    if (program->has_queue)
        LIST_PUSH(pool, lines, "CHECK(clFinish(queue));");
    LIST_PUSH(pool, lines, "stop(0, \"RIGHT\");");
    return c_function(pool, "int main(int count, char **words)", &lines);
}

const char *c_file(struct pool *pool, const struct c_program *program,
                   const struct c_file_params *params) {
    const char *code = pool_printf(pool, "%s\n\n%s\n",
                                   c_function(pool, "static void test(void)", &program->statements),
                                   main_function(pool, params, program));
    struct text file = {.pool = pool}, late = {.pool = pool};
    for (size_t i = program->definitions.count; i-- > 0;) {
        const struct c_definition *definition = &program->definitions.items[i];
        const char *text = definition->text, *values = strstr(text, "] = {");
        if (!c_mentions(code, definition->name))
            continue;
        bool large = values && values < strchr(text, '\n') && strlen(text) > LONGEST_EARLY_DATA;
        if (large)
            text_add(&late, "\n%s\n", text);
        code = large ? pool_printf(pool, "%.*s]; /* at the end of the file */\n\n%s",
                                   (int)(values - text), text, code)
                     : pool_printf(pool, "%s\n\n%s", text, code);
    }
    code = pool_printf(pool, "%s\n\n/* ---- The test ---- */\n\n%s%s", device_chooser(pool, params),
                       program->has_queue ? "static cl_command_queue queue;\n\n" : "", code);
    add_heading(&file, params, program);
    text_add(&file, "%s", INCLUDES);
    add_setting(&file, "A test that takes longer has hung.", "PATIENCE_SECONDS",
                params->patience_seconds);
    if (params->limit_reason)
        add_setting(&file,
                    pool_printf(pool, "For the machine of the report: %s.", params->limit_reason),
                    "LIMIT", params->limit);
    text_add(&file, "\n/* ---- Helpers ---- */\n\n%s", c_runtime_for(pool, code));
    text_append(&file, code, strlen(code));
    text_append(&file, text_string(&late), late.length);
    return text_string(&file);
}
