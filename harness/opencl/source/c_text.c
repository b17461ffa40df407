#include "opencl/source/c_text.h"

#include <ctype.h>
#include <string.h>

/* A quote that is never closed, as in `#error don't`, ends with its line. */
static size_t literal_length(const char *at) {
    size_t length = 1;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] == *at);
}

static size_t comment_length(const char *at) {
    if (at[0] == '\\' && at[1] == '\n')
        return 2;
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? (size_t)(end + 2 - at) : strlen(at);
    }
    size_t length = 0;
    if (at[0] == '/' && at[1] == '/')
        while (at[length] && (at[length] != '\n' || at[length - 1] == '\\'))
            length++;
    return length;
}

char *c_without_comments(struct pool *pool, const char *source) {
    char *code = pool_strndup(pool, source, strlen(source));
    for (char *at = code; *at;) {
        size_t comment = comment_length(at);
        memset(at, ' ', comment);
        at += comment ? comment : *at == '"' || *at == '\'' ? literal_length(at) : 1;
    }
    return code;
}

const char *c_skip_blanks(const char *at) {
    return at + strspn(at, " \t\n");
}

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

size_t c_word_length(const char *at) {
    size_t length = 0;
    while (is_word_character(at[length]))
        length++;
    return length;
}

const char *c_find_word(const char *text, const char *from, const char *word) {
    for (const char *at = strstr(from, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_word_character(at[-1])) && c_word_length(at) == strlen(word))
            return at;
    return NULL;
}

const char *c_closing(const char *open) {
    size_t depth = 0;
    for (; *open; open++) {
        depth += strchr("([{", *open) != NULL;
        if (strchr(")]}", *open) && !--depth)
            break;
    }
    return open;
}
