/* Memory that a child writes, and that its parent can still read after the child has died. */
#pragma once

#include <stddef.h>

struct shared_memory {
    /* Zeroed at first; NULL when it could not be made. */
    const void *bytes;
    size_t size;
    /* To give to the child; -1 once shared_memory_seal has closed it. */
    int fd;
};

/* A failure leaves its cause in errno. */
struct shared_memory shared_memory_new(size_t size);
/* Once the child has started. The bytes stay. */
void shared_memory_seal(struct shared_memory *memory);
/* Accepts one that could not be made. */
void shared_memory_free(struct shared_memory *memory);
/* In the child: writable, or NULL. Closes the descriptor. */
void *shared_memory_attach(int fd, size_t size);
