#include "checks/kinds/capture/memory.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Of the first with this id or a larger one. */
static size_t place_of(const replay_object_list *objects, size_t id) {
    size_t low = 0, high = objects->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (objects->items[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct replay_object *object_find(struct replay *replay, size_t id) {
    size_t place = place_of(&replay->objects, id);
    if (place < replay->objects.count && replay->objects.items[place]->id == id)
        return replay->objects.items[place];
    replay_stop(replay,
                "the program used an object after its release, or one that was not recorded");
    return NULL;
}

struct replay_object *object_add(struct replay *replay, struct replay_object object) {
    struct replay_object *added = place_of(&replay->objects, object.id) == replay->objects.count
                                      ? malloc(sizeof *added)
                                      : NULL;
    if (!added) {
        replay_stop(replay, "it makes one object twice");
        return NULL;
    }
    *added = object;
    added->references = added->version = 1;
    added->root = object.parent ? object.parent->root : added;
    if (object.parent) {
        object.parent->references++;
        added->root->has_views = true;
    }
    LIST_PUSH(replay->job->pool, replay->objects, added);
    if (object.sort == REPLAY_SHARED)
        LIST_PUSH(replay->job->pool, replay->shared, added);
    return added;
}

static void take_out(replay_object_list *objects, size_t id) {
    size_t place = place_of(objects, id);
    memmove(objects->items + place, objects->items + place + 1,
            (--objects->count - place) * sizeof(void *));
}

void object_release(struct replay *replay, struct replay_object *object) {
    while (object && !--object->references) {
        struct replay_object *parent = object->parent;
        take_out(&replay->objects, object->id);
        if (object->sort == REPLAY_SHARED)
            take_out(&replay->shared, object->id);
        if (object->handle && object->sort == REPLAY_SHARED)
            OCL(clSVMFree)(replay->job->context, object->handle);
        else if (object->handle && object->sort == REPLAY_SAMPLER)
            OCL(clReleaseSampler)(object->handle);
        else if (object->handle)
            OCL(clReleaseMemObject)(object->handle);
        free(object->host);
        free((void *)object->seen.bytes);
        free(object);
        object = parent;
    }
}

void objects_release_all(struct replay *replay) {
    while (replay->objects.count) {
        struct replay_object *last = replay->objects.items[replay->objects.count - 1];
        last->references = 1;
        object_release(replay, last);
    }
}

struct replay_object *memory_shared_at(const struct replay *replay, uint64_t address,
                                       size_t bytes) {
    LIST_EACH (block, replay->shared)
        if (address - (*block)->address < (*block)->bytes &&
            bytes <= (*block)->bytes - (address - (*block)->address))
            return *block;
    return NULL;
}

static void move_pointers(const struct replay *replay, char *bytes, size_t size, bool back) {
    uint64_t word;
    for (size_t at = 0; replay->shared.count && at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        LIST_EACH (block, replay->shared) {
            uint64_t here = (uintptr_t)(*block)->handle, from = back ? here : (*block)->address;
            if (here && word - from <= (*block)->bytes) {
                word += (back ? (*block)->address : here) - from;
                memcpy(bytes + at, &word, sizeof word);
                break;
            }
        }
    }
}

void memory_relocate(const struct replay *replay, void *bytes, size_t size) {
    move_pointers(replay, bytes, size, false);
}

void memory_transfer_ended(struct replay *replay, cl_int code) {
    if (code && !replay->failed_transfer.message)
        replay->failed_transfer = replay_refusal(replay, code);
}

static const size_t ORIGIN[3];

struct snapshot memory_read(struct replay *replay, struct replay_object *memory) {
    cl_command_queue queue = replay->job->queue;
    void *bytes = calloc(memory->bytes, 1);
    if (!bytes) {
        replay_stop(replay, "memory is short");
        return (struct snapshot){0};
    }
    memory_transfer_ended(replay,
                          memory->sort == REPLAY_SHARED
                              ? OCL(clEnqueueSVMMemcpy)(queue, CL_TRUE, bytes, memory->handle,
                                                        memory->bytes, 0, NULL, NULL)
                          : memory->sort == REPLAY_IMAGE
                              ? OCL(clEnqueueReadImage)(queue, memory->handle, CL_TRUE, ORIGIN,
                                                        memory->region, 0, 0, bytes, 0, NULL, NULL)
                              : OCL(clEnqueueReadBuffer)(queue, memory->handle, CL_TRUE, 0,
                                                         memory->bytes, bytes, 0, NULL, NULL));
    if (memory->sort == REPLAY_SHARED)
        move_pointers(replay, bytes, memory->bytes, true);
    bool same = memory->seen.bytes && !memcmp(bytes, memory->seen.bytes, memory->bytes);
    return (struct snapshot){same ? memory->seen.hash : hash_bytes(0, bytes, memory->bytes), bytes,
                             memory->bytes};
}

void memory_write(struct replay *replay, struct replay_object *memory, const void *bytes) {
    cl_command_queue queue = replay->job->queue;
    struct pool *pool = pool_new();
    if (memory->sort == REPLAY_SHARED) {
        void *copy = pool_copy(pool, bytes, memory->bytes);
        memory_relocate(replay, copy, memory->bytes);
        bytes = copy;
    }
    memory_transfer_ended(replay,
                          memory->sort == REPLAY_SHARED
                              ? OCL(clEnqueueSVMMemcpy)(queue, CL_TRUE, memory->handle, bytes,
                                                        memory->bytes, 0, NULL, NULL)
                          : memory->sort == REPLAY_IMAGE
                              ? OCL(clEnqueueWriteImage)(queue, memory->handle, CL_TRUE, ORIGIN,
                                                         memory->region, 0, 0, bytes, 0, NULL, NULL)
                              : OCL(clEnqueueWriteBuffer)(queue, memory->handle, CL_TRUE, 0,
                                                          memory->bytes, bytes, 0, NULL, NULL));
    memory_transfer_ended(replay, OCL(clFinish)(queue));
    memory->root->version++;
    pool_free(pool);
}

void memory_note(struct replay_object *memory, struct snapshot bytes) {
    free((void *)memory->seen.bytes);
    memory->seen = bytes;
    memory->seen_version = memory->root->version;
}

void memory_refresh(struct replay *replay, struct replay_object *memory) {
    if (memory->handle && memory->seen_version != memory->root->version)
        memory_note(memory, memory_read(replay, memory));
}
