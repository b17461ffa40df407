/* The configuration of a test for piglit's cl-program-tester: [config], then any [test] sections.
 */
#pragma once

#include "checks/kinds/piglit/test.h"

/* Reports what is malformed through the reader. `text` starts on `line` of the reader's file. */
struct piglit_config *piglit_config_read(struct reader *reader, const char *text, unsigned line);
