/* Conditions are not evaluated, so this finds every header that some driver could read. */
#include "opencl/source/reach.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/yaml/read.h"
#include "opencl/source/c_text.h"
#include "opencl/source/macro_names.h"
#include "os/files.h"

struct folder {
    const char *path;
    /* 0 for the options of every vendor. */
    size_t vendor;
    /* The driver looks here unaided; a header that the driver must read is here. */
    bool known, needed;
    bool last_resort;
};

struct mention {
    const char *operand;
    /* A plain #include, which headers_inline follows; an #include_next. */
    bool plain, next;
};

struct file {
    const char *text, *folder, *path;
    bool inlined;
    LIST(struct mention) mentions;
};

struct walk {
    struct pool *pool;
    const struct program_text *program;
    LIST(struct folder) folders;
    LIST(struct file *) files;
    struct map by_path;
    struct macros macros;
    bool grew;
};

static void read_directive(struct walk *walk, struct file *file, const char *words) {
    struct pool *pool = walk->pool;
    const char *name = pool_strndup(pool, words, c_word_length(words));
    const char *operand = c_skip_blanks(words + strlen(name));
    if (text_equal(name, "define"))
        macros_define(&walk->macros, operand);
    if (text_equal(name, "include") || text_equal(name, "include_next") ||
        text_equal(name, "import"))
        LIST_PUSH(pool, file->mentions,
                  (struct mention){operand, .next = text_equal(name, "include_next")});
    for (const char *at = words; (at = c_find_word(words, at, "__has_include")); at++)
        if (strchr(at, '('))
            LIST_PUSH(pool, file->mentions,
                      (struct mention){.operand = c_skip_blanks(strchr(at, '(') + 1)});
}

static struct file *add_file(struct walk *walk, const char *text, const char *folder) {
    static const char *const signs[] = {"#", "%:", "?\?="};
    struct file *file = POOL_NEW(walk->pool, struct file);
    *file = (struct file){.text = text, .folder = folder};
    string_list lines = text_split(walk->pool, c_without_comments(walk->pool, text), "\n");
    LIST_EACH (line, lines) {
        const char *start = c_skip_blanks(*line);
        size_t before = file->mentions.count;
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (text_starts_with(start, signs[i]))
                read_directive(walk, file, c_skip_blanks(start + strlen(signs[i])));
        if (file->mentions.count > before && *start == '#')
            file->mentions.items[before].plain =
                c_find_word(start, start, "include") == c_skip_blanks(start + 1);
    }
    LIST_PUSH(walk->pool, walk->files, file);
    walk->grew = true;
    return file;
}

static bool take(struct walk *walk, const char *written, bool inlined) {
    struct pool *pool = walk->pool;
    if (!path_is_file(written))
        return false;
    const char *path = path_absolute(pool, written);
    struct file *file = map_get(&walk->by_path, path);
    if (!file) {
        file = add_file(walk, walk->program->load(walk->program->context, path),
                        path_absolute(pool, path_folder(pool, written)));
        file->path = path;
        map_put(pool, &walk->by_path, path, file);
    }
    walk->grew |= inlined && !file->inlined;
    file->inlined |= inlined;
    return true;
}

static void follow_name(struct walk *walk, const struct file *from, const struct mention *mention) {
    struct pool *pool = walk->pool;
    bool quoted = *mention->operand == '"', inlined = from->inlined && mention->plain;
    const char *name = mention->operand + 1;
    name = pool_strndup(pool, name, strcspn(name, quoted ? "\"" : ">"));
    if (quoted && from->folder && !mention->next &&
        take(walk, path_join(pool, from->folder, name), inlined))
        return;
    bool found = false, anywhere = false;
    LIST_EACH (folder, walk->folders) {
        bool hidden = (found && !mention->next && (inlined || !folder->vendor)) ||
                      (anywhere && folder->last_resort);
        bool held = inlined && !folder->vendor;
        if (hidden || !take(walk, path_join(pool, folder->path, name), held))
            continue;
        folder->needed |= !held;
        found |= !folder->vendor;
        anywhere = true;
    }
}

