#include "opencl/clcap/launch.h"

#include "opencl/source/c_text.h"

enum launch_field {
    AT_NUMBER,
    AT_PROGRAM,
    AT_KERNEL,
    AT_OFFSET,
    AT_GLOBAL,
    AT_LOCAL,
    AT_ARGUMENTS,
    AT_SHARES,
    AT_ANSWER
};
enum answer_field { AT_RAN, AT_NANOSECONDS, AT_BAG, AT_MEMORIES };

static struct ocl_operand list_operand(ocl_operand_list items) {
    return OPERAND(LIST, .items = items);
}

static struct ocl_operand snapshot_operand(struct snapshot snapshot) {
    return OPERAND(DATA, snapshot.hash, .bytes = snapshot.bytes, .size = snapshot.size);
}

static struct snapshot snapshot_in(struct ocl_operand operand) {
    return (struct snapshot){operand.number, operand.bytes, operand.size};
}

struct ocl_record launch_to_record(struct pool *pool, const struct captured_launch *launch) {
    const struct launch_answer *answer = &launch->answer;
    ocl_operand_list answered = {0};
    if (answer->given)
        answered = OPERANDS(pool, operand_number(answer->ran), operand_number(answer->nanoseconds),
                            operand_number(answer->bag));
    LIST_EACH (memory, answer->memories)
        LIST_PUSH(pool, answered,
                  list_operand(OPERANDS(pool, snapshot_operand(memory->before),
                                        snapshot_operand(memory->after),
                                        operand_number(memory->spread))));
    return (struct ocl_record){
        OCL_RECORD_LAUNCH,
        .operands = OPERANDS(pool, operand_number(launch->number), operand_object(launch->program),
                             operand_text(launch->kernel), list_operand(launch->offset),
                             list_operand(launch->global), list_operand(launch->local),
                             list_operand(launch->arguments), operand_number(launch->shares),
                             list_operand(answered))};
}

static struct launch_answer answer_in(struct pool *pool, ocl_operand_list fields) {
    struct launch_answer answer = {fields.count, operand_at(fields, AT_RAN).number,
                                   operand_at(fields, AT_NANOSECONDS).number,
                                   .bag = operand_at(fields, AT_BAG).number};
    for (size_t i = AT_MEMORIES; i < fields.count; i++) {
        ocl_operand_list parts = fields.items[i].items;
        LIST_PUSH(pool, answer.memories,
                  (struct memory_answer){snapshot_in(operand_at(parts, 0)),
                                         snapshot_in(operand_at(parts, 1)),
                                         operand_at(parts, 2).number});
    }
    return answer;
}

/* It becomes part of a result's name, and of paths. */
static bool is_kernel_name(const char *name) {
    size_t length = 0;
    while (name && (c_word_length(name + length) || name[length] == '$' || name[length] & 0x80))
        length += c_word_length(name + length) ? c_word_length(name + length) : 1;
    return length && length <= LONGEST_KERNEL_NAME && !name[length];
}

bool launch_from_record(struct pool *pool, const struct ocl_record *record,
                        struct captured_launch *launch) {
    ocl_operand_list fields = record->operands;
    *launch = (struct captured_launch){operand_at(fields, AT_NUMBER).number,
                                       operand_at(fields, AT_PROGRAM).id,
                                       operand_at(fields, AT_KERNEL).text,
                                       operand_at(fields, AT_OFFSET).items,
                                       operand_at(fields, AT_GLOBAL).items,
                                       operand_at(fields, AT_LOCAL).items,
                                       operand_at(fields, AT_ARGUMENTS).items,
                                       operand_at(fields, AT_SHARES).number,
                                       answer_in(pool, operand_at(fields, AT_ANSWER).items)};
    size_t dimensions = launch->global.count;
    return is_kernel_name(launch->kernel) && dimensions >= 1 && dimensions <= 3 &&
           (!launch->offset.count || launch->offset.count == dimensions) &&
           (!launch->local.count || launch->local.count == dimensions);
}
