/* What fits in a word: numbers, quantities, types, versions and their ranges. */
#include "tests/fuzz/fuzz.h"

#include "base/pattern.h"
#include "base/text.h"
#include "judge/baseline/version.h"
#include "model/data/scalar.h"
#include "opencl/device.h"

#include <math.h>

/* A message's value can be pasted into a case. */
static void check_round_trip(struct pool *pool, const struct scalar_type *type, uint64_t bits) {
    const char *shown = scalar_format(pool, type, bits);
    uint64_t again = 0;
    fuzz_require(!scalar_parse(type, pool_strndup(pool, shown, strcspn(shown, " ")), &again));
    fuzz_require(again == bits || isnan(scalar_value(type, bits)));
}

void fuzz_one(const struct fuzz_input *input) {
    const char *text = input->text;
    uint64_t bits;
    for (size_t i = 0; i < TYPE_COUNT; i++)
        if (!scalar_parse(&scalar_types[i], text, &bits))
            check_round_trip(input->pool, &scalar_types[i], bits);
    struct quantity quantity;
    if (quantity_parse(text, &quantity)) {
        fuzz_require(isfinite(quantity.value) && quantity.value >= 0);
        quantity_format(input->pool, quantity.value, quantity.unit);
    }
    read_bytes(input->reader, node_new_scalar(input->pool, NULL, text), 0);
    pattern_past_limit(text);
    parse_uint(text, &bits);
    vector_type_parse(text, &(struct vector_type){0});
    ocl_parse_version(text);
    version_in_range(text, ">=3.1 <7");
    fuzz_require(version_range_is_valid(text) || !version_in_range("7.1", text));

    const char *printable = text_printable(input->pool, text, input->size);
    fuzz_require(text_equal(printable, text_printable(input->pool, printable, strlen(printable))));
}
