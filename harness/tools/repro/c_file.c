/* Writes a program as one C file, with the helpers that it uses and no others. */
#include "tools/repro/program.h"

#include "base/text.h"
#include "checks/kinds/requires.h"
#include "opencl/c_text.h"
#include "tools/repro/runtime.h"

#include <math.h>

enum { LINE_LENGTH = 100, LONGEST_EARLY_DATA = 4096, USUAL_PATIENCE = 120 };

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

/* The last place within `room` where the line can break, else the first after; 0 for none. */
static size_t break_in(const char *line, size_t room, bool in_code) {
    size_t found = 0, opened = 0;
    bool quoted = false;
    for (size_t at = 0; line[at] && line[at] != '\n'; at++) {
        if (at >= room && found)
            return found;
        if (in_code && line[at] == '"')
            quoted = !quoted;
        else if (quoted && line[at] == '\\' && line[at + 1])
            at++;
        else if (in_code && !quoted && strchr("{}", line[at]))
            opened = line[at] == '{' ? at : 0;
        /* A short list stays in one piece. */
        else if (!quoted && at && line[at] == ' ' && (!in_code || strchr(",&|", line[at - 1])) &&
                 (!opened || at - opened > room / 3))
            found = at;
    }
    return 0;
}

static void add_wrapped(struct text *text, const char *first, const char *later, const char *line,
                        bool in_code) {
    for (const char *start = first;; start = later) {
        size_t length = break_in(line, LINE_LENGTH - strlen(start), in_code);
        text_add(text, "%s%.*s\n", start, (int)(length ? length : strlen(line)), line);
        if (!length)
            return;
        line += length + 1;
    }
}

const char *program_function(struct pool *pool, const char *head, const string_list *statements) {
    struct text text = {.pool = pool};
    int depth = 1;
    text_add(&text, "%s {\n", head);
    LIST_EACH (statement, *statements) {
        depth -= **statement == '}';
        add_wrapped(&text, pool_printf(pool, "%*s", 4 * depth, ""),
                    pool_printf(pool, "%*s", 4 * depth + 8, ""), *statement, true);
        depth += text_ends_with(*statement, "{");
    }
    text_add(&text, "}");
    return text_string(&text);
}

static void add_remark(struct text *file, const char *label, const char *remark) {
    if (remark && *remark)
        add_wrapped(file, pool_printf(file->pool, " * %s", label),
                    pool_printf(file->pool, " * %*s", (int)strlen(label), ""),
                    c_comment(file->pool, remark), false);
}

