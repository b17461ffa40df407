#include "opencl/record/record.h"

#include "base/hash.h"

struct ocl_operand operand_clone(struct pool *pool, struct ocl_operand operand) {
    operand.text = pool_strdup(pool, operand.text);
    operand.bytes = operand.bytes ? pool_copy(pool, operand.bytes, operand.size) : NULL;
    operand.items = operands_copy(pool, operand.items.items, operand.items.count);
    LIST_EACH (item, operand.items)
        *item = operand_clone(pool, *item);
    return operand;
}

uint64_t operand_hash(uint64_t hash, struct ocl_operand operand) {
    const uint64_t head[] = {operand.kind, operand.number, operand.id, operand.items.count};
    hash = hash_bytes(hash, head, sizeof head);
    hash = operand.text ? hash_text(hash, operand.text) : hash;
    hash = operand.bytes ? hash_bytes(hash, operand.bytes, operand.size) : hash;
    LIST_EACH (item, operand.items)
        hash = operand_hash(hash, *item);
    return hash;
}
