/* OpenCL C, Conversions and Type Casting. */
#pragma once

#include "checks/probes/language/form.h"

/* convert_T, convert_T_sat, (T) and as_T. */
enum conversion_style { STYLE_CONVERT, STYLE_SATURATE, STYLE_CAST, STYLE_REINTERPRET };

struct conversion {
    enum conversion_style style;
    const struct scalar_type *from, *to;
    enum rounding rounding;
};

/* Whether the language has it. */
bool conversion_exists(const struct conversion *conversion);
/* "convert_int4_sat_rte", "cast_int4" or "as_int4". */
const char *conversion_name(struct pool *pool, const struct conversion *conversion, size_t width);
void conversion_add_forms(struct pool *pool, const struct conversion *conversion, size_t width,
                          struct form_check *check);

/* Converts the first operand to the result's type, in the rounding mode that is the variant. */
form_model conversion_model;
/* Passes on the first operand's bits. */
form_model conversion_keep_bits;
