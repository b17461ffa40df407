/* Runs a script's terms. */
#include "checks/probes/api/script/helpers.h"

#include "base/text.h"
#include "checks/probes/api/script/extensions.h"
#include "checks/probes/api/script/threads.h"

#include <math.h>

static const struct value nothing;

static struct value part(struct script_run *run, const struct term *term, size_t index) {
    return script_evaluate(run, term->parts.items[index]);
}

static struct value misuse(struct script_run *run, const struct term *term, const char *problem) {
    job_error(run->job, "the script's '%.*s' %s", term->length, term->text, problem);
    return nothing;
}

static struct value remember(struct script_run *run, struct map *map, const char *name,
                             struct value value) {
    map_put(run->job->pool, map, name, pool_copy(run->job->pool, &value, sizeof value));
    return value;
}

static struct value evaluate_defined(struct script_run *run, const struct definition *definition) {
    bool was_shared = run->in_shared, shared = was_shared || definition->shared;
    struct map *defined = shared ? &run->of_case.defined : &run->of_check.defined;
    const struct value *known = map_get(defined, definition->name);
    if (known)
        return *known;
    struct job *job = run->job;
    struct pool *pool = job->pool;
    struct map variables = run->variables;
    /* It keeps its turn among threads, since it swaps the variables and is computed only once. */
    pthread_mutex_t *turn = run->turn;
    run->turn = NULL;
    if (shared && run->lasting)
        job->pool = run->lasting;
    run->variables = (struct map){0};
    run->in_shared = shared;
    struct value value = script_evaluate(run, definition->body);
    if (job_passing(job))
        remember(run, defined, pool_strdup(job->pool, definition->name), value);
    run->variables = variables;
    run->in_shared = was_shared;
    run->turn = turn;
    job->pool = pool;
    return job_passing(job) ? value : nothing;
}

static struct value *evaluate_parts(struct script_run *run, const struct term *term) {
    struct value *values = POOL_ARRAY(run->job->pool, struct value, term->parts.count + 1);
    for (size_t i = 0; i < term->parts.count; i++)
        values[i] = part(run, term, i);
    return values;
}

static struct value evaluate_array(struct script_run *run, const struct term *term) {
    struct value array = value_array(run->job->pool, term->parts.count, sizeof(void *));
    for (size_t i = 0; i < array.count; i++)
        value_set_element(array, i, part(run, term, i).bits);
    return array;
}

static struct value evaluate_index(struct script_run *run, const struct term *term) {
    const struct value *parts = evaluate_parts(run, term);
    if (!job_passing(run->job))
        return nothing;
    if ((uint64_t)parts[1].bits < parts[0].count)
        return value_number(value_element(parts[0], (size_t)parts[1].bits));
    job_fail(run->job, "%.*s: the array has only %zu element%s", term->length, term->text,
             parts[0].count, text_plural(parts[0].count));
    return nothing;
}

static struct value evaluate_query(struct script_run *run, const struct term *term) {
    struct pool *pool = run->job->pool;
    const struct value *parts = evaluate_parts(run, term);
    if (!job_passing(run->job))
        return nothing;
    struct query_subject subject = {value_pointer(parts[0]), (cl_uint)parts[1].bits};
    struct value answer = query_ask(run->job, term->query, subject);
    LIST_PUSH(pool, run->answers,
              pool_printf(pool, "%s is %s", term->query->name, value_describe(pool, answer)));
    return answer;
}

static struct value combine(struct script_run *run, const struct term *term, struct value left,
                            struct value right) {
    int64_t a = left.bits, b = right.bits;
    if (!job_passing(run->job))
        return nothing;
    switch (term->operation) {
    case OP_EQUAL:
        return value_number(value_equal(left, right));
    case OP_UNEQUAL:
        return value_number(!value_equal(left, right));
    case OP_AT_MOST:
        return value_number(a <= b);
    case OP_AT_LEAST:
        return value_number(a >= b);
    case OP_LESS:
        return value_number(a < b);
    case OP_GREATER:
        return value_number(a > b);
    case OP_SHIFT:
        return value_number((int64_t)((uint64_t)a << (b & 63)));
    case OP_BIT_OR:
        return value_number(a | b);
    case OP_BIT_AND:
        return value_number(a & b);
    case OP_ADD:
        return value_number((int64_t)((uint64_t)a + (uint64_t)b));
    case OP_SUBTRACT:
        return value_number((int64_t)((uint64_t)a - (uint64_t)b));
    case OP_MULTIPLY:
        return value_number((int64_t)((uint64_t)a * (uint64_t)b));
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (b > 0)
            return value_number(term->operation == OP_DIVIDE ? a / b : a % b);
        job_fail(run->job, "%.*s: the divisor is not positive", term->length, term->text);
        return nothing;
    default:
        return value_number(b != 0);
    }
}

