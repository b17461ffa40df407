#include "tools/why/simulator.h"

#include "base/yaml/read.h"
#include "tools/why/variants.h"

enum { MOST_CLUES = 4 };

struct simulating {
    const struct simulator *simulator;
    struct pool *pool;
    const struct attempt *attempt;
    const char *kernel;
    struct simulation found;
};

static struct pass_result simulate(const struct simulating *check, const struct node *body,
                                   struct simulator_pass pass) {
    return simulator_run_pass(check->simulator, check->pool,
                              attempt_of(check->pool, check->attempt, body), pass);
}

static bool is_settled(const struct simulating *check) {
    return check->found.verdict == SIMULATION_FAULTY;
}

static void conclude_simulation(struct simulating *check, enum simulation_verdict verdict,
                                const char *text) {
    static const int weights[] = {
        [SIMULATION_UNKNOWN] = 1, [SIMULATION_UNSPECIFIED] = 2, [SIMULATION_FAULTY] = 3};
    if (weights[verdict] > weights[check->found.verdict])
        check->found.verdict = verdict;
    clues_add(check->pool, &check->found.clues, "oclgrind", "Oclgrind%s", text);
}

/* Thousands of work-items make the same mistake in the same line. */
static bool is_told(const struct simulating *check, const struct oclgrind_report *report) {
    LIST_EACH (clue, check->found.clues)
        if (!clue->lines.count == !report->places.count &&
            (!clue->lines.count || clue->lines.items->line == report->places.items->line))
            return clue->lines.count || strstr(clue->text, report->headline);
    return false;
}

static void add_report(struct simulating *check, enum simulation_verdict verdict,
                       const struct oclgrind_report *report, const char *remark) {
    struct pool *pool = check->pool;
    if ((check->kernel && !text_equal(report->kernel, check->kernel)) ||
        (check->found.verdict == verdict &&
         (is_told(check, report) || check->found.clues.count >= MOST_CLUES)))
        return;
    struct text text = {.pool = pool};
    text_add(&text, ": %s, in kernel `%s`", report->headline, text_or(report->kernel, "?"));
    if (report->work_item)
        text_add(&text, ", work-item %s", report->work_item);
    text_add(&text, "%s", remark);
    conclude_simulation(check, verdict, text_string(&text));
    struct clue *clue = &check->found.clues.items[check->found.clues.count - 1];
    const char *source = variant_text(check->attempt->body, "source");
    LIST_EACH (place, report->places) {
        const char *file = text_equal(place->file, OCLGRIND_SOURCE_NAME) ? NULL : place->file;
        const char *quote = *source ? source_line_text(pool, source, file, place->line) : NULL;
        if (!clue->lines.count || clue->lines.items->line != place->line)
            LIST_PUSH(pool, clue->lines,
                      (struct source_line){file, place->line, quote || file ? quote : place->text});
    }
}

static void add_errors(struct simulating *check, const struct pass_result *result,
                       const char *remark) {
    LIST_EACH (report, result->reports)
        if (report->complaint != OCLGRIND_UNSUPPORTED)
            add_report(check, SIMULATION_FAULTY, report, remark);
}

static void add_gap(struct simulating *check, const char *doing, const struct outcome *outcome) {
    conclude_simulation(
        check, SIMULATION_UNKNOWN,
        pool_printf(check->pool, "%s %s%s", doing, outcome_in_words(check->pool, outcome),
                    outcome->status == STATUS_TIMEOUT ? "; --timeout gives it longer" : ""));
}

/* Unoptimised, since an optimiser both hides errors and moves loads out of their conditions. */
static bool check_accesses(struct simulating *check) {
    struct simulator_pass pass = {"-O0", .races = true};
    struct pass_result whole = simulate(check, check->attempt->body, pass);
    check->found.outcome = whole.outcome;
    add_errors(check, &whole, "");
    if (!is_settled(check) && whole.outcome->status == STATUS_TIMEOUT) {
        pass.quick = true;
        struct pass_result part = simulate(check, check->attempt->body, pass);
        add_errors(check, &part, "");
    }
    if (!is_settled(check) && !whole.finished)
        add_gap(check, "", whole.outcome);
    return whole.finished;
}

