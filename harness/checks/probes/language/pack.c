#include "checks/probes/language/pack.h"

#include "base/text.h"
#include "base/units.h"
#include "checks/job/objects.h"

enum { GROUP_ITEMS = 64, FEWEST_ITEMS = 128, LARGEST_VECTOR_BYTES = 128 };

void pack_fill_table(unsigned char *table) {
    for (size_t i = 0; i < PACK_TABLE_BYTES; i++)
        table[i] = (unsigned char)(0x10 + i * 37 % 101);
}

static size_t items_for(size_t width, size_t values) {
    size_t items = round_up((values + width - 1) / width, GROUP_ITEMS);
    return items < FEWEST_ITEMS ? FEWEST_ITEMS : items;
}

static size_t slot_bytes(const struct form_slot *slot, size_t items) {
    return round_up(slot_index(slot, items, 0) * slot->scalar->size, LARGEST_VECTOR_BYTES);
}

static void allocate(struct pack *pack) {
    LIST_EACH (data, pack->forms) {
        for (size_t k = 0; k < data->form->arity; k++)
            pack->in_bytes += slot_bytes(&data->form->operands[k], data->items);
        pack->out_bytes += slot_bytes(&data->form->result, data->items);
    }
    unsigned char *in = pack->in = pool_alloc(pack->pool, pack->in_bytes, 1);
    unsigned char *out = pack->out = pool_alloc(pack->pool, pack->out_bytes, 1);
    memset(out, GUARD_BYTE, pack->out_bytes);
    LIST_EACH (data, pack->forms) {
        for (size_t k = 0; k < data->form->arity; k++) {
            data->operands[k] = in;
            in += slot_bytes(&data->form->operands[k], data->items);
        }
        data->results = out;
        out += slot_bytes(&data->form->result, data->items);
    }
}

static const char *pointee_name(struct pool *pool, const struct form_slot *slot) {
    return slot->raw ? slot->scalar->name : slot_type_name(pool, slot);
}

static void write_form(struct text *text, const struct pack *pack, const struct form_data *data) {
    const struct form *form = data->form;
    text_add(text, "  { // %s\n", form->label);
    for (size_t k = 0; k < form->arity; k++) {
        const struct form_slot *slot = &form->operands[k];
        const char *type = pointee_name(pack->pool, slot);
        size_t at = (size_t)(data->operands[k] - pack->in) + slot->lead * slot->scalar->size;
        text_add(text,
                 slot->raw ? "    global const %s *%c = (global const %s *)(in + %zu);\n"
                           : "    %s %c = ((global const %s *)(in + %zu))[i];\n",
                 type, "abcd"[k], type, at);
    }
    const struct form_slot *result = &form->result;
    const char *type = pointee_name(pack->pool, result);
    text_add(text, "    global %s *r = (global %s *)(out + %zu);\n    %s\n  }\n", type, type,
             (size_t)(data->results - pack->out) + result->lead * result->scalar->size, form->code);
}

/* The work-items of the kernel for this width; 0 when there is no such kernel. */
static size_t kernel_items(const struct pack *pack, size_t width) {
    LIST_EACH (data, pack->forms)
        if (data->form->width == width)
            return data->items;
    return 0;
}

static const char *write_source(const struct pack *pack) {
    struct text text = {.pool = pack->pool};
    for (int bits = 16; bits <= 64; bits *= 4)
        text_add(&text,
                 "#ifdef cl_khr_fp%d\n#pragma OPENCL EXTENSION cl_khr_fp%d : enable\n#endif\n",
                 bits, bits);
    for (size_t width = 1; width <= MAX_LANES; width++) {
        if (!kernel_items(pack, width))
            continue;
        text_add(&text,
                 "kernel void width%zu(global const uchar *restrict in, global uchar *restrict out,"
                 "\n    constant uint16 *table, local uint16 *shared) {\n"
                 "  size_t i = get_global_id(0);\n"
                 "  local uint16 *scratch = shared + get_local_id(0) * %zu;\n",
                 width, PACK_SCRATCH_BYTES / sizeof(cl_uint16));
        LIST_EACH (data, pack->forms)
            if (data->form->width == width)
                write_form(&text, pack, data);
        text_add(&text, "}\n");
    }
    return text_string(&text);
}

