/* A command line, a word a line, for each command in turn. */
#include "tests/fuzz/fuzz.h"

#include "base/text.h"
#include "cli/read_options.h"

void fuzz_one(const struct fuzz_input *input) {
    /* It would open any path; fuzz_settings.c covers the file. */
    if (strstr(input->text, "--settings"))
        return;
    string_list words = text_split(input->pool, input->text, "\n");
    unsigned command = 1U << input->size % (size_t)(__builtin_ctz(COMMAND_NEW) + 1);
    options_read(input->pool, input->diag, (enum command_id)command, (char *const *)words.items,
                 words.count);
}