static bool ended_alike(const struct outcome *one, const struct outcome *other) {
    return one->status == STATUS_PASS ? other->status == STATUS_PASS
                                      : outcomes_are_equally_wrong(one, other);
}

/* Left to itself, Oclgrind makes work-groups of one item, which cannot race. */
static const struct node *check_group_sizes(struct simulating *check) {
    static const size_t sizes[] = {16, 256};
    const struct node *body = check->attempt->body;
    for (size_t i = 0; i < COUNT_OF(sizes) && !is_settled(check); i++) {
        const struct node *sized =
            variant_with_group_size(check->pool, check->attempt->body, sizes[i]);
        if (!sized)
            break;
        const char *remark = pool_printf(
            check->pool, "; the case gives no `local`, so a driver may make groups of up to %zu",
            sizes[i]);
        body = sized;
        struct pass_result result =
            simulate(check, body, (struct simulator_pass){"-O0", .races = true});
        add_errors(check, &result, remark);
        if (!is_settled(check) && result.finished &&
            !ended_alike(check->found.outcome, result.outcome) &&
            !variant_traits(check->pool, body).ordered) {
            conclude_simulation(check, SIMULATION_UNSPECIFIED,
                                pool_printf(check->pool,
                                            ": the result depends on the work-group's size%s",
                                            remark));
            break;
        }
    }
    return body;
}

/* Oclgrind takes whatever comes of an image for uninitialised, at random. With these in their place
 * the kernel may take other paths, so a report then needs confirming. */
static const char image_stand_ins[] =
    "#define read_imagef(...) ((float4)(0.5f))\n"
    "#define read_imagei(...) ((int4)(1))\n"
    "#define read_imageui(...) ((uint4)(1))\n"
    "#define CLGATE_USE(v) (void)((v).x + (v).y + (v).z > 0 ? get_work_dim() : 0)\n"
    "#define write_imagef(image, at, v) CLGATE_USE((float4)(v))\n"
    "#define write_imagei(image, at, v) CLGATE_USE((int4)(v))\n"
    "#define write_imageui(image, at, v) CLGATE_USE((uint4)(v))\n"
    "#define get_image_width(image) ((int)get_global_size(0))\n"
    "#define get_image_height(image) ((int)get_global_size(1))\n"
    "#define get_image_dim(image) ((int2)(get_image_width(image), get_image_height(image)))";

static bool depends_on_unset_variables(const struct simulating *check) {
    struct pass_result filled =
        simulate(check, check->attempt->body,
                 (struct simulator_pass){.options = "-O0 -ftrivial-auto-var-init=pattern"});
    return filled.finished && !ended_alike(check->found.outcome, filled.outcome);
}

/* It also reports the padding of a copied struct, and values that are only passed on. */
static void check_initialization(struct simulating *check, const struct node *body) {
    struct pool *pool = check->pool;
    bool varies = variant_is_possible(body);
    bool has_images = varies && variant_mentions(pool, body, NAMES("image[123]d*_t"));
    struct pass_result result =
        simulate(check, has_images ? variant_with_prelude(pool, body, image_stand_ins) : body,
                 (struct simulator_pass){"-O0", .uninitialized = true});
    bool confirmed = varies && result.reports.count && !variant_traits(pool, body).ordered &&
                     depends_on_unset_variables(check);
    LIST_EACH (report, result.reports) {
        bool is_copy = strstr(text_or(report->instruction, ""), "@llvm.memcpy.p1");
        if (report->complaint != OCLGRIND_UNINITIALIZED ||
            (!is_copy && text_matches("* written to [lp]*", report->headline)))
            continue;
        if (confirmed || (varies && !has_images && !is_copy))
            add_report(check, SIMULATION_FAULTY, report, "");
        else
            add_report(check, SIMULATION_UNKNOWN, report,
                       "; such a report can be false, for padding or with images");
    }
    if (!is_settled(check) && !result.finished)
        add_gap(check, ", looking for uninitialised values,", result.outcome);
    else if (!is_settled(check) && result.cut_short)
        conclude_simulation(
            check, SIMULATION_UNKNOWN,
            " logged too many copies of uninitialised values to see all their uses");
}

