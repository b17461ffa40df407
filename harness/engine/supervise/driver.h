/* A driver as something to load. */
#pragma once

#include "base/diag.h"

struct driver {
    /* What an .icd file holds, and the file or variable that named it. */
    const char *library, *named_by;
    /* The install prefix that the user gave, or pointed into; else NULL. And the folders, if any,
     * through which a worker gets its libraries. */
    const char *prefix, *search_path;
    /* The dynamic linker that the prefix's libraries need; NULL for the system's. */
    const char *linker;
    /* NAME=VALUE, given by the user. */
    string_list environment;
    /* Private folders: one with only this driver's .icd file, one with that and the system's
     * other drivers, the compile cache, one for temporary files, and the one that workers run in.
     */
    const char *vendors, *all_vendors, *cache, *scratch, *working_folder;
};

typedef LIST(struct driver *) driver_list;
