#include "opencl/c/runtime.h"

#include "opencl/c/syntax.h"

/* From embed.cmake. */
extern const char c_runtime[];

static const char MARK[] = "//@ ";

struct runtime_helper {
    string_list names;
    const char *text;
};

typedef LIST(struct runtime_helper) runtime_helper_list;

static runtime_helper_list all_helpers(struct pool *pool) {
    runtime_helper_list helpers = {0};
    for (const char *at = strstr(c_runtime, MARK), *next; at; at = next) {
        const char *names = at + strlen(MARK), *text = names + strcspn(names, "\n") + 1;
        next = strstr(text, MARK);
        LIST_PUSH(pool, helpers,
                  (struct runtime_helper){
                      text_split(pool, pool_strndup(pool, names, (size_t)(text - names)), " \n"),
                      pool_strndup(pool, text, next ? (size_t)(next - text) : strlen(text))});
    }
    return helpers;
}

const char *c_runtime_for(struct pool *pool, const char *code) {
    runtime_helper_list helpers = all_helpers(pool);
    const char *taken = "";
    for (size_t i = helpers.count; i-- > 0;) {
        bool needed = false;
        LIST_EACH (name, helpers.items[i].names)
            needed = needed || c_mentions(taken, *name) || c_mentions(code, *name);
        if (needed)
            taken = pool_printf(pool, "%s%s", helpers.items[i].text, taken);
    }
    return taken;
}

bool c_runtime_defines(struct pool *pool, const char *identifier) {
    runtime_helper_list helpers = all_helpers(pool);
    LIST_EACH (helper, helpers)
        if (text_list_has(&helper->names, identifier))
            return true;
    return false;
}
