/* POSIX extended regular expressions that people write, on the C library's matcher. Of several
 * alternatives the longest wins, which a Perl-style library would change. */
#pragma once

#include "base/pool.h"

struct pattern;

/* NULL, or the limit that the text is past. The matcher writes out every counted repeat, and would
 * take all memory for ((a{999}){999}){999}. */
const char *pattern_past_limit(const char *text);
/* For a text within the limits. NULL when it is malformed, with the reason in `cause`, which may be
 * NULL. With `by_line`, ^ and $ hold at every line, and no match of . or [^x] leaves its line. */
const struct pattern *pattern_compile(struct pool *pool, const char *text, bool by_line,
                                      const char **cause);
size_t pattern_group_count(const struct pattern *pattern);

/* Points into the text searched. */
struct pattern_match {
    /* NULL when nothing matches. */
    const char *end;
    /* The first group; NULL when it took no part. */
    const char *group;
    size_t group_length;
};

struct pattern_match pattern_search(const struct pattern *pattern, const char *text);
