/* A script's own functions and names as C; see checks/probes/api/script/helpers.h and runtime/. */
#include "tools/repro/translation.h"

#include "checks/kinds/requires.h"
#include "checks/probes/api/script/helpers.h"
#include "checks/probes/api/spirv.h"
#include "opencl/c_text.h"

/* In a pattern, $0 is the first argument as a pointer, #0 as a number, and #* all as numbers. */
static const struct {
    const char *name, *pattern;
    enum value_kind kind;
} patterns[] = {
    {"await", "await_callback($0)", VALUE_NUMBER},
    {"binary", "binary_of($0)", VALUE_ARRAY},
    {"bytes", "zero_bytes(#0)", VALUE_ARRAY},
    {"callback", "1", VALUE_NUMBER},
    {"calls", "seen_by($0)->calls", VALUE_NUMBER},
    {"code", "code", VALUE_NUMBER},
    {"complete_later", "complete_later($0)", VALUE_NUMBER},
    {"context", "context", VALUE_HANDLE},
    {"count", "count_of($0)", VALUE_NUMBER},
    {"device", "device", VALUE_HANDLE},
    {"extensions", "device_text(device, CL_DEVICE_EXTENSIONS)", VALUE_TEXT},
    {"features", "device_features()", VALUE_TEXT},
    {"folder_with", "folder_with($0, $1)", VALUE_TEXT},
    {"full_profile", "has(device_text(device, CL_DEVICE_PROFILE), \"FULL_PROFILE\")", VALUE_NUMBER},
    {"has", "has($0, $1)", VALUE_NUMBER},
    {"holds", "holds($0, #1)", VALUE_NUMBER},
    {"image_desc", "IMAGE_DESC(#*)", VALUE_ARRAY},
    {"images", "(cl_long)device_number(CL_DEVICE_IMAGE_SUPPORT)", VALUE_NUMBER},
    {"launch", "launch($0, $1, #2)", VALUE_NUMBER},
    {"matches", "matches($0, $1)", VALUE_NUMBER},
    {"max", "most(#*)", VALUE_NUMBER},
    {"min", "least(#*)", VALUE_NUMBER},
    {"missing", "missing_words($0, $1)", VALUE_TEXT},
    {"names", "names_in($0, 0)", VALUE_TEXT},
    {"newest_std", "newest_std()", VALUE_TEXT},
    {"noise", "noise(#*)", VALUE_ARRAY},
    {"object_seen", "(void *)(intptr_t)seen_by($0)->object", VALUE_HANDLE},
    {"own_device", "$0", VALUE_HANDLE},
    {"pause", "usleep(20000)", VALUE_NUMBER},
    {"platform", "platform", VALUE_HANDLE},
    {"range", "range(#*)", VALUE_ARRAY},
    {"read", "read_uints($0, $1)", VALUE_ARRAY},
    {"recorder", "new_recorder()", VALUE_HANDLE},
    {"repeated", "repeated_words($0)", VALUE_TEXT},
    {"resized", "resized($0, #1)", VALUE_ARRAY},
    {"signed", "(cl_int)(#0)", VALUE_NUMBER},
    {"size", "size_of($0)", VALUE_NUMBER},
    {"source", "source", VALUE_TEXT},
    {"status_seen", "seen_by($0)->status", VALUE_NUMBER},
    {"store", "store($0, #1, #2)", VALUE_ARRAY},
    {"suggested_local_size", "suggested_local_size($0, $1, $2)", VALUE_ARRAY},
    {"turn", "seen_by($0)->turn", VALUE_NUMBER},
    {"uints", "UINTS(#*)", VALUE_ARRAY},
    {"ulongs", "ULONGS(#*)", VALUE_ARRAY},
    {"unbuilt", "program_from($0)", VALUE_HANDLE},
    {"version", "device_version()", VALUE_NUMBER},
    {"versioned_names", "names_in($0, 1)", VALUE_TEXT},
    {"word", "(cl_long)sizeof(void *)", VALUE_NUMBER},
    {"words", "zero_words(#0)", VALUE_ARRAY},
};

struct helper_use {
    struct translation *translation;
    const struct expression *args;
    size_t count;
};

static struct expression fill(const struct helper_use *use, const char *pattern,
                              enum value_kind kind) {
    struct pool *pool = use->translation->pool;
    struct text text = {.pool = pool};
    for (const char *at = pattern; *at; at++) {
        if (*at != '$' && *at != '#') {
            text_append(&text, at, 1);
            continue;
        }
        bool all = at[1] == '*';
        size_t first = all ? 0 : (size_t)(at[1] - '0'), end = all ? use->count : first + 1;
        for (size_t i = first; i < end; i++)
            text_add(&text, "%s%s", i > first ? ", " : "",
                     (*at == '$' ? translate_as_pointer : translate_as_number)(pool, use->args[i]));
        at++;
    }
    return (struct expression){text_string(&text), .kind = kind};
}

