#include "capture/sources.h"

#include "base/text.h"
#include "opencl/source/reach.h"
#include "os/files.h"

static const char *load_header(void *pool, const char *path) {
    return text_or(file_read_text(pool, path, (size_t)MAX_PROGRAM_MIB << 20, NULL), "");
}

static bool leads_to_header(const text_table *headers, const char *path) {
    LIST_EACH (header, *headers)
        if (path_below(path, header->name))
            return true;
    return false;
}

/* Points each absolute path in the options that leads to a header at the replay's copy. That covers
 * -include, and the -D from which an #include is put together. */
static void add_rooted_options(struct text *out, const char *options, const text_table *headers) {
    for (const char *at = options; *at;) {
        size_t length =
            *at == '/' && at > options && strchr("=\"<I ", at[-1]) ? strcspn(at, " \t\n\"\\>") : 0;
        const char *path =
            length > 1 ? path_absolute(out->pool, pool_strndup(out->pool, at, length)) : NULL;
        if (path && leads_to_header(headers, path)) {
            text_add(out, RECIPE_ROOT "%s%s", path, at[length - 1] == '/' ? "/" : "");
            at += length;
        } else {
            text_append(out, at++, 1);
        }
    }
}

static const char *rooted_options(struct pool *pool, const struct program_text *program,
                                  const text_table *headers) {
    struct text out = {.pool = pool};
    header_folders folders = headers_folders(pool, program, program->options, true);
    LIST_EACH (folder, folders)
        if (leads_to_header(headers, folder->path))
            text_add(&out,
                     strchr(folder->path, ' ') ? "-I \"" RECIPE_ROOT "%s\" "
                                               : "-I " RECIPE_ROOT "%s ",
                     folder->path);
    add_rooted_options(&out, program->options, headers);
    return text_string(&out);
}

struct ocl_operand source_recipe(struct pool *pool, enum ocl_call call, struct ocl_operand input,
                                 const char *options, ocl_operand_list headers) {
    ocl_operand_list files = {0};
    if (input.kind == OPERAND_TEXT) {
        struct text all = {.pool = pool};
        text_add(&all, "%s", input.text);
        for (size_t i = 1; i < headers.count; i += 2)
            text_add(&all, "\n%s", headers.items[i].text);
        struct program_text program = {text_string(&all),   options,
                                       "program.cl",        .case_folder = ".",
                                       .load = load_header, .context = pool};
        /* A header that was given as a program hides a file of its name. */
        const char *whole = headers.count ? NULL : headers_inline(pool, &program);
        bool inlined = whole && whole != program.source;
        text_table left = reach_headers(pool, &program, &(string_list){0}, inlined).headers;
        input.text = inlined ? whole : input.text;
        options = rooted_options(pool, &program, &left);
        LIST_EACH (header, left) {
            LIST_PUSH(pool, files, operand_text(header->name));
            LIST_PUSH(pool, files, operand_text(header->text));
        }
    }
    return OPERAND(CALL, call,
                   .items =
                       OPERANDS(pool, input, operand_text(options), OPERAND(LIST, .items = files),
                                OPERAND(LIST, .items = headers)));
}
