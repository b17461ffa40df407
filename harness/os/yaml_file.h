#pragma once

#include "base/yaml/node.h"

/* As node_parse_text. The file may be a pipe. */
node_list node_parse_file(struct pool *pool, struct diag *diag, const char *path);
