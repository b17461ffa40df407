#include "base/units.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

const char *const unit_names[] = {"", "s", "B", "B/s", "op/s", NULL};

/* Those that are printed ascend within a unit. */
static const struct unit_suffix {
    const char *text;
    double scale;
    enum unit unit;
    bool printed;
} suffixes[] = {
    {"", 1, UNIT_NONE, true},
    {"x", 1, UNIT_NONE, false},
    {"%", 0.01, UNIT_NONE, false},
    {"ns", 1e-9, UNIT_SECONDS, true},
    {"us", 1e-6, UNIT_SECONDS, true},
    {"\u00b5s", 1e-6, UNIT_SECONDS, false},
    {"\u03bcs", 1e-6, UNIT_SECONDS, false},
    {"ms", 1e-3, UNIT_SECONDS, true},
    {"s", 1, UNIT_SECONDS, true},
    {"m", 60, UNIT_SECONDS, false},
    {"min", 60, UNIT_SECONDS, false},
    {"h", 3600, UNIT_SECONDS, false},
    {"B", 1, UNIT_BYTES, true},
    {"KiB", 0x1p10, UNIT_BYTES, true},
    {"MiB", 0x1p20, UNIT_BYTES, true},
    {"GiB", 0x1p30, UNIT_BYTES, true},
    {"kB", 1e3, UNIT_BYTES, false},
    {"KB", 1e3, UNIT_BYTES, false},
    {"MB", 1e6, UNIT_BYTES, false},
    {"GB", 1e9, UNIT_BYTES, false},
    {"B/s", 1, UNIT_BYTES_PER_SECOND, true},
    {"kB/s", 1e3, UNIT_BYTES_PER_SECOND, true},
    {"MB/s", 1e6, UNIT_BYTES_PER_SECOND, true},
    {"GB/s", 1e9, UNIT_BYTES_PER_SECOND, true},
    {"TB/s", 1e12, UNIT_BYTES_PER_SECOND, true},
    {"KiB/s", 0x1p10, UNIT_BYTES_PER_SECOND, false},
    {"MiB/s", 0x1p20, UNIT_BYTES_PER_SECOND, false},
    {"GiB/s", 0x1p30, UNIT_BYTES_PER_SECOND, false},
    {"op/s", 1, UNIT_OPS_PER_SECOND, true},
    {"kop/s", 1e3, UNIT_OPS_PER_SECOND, true},
    {"Mop/s", 1e6, UNIT_OPS_PER_SECOND, true},
    {"Gop/s", 1e9, UNIT_OPS_PER_SECOND, true},
    {"Top/s", 1e12, UNIT_OPS_PER_SECOND, true},
    {"GFLOPS", 1e9, UNIT_OPS_PER_SECOND, false},
    {"TFLOPS", 1e12, UNIT_OPS_PER_SECOND, false},
};

bool quantity_parse(const char *text, struct quantity *quantity) {
    char *rest;
    double value = strtod(text, &rest);
    if (rest == text || !isfinite(value) || value < 0)
        return false;
    /* Word processors and French keyboards put a no-break space before a unit. */
    for (const char *const *space = (const char *const[]){"\u00a0", "\u202f", NULL}; *space;
         space++)
        rest += text_starts_with(rest, *space) ? strlen(*space) : 0;
    rest += strspn(rest, " ");
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (text_equal(suffixes[i].text, rest)) {
            *quantity = (struct quantity){value * suffixes[i].scale, suffixes[i].unit};
            return isfinite(quantity->value);
        }
    }
    return false;
}

const char *quantity_format(struct pool *pool, double value, enum unit unit) {
    const struct unit_suffix *best = NULL;
    for (const struct unit_suffix *at = suffixes; at < suffixes + COUNT_OF(suffixes); at++)
        if (at->unit == unit && at->printed && (!best || fabs(value) >= at->scale * 0.9995))
            best = at;
    if (!best)
        best = suffixes;
    double scaled = value / best->scale;
    const char *number = fabs(scaled) >= 999.5 ? pool_printf(pool, "%.0f", scaled)
                                               : pool_printf(pool, "%.3g", scaled);
    return *best->text ? pool_printf(pool, "%s %s", number, best->text) : number;
}

const char *unit_example(enum unit unit) {
    static const char *const examples[] = {
        [UNIT_NONE] = "a plain number such as 1.5 or 20%",
        [UNIT_SECONDS] = "a time such as 500us or 30s",
        [UNIT_BYTES] = "a size such as 4096 or 64MiB",
        [UNIT_BYTES_PER_SECOND] = "a bandwidth such as 4GB/s",
        [UNIT_OPS_PER_SECOND] = "a rate such as 10Gop/s",
    };
    return examples[unit];
}
