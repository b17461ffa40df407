/* Turns libyaml's errors into ones that name the cause and the fix. */
#pragma once

#include "base/diag.h"

#include <yaml.h>

/* `input` is what the parser read, or "" where it cannot be read again. */
void syntax_error_report(struct diag *diag, const char *file, const yaml_parser_t *parser,
                         const char *input);
