/* Script functions on memory by its address: a mapping, shared memory or the host's own. */
#include "checks/probes/api/script/helpers.h"

#include "base/text.h"
#include "checks/probes/api/script/pattern.h"
#include "os/pages.h"
#include "os/resources.h"

#include <inttypes.h>
#include <string.h>

enum { PAGE_BYTES = 4096, MAX_PATTERN_BYTES = 16 << 20 };

static struct value pattern(const struct helper_call *call) {
    uint64_t given[5] = {0};
    for (size_t i = 0; i < call->count && i < COUNT_OF(given); i++)
        given[i] = (uint64_t)call->args[i].bits;
    if (given[0] > MAX_PATTERN_BYTES) {
        job_error(call->job, "a pattern may have 0 to %d bytes", MAX_PATTERN_BYTES);
        return value_number(0);
    }
    struct byte_pattern rule = {given[1], given[2], given[3], (uint8_t)given[4]};
    struct value array = value_array(call->job->pool, given[0], 1);
    uint8_t *bytes = value_pointer(array);
    for (size_t i = 0; i < array.count; i++)
        bytes[i] = byte_pattern_at(&rule, i);
    return array;
}

static struct value host_memory(const struct helper_call *call) {
    int64_t size = call->args[0].bits;
    if (size < 0)
        job_error(call->job, "the script asks for %" PRId64 " bytes of host memory", size);
    else if (size > MAX_PATTERN_BYTES && (size_t)size > resources_physical_bytes() / 2)
        job_skip(call->job, "requires a host with room for %" PRId64 " bytes", size);
    if (!job_passing(call->job))
        return value_number(0);
    return (struct value){VALUE_ARRAY,
                          (intptr_t)pool_alloc_aligned(call->job->pool, (size_t)size, PAGE_BYTES),
                          (size_t)size, 1};
}

static struct value placed(const struct helper_call *call) {
    /* In the order of enum page_place. */
    const char *const *places = NAMES("static", "read-only", "shared", "page-end", "page-start");
    struct value array = call->args[0];
    const char *name = value_pointer(call->args[1]);
    int place = text_index(places, name);
    void *copy = NULL;
    if (place < 0)
        job_error(call->job, "the script names no place '%s'%s", name,
                  text_suggestion(call->job->pool, places, name));
    else if (value_bytes(array) > PAGES_MOST_BYTES)
        job_error(call->job, "a placed array may have up to %d bytes", PAGES_MOST_BYTES);
    else if (!(copy = pages_copy(call->job->pool, (enum page_place)place, value_pointer(array),
                                 value_bytes(array))))
        job_error(call->job, "the host has no room for a placed array");
    return (struct value){VALUE_ARRAY, (intptr_t)copy, array.count, array.width};
}

/* The first argument, if the second fits there as far as can be told. */
static void *target_of(const struct helper_call *call) {
    struct value address = call->args[0];
    if (address.bits &&
        (address.kind < VALUE_ARRAY || value_bytes(call->args[1]) <= value_bytes(address)))
        return value_pointer(address);
    job_error(call->job, "the script reaches %s", address.bits ? "past an array" : "through NULL");
    return NULL;
}

static struct value poke(const struct helper_call *call) {
    void *target = target_of(call);
    if (target)
        memmove(target, value_pointer(call->args[1]), value_bytes(call->args[1]));
    return value_number(0);
}

static struct value must_hold(const struct helper_call *call) {
    const void *got = target_of(call), *wanted = value_pointer(call->args[1]);
    size_t size = value_bytes(call->args[1]);
    struct pool *pool = pool_new();
    /* A driver that reports a command's end too soon is still writing there. */
    got = got ? pool_copy(pool, got, size) : NULL;
    if (got && memcmp(got, wanted, size) != 0)
        job_expect_bytes(call->job, "bytes", wanted, got, size);
    pool_free(pool);
    return value_number(0);
}

const struct helper memory_helpers[] = {
    /* (bytes, seed, start, period, plus): see struct byte_pattern; what is left out is 0. */
    {"pattern", "nn*", pattern, VALUE_ARRAY, "BYTE_PATTERN"},
    /* (bytes): zeroed, aligned to a page, and of any size that the host has room for. */
    {"host_memory", "n", host_memory, VALUE_ARRAY, "host_memory"},
    /* (array, place): a copy in that sort of memory; see enum page_place. */
    {"placed", "at", placed, VALUE_ARRAY, "placed"},
    /* (address, array): stores the array there, or fails unless it is there. */
    {"poke", "va", poke, VALUE_NUMBER, "poke"},
    {"must_hold", "va", must_hold, VALUE_NUMBER, "MUST_HOLD"},
    {0},
};
