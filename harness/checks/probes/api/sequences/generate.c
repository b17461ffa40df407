#include "checks/probes/api/sequences/generate.h"

#include "checks/probes/api/sequences/actions.h"

const char *const seq_feature_names[] = {"sub-buffers", "host-pointers",   "rectangles", "maps",
                                         "migrations",  "launches",        "images",     "svm",
                                         "usm",         "command-buffers", "queues",     "events",
                                         "lifetimes",   "threads",         "devices",    NULL};

static void check_one(struct seq_draft *draft) {
    struct seq_memory *memory = seq_choose(draft, (struct seq_wish){.any = SEQ_IS_ANY});
    if (memory)
        seq_check(draft, memory);
}

static void wait_for_latest(struct seq_draft *draft) {
    seq_await(draft, seq_choose_queue(draft, false)->last);
}

enum action_role {
    /* Every sequence begins with it. */
    ACTION_STARTS = 1 << 0,
    /* It can cover gigabytes. */
    ACTION_LONG = 1 << 1,
    /* The same, from one such memory to another. */
    ACTION_TWO_LONG = 1 << 2,
};

static const struct {
    void (*act)(struct seq_draft *draft);
    unsigned weight;
    /* All of these features. */
    unsigned needs, role;
} actions[] = {
    {seq_create_buffer, 2, 0, ACTION_STARTS},
    {seq_create_svm, 2, SEQ_SVM, ACTION_STARTS},
    {seq_create_usm, 2, SEQ_USM, ACTION_STARTS},
    {seq_create_image, 2, SEQ_IMAGES, ACTION_STARTS},
    {seq_create_sub_buffer, 3, SEQ_SUB_BUFFERS, ACTION_STARTS},
    {seq_create_queue, 1, SEQ_QUEUES, ACTION_STARTS},
    {seq_record_commands, 4, SEQ_COMMAND_BUFFERS, ACTION_STARTS},
    {seq_fill, 4, 0, ACTION_LONG},
    {seq_copy, 4, 0, ACTION_LONG | ACTION_TWO_LONG},
    {seq_write, 3, 0, ACTION_LONG},
    {seq_read, 2, 0, ACTION_LONG},
    {seq_map, 5, SEQ_MAPS, ACTION_LONG},
    {seq_copy_rectangle, 3, SEQ_RECTANGLES, ACTION_LONG | ACTION_TWO_LONG},
    {seq_write_rectangle, 2, SEQ_RECTANGLES, ACTION_LONG},
    {seq_read_rectangle, 2, SEQ_RECTANGLES, ACTION_LONG},
    {seq_migrate, 3, SEQ_MIGRATIONS, ACTION_LONG},
    {seq_launch, 5, SEQ_LAUNCHES, 0},
    {seq_touch_shared, 2, SEQ_SVM, 0},
    {seq_touch_shared, 3, SEQ_USM, 0},
    {seq_write_image, 2, SEQ_IMAGES, 0},
    {seq_read_image, 2, SEQ_IMAGES, 0},
    {seq_fill_image, 3, SEQ_IMAGES, 0},
    {seq_copy_image, 3, SEQ_IMAGES, 0},
    {seq_copy_image_and_buffer, 4, SEQ_IMAGES, 0},
    {seq_map_image, 3, SEQ_IMAGES | SEQ_MAPS, 0},
    {seq_launch_on_image, 5, SEQ_IMAGES | SEQ_LAUNCHES, 0},
    {seq_replay, 10, SEQ_COMMAND_BUFFERS, 0},
    {seq_retain, 1, SEQ_LIFETIMES, 0},
    {seq_release_memory, 2, SEQ_LIFETIMES, 0},
    {seq_release_queue, 1, SEQ_LIFETIMES | SEQ_QUEUES, 0},
    {seq_release_event, 2, SEQ_LIFETIMES, 0},
    {seq_renew_kernels, 1, SEQ_LIFETIMES | SEQ_LAUNCHES, 0},
    {wait_for_latest, 1, 0, 0},
    {check_one, 1, 0, 0},
};

enum { CREATE_BUFFER, CREATE_SVM, CREATE_USM, ACTION_COUNT = COUNT_OF(actions) };

struct seq_planner {
    struct pool *pool;
    struct seq_plan plan;
    struct rng rng;
    unsigned weights[ACTION_COUNT], all_weights;
};

static bool is_allowed(const struct seq_planner *planner, unsigned action) {
    return (planner->plan.recipe.features & actions[action].needs) == actions[action].needs;
}

static void add_step(struct seq_planner *planner, unsigned action, unsigned lane, bool is_long) {
    LIST_PUSH(planner->pool, planner->plan.steps,
              (struct seq_step){(unsigned)planner->plan.steps.count + 1, action, lane,
                                rng_next(&planner->rng), .is_long = is_long});
}

static void add_random_steps(struct seq_planner *planner, unsigned count, unsigned lane) {
    while (count--) {
        unsigned action = 0;
        for (uint64_t left = rng_below(&planner->rng, planner->all_weights);
             left >= planner->weights[action];)
            left -= planner->weights[action++];
        add_step(planner, action, lane, false);
    }
}

/* Each seed leaves some actions out and stresses others, so that one fault does not end them all.
 */
