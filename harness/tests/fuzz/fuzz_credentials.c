/* A profile of an AWS credentials file. */
#include "tests/fuzz/fuzz.h"

#include "output/upload/login.h"

void fuzz_one(const struct fuzz_input *input) {
    static bool ready;
    const char *path = fuzz_save(input, "credentials");
    if (!ready) {
        for (const char *const *name = NAMES("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY",
                                             "AWS_SESSION_TOKEN", "AWS_PROFILE");
             *name; name++)
            unsetenv(*name);
        ready = setenv("AWS_SHARED_CREDENTIALS_FILE", path, 1) == 0;
    }
    struct login login;
    fuzz_require(login_read_aws(input->pool, "region", &login) || (login.user && login.password));
}
