#include "capture/mappings.h"

#include "capture/arrivals.h"
#include "capture/order.h"
#include "capture/transfers.h"

#include <string.h>

struct open_mapping {
    enum ocl_call call;
    /* NULL for shared memory. */
    const void *memory;
    const void *start;
    bool written;
    size_t offset, bytes, origin[3], region[3], row_pitch, slice_pitch;
};

static LIST(struct open_mapping) mappings;

static void describe_image(struct open_mapping *mapping, struct ocl_invocation given) {
    struct ocl_image_layout image = recorder_find(session.recorder, mapping->memory).image;
    const size_t *slice_pitch = ocl_pointer(given, "image_slice_pitch");
    struct ocl_box box = ocl_image_box(given, image);
    box.row_pitch = mapping->row_pitch = *(const size_t *)ocl_pointer(given, "image_row_pitch");
    box.slice_pitch = mapping->slice_pitch =
        slice_pitch && ocl_image_has_slices(image) ? *slice_pitch : 0;
    memcpy(mapping->origin, ocl_pointer(given, "origin"), sizeof mapping->origin);
    memcpy(mapping->region, ocl_pointer(given, "region"), sizeof mapping->region);
    mapping->bytes = ocl_box_span(box);
}

uint64_t mapping_begin(struct ocl_invocation given) {
    cl_event event = NULL;
    uint64_t result = order_enqueue(given, NULL, (ocl_record_list){0},
                                    ocl_argument(given, "blocking_map") ? NULL : &event);
    if (!order_succeeded(given, result))
        return result;
    bool shared = given.call == OCL_CALL_clEnqueueSVMMap;
    struct open_mapping mapping = {
        given.call,
        shared ? NULL : (const void *)(uintptr_t)given.args[1],
        shared ? ocl_pointer(given, "svm_ptr") : (const void *)(uintptr_t)result,
        ocl_argument(given, shared ? "flags" : "map_flags") != CL_MAP_READ,
        ocl_argument(given, "offset"),
        .bytes = ocl_argument(given, "size")};
    spool_lock();
    if (given.call == OCL_CALL_clEnqueueMapImage)
        describe_image(&mapping, given);
    LIST_PUSH(session.recorder->pool, mappings, mapping);
    spool_unlock();
    if (event)
        arrival_expect(mapping.start, mapping.bytes, event);
    return result;
}

/* Its `call` is OCL_NO_CALL if there is none. */
static struct open_mapping take_mapping(const void *memory, const void *start) {
    struct open_mapping found = {0};
    spool_lock();
    for (size_t i = mappings.count; !found.call && i-- > 0;) {
        if (mappings.items[i].memory == memory && mappings.items[i].start == start) {
            found = mappings.items[i];
            mappings.items[i] = mappings.items[--mappings.count];
        }
    }
    spool_unlock();
    return found;
}

static struct ocl_record write_of(const struct open_mapping *mapping, const void *contents) {
    uint64_t memory = (uintptr_t)mapping->memory, data = (uintptr_t)contents;
    const uint64_t buffer[OCL_MOST_PARAMETERS] = {
        0, memory, CL_TRUE, mapping->offset, mapping->bytes, data};
    const uint64_t image[OCL_MOST_PARAMETERS] = {0,
                                                 memory,
                                                 CL_TRUE,
                                                 (uintptr_t)mapping->origin,
                                                 (uintptr_t)mapping->region,
                                                 mapping->row_pitch,
                                                 mapping->slice_pitch,
                                                 data};
    const uint64_t shared[OCL_MOST_PARAMETERS] = {0, CL_TRUE, (uintptr_t)mapping->start, data,
                                                  mapping->bytes};
    if (mapping->call == OCL_CALL_clEnqueueMapImage)
        return transfer_record((struct ocl_invocation){OCL_CALL_clEnqueueWriteImage, image});
    return transfer_record(memory ? (struct ocl_invocation){OCL_CALL_clEnqueueWriteBuffer, buffer}
                                  : (struct ocl_invocation){OCL_CALL_clEnqueueSVMMemcpy, shared});
}

uint64_t mapping_end(struct ocl_invocation given) {
    struct open_mapping mapping = take_mapping(
        ocl_pointer(given, "memobj"),
        ocl_pointer(given, given.call == OCL_CALL_clEnqueueSVMUnmap ? "svm_ptr" : "mapped_ptr"));
    ocl_record_list records = {0};
    if (!mapping.written)
        return order_enqueue(given, NULL, records, NULL);
    arrival_await(mapping.start, mapping.bytes);
    struct pool *pool = spool_lock();
    if (!session.stopped)
        LIST_PUSH(pool, records, write_of(&mapping, pool_copy(pool, mapping.start, mapping.bytes)));
    return order_enqueue(given, spool_unlock_keeping(), records, NULL);
}