static struct value evaluate_binary(struct script_run *run, const struct term *term) {
    struct value left = part(run, term, 0);
    if (term->operation == (left.bits ? OP_OR : OP_AND))
        return value_number(left.bits != 0);
    return combine(run, term, left, part(run, term, 1));
}

static const char *called_name(const struct term *term) {
    return term->kind == TERM_ENTRY ? ocl_entries[term->call].name : term->extension->name;
}

static const char *code_name(struct pool *pool, cl_int code) {
    const char *word = extension_error_word(code);
    return word ? pool_printf(pool, "%s (%d)", word, code) : ocl_error_name(pool, code);
}

static void check_code(struct script_run *run, const struct term *term, const struct value *codes,
                       cl_int code) {
    struct job *job = run->job;
    struct text wanted = {.pool = job->pool};
    for (size_t i = 0; i < term->codes.count; i++) {
        if (codes[i].bits == code)
            return;
        text_add_item(&wanted, " or ", "%s", code_name(job->pool, (cl_int)codes[i].bits));
    }
    if (term->any_code)
        return;
    /* Otherwise the last call that the worker has noted may be another. */
    if (term->codes.count <= 1 && term->kind == TERM_ENTRY && !run->turn) {
        job_expect_code(job, code, (cl_int)codes[0].bits);
    } else if (code || term->codes.count) {
        job_wrong_code(job, called_name(term), code, !term->codes.count);
        job_fail(job, "%s returned %s%s%s", called_name(term), code_name(job->pool, code),
                 wanted.length ? ", expected " : "", text_string(&wanted));
    }
}

static void name_events(struct script_run *run, const struct term *term, const struct value *args) {
    for (size_t i = 0; i < term->parts.count; i++) {
        if (term->parts.items[i]->kind != TERM_EVENT_OUT)
            continue;
        cl_event event = *(cl_event *)value_pointer(args[i]);
        remember(run, &run->variables, term->parts.items[i]->name, value_handle(event));
        if (!run->last_code && event)
            script_own(run, event, OCL_CALL_clReleaseEvent);
        else if (!run->last_code)
            job_fail(run->job, "%s reported success but gave no event", called_name(term));
    }
}

static struct value evaluate_entry(struct script_run *run, const struct term *term) {
    const struct value *args = evaluate_parts(run, term);
    /* With none given, the first is CL_SUCCESS. */
    const struct value *codes = evaluate_parts(run, &(struct term){.parts = term->codes});
    bool core = term->kind == TERM_ENTRY;
    struct script_result result =
        core ? script_invoke(run, term->call, args) : extension_invoke(run, term->extension, args);
    if (!job_passing(run->job))
        return nothing;
    check_code(run, term, codes, result.code);
    name_events(run, term, args);
    bool makes = core ? ocl_entries[term->call].result.role != ROLE_CODE : term->extension->makes;
    return makes ? value_handle(result.object) : value_number(result.code);
}

static struct value evaluate_helper(struct script_run *run, const struct term *term) {
    const struct value *args = evaluate_parts(run, term);
    const char *signature = term->helper->signature;
    if (!job_passing(run->job))
        return nothing;
    for (size_t i = 0; signature && signature[i]; i++)
        if ((strchr("nh", signature[i]) && args[i].kind >= VALUE_ARRAY) ||
            (signature[i] == 'a' && args[i].kind < VALUE_ARRAY) ||
            (signature[i] == 't' && args[i].kind != VALUE_TEXT))
            return misuse(run, term, "has an argument of the wrong kind");
    return term->helper->call(&(struct helper_call){run, run->job, args, term->parts.count});
}

