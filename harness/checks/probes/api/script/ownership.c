/* Counts the references that a script holds, so that each check leaves nothing behind. */
#include "checks/probes/api/script/script.h"

static struct script_scope *current_scope(struct script_run *run) {
    return run->in_shared ? &run->of_case : &run->of_check;
}

void script_own(struct script_run *run, void *object, enum ocl_call release) {
    LIST_PUSH(run->job->pool, current_scope(run)->owned,
              (struct owned_object){.object = object, .release = release});
}

/* Forgets the newest reference that `call` releases, if it is a call that releases one. */
static void disown(struct script_scope *scope, void *object, enum ocl_call call) {
    for (size_t i = scope->owned.count; i-- > 0;) {
        struct owned_object *owned = &scope->owned.items[i];
        if (owned->object == object && owned->release == call) {
            *owned = (struct owned_object){0};
            return;
        }
    }
}

struct entry_result script_invoke(struct script_run *run, const struct entry *entry,
                                  const struct value *args) {
    struct job *job = run->job;
    if (job->device->version < entry->since)
        job_skip(job, "requires OpenCL %u.%u for %s", entry->since / 100, entry->since / 10 % 10,
                 entry->name);
    if (!job_passing(job))
        return (struct entry_result){0};
    enum ocl_call call = (enum ocl_call)(entry - entry_table);
    struct script_scope *scope = current_scope(run);
    struct entry_result result = entry->invoke(args);
    run->last_code = result.code;
    if (entry->form == FORM_CODE && !result.code && entry->release)
        script_own(run, value_pointer(args[0]), entry->release);
    else if (entry->form == FORM_CODE && !result.code)
        disown(scope, value_pointer(args[0]), call);
    if (entry->form != FORM_MAKE)
        return result;

    /* A link that fails may still give a program, which holds the log. */
    bool may_give_object = !result.code || call == OCL_CALL_clLinkProgram;
    if (result.code == ENTRY_CODE_NOT_SET)
        job_fail(job, "%s did not set errcode_ret", entry->name);
    else if (!result.code && !result.object)
        job_fail(job, "%s reported success but gave no object", entry->name);
    else if (!may_give_object && result.object)
        job_fail(job, "%s returned %s, but not NULL", entry->name,
                 ocl_error_name(job->pool, result.code));
    else if (result.object && entry->release)
        LIST_PUSH(job->pool, scope->owned,
                  (struct owned_object){result.object, entry->release,
                                        call == OCL_CALL_clCreateUserEvent});
    return result;
}

static void complete_if_open(cl_event event) {
    cl_int status = CL_COMPLETE;
    OCL(clGetEventInfo)(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
    if (status > CL_COMPLETE)
        OCL(clSetUserEventStatus)(event, CL_COMPLETE);
}

/* What clFinish returns after a command that failed is up to the driver. */
static void drain(cl_command_queue queue) {
    cl_command_queue_properties properties = 0;
    OCL(clGetCommandQueueInfo)(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    if (!(properties & CL_QUEUE_ON_DEVICE))
        OCL(clFinish)(queue);
}

void script_end_scope(struct script_run *run, struct script_scope *scope) {
    LIST_EACH (owned, scope->owned)
        if (owned->user_event)
            complete_if_open(owned->object);
    LIST_EACH (owned, scope->owned)
        if (owned->release == OCL_CALL_clReleaseCommandQueue)
            drain(owned->object);
    /* Releasing what a faulty call made would only hide that fault behind a crash. */
    bool failed = run->job->check && run->job->of_check.status == STATUS_FAIL;
    for (size_t i = scope->owned.count; !failed && i-- > 0;) {
        const struct owned_object *owned = &scope->owned.items[i];
        struct value handle = value_handle(owned->object);
        if (owned->release)
            job_ok(run->job, entry_table[owned->release].invoke(&handle).code);
    }
    *scope = (struct script_scope){0};
    run->variables = (struct map){0};
}