/* Clang's sanitizer calls these handlers, and then reaches an instruction at which Oclgrind stops.
 * Its check for signed overflow needs intrinsics that Oclgrind lacks. */
static void check_arithmetic(struct simulating *check, const struct node *body) {
    static const char handlers[] = "void __ubsan_handle_divrem_overflow_minimal_abort(void) {}\n"
                                   "void __ubsan_handle_float_cast_overflow_minimal_abort(void) {}";
    struct pass_result result =
        simulate(check, variant_with_prelude(check->pool, body, handlers),
                 (struct simulator_pass){
                     .options = "-O0 -fsanitize-minimal-runtime "
                                "-fsanitize=integer-divide-by-zero,float-cast-overflow"});
    LIST_EACH (report, result.reports) {
        if (!text_starts_with(report->headline, "Encountered unreachable"))
            continue;
        report->headline = "A division by zero, or a float cast to an integer that cannot hold it";
        add_report(check, SIMULATION_UNSPECIFIED, report, "");
        return;
    }
    if (!result.finished)
        add_gap(check, ", checking its arithmetic,", result.outcome);
}

/* What an optimiser may assume never happens shows where that changes the result. */
static void check_optimised(struct simulating *check, const struct node *body) {
    static const char *const assumptions[][2] = {
        {"-fwrapv", "a signed integer overflows"},
        {"-relaxed-aliasing", "memory is accessed through a pointer of another type"}};
    struct pool *pool = check->pool;
    for (const char *const *level = NAMES("-O2", "-Oz"); *level; level++) {
        struct pass_result result =
            simulate(check, body, (struct simulator_pass){.options = *level});
        check->found.optimised = result.outcome->status == STATUS_PASS;
        if (check->found.optimised)
            return;
        for (size_t i = 0; i < COUNT_OF(assumptions); i++) {
            struct simulator_pass careful = {
                .options = pool_printf(pool, "%s %s", *level, assumptions[i][0])};
            if (result.outcome->status == STATUS_ERROR ||
                simulate(check, body, careful).outcome->status != STATUS_PASS)
                continue;
            conclude_simulation(check, SIMULATION_FAULTY,
                                pool_printf(pool,
                                            ": %s; optimised, the case passes only with Clang's %s",
                                            assumptions[i][1], assumptions[i][0]));
            return;
        }
        if (result.finished) {
            add_gap(check, " passes it unoptimised, but optimised it", result.outcome);
            return;
        }
    }
}

struct simulation simulator_check_attempt(const struct simulator *simulator, struct pool *pool,
                                          const struct attempt *attempt, const char *kernel) {
    struct simulating check = {simulator, pool, attempt, .kernel = kernel};
    bool varies = variant_is_possible(attempt->body), finished = check_accesses(&check);
    const struct node *body = finished && varies ? check_group_sizes(&check) : attempt->body;
    if (finished && !is_settled(&check))
        check_initialization(&check, body);
    if (finished && varies && !is_settled(&check))
        check_arithmetic(&check, body);
    if (varies && !check.found.verdict && check.found.outcome->status == STATUS_PASS &&
        !variant_traits(pool, body).ordered)
        check_optimised(&check, body);
    if (check.found.verdict == SIMULATION_CLEAN)
        conclude_simulation(&check, SIMULATION_CLEAN,
                            " finds no bad access, race, divergent barrier or uninitialised read");
    check.found.text = clues_in_words(pool, &check.found.clues, "  ");
    return check.found;
}

struct simulation simulator_check(const struct simulator *simulator, struct pool *pool,
                                  const struct node *body, uint64_t seed) {
    return simulator_check_attempt(
        simulator, pool, &(struct attempt){body, seed, .time_limit = simulator->timeout}, NULL);
}