static void weigh_actions(struct seq_planner *planner) {
    for (unsigned action = 0; action < ACTION_COUNT; action++) {
        unsigned factor = (unsigned)rng_below(&planner->rng, 4);
        factor +=
            !factor && (actions[action].role & ACTION_STARTS || actions[action].act == seq_replay);
        planner->weights[action] =
            is_allowed(planner, action) ? actions[action].weight * factor : 0;
        planner->all_weights += planner->weights[action];
    }
}

static unsigned long_action(const struct seq_planner *planner, uint64_t turn) {
    unsigned choices[ACTION_COUNT], count = 0;
    for (unsigned action = 0; action < ACTION_COUNT; action++)
        if (actions[action].role & ACTION_LONG && is_allowed(planner, action))
            choices[count++] = action;
    return choices[(turn + count - 1) % count];
}

static void add_threads(struct seq_planner *planner, unsigned steps) {
    for (unsigned lane = 1; lane <= SEQ_LANES; lane++) {
        add_step(planner, CREATE_BUFFER, lane, false);
        add_random_steps(planner, steps / SEQ_LANES, lane);
    }
}

struct seq_plan seq_generate(struct pool *pool, struct seq_recipe recipe, struct seq_traits traits,
                             uint64_t variant, uint32_t seed) {
    recipe.features |= recipe.features & SEQ_DEVICES ? SEQ_QUEUES : 0;
    struct seq_planner planner = {
        pool, {recipe, .traits = traits}, .rng = rng_stream(variant, seed)};
    weigh_actions(&planner);
    bool is_long = recipe.size >= SEQ_LONG_BYTES;
    unsigned centre = long_action(&planner, variant + seed);
    unsigned create = recipe.features & SEQ_SVM   ? CREATE_SVM
                      : recipe.features & SEQ_USM ? CREATE_USM
                                                  : CREATE_BUFFER;
    if (is_long)
        add_step(&planner, create, 0, true);
    if (is_long && actions[centre].role & ACTION_TWO_LONG)
        add_step(&planner, create, 0, true);
    for (unsigned action = 0; action < ACTION_COUNT; action++)
        for (unsigned times = is_long; times < 2; times++)
            if (actions[action].role & ACTION_STARTS && is_allowed(&planner, action))
                add_step(&planner, action, 0, false);
    unsigned quarter = recipe.steps / 4;
    add_random_steps(&planner, quarter, 0);
    if (is_long)
        add_step(&planner, centre, 0, true);
    if (recipe.features & SEQ_THREADS)
        add_threads(&planner, 2 * quarter);
    else
        add_random_steps(&planner, 2 * quarter, 0);
    add_random_steps(&planner, recipe.steps - 3 * quarter, 0);
    return planner.plan;
}

/* Threads hand over nothing that is mapped or still running. */
static void settle(struct seq_draft *draft) {
    LIST_EACH (memory, draft->memories)
        seq_unmap(draft, (*memory)->store);
    seq_await_all(draft);
    LIST_EACH (queue, draft->queues)
        (*queue)->unflushed = false;
    memset(draft->kernels, 0, sizeof draft->kernels);
}

static void deal_out(struct seq_draft *draft, bool to_threads) {
    for (size_t i = draft->memories.count; i-- > 0;) {
        const struct seq_memory *memory = draft->memories.items[i];
        uint64_t share = (seq_rank(0, memory->name) >> 1) % (SEQ_LANES + 1);
        memory->store->lane = to_threads ? (unsigned)share : 0;
    }
    LIST_EACH (queue, draft->queues)
        (*queue)->lane = 0;
}

/* Ends the lane of the draft's step, and begins `lane`. */
static void change_lane(struct seq_draft *draft, unsigned lane) {
    unsigned old = draft->step->lane;
    settle(draft);
    if (old) {
        draft->depth--;
        seq_say(draft, "}");
    }
    if (old && lane < old) {
        draft->depth--;
        seq_say(draft, "}");
        deal_out(draft, false);
    }
    if (lane && (!old || lane < old)) {
        deal_out(draft, true);
        seq_say(draft, "together {");
        draft->depth++;
    }
    if (lane) {
        seq_say(draft, "{");
        draft->depth++;
    }
}

static void begin_step(struct seq_draft *draft, const struct seq_step *step) {
    if (step->lane != draft->step->lane)
        change_lane(draft, step->lane);
    draft->step = step;
    draft->rng = rng_stream(step->seed, 0);
    draft->order_rng = rng_stream(step->seed, 1);
}

/* The interpreter releases the rest. */
static void conclude(struct seq_draft *draft) {
    LIST_EACH (memory, draft->memories)
        if ((*memory)->references)
            seq_check(draft, *memory);
    seq_await_all(draft);
    LIST_EACH (recording, draft->recordings)
        if (!(*recording)->released)
            seq_release_recording(draft, *recording);
    LIST_EACH (memory, draft->memories)
        if ((*memory)->references && (*memory)->abilities & (SEQ_IS_SVM | SEQ_IS_USM))
            seq_free(draft, *memory);
}

string_list seq_statements(struct pool *pool, const struct seq_plan *plan) {
    static const struct seq_step outside = {.plain = true};
    struct seq_draft draft = {pool, plan, .step = &outside};
    struct seq_queue first = {"queue", .in_order = true};
    LIST_PUSH(pool, draft.queues, &first);
    LIST_EACH (step, plan->steps) {
        begin_step(&draft, step);
        actions[step->action].act(&draft);
    }
    begin_step(&draft, &outside);
    conclude(&draft);
    return draft.lines;
}
