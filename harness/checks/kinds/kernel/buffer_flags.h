/* Buffers as an application makes them: a case's `flags`, and the host's way to their contents. */
#pragma once

#include "checks/kinds/kernel/argument.h"

/* After the argument's contents, which the flags must suit. */
void buffer_flags_read(struct reader *reader, const struct node *node,
                       struct kernel_argument *argument);

/* Makes the binding's memory, of `bytes`, with its initial contents. */
bool buffer_flags_create(struct job *job, struct binding *binding, size_t bytes);
/* From `initial`, and to `actual`; through another buffer where the flags bar the host. */
bool buffer_flags_upload(struct job *job, const struct binding *binding, size_t bytes);
bool buffer_flags_download(struct job *job, const struct binding *binding, size_t bytes);
