/* Where a case file is, in terms that hold wherever its project is checked out. */
#pragma once

#include "base/pool.h"

struct origin {
    /* The top folder of the project, or NULL where the path is in none. */
    const char *project;
    /* The project is known by what it holds, and is not just the working folder. */
    bool marked;
    /* "@suite/REST" for the shipped suite, "./REST" in a project, and else absolute. */
    const char *text;
};

/* Of a file or folder that the user named. */
struct origin origin_find(struct pool *pool, const char *path);
/* Of `path`, which was found below the folder `named`. Links on the way keep their own names. */
struct origin origin_below(struct pool *pool, const char *named, const char *path);
