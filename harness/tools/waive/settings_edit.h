/* Adds a waiver to the text of a settings file, and changes nothing else in it. */
#pragma once

#include "model/policy.h"

struct edited_settings {
    /* NULL where the file is laid out so that no place is safe. */
    const char *text;
    /* Of the new entry. */
    unsigned line;
};

/* `text` is valid YAML. */
struct edited_settings settings_add_waiver(struct pool *pool, const char *text,
                                           const struct waiver *waiver);
/* As an item of a list, with `indent` spaces before its dash. */
const char *settings_waiver_text(struct pool *pool, const struct waiver *waiver, int indent,
                                 const char *line_end);