/* Each claim of a script is a symptom of its own. */
static void describe_failed_claim(struct job *job, const struct term *term,
                                  const struct value *sides) {
    enum { LONGEST_SYMPTOM = 48 };
    /* A string may be a kernel, and symptoms are uploaded. */
    char *claim = pool_strndup(job->pool, term->text, (size_t)term->length);
    claim[strcspn(claim, "\"")] = '\0';
    job_symptom(job, STAGE_VALUES, "expect/%.*s", LONGEST_SYMPTOM, text_slug(job->pool, claim));
    if (!sides || sides[0].kind != VALUE_ARRAY || sides[1].kind != VALUE_ARRAY)
        return;
    for (size_t i = 0; i < sides[0].count && i < sides[1].count; i++) {
        int64_t got = value_element(sides[0], i), wanted = value_element(sides[1], i);
        job_count_wrong(job, got != wanted, fabs((double)got - (double)wanted));
    }
}

static struct value evaluate_claim(struct script_run *run, const struct term *claim) {
    struct job *job = run->job;
    const struct term *term = claim->parts.items[0];
    const struct value *sides = NULL;
    run->answers = (string_list){0};
    if (term_is_comparison(term))
        sides = evaluate_parts(run, term);
    struct value holds = sides ? combine(run, term, sides[0], sides[1]) : part(run, claim, 0);
    if (holds.bits || !job_passing(job))
        return nothing;
    if (claim->kind == TERM_REQUIRE) {
        job_skip(job, "requires %.*s", term->length, term->text);
        return nothing;
    }
    const char *answers = text_join(job->pool, &run->answers, ", ");
    const char *found = sides ? value_difference(job->pool, sides[0], sides[1]) : answers;
    job_evidence(job, "queries", answers);
    describe_failed_claim(job, term, sides);
    job_fail(job, "expected %.*s%s%s", term->length, term->text, *found ? ", but " : "", found);
    return nothing;
}

static struct value evaluate_for(struct script_run *run, const struct term *term) {
    int64_t count = part(run, term, 0).bits;
    for (int64_t i = 0; i < count && job_passing(run->job); i++) {
        remember(run, &run->variables, term->name, value_number(i));
        part(run, term, 1);
    }
    return nothing;
}

static struct value evaluate_block(struct script_run *run, const struct term *block) {
    struct job *job = run->job;
    struct value last = nothing;
    LIST_EACH (statement, block->parts) {
        last = script_evaluate(run, *statement);
        if (job_passing(job))
            continue;
        /* Within threads, the first to fail has named its own. */
        bool threaded = run->turn || (*statement)->kind == TERM_TOGETHER;
        const struct job_outcome *outcome = job->check ? &job->of_check : &job->of_case;
        if (!threaded || !text_table_get(&outcome->evidence, "statement"))
            job_evidence(job, "statement",
                         pool_strndup(job->pool, (*statement)->text, (size_t)(*statement)->length));
        break;
    }
    return last;
}

struct value script_evaluate(struct script_run *run, const struct term *term) {
    if (!job_passing(run->job))
        return nothing;
    switch (term->kind) {
    case TERM_CONSTANT:
        return term->constant;
    case TERM_VARIABLE: {
        const struct value *value = map_get(&run->variables, term->name);
        return value ? *value : misuse(run, term, "has no value yet");
    }
    case TERM_DEFINED:
        return evaluate_defined(run, term->definition);
    case TERM_ARRAY:
        return evaluate_array(run, term);
    case TERM_INDEX:
        return evaluate_index(run, term);
    case TERM_QUERY:
        return evaluate_query(run, term);
    case TERM_NOT:
        return value_number(!part(run, term, 0).bits);
    case TERM_BINARY:
        return evaluate_binary(run, term);
    case TERM_ENTRY:
    case TERM_EXTENSION:
        return evaluate_entry(run, term);
    case TERM_HELPER:
        return evaluate_helper(run, term);
    case TERM_EVENT_OUT:
        return value_array(run->job->pool, 1, sizeof(cl_event));
    case TERM_ASSIGN:
        return remember(run, &run->variables, term->name, part(run, term, 0));
    case TERM_EXPECT:
    case TERM_REQUIRE:
        return evaluate_claim(run, term);
    case TERM_IF:
        return part(run, term, 0).bits ? part(run, term, 1) : nothing;
    case TERM_FOR:
        return evaluate_for(run, term);
    case TERM_TOGETHER:
        script_run_together(run, &term->parts, script_evaluate);
        return nothing;
    default:
        return evaluate_block(run, term);
    }
}
