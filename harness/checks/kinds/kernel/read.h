#pragma once

#include "checks/kinds/kernel/kernel.h"

struct case_plan kernel_case_read(struct reader *reader, const struct node *body);