static bool follow_macro_in(struct walk *walk, const struct macro_names *names,
                            const char *folder) {
    string_list paths = macro_names_find(walk->pool, names, folder);
    LIST_EACH (path, paths)
        take(walk, *path, false);
    return paths.count;
}

static void follow(struct walk *walk, const struct file *from, const struct mention *mention) {
    if (*mention->operand == '"' || *mention->operand == '<') {
        follow_name(walk, from, mention);
        return;
    }
    struct macro_names names = macro_names_of(&walk->macros, mention->operand);
    if (from->folder)
        follow_macro_in(walk, &names, from->folder);
    /* What the working folder holds by chance must not count where the project has the header. */
    bool found = false;
    LIST_EACH (folder, walk->folders)
        if (!(found && folder->last_resort) && follow_macro_in(walk, &names, folder->path))
            found = folder->needed = true;
}

static void read_options(struct walk *walk, struct file *source, const char *options,
                         size_t vendor) {
    struct pool *pool = walk->pool;
    header_folders folders = headers_folders(pool, walk->program, options, !vendor);
    LIST_EACH (folder, folders)
        LIST_PUSH(pool, walk->folders,
                  (struct folder){folder->path, vendor, folder->known,
                                  .last_resort = folder->last_resort});
    string_list definitions = headers_option_values(pool, options, "-D");
    LIST_EACH (definition, definitions)
        macros_define(&walk->macros, *definition);
    for (const char *const *flag = NAMES("-include", "-imacros"); *flag; flag++) {
        string_list names = headers_option_values(pool, options, *flag);
        LIST_EACH (name, names)
            LIST_PUSH(pool, source->mentions,
                      (struct mention){.operand = pool_printf(pool, "\"%s\"", *name)});
    }
}

/* All that are needed or none, so that they keep their order. */
static const char *folder_options(struct pool *pool, const struct walk *walk, size_t vendor) {
    struct text options = {.pool = pool};
    bool unaided = true;
    LIST_EACH (folder, walk->folders) {
        if (folder->vendor != vendor || !folder->needed)
            continue;
        const char *path = path_absolute(walk->pool, folder->path);
        text_add(&options, strchr(path, ' ') ? "-I \"%s\" " : "-I %s ", path);
        unaided = unaided && folder->known;
    }
    return unaided ? "" : text_string(&options);
}

struct source_reach reach_headers(struct pool *pool, const struct program_text *program,
                                  const string_list *vendor_options, bool inlined) {
    struct pool *scratch = pool_new();
    struct walk walk = {.pool = scratch, .program = program, .macros.pool = scratch};
    struct file *source = add_file(&walk, program->source, NULL);
    source->inlined = inlined;
    for (size_t i = 0; i <= vendor_options->count; i++)
        read_options(&walk, source, i ? vendor_options->items[i - 1] : program->options, i);
    /* A header that is found late may define the macro that an earlier one includes. */
    while (walk.grew) {
        walk.grew = false;
        for (size_t i = 0; i < walk.files.count; i++)
            LIST_EACH (mention, walk.files.items[i]->mentions)
                follow(&walk, walk.files.items[i], mention);
    }
    struct source_reach reach = {0};
    for (size_t i = 1; i < walk.files.count; i++) {
        const struct file *header = walk.files.items[i];
        if (header->inlined)
            continue;
        reach.hash = hash_text(reach.hash, header->text);
        LIST_PUSH(pool, reach.headers,
                  (struct named_text){pool_strdup(pool, header->path), header->text});
    }
    for (size_t i = 0; i <= vendor_options->count; i++)
        LIST_PUSH(pool, reach.options, folder_options(pool, &walk, i));
    pool_free(scratch);
    return reach;
}
