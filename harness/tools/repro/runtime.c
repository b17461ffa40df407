#include "tools/repro/runtime.h"

#include "base/text.h"
#include "opencl/c_text.h"

/* From tools/repro/embed.cmake. */
extern const char repro_runtime[];

static const char MARK[] = "//@ ";

struct runtime_helper {
    string_list names;
    const char *text;
};

typedef LIST(struct runtime_helper) helper_list;

static helper_list all_helpers(struct pool *pool) {
    helper_list helpers = {0};
    for (const char *at = strstr(repro_runtime, MARK), *next; at; at = next) {
        const char *names = at + strlen(MARK), *text = names + strcspn(names, "\n") + 1;
        next = strstr(text, MARK);
        LIST_PUSH(pool, helpers,
                  (struct runtime_helper){
                      text_split(pool, pool_strndup(pool, names, (size_t)(text - names)), " \n"),
                      pool_strndup(pool, text, next ? (size_t)(next - text) : strlen(text))});
    }
    return helpers;
}

const char *runtime_helpers_for(struct pool *pool, const char *code) {
    helper_list helpers = all_helpers(pool);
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

bool runtime_defines(struct pool *pool, const char *identifier) {
    helper_list helpers = all_helpers(pool);
    LIST_EACH (helper, helpers)
        if (text_list_has(&helper->names, identifier))
            return true;
    return false;
}
