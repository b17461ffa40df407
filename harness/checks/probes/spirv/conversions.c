#include "checks/probes/spirv/conversions.h"

#include "base/text.h"
#include "checks/probes/spirv/dialect.h"

static const char *conversion_opcode(const struct conversion *conversion) {
    enum scalar_class from = conversion->from->class, to = conversion->to->class;
    bool same_size = conversion->from->size == conversion->to->size;
    if (from == SCALAR_FLOAT && to != SCALAR_FLOAT)
        return to == SCALAR_SIGNED ? "OpConvertFToS" : "OpConvertFToU";
    if (from != SCALAR_FLOAT && to == SCALAR_FLOAT)
        return from == SCALAR_SIGNED ? "OpConvertSToF" : "OpConvertUToF";
    if (conversion->style == STYLE_SATURATE && from != to)
        return from == SCALAR_SIGNED ? "OpSatConvertSToU" : "OpSatConvertUToS";
    if (same_size)
        return "OpCopyObject";
    return from == SCALAR_FLOAT    ? "OpFConvert"
           : from == SCALAR_SIGNED ? "OpSConvert"
                                   : "OpUConvert";
}

void spirv_restate_conversion(struct pool *pool, const struct conversion *conversion,
                              struct form_check *check) {
    static const char *const modes[] = {
        [ROUND_NEAREST] = "RTE", [ROUND_ZERO] = "RTZ", [ROUND_UP] = "RTP", [ROUND_DOWN] = "RTN"};
    const char *opcode = conversion_opcode(conversion), *mode = modes[conversion->rounding];
    struct text decorations = {.pool = pool};
    if (conversion->style == STYLE_SATURATE &&
        !text_has_word("OpCopyObject OpSatConvertSToU OpSatConvertUToS", opcode))
        text_add(&decorations, "\nOpDecorate %%r SaturatedConversion");
    if (mode && strchr(opcode, 'F'))
        text_add(&decorations, "\nOpDecorate %%r FPRoundingMode %s", mode);
    LIST_EACH (form, check->forms) {
        form->label = pool_printf(pool, "%s as %s", opcode, form->label);
        form->code = pool_printf(pool, "%%r = %s %%%s %%a%s", opcode,
                                 spirv_type_name(pool, &form->result), text_string(&decorations));
    }
}
