#include "worker/call_log.h"

#include "base/json.h"
#include "base/text.h"
#include "opencl/entry.h"
#include "os/files.h"
#include "os/self.h"

#include <stdlib.h>

static FILE *log_file;
static ocl_layer below;
static _Atomic(const char *) case_name;
static atomic_bool noted[OCL_CALL_COUNT];

/* Takes the record. A line at a time, and at once: threads share the file, and cases crash. */
static void append(json_t *record) {
    struct pool *pool = pool_new();
    const char *name = case_name;
    json_set_text(json_owned(pool, record), "case", name);
    if (name)
        fprintf(log_file, "%s\n", json_line(pool, record));
    fflush(log_file);
    pool_free(pool);
}

/* "" for a program that has none. Asked of the layer below, so as not to count as a call. */
static json_t *source_of(struct pool *pool, cl_program program) {
    size_t size = 0;
    uint64_t args[] = {(uintptr_t)program, CL_PROGRAM_SOURCE, 0, 0, (uintptr_t)&size};
    struct ocl_invocation query = {OCL_CALL_clGetProgramInfo, args};
    if (below(query))
        return json_string("");
    char *source = pool_alloc(pool, size + 1, 1);
    args[2] = size;
    args[3] = (uintptr_t)source;
    /* Unchanged where it can be, since a carriage return is part of a source. */
    json_t *exact = json_string(below(query) ? "" : source);
    return exact ? exact : json_from_text(source);
}

/* Those given to the call, and those of a folder that a script has made for it. */
static json_t *headers_of(struct pool *pool, struct ocl_invocation given, const char *options) {
    json_t *headers = json_object();
    string_list words = text_split(pool, options, " ");
    for (size_t i = 1; i < words.count; i++) {
        string_list files = text_equal(words.items[i - 1], "-I")
                                ? folder_find(pool, words.items[i], "*.h")
                                : (string_list){0};
        LIST_EACH (file, files)
            json_set_text(headers, path_name(*file), file_read(pool, *file, 1 << 20, NULL));
    }
    const cl_program *programs = ocl_pointer(given, "input_headers");
    const char **names = ocl_pointer(given, "header_include_names");
    /* Of two with one name, the first counts. */
    for (size_t i = programs && names ? (cl_uint)ocl_argument(given, "num_input_headers") : 0; i--;)
        json_object_set_new(headers, names[i], source_of(pool, programs[i]));
    return headers;
}

static void note_build(struct ocl_invocation given, bool succeeded) {
    struct pool *pool = pool_new();
    const char *options = ocl_pointer(given, "options") ? ocl_pointer(given, "options") : "";
    json_t *source = json_owned(pool, source_of(pool, ocl_pointer(given, "program")));
    if (json_string_length(source))
        append(json_pack("{sOsosbsosb}", "source", source, "options", json_from_text(options),
                         "only_compiled", given.call == OCL_CALL_clCompileProgram, "headers",
                         headers_of(pool, given, options), "succeeded", succeeded));
    pool_free(pool);
}

static uint64_t logged_call(struct ocl_invocation given) {
    bool builds = given.call == OCL_CALL_clBuildProgram || given.call == OCL_CALL_clCompileProgram;
    if (!atomic_exchange(&noted[given.call], true))
        append(json_pack("{ss}", "call", ocl_entries[given.call].name));
    if (builds && getenv("CLGATE_CALL_LOG_ATTEMPTS"))
        note_build(given, false);
    uint64_t result = below(given);
    if (builds && !result)
        note_build(given, true);
    return result;
}

void call_log_open(void) {
    const char *folder = getenv("CLGATE_CALL_LOG");
    if (!folder || !*folder)
        return;
    struct pool *pool = pool_new();
    const char *path = pool_printf(pool, "%s/%d.jsonl", folder, self_pid());
    log_file = folder_make(folder) ? fopen(path, "ae") : NULL;
    if (log_file)
        below = ocl_add_layer(logged_call);
    else
        perror(path);
    pool_free(pool);
}

void call_log_case(const char *name) {
    for (size_t i = 0; log_file && i < OCL_CALL_COUNT; i++)
        noted[i] = false;
    case_name = name;
}
