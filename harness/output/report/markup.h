/* Writes HTML and XML. Names of elements and attributes are the program's own. Every text and
 * value is made printable and escaped, so what a user or a driver wrote stays text. */
#pragma once

#include "base/text.h"

#include <stdio.h>

enum { MARKUP_DEEPEST = 10 };

struct markup {
    /* It writes to one of these; with neither, it only counts `bytes`. */
    FILE *out;
    struct text *text;
    size_t bytes;
    bool is_html;
    /* Private. */
    const char *open[MARKUP_DEEPEST];
    size_t depth;
    bool in_tag, after_text;
};

/* Names and values in turn. An attribute whose value is NULL is left out. */
#define ATTRIBUTES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CLASS(name) ATTRIBUTES("class", name)

/* `attributes` and `text` may be NULL. */
void markup_open(struct markup *markup, const char *name, const char *const *attributes);
void markup_text(struct markup *markup, const char *text);
void markup_close(struct markup *markup);
/* All three. */
void markup_element(struct markup *markup, const char *name, const char *const *attributes,
                    const char *text);
void markup_close_all(struct markup *markup);

/* Unescaped, so only for what is compiled in. */
void markup_verbatim(struct markup *markup, const char *source);
#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
