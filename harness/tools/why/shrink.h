/* Cuts a kernel down to what shows a driver's fault, and keeps it clean on Oclgrind. */
#pragma once

#include "tools/why/latitude.h"

struct shrunk_case {
    /* NULL where there is none. It expects what Oclgrind and the witness agree on. */
    const struct node *body;
    const struct outcome *failure;
    /* What came of it, or why nothing did. */
    const char *account;
};

struct shrunk_case shrink_case(const struct latitude_trial *trial, double seconds);
