/* Copies of a kernel case's body that differ from it in one way. */
#pragma once

#include "base/text.h"
#include "base/yaml/node.h"
#include "checks/kinds/capture/traits.h"

/* The text under a key of the body, or "". */
const char *variant_text(const struct node *body, const char *key);
/* Whether it is a kernel case of one OpenCL C source, which the functions below need. */
bool variant_is_possible(const struct node *body);
/* Each name that its source or options use, once. */
string_list variant_words(struct pool *pool, const struct node *body);
/* Whether one of those matches one of the NULL-terminated patterns. */
bool variant_mentions(struct pool *pool, const struct node *body, const char *const *patterns);
struct kernel_traits variant_traits(struct pool *pool, const struct node *body);

/* Its lines keep their numbers. */
const struct node *variant_with_prelude(struct pool *pool, const struct node *body,
                                        const char *prelude);
const struct node *variant_with_options(struct pool *pool, const struct node *body,
                                        const char *options);
/* With work-groups of up to `most` items where the driver would choose. NULL where it would not,
 * or the kernel cannot tell. */
const struct node *variant_with_group_size(struct pool *pool, const struct node *body, size_t most);
