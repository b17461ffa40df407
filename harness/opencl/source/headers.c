/* Conditions and macros are left to the driver: a header's text stands where its #include stood,
 * between #line directives that keep the build log's places right. */
#include "opencl/source/headers.h"

#include "base/map.h"
#include "base/text.h"
#include "opencl/source/c_text.h"
#include "os/files.h"

enum { MAX_DEPTH = 200 };

struct directive {
    const char *name, *operand;
    /* In the file's text: its '#', and the newline that ends it. */
    size_t start, end;
    unsigned next_line;
};

struct translation_unit {
    const char *text, *folder;
    LIST(struct directive) directives;
    /* The macro that keeps it from being read twice, or NULL; one is made up for #pragma once. */
    const char *guard;
    bool once, being_read;
};

/* One arm of an #if. */
struct branch {
    struct branch *outer;
    bool closed;
};

struct inliner {
    struct pool *pool;
    const struct program_text *program;
    header_folders folders;
    struct text out;
    /* Units by path; for each guard, the branch that last read its header; other macros. */
    struct map units, guards, macros;
    size_t inlined, depth;
    /* A macro names a header. That one may include the others again, so the driver gets all. */
    bool computed;
};

static const char *first_word(struct pool *pool, const char *text) {
    text = c_skip_blanks(text);
    return pool_strndup(pool, text, c_word_length(text));
}

static bool is(const struct directive *directive, const char *name) {
    return text_equal(directive->name, name);
}

static bool opens_branch(const struct directive *directive) {
    return text_starts_with(directive->name, "if") || text_starts_with(directive->name, "el");
}

static bool closes_branch(const struct directive *directive) {
    return is(directive, "endif") || text_starts_with(directive->name, "el");
}

static bool is_pragma_once(const struct directive *directive) {
    return is(directive, "pragma") && text_equal(directive->operand, "once");
}

static void find_directives(struct pool *pool, const char *code, struct translation_unit *unit) {
    unsigned line = 1;
    size_t counted = 0;
    for (const char *at = c_skip_blanks(code), *end; *at; at = c_skip_blanks(end)) {
        end = at + strcspn(at, "\n");
        if (*at != '#')
            continue;
        for (; code + counted < end; counted++)
            line += unit->text[counted] == '\n';
        const char *words = c_skip_blanks(pool_strndup(pool, at + 1, (size_t)(end - at - 1)));
        LIST_PUSH(pool, unit->directives,
                  (struct directive){first_word(pool, words),
                                     text_trim(pool, words + c_word_length(words)),
                                     (size_t)(at - code), (size_t)(end - code), line + 1});
    }
}

/* G, where the whole file is `#ifndef G`, `#define G`, ..., `#endif`. */
static const char *find_guard(struct pool *pool, const char *code,
                              const struct translation_unit *unit) {
    if (unit->directives.count < 3)
        return NULL;
    const struct directive *first = unit->directives.items;
    const struct directive *last = first + unit->directives.count - 1;
    const char *macro = first_word(pool, first[1].operand);
    const char *tested = is(first, "ifndef") ? first->operand : "";
    string_list words = text_split(pool, first->operand, " \t()");
    if (is(first, "if") && words.count == 2 && text_equal(words.items[0], "!defined"))
        tested = words.items[1];
    if (!is(first + 1, "define") || !text_equal(macro, tested) || !is(last, "endif") ||
        c_skip_blanks(code) != code + first->start || *c_skip_blanks(code + last->end))
        return NULL;
    size_t depth = 0;
    for (const struct directive *inner = first + 1; inner < last; inner++) {
        if (closes_branch(inner) && !depth--)
            return NULL;
        depth += opens_branch(inner);
    }
    return macro;
}

static struct translation_unit *unit_new(struct inliner *inliner, const char *text,
                                         const char *folder) {
    struct pool *pool = inliner->pool;
    struct translation_unit *unit = POOL_NEW(pool, struct translation_unit);
    const char *code = c_without_comments(pool, text);
    *unit = (struct translation_unit){.text = text, .folder = folder};
    find_directives(pool, code, unit);
    unit->guard = find_guard(pool, code, unit);
    LIST_EACH (directive, unit->directives)
        unit->once = unit->once || (folder && is_pragma_once(directive));
    if (unit->once)
        unit->guard = pool_printf(pool, "CLGATE_ONCE_%zu", inliner->units.count);
    return unit;
}

