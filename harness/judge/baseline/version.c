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

/* 1 inside, 0 outside, -1 when the range is malformed. */
static int evaluate(const char *version, const char *range) {
    int inside = -1;
    while (*(range += strspn(range, " ,"))) {
        bool below = *range == '<', above = *range == '>';
        range += below || above;
        bool equal = *range == '=' || (!below && !above);
        range += *range == '=';
        range += strspn(range, " ");
        if (!isdigit((unsigned char)*range))
            return -1;
        int order = compare(version, &range);
        if (*range && !strchr(" ,", *range))
            return -1;
        inside = inside && (order < 0 ? below : order > 0 ? above : equal);
    }
    return inside;
}

bool version_range_is_valid(const char *range) {
    return evaluate("0", range) >= 0;
}

bool version_in_range(const char *version, const char *range) {
    return strpbrk(version, "0123456789") && evaluate(version, range) > 0;
}
