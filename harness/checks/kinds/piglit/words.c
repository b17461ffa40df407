#include "checks/kinds/piglit/words.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

bool piglit_malformed(struct piglit_reader *at, const char *format, ...) {
    va_list args;
    va_start(args, format);
    read_error(at->reader, &at->place, "%s", pool_vprintf(at->reader->pool, format, args));
    va_end(args);
    return false;
}

bool piglit_unsupported(struct piglit_reader *at, const char *format, ...) {
    struct pool *pool = at->reader->pool;
    va_list args;
    va_start(args, format);
    if (!at->config->unsupported)
        at->config->unsupported = pool_vprintf(pool, format, args);
    va_end(args);
    return false;
}

bool piglit_read_bool(struct piglit_reader *at, const char *word) {
    int index = text_index(NAMES("false", "0", "true", "1"), word);
    if (index < 0)
        piglit_malformed(at, "expected true or false, not '%.40s'", word);
    return index >= 2;
}

/* In C's notation, so a leading zero means octal. */
static bool parse_integer(const char *word, bool is_signed, uint64_t *bits) {
    const char *digits = word + (*word == '+' || (is_signed && *word == '-'));
    char *end;
    errno = 0;
    *bits = strtoull(word, &end, 0);
    return isdigit((unsigned char)*digits) && !*end && !errno;
}

uint64_t piglit_read_uint(struct piglit_reader *at, const char *word, uint64_t min, uint64_t max) {
    uint64_t value;
    if (parse_integer(word, false, &value) && value >= min && value <= max)
        return value;
    piglit_malformed(at, "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                     min, max, word);
    return 0;
}

static uint64_t cut_to_half(double value) {
    uint64_t nearest = scalar_from_value(SCALAR(HALF), value);
    /* Files use numbers past the range as markers, which piglit turns into NaN. */
    if (isfinite(value) && fabs(value) > 0x1p16)
        return scalar_from_value(SCALAR(HALF), NAN);
    return fabsl(scalar_value(SCALAR(HALF), nearest)) > fabs(value) && fabs(value) < 0x1p16
               ? nearest - 1
               : nearest;
}

bool piglit_read_number(struct piglit_reader *at, const struct scalar_type *type, const char *word,
                        uint64_t *bits) {
    bool valid;
    if (type->class == SCALAR_FLOAT) {
        char *end;
        double value = strtod(word, &end);
        valid = end != word && !*end;
        *bits = type == SCALAR(HALF) ? cut_to_half(value) : scalar_from_value(type, value);
    } else {
        valid = parse_integer(word, type->class == SCALAR_SIGNED, bits);
        *bits &= scalar_mask(type);
    }
    return valid || piglit_malformed(at, "'%.40s' is no value of type %s", word, type->name);
}
