/* Finds a variable, or an element or member of one, that suits a statement. */
#pragma once

#include "checks/probes/generated/expression.h"

#define GEN_BIT(value) (1U << (value))

/* Zero asks for any number that can be read. */
struct gen_wish {
    /* This type, or else one of these classes, as bits. */
    const struct gen_type *type;
    unsigned classes;
    /* As bits; 0 for all. */
    unsigned spaces;
    /* Qualifiers that it must not have. */
    unsigned without;
    bool addressable;
    /* A whole private variable, which takes nothing to locate. */
    bool named;
    /* An array of the scalars of this vector, and at least as long. */
    const struct gen_type *spanned_by;
};

/* These give a NULL node when there is none. */
struct gen_spot gen_find_spot(struct generator *generator, struct gen_wish wish);
struct gen_spot gen_find_within(struct generator *generator, struct gen_spot whole,
                                struct gen_wish wish);
/* Part of an array, for vload or vstore. */
const struct gen_node *gen_find_span(struct generator *generator, const struct gen_type *vector,
                                     unsigned without);
const struct gen_node *gen_member(struct generator *generator, const struct gen_node *record,
                                  size_t member);
