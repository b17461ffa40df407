/* Expansion only moves, pastes and quotes words. So a header's path is made of words from the
 * operand and from the definitions that it leads to, and no preprocessor is needed to bound it. */
#include "opencl/source/macro_names.h"

#include "base/text.h"
#include "opencl/source/c_text.h"
#include "opencl/source/headers.h"
#include "os/files.h"

#include <ctype.h>

/* Links may lead in a circle. */
enum { MAX_FOLDER_DEPTH = 8 };

void macros_define(struct macros *macros, const char *definition) {
    const char *name = pool_strndup(macros->pool, definition, c_word_length(definition));
    string_list *bodies = map_get(&macros->bodies, name);
    if (!bodies) {
        bodies = POOL_NEW(macros->pool, string_list);
        map_put(macros->pool, &macros->bodies, name, bodies);
    }
    LIST_PUSH(macros->pool, *bodies, definition + strlen(name));
}

struct macro_names macro_names_of(const struct macros *macros, const char *operand) {
    struct pool *pool = macros->pool;
    struct macro_names names = {0};
    struct map seen = {0};
    string_list texts = {0};
    LIST_PUSH(pool, texts, operand);
    for (size_t i = 0; i < texts.count; i++) {
        string_list paths = text_split(pool, texts.items[i], " \t\"\\<>(),=");
        LIST_EACH (path, paths)
            LIST_PUSH(pool, names.paths, *path);
        for (const char *at = texts.items[i]; *at;) {
            const char *word = pool_strndup(pool, at, c_word_length(at));
            at += *word ? strlen(word) : 1;
            if (!*word || map_get(&seen, word))
                continue;
            map_put(pool, &seen, word, &seen);
            LIST_PUSH(pool, names.words, word);
            const string_list *bodies = map_get(&macros->bodies, word);
            for (size_t b = 0; bodies && b < bodies->count; b++)
                LIST_PUSH(pool, texts, bodies->items[b]);
        }
    }
    return names;
}

static bool can_spell(struct pool *pool, const struct macro_names *names, const char *name) {
    size_t length = strlen(name);
    bool *reached = POOL_ARRAY(pool, bool, length + 1);
    reached[0] = true;
    for (size_t i = 0; i < length; i++) {
        if (!reached[i])
            continue;
        reached[i + 1] |= !c_word_length(name + i);
        LIST_EACH (word, names->words) {
            if (text_starts_with(name + i, *word))
                reached[i + strlen(*word)] = true;
            /* The compiler's own macros, such as __OPENCL_VERSION__, are numbers. */
            reached[i + 1] |= text_starts_with(*word, "__") && isdigit((unsigned char)name[i]);
        }
    }
    return reached[length];
}

/* A program may have the name of its header, without the extension. */
static bool is_text_file(const char *path) {
    struct pool *pool = pool_new();
    size_t size = 0;
    const char *text =
        path_is_file(path) ? file_read_text(pool, path, MAX_PROGRAM_MIB << 20, &size) : NULL;
    bool is_text = text && strlen(text) == size;
    pool_free(pool);
    return is_text;
}

static void find_below(struct pool *pool, const struct macro_names *names, const char *folder,
                       unsigned depth, string_list *found) {
    string_list entries = folder_list(pool, folder);
    LIST_EACH (entry, entries) {
        if (!can_spell(pool, names, path_name(*entry)))
            continue;
        if (is_text_file(*entry))
            LIST_PUSH(pool, *found, *entry);
        else if (depth < MAX_FOLDER_DEPTH)
            find_below(pool, names, *entry, depth + 1, found);
    }
}

string_list macro_names_find(struct pool *pool, const struct macro_names *names,
                             const char *folder) {
    string_list found = {0};
    find_below(pool, names, folder, 0, &found);
    /* These may leave the folder, or be hidden. */
    LIST_EACH (written, names->paths) {
        const char *path = path_join(pool, folder, *written);
        if (is_text_file(path))
            LIST_PUSH(pool, found, path);
        else if (path_is_folder(path) && strstr(*written, ".."))
            find_below(pool, names, path, 0, &found);
        else if (strchr(*written, '/') && strlen(*written) > 1)
            find_below(pool, names, path_folder(pool, path), 0, &found);
    }
    return found;
}
