/* The #include lines and the structs of OpenCL C. The input is the source, and also its header. */
#include "tests/fuzz/fuzz.h"

#include "opencl/source/c_text.h"
#include "opencl/source/reach.h"
#include "tools/new/members.h"

static const char *load_input(void *text, const char *path) {
    (void)path;
    return text;
}

void fuzz_one(const struct fuzz_input *input) {
    members_find(input->pool, c_without_comments(input->pool, input->text), "T");
    fuzz_save(input, "a.h");
    struct program_text program = {.source = input->text,
                                   .options = "-I .",
                                   .name = "a.cl",
                                   .folder = fuzz_folder(),
                                   .case_folder = fuzz_folder(),
                                   .project = fuzz_folder(),
                                   .load = load_input,
                                   .context = (void *)input->text};
    bool inlined = headers_inline(input->pool, &program) != program.source;
    reach_headers(input->pool, &program, &(string_list){0}, inlined);
}
