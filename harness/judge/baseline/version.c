#include "judge/baseline/version.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static unsigned long next_part(const char **at, bool *more) {
    char *end;
    unsigned long part = *more ? strtoul(*at, &end, 10) : 0;
    if (*more) {
        *more = end[0] == '.' && isdigit((unsigned char)end[1]);
        *at = end + *more;
    }
    return part;
}

/* Compares with the bound at *bound, and moves past it. */
static int compare(const char *version, const char **bound) {
    version += strcspn(version, "0123456789");
    bool version_more = *version, bound_more = true;
    int order = 0;
    while (bound_more) {
        unsigned long has = next_part(&version, &version_more),
                      wanted = next_part(bound, &bound_more);
        order = order ? order : (has > wanted) - (has < wanted);
    }
    return order;
}

struct placing {
    bool valid, inside;
    /* It is above a bound that it should not exceed. */
    bool past;
};

static struct placing place(const char *version, const char *range) {
    struct placing placing = {.inside = true};
    while (*(range += strspn(range, " ,"))) {
        bool below = *range == '<', above = *range == '>';
        range += below || above;
        bool equal = *range == '=' || (!below && !above);
        range += *range == '=';
        range += strspn(range, " ");
        if (!isdigit((unsigned char)*range))
            return (struct placing){0};
        int order = compare(version, &range);
        if (*range && !strchr(" ,", *range))
            return (struct placing){0};
        bool holds = order < 0 ? below : order > 0 ? above : equal;
        placing.valid = true;
        placing.inside = placing.inside && holds;
        placing.past = placing.past || (!holds && !above && order >= 0);
    }
    return placing.valid ? placing : (struct placing){0};
}

bool version_range_is_valid(const char *range) {
    return place("0", range).valid;
}

bool version_in_range(const char *version, const char *range) {
    return strpbrk(version, "0123456789") && place(version, range).inside;
}

bool version_is_past(const char *version, const char *range) {
    return strpbrk(version, "0123456789") && place(version, range).past;
}

int version_order(const char *a, const char *b) {
    const char *bound = b + strcspn(b, "0123456789"), *other = a + strcspn(a, "0123456789");
    /* Each is compared only as far as the bound is written. */
    int order = compare(a, &bound);
    return order ? order : -compare(b, &other);
}

const char *version_number(struct pool *pool, const char *version) {
    const char *start = version + strcspn(version, "0123456789"), *end = start;
    for (bool more = *start; more;)
        next_part(&end, &more);
    return *start ? pool_strndup(pool, start, (size_t)(end - start)) : NULL;
}
