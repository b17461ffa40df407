/* Notes when a fault would have had an effect. */
#include "tests/planted_icd/planted.h"

#include <regex.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *notes, *journal;
static const struct fault *watched;
static regex_t mention;

void take_notes_in(const char *path) {
    const char *given = getenv("PLANTED_JOURNAL");
    notes = strdup(path);
    journal = strdup(given ? given : "");
}

bool fires(void) {
    static _Atomic long long noted = -1;
    if (!notes)
        return true;
    struct stat status;
    long long length = stat(journal, &status) ? 0 : status.st_size;
    /* Not kept open, since cases count the descriptors of their process. */
    FILE *file = atomic_exchange(&noted, length) == length ? NULL : fopen(notes, "ae");
    if (file) {
        fprintf(file, "%lld\n", length);
        fclose(file);
    }
    return false;
}

static bool has_mention(const char *text) {
    return text && regexec(&mention, text, 0, NULL, 0) == 0;
}

static bool would_change(const char *source, const char *options) {
    /* A prelude reaches into headers too, which are not at hand here. */
    if (!watched->miscompile)
        return has_mention(source) || has_mention(options) || strstr(source, "#include");
    char *changed = strdup(source);
    watched->miscompile(changed);
    bool differs = strcmp(changed, source) != 0;
    free(changed);
    return differs;
}

static void watch_program(cl_program program, const char *options) {
    char *source = program_source(program);
    if (source && would_change(source, options))
        fires();
    free(source);
}

static cl_int watch_build(cl_program program, cl_uint count, const cl_device_id *devices,
                          const char *options, build_callback notify, void *user) {
    watch_program(program, options);
    return real.clBuildProgram(program, count, devices, options, notify, user);
}

static cl_int watch_compile(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, cl_uint header_count, const cl_program *headers,
                            const char **names, build_callback notify, void *user) {
    watch_program(program, options);
    return real.clCompileProgram(program, count, devices, options, header_count, headers, names,
                                 notify, user);
}

void watch_compiler(const struct fault *fault, cl_icd_dispatch *table) {
    if (!fault->prelude && !fault->builtin.name && !fault->miscompile)
        return;
    const char *pattern = fault->mentions ? fault->mentions : fault->builtin.name;
    if (regcomp(&mention, pattern ? pattern : "", REG_EXTENDED | REG_NOSUB))
        abort();
    watched = fault;
    table->clBuildProgram = watch_build;
    table->clCompileProgram = watch_compile;
}