static struct expression kernel(const struct helper_use *use) {
    struct text args = {.pool = use->translation->pool};
    for (size_t i = 2; i < use->count; i++) {
        struct helper_use one = {use->translation, &use->args[i], 1};
        enum value_kind kind = use->args[i].kind;
        const char *pattern = kind == VALUE_NUMBER   ? "UINTS(#0)"
                              : kind == VALUE_HANDLE ? "WORDS(#0)"
                                                     : "$0";
        text_add(&args, ", %s", fill(&one, pattern, VALUE_ARRAY).text);
    }
    return (struct expression){pool_printf(args.pool, "KERNEL(%s%s)",
                                           fill(use, "$0, $1", VALUE_TEXT).text,
                                           args.length ? text_string(&args) : ", NULL"),
                               .kind = VALUE_HANDLE};
}

static struct expression join(const struct helper_use *use) {
    struct pool *pool = use->translation->pool;
    struct text format = {.pool = pool}, args = {.pool = pool};
    for (size_t i = 0; i < use->count; i++) {
        bool is_text = use->args[i].kind == VALUE_TEXT;
        text_add(&format, "%s", is_text ? "%s" : "%lld");
        text_add(&args, is_text ? ", %s" : ", (long long)(%s)", use->args[i].text);
    }
    return (struct expression){
        pool_printf(pool, "text_from(\"%s\"%s)", text_string(&format), text_string(&args)),
        .kind = VALUE_TEXT};
}

/* Assembled here, so that the C file holds only the words. */
static struct expression spirv(struct translation *translation, const struct term *term) {
    struct pool *pool = translation->pool;
    const struct term *text = term->parts.items[0], *version = term->parts.items[1];
    const char *assembly = text->kind == TERM_CONSTANT ? value_pointer(text->constant) : NULL;
    if (text->kind == TERM_HELPER && text_equal(text->helper->name, "source"))
        assembly = subject_text(translation->subject, "source");
    struct text words = {.pool = pool};
    if (assembly && version->kind == TERM_CONSTANT) {
        struct spirv_module module =
            spirv_assemble(pool, assembly, (unsigned)version->constant.bits);
        LIST_EACH (word, module.words)
            text_add_item(&words, ", ", "%#x", *word);
    } else {
        translation->program.obstacle = "its SPIR-V is put together while the script runs";
    }
    return (struct expression){pool_printf(pool, "UINTS(%s)", text_string(&words)),
                               .kind = VALUE_ARRAY};
}

/* As the worker adds -cl-std where the case requires a newer language. */
static struct expression options(const struct helper_use *use) {
    const struct subject *subject = use->translation->subject;
    struct pool *pool = use->translation->pool;
    struct reader reader = {pool, &(struct diag){.pool = pool}, subject->test->file};
    struct requirements needs = requires_read(&reader, node_get(subject->test->body, "requires"));
    const char *given = subject_text(subject, "options");
    given = given ? given : "";
    bool same = text_equal(
        given, requires_options(pool, &needs, &(struct ocl_device){.c_version = 300}, given));
    return fill(use, same ? "options" : "text_from(\"%s %s\", newest_std(), options)", VALUE_TEXT);
}

/* Those whose C depends on what they are given; a NULL text for any other. */
static struct expression by_kind(const struct helper_use *use, const char *name) {
    bool of_text = use->count && use->args[0].kind == VALUE_TEXT;
    if (text_equal(name, "buffer"))
        return fill(use, use->args[0].kind >= VALUE_ARRAY ? "buffer_with($0)" : "empty_buffer(#0)",
                    VALUE_HANDLE);
    if (text_equal(name, "build"))
        return fill(use, of_text ? "built(program_from($0), $1)" : "built($0, $1)", VALUE_HANDLE);
    if (text_equal(name, "compile"))
        return fill(use, of_text ? "compiled(program_from($0), $1)" : "compiled($0, $1)",
                    VALUE_HANDLE);
    if (text_equal(name, "version_of"))
        return fill(use, of_text ? "version_in($0)" : "version_from(#0)", VALUE_NUMBER);
    if (text_equal(name, "pick")) {
        enum value_kind kind = use->args[use->args[1].kind < use->args[2].kind ? 2 : 1].kind;
        return fill(use, kind == VALUE_NUMBER ? "(#0 ? #1 : #2)" : "(#0 ? $1 : $2)", kind);
    }
    if (text_equal(name, "options"))
        return options(use);
    if (text_equal(name, "kernel"))
        return kernel(use);
    return text_equal(name, "join") ? join(use) : (struct expression){0};
}

struct expression translate_helper(struct translation *translation, const struct term *term) {
    struct expression *args =
        POOL_ARRAY(translation->pool, struct expression, term->parts.count + 1);
    struct helper_use use = {translation, args, term->parts.count};
    for (size_t i = 0; i < use.count; i++)
        args[i] = translate_term(translation, term->parts.items[i]);
    if (term->kind == TERM_ARRAY)
        return fill(&use, use.count ? "WORDS(#*)" : "zero_words(0)", VALUE_ARRAY);
    if (term->kind == TERM_INDEX)
        return fill(&use, "element($0, #1)", VALUE_NUMBER);
    const char *name = term->kind == TERM_HELPER ? term->helper->name : "";
    if (text_equal(name, "spirv"))
        return spirv(translation, term);
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (text_equal(patterns[i].name, name))
            return fill(&use, patterns[i].pattern, patterns[i].kind);
    struct expression value = by_kind(&use, name);
    if (!value.text)
        translation->program.obstacle = pool_printf(
            translation->pool, "'%.*s' has no translation to C", term->length, term->text);
    return value.text ? value : (struct expression){.text = "0"};
}
