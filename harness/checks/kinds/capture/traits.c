#include "checks/kinds/capture/traits.h"

#include "base/map.h"
#include "base/text.h"
#include "opencl/source/c_text.h"

#include <ctype.h>
#include <stdint.h>

/* A declaration or a macro. */
struct source_piece {
    const char *start, *end;
    bool reached;
};

typedef LIST(struct source_piece *) piece_list;

struct source_index {
    struct pool *pool;
    /* A piece_list for each name. */
    struct map names;
    piece_list reached;
};

static void add_name(struct source_index *index, const char *name, struct source_piece *piece) {
    const char *key = pool_strndup(index->pool, name, c_word_length(name));
    if (!map_get(&index->names, key))
        map_put(index->pool, &index->names, key, POOL_NEW(index->pool, piece_list));
    piece_list *pieces = map_get(&index->names, key);
    LIST_PUSH(index->pool, *pieces, piece);
}

static struct source_piece *piece_at(struct source_index *index, const char *start,
                                     const char *end) {
    return pool_copy(index->pool, &(struct source_piece){start, .end = end},
                     sizeof(struct source_piece));
}

static const char *add_directive(struct source_index *index, const char *at) {
    const char *end = at + strcspn(at, "\n"), *word = c_skip_blanks(at + 1);
    if (text_starts_with(word, "define"))
        add_name(index, c_skip_blanks(word + strlen("define")), piece_at(index, at, end));
    return end;
}

/* False if the brackets do not pair, as where the arms of an #if each open one. */
static bool add_pieces(struct source_index *index, const char *code) {
    struct source_piece *piece = piece_at(index, code, code + strlen(code));
    const char *end = piece->end;
    long depth = 0;
    for (const char *at = code; *at && depth >= 0;) {
        size_t length = c_word_length(at);
        if (length && !depth && strchr("(;=[,", *c_skip_blanks(at + length)) &&
            !text_starts_with(at, "__attribute__"))
            add_name(index, at, piece);
        depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
        /* A struct's name follows its brace. */
        bool closes = *at == '}' && *c_skip_blanks(c_skip_blanks(at + 1) +
                                                   c_word_length(c_skip_blanks(at + 1))) != ';';
        if (!depth && (*at == ';' || closes)) {
            piece->end = at + 1;
            piece = piece_at(index, at + 1, end);
        }
        bool leads = *at == '#' && c_skip_blanks(piece->start) == at;
        at = *at == '#' ? add_directive(index, at) : at + (length ? length : 1);
        piece->start = leads ? at : piece->start;
    }
    return !depth;
}

static void reach(struct source_index *index, const char *name) {
    const piece_list *pieces = map_get(&index->names, name);
    for (size_t i = 0; pieces && i < pieces->count; i++) {
        if (!pieces->items[i]->reached)
            LIST_PUSH(index->pool, index->reached, pieces->items[i]);
        pieces->items[i]->reached = true;
    }
}

/* Whether only a condition or a loop's head stands between the start of its statement and `at`. */
static bool starts_statement(const char *start, const char *at) {
    for (size_t depth = 0; at-- > start;) {
        if (*at == ')' || (*at == '(' && depth))
            depth += *at == ')' ? 1 : (size_t)-1;
        else if (!depth && strchr(";{}", *at))
            return true;
        else if (!depth && !isspace((unsigned char)*at) &&
                 (!c_word_length(at) || text_starts_with(at, "return")))
            return false;
    }
    return false;
}

static void note_word(struct kernel_traits *traits, const char *start, const char *at,
                      const char *word) {
    bool number = isdigit((unsigned char)*word);
    traits->doubles |= !!strstr(word, "double");
    traits->converts |=
        text_starts_with(word, "convert_") && (strstr(word, "int") || strstr(word, "long"));
    traits->shorts |= !!strstr(word, "short");
    traits->floats |= strstr(word, "float") || strstr(word, "half") || strstr(word, "_imagef") ||
                      strstr(word, "_imageh") || (number && at[strlen(word)] == '.');
    if ((!text_starts_with(word, "atom_") && !text_starts_with(word, "atomic_")) ||
        strstr(word, "fence"))
        return;
    bool called = *c_skip_blanks(at + strlen(word)) == '(';
    traits->atomics = true;
    traits->ordered |= strstr(word, "xch") || (called && !starts_statement(start, at));
}

struct kernel_traits traits_of_source(const char *code, const char *kernel) {
    struct source_index index = {.pool = pool_new()};
    struct kernel_traits traits = {0};
    if (add_pieces(&index, code))
        reach(&index, kernel);
    if (!index.reached.count)
        LIST_PUSH(index.pool, index.reached, piece_at(&index, code, code + strlen(code)));
    for (size_t i = 0; i < index.reached.count; i++) {
        const struct source_piece *piece = index.reached.items[i];
        for (const char *at = piece->start; at < piece->end;
             at += c_word_length(at) + !c_word_length(at)) {
            if (!c_word_length(at))
                continue;
            const char *word = pool_strndup(index.pool, at, c_word_length(at));
            note_word(&traits, piece->start, at, word);
            reach(&index, word);
        }
    }
    pool_free(index.pool);
    return traits;
}

struct kernel_traits traits_of_spirv(const void *module, size_t bytes) {
    enum { HEAD_WORDS = 5, TYPE_FLOAT_CODE = 22, FIRST_ATOMIC = 227, LAST_ATOMIC = 242 };
    struct kernel_traits traits = {0};
    uint16_t head[2] = {0, 1};
    for (size_t at = HEAD_WORDS * sizeof head; head[1] && at + sizeof head <= bytes;
         at += head[1] * sizeof head) {
        memcpy(head, (const char *)module + at, sizeof head);
        traits.floats = traits.doubles = traits.floats || head[0] == TYPE_FLOAT_CODE;
        traits.ordered = traits.atomics =
            traits.atomics || (head[0] >= FIRST_ATOMIC && head[0] <= LAST_ATOMIC);
    }
    return traits;
}

const char *traits_resolve_type(struct pool *pool, const char *code, const char *name) {
    for (const char *at = code; (at = c_find_word(code, at, "typedef")); at++) {
        string_list words = text_split(pool, pool_strndup(pool, at, strcspn(at, ";{")), " \t\n");
        bool is_unsigned = words.count == 4 && text_equal(words.items[1], "unsigned");
        if ((words.count == 3 || is_unsigned) && text_equal(words.items[words.count - 1], name))
            return pool_printf(pool, "%s%s", is_unsigned ? "u" : "", words.items[words.count - 2]);
    }
    return name;
}
