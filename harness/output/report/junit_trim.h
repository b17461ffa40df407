/* Keeps a JUnit file small enough for CI servers: GitLab refuses one of 30 MB. */
#pragma once

#include <libxml/tree.h>

enum { JUNIT_MOST_BYTES = 28 * 1000 * 1000 };

/* Leaves out, until it fits: passes, then skips, then failures' details, then failures, each from
 * the end. A suite that loses tests gets one that counts them, and is red if any of them was. */
void junit_trim(xmlDocPtr document, size_t most_bytes);
