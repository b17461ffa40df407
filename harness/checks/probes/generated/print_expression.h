/* The types and expressions of a generated kernel as OpenCL C. */
#pragma once

#include "base/text.h"
#include "checks/probes/generated/tree.h"

struct gen_printer {
    const struct gen_kernel *kernel;
    const char *name;
    struct text text;
    /* The kernel's structs and unions, each after those that it holds. */
    LIST(const struct gen_type *) records;
};

/* Adds those in `type` to the printer's records. */
void gen_note_records(struct gen_printer *printer, const struct gen_type *type);
const char *gen_type_name(const struct gen_printer *printer, const struct gen_type *type);
/* Such as "global const int *p" or "int4 v[8]". */
const char *gen_declarator(const struct gen_printer *printer, const struct gen_type *type,
                           const char *name);
const char *gen_symbol_name(const struct gen_printer *printer, const struct gen_symbol *symbol,
                            bool outside_kernel);

const char *gen_expression_text(const struct gen_printer *printer, const struct gen_node *node);
/* In parentheses, unless it needs none. */
const char *gen_operand_text(const struct gen_printer *printer, const struct gen_node *node);
/* The children from `first` on, with commas. */
const char *gen_children_text(const struct gen_printer *printer, const struct gen_node *node,
                              size_t first);
/* Where a GEN_SPAN starts, as the last two arguments of vload or vstore. */
const char *gen_span_text(const struct gen_printer *printer, const struct gen_node *span);
