/* The kernel files that the files and folders given to `new` stand for. */
#pragma once

#include "base/diag.h"

struct kernel_file {
    const char *path;
    /* What the names of its cases start with; no two files share one. */
    const char *label;
};

typedef LIST(struct kernel_file) kernel_file_list;

/* A folder stands for the .cl and .ocl files below it. */
kernel_file_list kernel_files_find(struct pool *pool, struct diag *diag, const string_list *given);
