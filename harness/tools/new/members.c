#include "tools/new/members.h"

#include "base/text.h"
#include "opencl/source/c_text.h"

enum { MAX_ALIASES = 8 };

static const char *past_brackets(const char *open) {
    const char *close = c_closing(open);
    return close + (*close != '\0');
}

/* The words from `*at` up to one of `stops`, without attributes, directives or what brackets
 * enclose. Counts the pairs of square brackets. */
static string_list read_words(struct pool *pool, const char **at, const char *stops,
                              size_t *dimensions) {
    string_list words = {0};
    while (!strchr(stops, **at)) {
        size_t length = c_word_length(*at);
        if (length && !text_starts_with(*at, "__attribute"))
            LIST_PUSH(pool, words, pool_strndup(pool, *at, length));
        *dimensions += **at == '[';
        if (strchr("([{", **at))
            *at = past_brackets(*at);
        else
            *at += length ? length : **at == '#' ? strcspn(*at, "\n") : 1;
    }
    return words;
}

static const char *word_from_end(const string_list *words, size_t back) {
    return words->count > back ? words->items[words->count - 1 - back] : "";
}

/* The opening brace of the struct with this tag or typedef name, or NULL. */
static const char *find_body(struct pool *pool, const char *code, const char *name) {
    size_t unused = 0;
    for (const char *at = code; (at = c_find_word(code, at, "struct"));) {
        string_list before = read_words(pool, &at, "{;),=", &unused);
        if (*at != '{' || before.count > 2)
            continue;
        const char *end = past_brackets(at);
        string_list after = read_words(pool, &end, ";,", &unused);
        if (text_list_has(&before, name) || text_list_has(&after, name))
            return at;
    }
    return NULL;
}

/* OLD, of `typedef OLD name;`. */
static const char *find_alias(struct pool *pool, const char *code, const char *name) {
    size_t dimensions = 0;
    for (const char *at = code; (at = c_find_word(code, at, "typedef"));) {
        string_list words = read_words(pool, &at, "{;*[", &dimensions);
        if (*at == ';' && text_equal(word_from_end(&words, 0), name))
            return word_from_end(&words, 1);
    }
    return NULL;
}

static const char *conditions_between(struct pool *pool, const char *at, const char *end) {
    struct text lines = {.pool = pool};
    while ((at = memchr(at, '#', (size_t)(end - at)))) {
        const char *name = c_skip_blanks(at + 1);
        size_t length = strcspn(at, "\n");
        if (text_starts_with(name, "if") || text_starts_with(name, "el") ||
            text_starts_with(name, "endif"))
            text_add(&lines, "%.*s\n", (int)length, at);
        at++;
    }
    return text_string(&lines);
}

member_list members_find(struct pool *pool, const char *code, const char *type) {
    member_list members = {0};
    string_list words = text_split(pool, type, " ");
    const char *name = word_from_end(&words, 0), *at = NULL;
    for (size_t i = 0; name && !at && i < MAX_ALIASES; i++) {
        at = find_body(pool, code, name);
        name = find_alias(pool, code, name);
    }
    for (const char *member_type = ""; at && *at && *at != '}';) {
        bool continues = *at++ == ',';
        struct struct_member member = {0};
        const char *start = at;
        words = read_words(pool, &at, ";,}", &member.dimensions);
        member.name = word_from_end(&words, 0);
        member.type = member_type = continues ? member_type : word_from_end(&words, 1);
        member.conditions = conditions_between(pool, start, at);
        LIST_PUSH(pool, members, member);
    }
    return members;
}
