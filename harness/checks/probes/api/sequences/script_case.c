#include "checks/probes/api/sequences/script_case.h"

#include "checks/probes/api/sequences/actions.h"

/* Another device of the platform, or else two parts of this one. */
static const char PAIR[] =
    "all = words(256); found = uints(0)\n"
    "clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 256, all, found)\n"
    "both = [device, pick(all[0] == device, all[1], all[0])]\n"
    "if (found[0] < 2) {\n"
    "  require device.CL_DEVICE_PARTITION_MAX_SUB_DEVICES > 1\n"
    "  require holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_EQUALLY)\n"
    "  half = device.CL_DEVICE_MAX_COMPUTE_UNITS / 2\n"
    "  clCreateSubDevices(device, [CL_DEVICE_PARTITION_EQUALLY, half, 0], 256, all, found)\n"
    "  for (i, found[0]) own_device(all[i])\n"
    "  require found[0] > 1\n"
    "  both = resized(all, 2)\n"
    "}\n"
    "both\n";
static const char PROGRAM_FOR_PAIR[] =
    "made = clCreateProgramWithSource(context, 1, [source], NULL)\n"
    "clBuildProgram(made, 0, NULL, options, NULL, NULL)\n"
    "made\n";

static void add_lines(struct text *text, int indent, const char *lines) {
    string_list each = text_split(text->pool, lines, "\n");
    LIST_EACH (line, each)
        text_add(text, "%*s%s\n", indent, "", *line);
}

string_list seq_requirements(struct pool *pool, const struct seq_recipe *recipe) {
    static const struct {
        unsigned features;
        const char *statement;
    } conditions[] = {
        {SEQ_LAUNCHES, "require full_profile && device.CL_DEVICE_MAX_WORK_GROUP_SIZE >= 8"},
        {SEQ_IMAGES, "require images && device.CL_DEVICE_ENDIAN_LITTLE"},
        {SEQ_SVM, "require device.CL_DEVICE_SVM_CAPABILITIES"},
        {SEQ_USM, "require has(extensions, \"cl_intel_unified_shared_memory\")"},
        {SEQ_COMMAND_BUFFERS, "require has(extensions, \"cl_khr_command_buffer\")"},
        {SEQ_COMMAND_BUFFERS,
         "needed = ulongs(0); clGetDeviceInfo(device, "
         "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, 8, needed, NULL)"},
        {SEQ_COMMAND_BUFFERS, "require !needed[0]"},
        {SEQ_DEVICES, "require version_of(pair[1].CL_DEVICE_VERSION) >= 120"},
        {SEQ_DEVICES | SEQ_IMAGES, "require pair[1].CL_DEVICE_IMAGE_SUPPORT"},
        {SEQ_DEVICES | SEQ_SVM, "require pair[1].CL_DEVICE_SVM_CAPABILITIES"},
    };
    string_list lines = {0};
    for (size_t i = 0; i < COUNT_OF(conditions); i++)
        if ((recipe->features & conditions[i].features) == conditions[i].features)
            LIST_PUSH(pool, lines, conditions[i].statement);
    if (recipe->size >= SEQ_LONG_BYTES)
        LIST_PUSH(pool, lines,
                  pool_printf(pool,
                              "require device.CL_DEVICE_MAX_MEM_ALLOC_SIZE >= %" PRIu64
                              " && device.CL_DEVICE_GLOBAL_MEM_SIZE >= %" PRIu64,
                              recipe->size, recipe->size * 3));
    return lines;
}

const char *seq_case_parameters(struct pool *pool, const struct seq_recipe *recipe,
                                const string_list *statements, struct leak_rule leaks) {
    struct text with = {.pool = pool};
    if (leaks.rounds)
        text_add(&with, "leak_rounds: %zu\nmax_leak: %zuB\n", leaks.rounds, leaks.most);
    if (recipe->features & SEQ_DEVICES) {
        text_add(&with, "shared:\n  pair: |\n");
        add_lines(&with, 4, PAIR);
        text_add(&with, "  context: clCreateContext(NULL, 2, pair, NULL, NULL)\n  program: |\n");
        add_lines(&with, 4, PROGRAM_FOR_PAIR);
        text_add(&with, "let:\n  queue: clCreateCommandQueue(context, pair[0], 0)\n");
    }
    text_add(&with, "script: |\n  require version >= 120\n");
    LIST_EACH (statement, *statements)
        text_add(&with, "  %s\n", *statement);
    return text_string(&with);
}

static string_list assumptions(struct pool *pool, const struct seq_plan *plan, const char *script) {
    const struct {
        const char *word, *statement;
    } traits[] = {
        {"OUT_OF_ORDER",
         "require device.CL_DEVICE_QUEUE_PROPERTIES & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"},
        {"FINE_GRAIN",
         "require device.CL_DEVICE_SVM_CAPABILITIES & CL_DEVICE_SVM_FINE_GRAIN_BUFFER"},
        {"clCreateSubBuffer",
         pool_printf(pool, "require device.CL_DEVICE_MEM_BASE_ADDR_ALIGN <= %" PRIu64,
                     plan->traits.alignment * 8)},
    };
    string_list lines = seq_requirements(pool, &plan->recipe);
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        if (strstr(script, traits[i].word))
            LIST_PUSH(pool, lines, traits[i].statement);
    return lines;
}

const char *seq_case_file(struct pool *pool, const char *name, const struct seq_plan *plan,
                          const string_list *statements, struct leak_rule leaks) {
    const char *script = text_join(pool, statements, "\n");
    string_list lines = assumptions(pool, plan, script);
    LIST_EXTEND(pool, lines, *statements);
    struct text file = {.pool = pool};
    text_add(&file, "cases:\n  - name: %s\n    description: %s\n", name,
             leaks.rounds ? "a generated sequence of calls leaves nothing behind"
                          : "a generated sequence of calls leaves the bytes that the model holds");
    text_add(&file, "    spec: OpenCL API 3.0, The OpenCL Runtime\n");
    if (strstr(script, "clCreateKernel")) {
        text_add(&file, "    source: |\n");
        add_lines(&file, 6, seq_kernel_source(&plan->recipe));
    }
    text_add(&file, "    probe: calls\n    with:\n");
    add_lines(&file, 6, seq_case_parameters(pool, &plan->recipe, &lines, leaks));
    return text_string(&file);
}
