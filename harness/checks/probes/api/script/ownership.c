/* Counts the references that a script holds, so that each check leaves nothing behind. */
#include "checks/probes/api/script/script.h"

#include "base/text.h"
#include "checks/probes/api/script/callbacks.h"

static struct script_scope *current_scope(struct script_run *run) {
    return run->in_shared ? &run->of_case : &run->of_check;
}

void script_own(struct script_run *run, void *object, enum ocl_call release) {
    LIST_PUSH(run->job->pool, current_scope(run)->owned,
              (struct owned_object){.object = object, .release = release});
}

/* Forgets the newest reference that `call` releases. */
static void disown(struct script_scope *scope, void *object, enum ocl_call call) {
    for (size_t i = scope->owned.count; i-- > 0;) {
        struct owned_object *owned = &scope->owned.items[i];
        if (owned->object == object && owned->release == call) {
            *owned = (struct owned_object){0};
            return;
        }
    }
}

static void free_pool(void *pool) {
    pool_free(pool);
}

void script_keep_pool(struct script_run *run, struct pool *pool) {
    pool_defer(run->lasting, free_pool, pool);
}

bool script_check_made(struct script_run *run, const char *call, const void *object) {
    struct job *job = run->job;
    cl_int code = run->last_code;
    if (code == CODE_NOT_SET)
        return job_fail(job, "%s did not set errcode_ret", call);
    if (!code && !object)
        return job_fail(job, "%s reported success but gave no object", call);
    /* A link that fails may still give a program, which holds the log. */
    if (code && object && !text_equal(call, "clLinkProgram"))
        return job_fail(job, "%s returned %s, but not NULL", call, ocl_error_name(job->pool, code));
    return object;
}

static void own_what_it_made(struct script_run *run, enum ocl_call call, void *object) {
    struct job *job = run->job;
    const struct ocl_entry *entry = &ocl_entries[call];
    enum ocl_call release = ocl_object_types[entry->result.object].release;
    if (script_check_made(run, entry->name, object) && release)
        LIST_PUSH(job->pool, current_scope(run)->owned,
                  (struct owned_object){object, release, call == OCL_CALL_clCreateUserEvent});
}

void script_count_reference(struct script_run *run, enum ocl_call call, const struct value *args) {
    const struct ocl_entry *entry = &ocl_entries[call];
    const struct ocl_object_type *type =
        &ocl_object_types[entry->arity ? entry->parameters[0].object : OBJECT_NONE];
    if (call == type->retain)
        script_own(run, value_pointer(args[0]), type->release);
    else if (call == type->release)
        disown(current_scope(run), value_pointer(args[0]), call);
}

bool script_offers(struct script_run *run, const struct ocl_entry *entry) {
    if (run->job->device->version < entry->since)
        job_skip(run->job, "requires OpenCL %u.%u for %s", entry->since / 100,
                 entry->since / 10 % 10, entry->name);
    return job_passing(run->job);
}

struct script_result script_invoke(struct script_run *run, enum ocl_call call,
                                   const struct value *args) {
    const struct ocl_entry *entry = &ocl_entries[call];
    if (!script_offers(run, entry))
        return (struct script_result){0};
    cl_int error = CODE_NOT_SET;
    uint64_t words[OCL_MOST_PARAMETERS] = {0};
    for (size_t i = 0; i < entry->arity; i++) {
        const struct ocl_parameter *parameter = &entry->parameters[i];
        words[i] = parameter->role == ROLE_ERRCODE ? (uintptr_t)&error : (uint64_t)args[i].bits;
        if (parameter->role == ROLE_CALLBACK && words[i])
            words[i] = (uintptr_t)script_callbacks[parameter->callback].function;
    }
    pthread_mutex_t *turn = script_leave(run);
    uint64_t result = ocl_invoke((struct ocl_invocation){call, words});
    script_return(turn);
    if (entry->result.role != ROLE_CODE) {
        void *object = (void *)(uintptr_t)result;
        run->last_code = ocl_has_errcode(entry) ? error : CL_SUCCESS;
        if (ocl_has_errcode(entry))
            own_what_it_made(run, call, object);
        return (struct script_result){run->last_code, object};
    }
    run->last_code = (cl_int)result;
    if (!run->last_code)
        script_count_reference(run, call, args);
    return (struct script_result){.code = run->last_code};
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
        uint64_t handle = (uintptr_t)owned->object;
        if (owned->release)
            job_ok(run->job, (cl_int)ocl_invoke((struct ocl_invocation){owned->release, &handle}));
    }
    *scope = (struct script_scope){0};
    run->variables = (struct map){0};
    run->answers = (string_list){0};
}
