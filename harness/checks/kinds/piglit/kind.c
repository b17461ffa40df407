/* The kind of case that a piglit file becomes: `piglit` holds its configuration, and `source` its
 * program. Each [test] section is a check. */
#include "checks/kinds/kind.h"

#include "base/pattern.h"
#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/piglit/config.h"
#include "checks/kinds/piglit/launch.h"
#include "checks/kinds/piglit/shared.h"

static struct case_plan read_case(struct reader *reader, const struct node *body) {
    const struct node *node = node_get(body, "piglit");
    const char *text = read_text(reader, node, NULL);
    if (!text)
        return (struct case_plan){0};
    struct piglit_config *config = piglit_config_read(reader, text, node->line);
    /* Only a case's shortcut has these; no file may. */
    config->shared_source = read_text(reader, node_get(body, "shared_source"), NULL);
    config->shared_prefix = read_text(reader, node_get(body, "shared_prefix"), "");
    if (!config->unsupported && !node_get(body, "source"))
        read_error(reader, body, "a piglit case needs 'source' or 'file'");
    return (struct case_plan){.data = config};
}

static bool name_fits(struct job *job, const char *what, const char *pattern, const char *name) {
    const struct pattern *compiled =
        pattern ? pattern_compile(job->pool, pattern, false, NULL) : NULL;
    return !compiled || pattern_search(compiled, name).end ||
           job_skip(job, "requires a %s whose name matches '%s'", what, pattern);
}

static bool has_extensions(struct job *job, const string_list *wanted, const char *present) {
    LIST_EACH (name, *wanted)
        if (!text_has_word(present, *name))
            return job_skip(job, "requires %s", *name);
    return true;
}

static bool suits_device(struct job *job, const struct piglit_config *config) {
    const struct ocl_device *device = job->device;
    if (config->unsupported)
        return job_skip(job, "the file uses %s, which is not supported", config->unsupported);
    if (config->needs_images && !device->images)
        return job_skip(job, "requires images");
    return name_fits(job, "platform", config->platform_pattern,
                     ocl_platform_text(job->pool, device->platform, CL_PLATFORM_NAME)) &&
           name_fits(job, "device", config->device_pattern,
                     ocl_device_text(job->pool, device->id, CL_DEVICE_NAME)) &&
           has_extensions(job, &config->platform_extensions,
                          ocl_platform_text(job->pool, device->platform, CL_PLATFORM_EXTENSIONS)) &&
           has_extensions(job, &config->device_extensions, device->extensions);
}

/* As piglit chooses it: 12 for 1.2, and never past 2.0. */
static unsigned language_version(struct job *job, const struct piglit_config *config) {
    enum { HIGHEST = 20, LOWEST = 10 };
    const char *stated = ocl_device_text(job->pool, job->device->id, CL_DEVICE_OPENCL_C_VERSION);
    unsigned version = *stated ? ocl_parse_version(stated) / 10 : LOWEST;
    unsigned bounds[] = {HIGHEST, job->device->version / 10, config->highest_version};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (bounds[i] && bounds[i] < version)
            version = bounds[i];
    return version;
}

static void expect_build_failure(struct job *job, const char *options) {
    cl_program program = job_program(job, job->source);
    if (!program)
        return;
    cl_int code = OCL(clBuildProgram)(program, 1, &job->device->id, options, NULL, NULL);
    if (code != CL_INVALID_BUILD_OPTIONS)
        job_expect_code(job, code, CL_BUILD_PROGRAM_FAILURE);
}

static cl_program build_alone(struct job *job, const struct piglit_config *config,
                              const char *options) {
    cl_program program = job_build(job, job->source, options);
    const char *kernel = config->defaults.kernel;
    return !kernel || job_kernel(job, program, kernel) ? program : NULL;
}

static void run_case(struct job *job, const void *data) {
    const struct piglit_config *config = data;
    if (!suits_device(job, config))
        return;
    unsigned version = language_version(job, config);
    if (version < config->lowest_version) {
        job_skip(job, "requires OpenCL C %u.%u; piglit's files are built as %u.%u here",
                 config->lowest_version / 10, config->lowest_version % 10, version / 10,
                 version % 10);
        return;
    }
    const char *own =
        pool_printf(job->pool, "%s%s%s", job->options, *job->options && config->options ? " " : "",
                    config->options ? config->options : "");
    const char *language =
        version > 10 && !strstr(own, "-cl-std")
            ? pool_printf(job->pool, "-cl-std=CL%u.%u", version / 10, version % 10)
            : "";
    const char *options = text_trim(job->pool, pool_printf(job->pool, "%s %s", own, language));
    if (config->expect_build_failure) {
        expect_build_failure(job, options);
        return;
    }
    cl_program shared = piglit_shared_program(job, config, language);
    cl_program program = shared ? shared : build_alone(job, config, options);
    LIST_EACH (test, config->tests)
        if (program && job_check(job, "%s", test->name))
            piglit_launch(job, program, shared ? config->shared_prefix : "", test);
}

const struct case_kind kind_piglit = {
    .key = "piglit", .keys = NAMES("piglit"), .read = read_case, .run = run_case};
