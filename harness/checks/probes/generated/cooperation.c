#include "checks/probes/generated/cooperation.h"

#define ATOMIC(name, effect, by)                                                                   \
    { name, name "(&$0, $1)", effect, 1, .factor = by }
#define BY_SUB_GROUP(name, format, effect)                                                         \
    { name, format, effect, 1, 1, true, true }
#define LAST_ID "get_sub_group_size() - 1"

const struct gen_atomic gen_atomics[] = {
    ATOMIC("atomic_add", EFFECT_ADD, 1),
    ATOMIC("atomic_sub", EFFECT_ADD, -1),
    ATOMIC("atomic_min", EFFECT_MIN, 0),
    ATOMIC("atomic_max", EFFECT_MAX, 0),
    ATOMIC("atomic_and", EFFECT_AND, 0),
    ATOMIC("atomic_or", EFFECT_OR, 0),
    ATOMIC("atomic_xor", EFFECT_XOR, 0),
    ATOMIC("atomic_xchg", EFFECT_EXCHANGE, 0),
    {"atomic_inc", "atomic_inc(&$0)", EFFECT_ADD, .factor = 1},
    {"atomic_dec", "atomic_dec(&$0)", EFFECT_ADD, .factor = -1},
    {"atomic_inc", "atomic_inc(&$0)", EFFECT_TICKET, .factor = 1},
    {"atomic_cmpxchg", "atomic_cmpxchg(&$0, $1, $2)", EFFECT_COMPARE_EXCHANGE, .operands = 2},
    {"atomic_cmpxchg",
     "for (uint old = 0, was; (was = atomic_cmpxchg(&$0, old, old + $1)) != old;) old = was",
     EFFECT_ADD, 1, 1, .no_result = true},
    BY_SUB_GROUP("sub_group_reduce",
                 "atomic_add(&$0, sub_group_reduce_add($1) * (get_sub_group_local_id() == 0))",
                 EFFECT_ADD),
    BY_SUB_GROUP("sub_group_scan",
                 "atomic_add(&$0, sub_group_scan_inclusive_add($1) * (get_sub_group_local_id() "
                 "== " LAST_ID "))",
                 EFFECT_ADD),
    BY_SUB_GROUP("sub_group_reduce", "atomic_min(&$0, sub_group_reduce_min($1))", EFFECT_MIN),
    BY_SUB_GROUP("sub_group_reduce", "atomic_max(&$0, sub_group_reduce_max($1))", EFFECT_MAX),
};
const size_t gen_atomic_count = COUNT_OF(gen_atomics);

uint32_t gen_atomic_apply(const struct gen_atomic *atomic, const struct scalar_type *type,
                          uint32_t old, const uint32_t operands[2]) {
    uint32_t operand = atomic->operands ? operands[0] : 1;
    switch (atomic->effect) {
    case EFFECT_ADD:
    case EFFECT_TICKET:
        return old + operand * (uint32_t)atomic->factor;
    case EFFECT_MIN:
        return scalar_value(type, operand) < scalar_value(type, old) ? operand : old;
    case EFFECT_MAX:
        return scalar_value(type, operand) > scalar_value(type, old) ? operand : old;
    case EFFECT_AND:
        return old & operand;
    case EFFECT_OR:
        return old | operand;
    case EFFECT_XOR:
        return old ^ operand;
    case EFFECT_EXCHANGE:
        return operand;
    default:
        return old == operand ? operands[1] : old;
    }
}

const struct gen_collective gen_collectives[] = {
    {"sub_group_scan", "sub_group_scan_inclusive_add($0) - sub_group_scan_exclusive_add($0)"},
    {"sub_group_scan",
     "$0 + sub_group_scan_inclusive_max($0) - max(sub_group_scan_exclusive_max($0), $0)"},
    {"sub_group_scan",
     "$0 + sub_group_scan_inclusive_min($0) - min(sub_group_scan_exclusive_min($0), $0)"},
    {"sub_group_broadcast", "$0 + sub_group_reduce_add($0) - "
                            "sub_group_broadcast(sub_group_scan_inclusive_add($0), " LAST_ID ")"},
    {"sub_group_broadcast",
     "$0 + sub_group_broadcast($0, 0) - sub_group_reduce_max(get_sub_group_local_id() ? 0 : $0)"},
    {"sub_group_any", "$0 + (sub_group_any($0 > 7) != 0) - (sub_group_reduce_max($0) > 7)"},
    {"sub_group_all", "$0 + (sub_group_all($0 > 7) != 0) - (sub_group_reduce_min($0) > 7)"},
};
const size_t gen_collective_count = COUNT_OF(gen_collectives);
