#pragma once

#include "checks/kinds/kernel/argument.h"

struct kernel_argument argument_read(struct reader *reader, const struct node *node,
                                     size_t position);
