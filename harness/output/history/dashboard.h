/* The static dashboard: index.html, and a folder of scripts that it loads as they are needed. */
#pragma once

#include "output/history/inquiry.h"

/* `run_url` may be NULL, or holds {id} and perhaps {machine}. Returns NULL, or why it failed;
 * an earlier dashboard in the folder stays whole until the new one is. */
const char *dashboard_write(struct pool *pool, const struct inquiry *inquiry, const char *folder,
                            const char *run_url);
/* Whether the folder has an index.html that is not a dashboard's. */
bool dashboard_would_overwrite(struct pool *pool, const char *folder);
