#include "checks/probes/language/inputs.h"

#include "base/hash.h"
#include "checks/probes/language/model.h"

#include <math.h>

enum { TRIES_FOR_ITEM = 100000, TRIES_FOR_LANE = 32 };

struct drawing {
    const struct input_plan *plan;
    struct rng rng;
    struct form_call call;
    uint64_t expected[MAX_LANES];
    /* The combinations that come before the random draws, as numbers with one digit an operand. */
    size_t next, combinations, radix[MAX_OPERANDS];
    /* The digits are the values themselves: there is room for every possible input. */
    bool complete;
};

struct input_plan inputs_plan(struct pool *pool, uint64_t seed) {
    struct input_plan plan = {.seed = seed};
    for (size_t id = 0; id < TYPE_COUNT; id++)
        plan.edges[id] = values_edges(pool, &scalar_types[id]);
    return plan;
}

static const edge_value_list *edges_of(const struct drawing *drawing, size_t operand) {
    return &drawing->plan->edges[drawing->call.form->operands[operand].scalar - scalar_types];
}

static void plan_combinations(struct drawing *drawing, size_t values) {
    const struct form *form = drawing->call.form;
    size_t bits = 0;
    for (size_t k = 0; k < form->arity; k++)
        bits += 8 * form->operands[k].scalar->size;
    drawing->complete = bits <= 16 && (size_t)1 << bits <= values;
    /* Otherwise edges take up to 60% of the values. */
    size_t share = (size_t)pow(0.6 * (double)values, 1 / (double)form->arity);
    drawing->combinations = 1;
    for (size_t k = 0; k < form->arity; k++) {
        size_t edges = edges_of(drawing, k)->count;
        drawing->radix[k] = edges < share ? edges : share;
        if (drawing->complete)
            drawing->radix[k] = scalar_mask(form->operands[k].scalar) + 1;
        drawing->combinations *= drawing->radix[k];
    }
}

static uint64_t draw_value(struct drawing *drawing, size_t operand) {
    const edge_value_list *edges = edges_of(drawing, operand);
    if (rng_below(&drawing->rng, 4))
        return values_random(&drawing->rng, drawing->call.form->operands[operand].scalar);
    size_t prefix = 1 + rng_below(&drawing->rng, edges->count);
    return edges->items[rng_below(&drawing->rng, prefix)];
}

/* Scalar operands are chosen with lane 0, and then stay. */
static void draw_lane(struct drawing *drawing, size_t lane) {
    const struct form *form = drawing->call.form;
    bool listed = drawing->next < drawing->combinations;
    size_t digits = drawing->next++;
    for (size_t k = 0; k < form->arity; k++) {
        size_t radix = drawing->radix[k] ? drawing->radix[k] : 1, digit = digits % radix;
        digits /= radix;
        uint64_t *bits = &drawing->call.operands[k][lane];
        if (lane >= form->operands[k].width)
            continue;
        if (!listed)
            *bits = draw_value(drawing, k);
        else if (drawing->complete)
            *bits = float_quieted(form->operands[k].scalar, digit);
        else
            *bits = edges_of(drawing, k)->items[digit];
    }
}

static bool lane_is_defined(struct drawing *drawing, size_t lane) {
    struct form_answer answer = {0};
    drawing->call.lane = lane;
    bool defined = call_evaluate(&drawing->call, &answer);
    drawing->expected[lane] = answer.bits;
    return defined;
}

static bool draw_defined_lane(struct drawing *drawing, size_t lane) {
    for (int tries = 0; tries < TRIES_FOR_LANE; tries++) {
        draw_lane(drawing, lane);
        if (lane_is_defined(drawing, lane))
            return true;
    }
    /* The scalar operands leave little choice, but lane 0 suits them. */
    for (size_t k = 0; lane && k < drawing->call.form->arity; k++)
        drawing->call.operands[k][lane] = drawing->call.operands[k][0];
    return lane && lane_is_defined(drawing, lane);
}

/* Most vectors get lanes of like size, or else the largest lane would hide errors in the rest.
 * Some get a single lane that differs, or none, which is what `any` and `all` turn on. */
static void draw_vectors(struct drawing *drawing) {
    enum { MIXED, ALIKE, ALSO_ALIKE, REPEATED, STYLES };
    const struct form *form = drawing->call.form;
    struct rng *rng = &drawing->rng;
    uint64_t style = rng_below(rng, STYLES);
    const struct scalar_type *first = form->operands[0].scalar;
    int exponent = first->class == SCALAR_FLOAT ? values_random_exponent(rng, first) : 0;
    for (size_t k = 0; k < form->arity; k++) {
        const struct form_slot *slot = &form->operands[k];
        uint64_t *lanes = drawing->call.operands[k], repeated = draw_value(drawing, k);
        size_t odd_one = rng_below(rng, 2 * slot->width);
        for (size_t lane = 0; lane < slot->width; lane++) {
            if (style == REPEATED && lane != odd_one)
                lanes[lane] = repeated;
            else if (style != MIXED && slot->scalar->class == SCALAR_FLOAT)
                lanes[lane] = values_random_near(rng, slot->scalar, exponent);
            else
                lanes[lane] = draw_value(drawing, k);
        }
    }
}

static bool draw_item(struct drawing *drawing) {
    const struct form *form = drawing->call.form;
    if (form->across_lanes)
        draw_vectors(drawing);
    for (size_t lane = 0; lane < form->result.width; lane++)
        if (!(form->across_lanes ? lane_is_defined : draw_defined_lane)(drawing, lane))
            return false;
    return true;
}

static void store_lanes(const struct form_slot *slot, void *array, size_t item,
                        const uint64_t *lanes, uint64_t flip) {
    for (size_t lane = 0; lane < slot->width; lane++)
        scalar_store(slot->scalar, array, slot_index(slot, item, lane), lanes[lane] ^ flip);
}

bool inputs_fill(const struct input_plan *plan, const struct form_data *data) {
    const struct form *form = data->form;
    struct drawing drawing = {.plan = plan,
                              .rng = rng_stream(plan->seed, hash_text(0, form->label)),
                              .call = {.form = form, .limits = plan->limits}};
    plan_combinations(&drawing, data->items * form->result.width);
    for (size_t item = 0; item < data->items; item++) {
        for (int tries = 0; !draw_item(&drawing); tries++)
            if (tries == TRIES_FOR_ITEM)
                return false;
        for (size_t k = 0; k < form->arity; k++)
            store_lanes(&form->operands[k], data->operands[k], item, drawing.call.operands[k], 0);
        store_lanes(&form->result, data->results, item, drawing.expected, UINT64_MAX);
    }
    return true;
}
