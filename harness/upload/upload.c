#include "upload/upload.h"

#include "base/text.h"

extern const struct upload_target target_http;

static const struct upload_target *const targets[] = {&target_http};

const struct upload_target *upload_target_for(struct diag *diag, const char *url) {
    struct text known = {.pool = diag->pool};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        for (const char *const *scheme = targets[i]->schemes; *scheme; scheme++) {
            text_add_item(&known, " or ", "%s", *scheme);
            if (strncasecmp(url, *scheme, strlen(*scheme)) != 0)
                continue;
            const char *fault = targets[i]->check(url);
            if (fault)
                diag_error(diag, NULL, 0, 0, "%s", fault);
            return fault ? NULL : targets[i];
        }
    }
    diag_error(diag, NULL, 0, 0, "the upload URL must start with %s", known.data);
    return NULL;
}
