/* Entry points that are not in the table. A program may look them up, but a call is refused. */
#pragma once

/* A function that names the refusal and then calls `function`; or `function` itself if it only
 * asks. */
void *foreign_guard(const char *name, void *function);