static struct translation_unit *header_at(struct inliner *inliner, const char *folder,
                                          const char *name) {
    struct pool *pool = inliner->pool;
    const char *written = path_join(pool, folder, name);
    if (!path_is_file(written))
        return NULL;
    const char *path = path_absolute(pool, written);
    if (!map_get(&inliner->units, path))
        map_put(pool, &inliner->units, path,
                unit_new(inliner, inliner->program->load(inliner->program->context, path),
                         path_absolute(pool, path_folder(pool, written))));
    return map_get(&inliner->units, path);
}

/* `folder` is searched first, and may be NULL. */
static struct translation_unit *find_header(struct inliner *inliner, const char *folder,
                                            const char *name) {
    struct translation_unit *header = folder ? header_at(inliner, folder, name) : NULL;
    for (size_t i = 0; !header && i < inliner->folders.count; i++)
        header = header_at(inliner, inliner->folders.items[i].path, name);
    return header;
}

static void mark_line(struct inliner *inliner, unsigned line, const char *name) {
    text_add(&inliner->out, "#line %u \"", line);
    for (; *name; name++)
        text_add(&inliner->out, strchr("\\\"", *name) ? "\\%c" : "%c", *name);
    text_add(&inliner->out, "\"");
}

static bool too_large(const struct inliner *inliner) {
    return inliner->out.length > (size_t)MAX_PROGRAM_MIB << 20;
}

static void copy_unit(struct inliner *inliner, struct translation_unit *unit, const char *name,
                      struct branch *branch);

/* False leaves the directive to the driver. */
static bool include(struct inliner *inliner, const struct translation_unit *from,
                    const char *operand, struct branch *branch) {
    bool quoted = *operand == '"';
    if (!quoted && *operand != '<') {
        inliner->computed = true;
        return false;
    }
    const char *name =
        pool_strndup(inliner->pool, operand + 1, strcspn(operand + 1, quoted ? "\"" : ">"));
    struct translation_unit *header = find_header(inliner, quoted ? from->folder : NULL, name);
    if (!header)
        return false;
    /* Without this, headers that all include each other would multiply. */
    const struct branch *read_in = header->guard ? map_get(&inliner->guards, header->guard) : NULL;
    bool has_been_read = read_in && !read_in->closed;
    if (!has_been_read && (header->being_read || inliner->depth >= MAX_DEPTH))
        return false;
    inliner->inlined++;
    if (has_been_read)
        return true;
    if (header->once)
        text_add(&inliner->out, "#ifndef %s\n#define %s\n", header->guard, header->guard);
    copy_unit(inliner, header, name, branch);
    text_add(&inliner->out, header->once ? "\n\n#endif" : "\n");
    return true;
}

/* Whether nothing but the unit itself can have defined its guard. */
static bool guard_is_its_own(const struct inliner *inliner, const struct translation_unit *unit) {
    return unit->guard && !map_get(&inliner->macros, unit->guard) &&
           !strstr(inliner->program->options, unit->guard);
}

static void track_macro(struct inliner *inliner, const struct translation_unit *unit,
                        const struct directive *directive) {
    static struct branch never = {.closed = true};
    if (!is(directive, "define") && !is(directive, "undef"))
        return;
    const char *macro = first_word(inliner->pool, directive->operand);
    if (is(directive, "undef"))
        map_put(inliner->pool, &inliner->guards, macro, &never);
    else if (!text_equal(macro, unit->guard))
        map_put(inliner->pool, &inliner->macros, macro, inliner);
}

static struct branch *follow_branch(struct pool *pool, const struct directive *directive,
                                    struct branch *branch, const struct branch *outermost) {
    if (closes_branch(directive) && branch != outermost) {
        branch->closed = true;
        branch = branch->outer;
    }
    return opens_branch(directive)
               ? pool_copy(pool, &(struct branch){branch, false}, sizeof *branch)
               : branch;
}