static void add_heading(struct text *file, const struct subject *subject,
                        const struct program *program) {
    struct pool *pool = file->pool;
    const struct device_info *device = subject->finding->device->info;
    const struct planned_case *planned =
        map_get(&subject->run->planned, subject->result->case_name);
    text_add(file, "/* %s\n *\n", c_comment(pool, subject->result->name));
    add_remark(file, "Checks:  ", planned ? planned->description : NULL);
    add_remark(file, "Rule:    ", planned ? planned->spec : NULL);
    add_remark(file, "Seen on: ",
               pool_printf(pool, "%s, %s, driver %s", text_or(device->platform, ""),
                           text_or(device->name, ""), text_or(device->driver_version, "")));
    add_remark(file, "Seen:    ", subject_symptom(pool, subject));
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

static string_list requirement_checks(struct pool *pool, const struct subject *subject) {
    struct reader reader = {pool, &(struct diag){.pool = pool}, subject->test->file};
    struct requirements needs = requires_read(&reader, node_get(subject->test->body, "requires"));
    string_list checks = {0};
    if (needs.opencl)
        LIST_PUSH(pool, checks,
                  pool_printf(pool, "REQUIRE(device_version() >= %u);", needs.opencl));
    if (needs.opencl_c >= 200)
        LIST_PUSH(pool, checks, "REQUIRE(device_version() >= 200);");
    if (needs.images)
        LIST_PUSH(pool, checks, "REQUIRE(device_number(CL_DEVICE_IMAGE_SUPPORT));");
    LIST_EACH (name, needs.extensions)
        LIST_PUSH(pool, checks,
                  pool_printf(pool, "REQUIRE(has(device_text(device, CL_DEVICE_EXTENSIONS), %s));",
                              c_string(pool, *name, false)));
    LIST_EACH (name, needs.features)
        LIST_PUSH(pool, checks,
                  pool_printf(pool, "REQUIRE(has_feature(%s));", c_string(pool, *name, false)));
    LIST_EACH (limit, needs.limits)
        LIST_PUSH(pool, checks,
                  pool_printf(pool, "REQUIRE(device_number(%#x /* %s */) >= %zu);",
                              limit->limit->query, limit->limit->name, limit->minimum));
    return checks;
}

static const char *device_chooser(struct pool *pool, const struct subject *subject) {
    const char *platform = text_or(subject->finding->device->info->platform, "");
    const char *name = text_or(subject->finding->device->info->name, "");
    return pool_printf(pool,
                       "static const char *wanted_device;\n\n"
                       "/* The one asked for; else one like that of the report; else any. */\n"
                       "static void choose_device(void) {\n"
                       "    if (wanted_device ? !find_device(wanted_device)\n"
                       "                      : !find_device(%s) &&\n"
                       "                            !find_device(%s) && !find_device(\"\"))\n"
                       "        %s(\"no such OpenCL device is listed\");\n"
                       "}",
                       c_string(pool, name, false), c_string(pool, platform, false),
                       subject->test->preload ? "fail" : "cannot_run");
}

static const char *main_function(struct pool *pool, const struct subject *subject,
                                 const struct program *program) {
    string_list lines = {0}, checks = requirement_checks(pool, subject);
    LIST_PUSH(pool, lines, "wanted_device = count > 1 ? words[1] : NULL;");
    LIST_PUSH(pool, lines, "watch_for_trouble();");
    if (program->cold)
        LIST_PUSH(pool, lines, "turn_caches_off();");
    if (subject->test->preload)
        LIST_PUSH(pool, lines,
                  pool_printf(pool, "REQUIRE(dlopen(%s, RTLD_NOW | RTLD_GLOBAL));",
                              c_string(pool, subject->test->preload, false)));
    if (!program->opens_device) {
        LIST_PUSH(pool, lines, "choose_device();");
        LIST_PUSH(pool, lines,
                  "fprintf(stderr, \"device %s\\n\", device_text(device, CL_DEVICE_NAME));");
        LIST_PUSH(pool, lines,
                  "fprintf(stderr, \"driver %s\\n\", device_text(device, CL_DRIVER_VERSION));");
        LIST_EACH (check, checks)
            LIST_PUSH(pool, lines, *check);
        LIST_PUSH(pool, lines,
                  "context = MAKE(clCreateContext(on_platform, 1, &device, NULL, NULL, &error));");
    }
    if (!program->opens_device && program->has_queue)
        LIST_PUSH(pool, lines, "queue = MAKE(clCreateCommandQueue(context, device, 0, &error));");
    LIST_PUSH(pool, lines, "test();");
    if (program->has_queue)
        LIST_PUSH(pool, lines, "CHECK(clFinish(queue));");
    LIST_PUSH(pool, lines, "stop(0, \"RIGHT\");");
    return program_function(pool, "int main(int count, char **words)", &lines);
}

static double patience_of(const struct subject *subject) {
    if (subject->result->status != STATUS_TIMEOUT)
        return fmax(USUAL_PATIENCE, ceil(subject->test->timeout));
    return subject->test->timeout > 0 ? ceil(subject->test->timeout) : 30;
}

const char *program_text(struct pool *pool, const struct subject *subject,
                         const struct program *program) {
    const char *code = pool_printf(
        pool, "%s\n\n%s\n", program_function(pool, "static void test(void)", &program->statements),
        main_function(pool, subject, program));
    struct text file = {.pool = pool}, late = {.pool = pool};
    for (size_t i = program->definitions.count; i-- > 0;) {
        const struct definition_text *definition = &program->definitions.items[i];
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
    code =
        pool_printf(pool, "%s\n\n/* ---- The test ---- */\n\n%s%s", device_chooser(pool, subject),
                    program->has_queue ? "static cl_command_queue queue;\n\n" : "", code);
    add_heading(&file, subject, program);
    text_add(&file, "%s", INCLUDES);
    add_setting(&file, "A test that takes longer has hung.", "PATIENCE_SECONDS",
                patience_of(subject));
    if (subject->metric)
        add_setting(&file,
                    pool_printf(pool, "For the machine of the report: %s.", subject->limit_reason),
                    "LIMIT", subject->limit);
    text_add(&file, "\n/* ---- Helpers ---- */\n\n%s", runtime_helpers_for(pool, code));
    text_append(&file, code, strlen(code));
    text_append(&file, text_string(&late), late.length);
    return text_string(&file);
}
