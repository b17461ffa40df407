/* Typed values from nodes. A wrong value is reported at its place and gives the fallback, so
 * reading goes on and finds every error. An absent (NULL) node gives the fallback silently. */
#pragma once

#include "base/units.h"
#include "base/yaml/node.h"

struct reader {
    struct pool *pool;
    struct diag *diag;
    const char *file;
};

/* A NULL-terminated list of names, in place. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

void read_error(struct reader *reader, const struct node *at, const char *format, ...)
    PRINTF_LIKE(3);

/* Whether `node` is a mapping. Reports keys outside `keys`; `what` is as in "a buffer". */
bool read_map(struct reader *reader, const struct node *node, const char *what,
              const char *const *keys);
/* Like node_get, but reports a missing key. */
const struct node *read_required(struct reader *reader, const struct node *map, const char *key);
/* The items of a list; any other value counts as a list of one. */
node_list read_list(struct reader *reader, const struct node *node);

const char *read_text(struct reader *reader, const struct node *node, const char *fallback);
string_list read_texts(struct reader *reader, const struct node *node);
bool read_bool(struct reader *reader, const struct node *node, bool fallback);
/* The index in `names`. */
int read_choice(struct reader *reader, const struct node *node, const char *const *names,
                int fallback);
uint64_t read_uint(struct reader *reader, const struct node *node, uint64_t min, uint64_t max,
                   uint64_t fallback);
/* Not negative. A size may be a bare number of bytes; other units must be written. */
double read_quantity(struct reader *reader, const struct node *node, enum unit unit,
                     double fallback);
size_t read_bytes(struct reader *reader, const struct node *node, size_t fallback);
/* Reports a `schema` that is newer than this release reads. */
void read_schema(struct reader *reader, const struct node *map);

/* Decimal or 0x hex, with nothing after it. */
bool parse_uint(const char *text, uint64_t *value);
/* true, yes, on and their opposites, in any case. */
bool parse_bool(const char *text, bool *value);
