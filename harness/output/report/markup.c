#include "output/report/markup.h"

#include <assert.h>

static void put_bytes(struct markup *markup, const char *bytes, size_t size) {
    markup->bytes += size;
    if (markup->out)
        fwrite(bytes, 1, size, markup->out);
    if (markup->text)
        text_append(markup->text, bytes, size);
}

static void put(struct markup *markup, const char *text) {
    put_bytes(markup, text, strlen(text));
}

static bool is_plain_ascii(const char *text) {
    while ((*text >= ' ' && *text <= '~') || *text == '\n')
        text++;
    return !*text;
}

static void put_escaped(struct markup *markup, const char *text, const char *special) {
    static const char *const entities[] = {['<'] = "&lt;",   ['>'] = "&gt;",   ['&'] = "&amp;",
                                           ['"'] = "&quot;", ['\n'] = "&#10;", ['\t'] = "&#9;"};
    struct pool *scratch = is_plain_ascii(text) ? NULL : pool_new();
    if (scratch)
        text = text_printable(scratch, text, strlen(text));
    while (*text) {
        size_t plain = strcspn(text, special);
        put_bytes(markup, text, plain);
        text += plain;
        if (*text)
            put(markup, entities[(unsigned char)*text++]);
    }
    pool_free(scratch);
}

static void end_tag(struct markup *markup, const char *ending) {
    if (markup->in_tag)
        put(markup, ending);
    markup->in_tag = false;
}

/* In HTML, white space can show. */
static void indent(struct markup *markup) {
    for (size_t i = 0; !markup->is_html && i < markup->depth; i++)
        put(markup, " ");
}

void markup_open(struct markup *markup, const char *name, const char *const *attributes) {
    assert(markup->depth < MARKUP_DEEPEST);
    end_tag(markup, markup->is_html ? ">" : ">\n");
    indent(markup);
    put(markup, "<");
    put(markup, name);
    for (; attributes && attributes[0]; attributes += 2) {
        if (!attributes[1])
            continue;
        put(markup, " ");
        put(markup, attributes[0]);
        put(markup, "=\"");
        put_escaped(markup, attributes[1], "<>&\"\n\t");
        put(markup, "\"");
    }
    markup->open[markup->depth++] = name;
    markup->in_tag = true;
}

void markup_text(struct markup *markup, const char *text) {
    if (!text)
        return;
    end_tag(markup, ">");
    put_escaped(markup, text, markup->is_html ? "<&" : "<>&");
    markup->after_text = true;
}

void markup_close(struct markup *markup) {
    const char *name = markup->open[--markup->depth];
    if (markup->in_tag && !markup->is_html) {
        end_tag(markup, "/>\n");
        return;
    }
    end_tag(markup, ">");
    if (!markup->after_text)
        indent(markup);
    markup->after_text = false;
    put(markup, "</");
    put(markup, name);
    put(markup, markup->is_html && text_has_word("a b span small td th", name) ? ">" : ">\n");
}

void markup_element(struct markup *markup, const char *name, const char *const *attributes,
                    const char *text) {
    markup_open(markup, name, attributes);
    markup_text(markup, text);
    markup_close(markup);
}

void markup_close_all(struct markup *markup) {
    while (markup->depth)
        markup_close(markup);
}

void markup_verbatim(struct markup *markup, const char *source) {
    end_tag(markup, ">");
    put(markup, source);
}