static void copy_unit(struct inliner *inliner, struct translation_unit *unit, const char *name,
                      struct branch *branch) {
    const struct branch *outermost = branch;
    /* What a guard encloses is read here, unless it has been before. */
    bool transparent = !unit->once && guard_is_its_own(inliner, unit);
    size_t copied = 0, inlined_before = inliner->inlined;
    if (unit->guard)
        map_put(inliner->pool, &inliner->guards, unit->guard, branch);
    unit->being_read = true;
    inliner->depth++;
    mark_line(inliner, 1, name);
    text_add(&inliner->out, "\n");
    for (size_t i = 0; i < unit->directives.count && !too_large(inliner); i++) {
        const struct directive *directive = &unit->directives.items[i];
        text_append(&inliner->out, unit->text + copied, directive->start - copied);
        copied = directive->end;
        bool replaced = is(directive, "include")
                            ? include(inliner, unit, directive->operand, branch)
                            : unit->once && is_pragma_once(directive);
        if (!replaced)
            text_append(&inliner->out, unit->text + directive->start, copied - directive->start);
        track_macro(inliner, unit, directive);
        if (i || !transparent)
            branch = follow_branch(inliner->pool, directive, branch, outermost);
        /* A skipped branch skips its #line too. */
        if (replaced || (closes_branch(directive) && inliner->inlined > inlined_before)) {
            text_add(&inliner->out, "\n");
            mark_line(inliner, directive->next_line, name);
        }
    }
    text_append(&inliner->out, unit->text + copied, strlen(unit->text + copied));
    inliner->depth--;
    unit->being_read = false;
}

/* Double quotes keep a word's spaces, as they do for a driver. */
static string_list option_words(struct pool *pool, const char *options) {
    string_list words = {0};
    for (const char *at = c_skip_blanks(options); *at; at = c_skip_blanks(at)) {
        struct text word = {.pool = pool};
        for (bool quoted = false; *at && (quoted || !strchr(" \t\n", *at)); at++) {
            quoted ^= *at == '"';
            text_append(&word, at, *at != '"');
        }
        LIST_PUSH(pool, words, text_string(&word));
    }
    return words;
}

string_list headers_option_values(struct pool *pool, const char *options, const char *flag) {
    string_list words = option_words(pool, options), values = {0};
    for (size_t i = 0; i < words.count; i++) {
        if (!text_starts_with(words.items[i], flag))
            continue;
        const char *value = words.items[i] + strlen(flag);
        LIST_PUSH(pool, values, *value || i + 1 == words.count ? value : words.items[++i]);
    }
    return values;
}

static void add_folder(struct pool *pool, header_folders *folders, const char *path,
                       const char *for_driver, bool last_resort) {
    const char *absolute = path_absolute(pool, path);
    LIST_EACH (earlier, *folders)
        if (text_equal(earlier->path, absolute))
            return;
    bool known = text_equal(absolute, path_absolute(pool, for_driver));
    LIST_PUSH(pool, *folders, (struct header_folder){absolute, known, last_resort});
}

header_folders headers_folders(struct pool *pool, const struct program_text *program,
                               const char *options, bool usual) {
    static const char *const flags[] = {"-I", "-iquote", "-isystem", "-idirafter"};
    const char *project = program->project ? program->project : ".";
    header_folders folders = {0};
    string_list given = {0};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        string_list values = headers_option_values(pool, options, flags[i]);
        LIST_EACH (value, values)
            LIST_PUSH(pool, given, *value);
    }
    LIST_EACH (name, given) {
        add_folder(pool, &folders, path_join(pool, project, *name), *name, false);
        add_folder(pool, &folders, path_join(pool, program->case_folder, *name), *name, false);
    }
    if (usual && program->folder)
        add_folder(pool, &folders, program->folder, ".", false);
    if (usual) {
        add_folder(pool, &folders, project, ".", false);
        LIST_PUSH(pool, given, ".");
    }
    LIST_EACH (name, given)
        add_folder(pool, &folders, *name, *name, true);
    return folders;
}

const char *headers_inline(struct pool *pool, const struct program_text *program) {
    if (!strstr(program->source, "include"))
        return program->source;
    struct pool *scratch = pool_new();
    struct inliner inliner = {.pool = scratch,
                              .program = program,
                              .folders = headers_folders(scratch, program, program->options, true),
                              .out.pool = scratch};
    copy_unit(&inliner, unit_new(&inliner, program->source, NULL), program->name,
              &(struct branch){0});
    const char *source = !inliner.inlined || inliner.computed ? program->source
                         : too_large(&inliner)                ? NULL
                                               : pool_strdup(pool, text_string(&inliner.out));
    pool_free(scratch);
    return source;
}
