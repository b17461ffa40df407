#pragma once

#include "checks/kinds/kernel/argument.h"

struct argument argument_read(struct reader *reader, const struct node *node, size_t position);
