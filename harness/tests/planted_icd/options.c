/* Valid build options that are refused. */
#include "tests/planted_icd/planted.h"

#include <stddef.h>

/* A pattern for `find`. */
static const char *refused;

static bool is_refused(const char *options) {
    return options && find((char *)options, refused) && fires();
}

static cl_int build_fussily(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, build_callback notify, void *user) {
    if (is_refused(options))
        return CL_INVALID_BUILD_OPTIONS;
    return real.clBuildProgram(program, count, devices, options, notify, user);
}

static cl_int compile_fussily(cl_program program, cl_uint count, const cl_device_id *devices,
                              const char *options, cl_uint header_count, const cl_program *headers,
                              const char **names, build_callback notify, void *user) {
    if (is_refused(options))
        return CL_INVALID_COMPILER_OPTIONS;
    return real.clCompileProgram(program, count, devices, options, header_count, headers, names,
                                 notify, user);
}

static void refuse_double_spaces(void) {
    refused = "([^ ]  +-)";
}

static void refuse_warnings_as_errors(void) {
    refused = "(-Werror)( |$)";
}

static void refuse_quoted_folders(void) {
    refused = "(-I *\")";
}

#define FUSSY .hooks = {.clBuildProgram = build_fussily, .clCompileProgram = compile_fussily}

const struct fault option_faults[] = {
    {"double-space-refused", "wrong error code", "space option", "opencv/opencv/pull/9919",
     "two spaces between options are refused", UNSEEN, .at_start = refuse_double_spaces, FUSSY},
    {"werror-refused", "wrong error code", "option", "pocl/pocl/pull/235", "`-Werror` is refused",
     UNSEEN, .at_start = refuse_warnings_as_errors, FUSSY},
    {"quoted-folder-refused", "wrong error code", "quot option", "hashcat/hashcat/issues/405",
     "`-I \"folder\"` in quotes is refused", SEEN, .at_start = refuse_quoted_folders, FUSSY},
    {0},
};
