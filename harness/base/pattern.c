#include "base/pattern.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

struct pattern {
    regex_t compiled;
};

enum { MAX_GROUP_DEPTH = 64, MAX_WRITTEN_OUT = 2000 };

/* The last character of the bracket expression at `open`. */
static const char *bracket_end(const char *open) {
    const char *at = open + 1 + (open[1] == '^');
    for (at += *at == ']'; *at && *at != ']'; at++) {
        const char *class_end = *at == '[' && at[1] == ':' ? strstr(at, ":]") : NULL;
        at = class_end ? class_end + 1 : at;
    }
    return *at ? at : at - 1;
}

/* The copies that the interval at *at makes. Moves to its last character. */
static double interval_copies(const char **at) {
    char *end;
    double copies = (double)strtoul(*at + 1, &end, 10);
    if (*end == ',') {
        double most = (double)strtoul(end + 1, &end, 10);
        copies = most > copies ? most : copies + 1;
    }
    *at = *end == '}' ? end : end - 1;
    return copies > 1 ? copies : 1;
}

const char *pattern_past_limit(const char *text) {
    /* Written-out lengths: of all so far, of the last item, and before each open group. */
    double length = 0, item = 0, before[MAX_GROUP_DEPTH];
    size_t depth = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '(') {
            if (depth == MAX_GROUP_DEPTH)
                return "the regular expression is nested past the limit of 64 levels";
            before[depth++] = length++;
        } else if (*at == ')' && depth) {
            item = length - before[--depth];
        } else if (*at == '{' || *at == '+') {
            double copies = *at == '+' ? 2 : interval_copies(&at);
            length += item * (copies - 1);
            item *= copies;
        } else if (*at == '*' || *at == '?') {
            length++, item++;
        } else {
            at = *at == '[' ? bracket_end(at) : at + (*at == '\\' && at[1]);
            length += item = 1;
        }
        if (length > MAX_WRITTEN_OUT)
            return "with its repeats written out, the regular expression is past the limit of "
                   "2,000 characters";
    }
    return NULL;
}

static void release(void *compiled) {
    regfree(compiled);
}

const struct pattern *pattern_compile(struct pool *pool, const char *text, bool by_line,
                                      const char **cause) {
    struct pattern *pattern = POOL_NEW(pool, struct pattern);
    int error = regcomp(&pattern->compiled, text, REG_EXTENDED | (by_line ? REG_NEWLINE : 0));
    if (!error) {
        pool_defer(pool, release, &pattern->compiled);
        return pattern;
    }
    char words[128];
    regerror(error, &pattern->compiled, words, sizeof words);
    if (cause)
        *cause = pool_strdup(pool, words);
    return NULL;
}

size_t pattern_group_count(const struct pattern *pattern) {
    return pattern->compiled.re_nsub;
}

struct pattern_match pattern_search(const struct pattern *pattern, const char *text) {
    regmatch_t found[2];
    if (regexec(&pattern->compiled, text, COUNT_OF(found), found, 0) != 0)
        return (struct pattern_match){0};
    return (struct pattern_match){.end = text + found[0].rm_eo,
                                  .group = found[1].rm_so < 0 ? NULL : text + found[1].rm_so,
                                  .group_length = (size_t)(found[1].rm_eo - found[1].rm_so)};
}