struct pack pack_compose(struct pool *pool, const struct form_check *checks, size_t count,
                         size_t values) {
    struct pack pack = {.pool = pool, .dialect = checks->dialect};
    for (size_t i = 0; i < count; i++)
        LIST_EACH (form, checks[i].forms)
            LIST_PUSH(pool, pack.forms,
                      (struct form_data){.form = form, .items = items_for(form->width, values)});
    allocate(&pack);
    pack.source = pack.dialect ? pack.dialect->write(&pack) : write_source(&pack);
    return pack;
}

static bool succeeded(struct pack *pack, cl_int code) {
    if (code != CL_SUCCESS && !pack->failed_call) {
        pack->failed_call = ocl_last_call();
        pack->code = code;
    }
    return code == CL_SUCCESS;
}

static size_t group_size(const struct job *job, cl_kernel kernel) {
    size_t most = 1, size = GROUP_ITEMS;
    OCL(clGetKernelWorkGroupInfo)
    (kernel, job->device->id, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    cl_ulong local_bytes = ocl_device_number(job->device->id, CL_DEVICE_LOCAL_MEM_SIZE);
    while (size > 1 && (size > most || size * PACK_SCRATCH_BYTES > local_bytes))
        size /= 2;
    return size;
}

enum { BUFFER_IN, BUFFER_OUT, BUFFER_TABLE, BUFFER_COUNT };

static bool launch(struct job *job, struct pack *pack, cl_program program, const cl_mem *buffers,
                   size_t width) {
    cl_int error = CL_SUCCESS;
    cl_kernel kernel =
        OCL(clCreateKernel)(program, pool_printf(pack->pool, "width%zu", width), &error);
    if (!succeeded(pack, error))
        return false;
    size_t items = kernel_items(pack, width), group = group_size(job, kernel);
    bool ok = true;
    for (cl_uint i = 0; ok && i < BUFFER_COUNT; i++)
        ok = succeeded(pack, OCL(clSetKernelArg)(kernel, i, sizeof(cl_mem), &buffers[i]));
    ok = ok &&
         succeeded(pack,
                   OCL(clSetKernelArg)(kernel, BUFFER_COUNT, group * PACK_SCRATCH_BYTES, NULL)) &&
         succeeded(pack, OCL(clEnqueueNDRangeKernel)(job->queue, kernel, 1, NULL, &items, &group, 0,
                                                     NULL, NULL)) &&
         succeeded(pack, OCL(clFinish)(job->queue));
    OCL(clReleaseKernel)(kernel);
    return ok;
}

static bool launch_all(struct job *job, struct pack *pack, cl_program program) {
    unsigned char table[PACK_TABLE_BYTES];
    pack_fill_table(table);
    void *contents[BUFFER_COUNT] = {pack->in, pack->out, table};
    const size_t bytes[BUFFER_COUNT] = {pack->in_bytes, pack->out_bytes, sizeof table};
    cl_mem buffers[BUFFER_COUNT] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < BUFFER_COUNT; i++) {
        cl_int error = CL_SUCCESS;
        buffers[i] = OCL(clCreateBuffer)(job->context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
                                         bytes[i], contents[i], &error);
        ok = succeeded(pack, error);
    }
    for (size_t width = 1; ok && width <= MAX_LANES; width++) {
        if (!kernel_items(pack, width))
            continue;
        job_evidence_ahead(job, "kernel", pool_printf(pack->pool, "width%zu", width));
        ok = launch(job, pack, program, buffers, width);
    }
    ok = ok && succeeded(pack, OCL(clEnqueueReadBuffer)(job->queue, buffers[BUFFER_OUT], CL_TRUE, 0,
                                                        pack->out_bytes, pack->out, 0, NULL, NULL));
    for (size_t i = 0; i < BUFFER_COUNT; i++)
        if (buffers[i])
            OCL(clReleaseMemObject)(buffers[i]);
    return ok;
}

bool pack_run(struct job *job, struct pack *pack) {
    cl_int error = CL_SUCCESS;
    cl_program program =
        pack->dialect
            ? pack->dialect->create(job, pack, &error)
            : OCL(clCreateProgramWithSource)(job->context, 1, &pack->source, NULL, &error);
    if (!succeeded(pack, error))
        return false;
    job_progress(job);
    error = OCL(clBuildProgram)(program, 1, &job->device->id, job->options, NULL, NULL);
    if (!succeeded(pack, error))
        pack->build_log = job_build_log(job, program);
    bool ok = !pack->failed_call && launch_all(job, pack, program);
    OCL(clReleaseProgram)(program);
    return ok;
}
