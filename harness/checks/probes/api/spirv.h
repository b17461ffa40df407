/* A small SPIR-V assembler, for the instructions that the suite's modules use. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

struct spirv_module {
    LIST(uint32_t) words;
    /* NULL, or what is wrong with the text. */
    const char *error;
};

/* The text has an instruction a line, as in `%sum = OpIAdd %uint %a %b`, and comments from `;`.
 * Strings hold no spaces, and a literal is one word: write a float or 64 bits as raw words, such as
 * `!5 !0`. `version` is 140 for SPIR-V 1.4. */
struct spirv_module spirv_assemble(struct pool *pool, const char *text, unsigned version);
