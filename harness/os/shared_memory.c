#include "os/shared_memory.h"

#include <sys/mman.h>
#include <unistd.h>

static void *map(int fd, size_t size, int access) {
    void *bytes = mmap(NULL, size, access, MAP_SHARED, fd, 0);
    return bytes == MAP_FAILED ? NULL : bytes;
}

struct shared_memory shared_memory_new(size_t size) {
    struct shared_memory memory = {.size = size, .fd = memfd_create("clgate-page", MFD_CLOEXEC)};
    if (memory.fd >= 0 && ftruncate(memory.fd, (off_t)size) == 0)
        memory.bytes = map(memory.fd, size, PROT_READ);
    return memory;
}

void shared_memory_seal(struct shared_memory *memory) {
    if (memory->fd >= 0)
        close(memory->fd);
    memory->fd = -1;
}

void shared_memory_free(struct shared_memory *memory) {
    shared_memory_seal(memory);
    if (memory->bytes)
        munmap((void *)memory->bytes, memory->size);
    memory->bytes = NULL;
}

void *shared_memory_attach(int fd, size_t size) {
    void *bytes = map(fd, size, PROT_READ | PROT_WRITE);
    close(fd);
    return bytes;
}
