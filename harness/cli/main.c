#include "cli/command.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>

static const struct command *const commands[] = {
    &run_command,     &gate_command,  &upgrade_command, &accept_command,  &waive_command,
    &compare_command, &rank_command,  &merge_command,   &history_command, &bisect_command,
    &why_command,     &repro_command, &capture_command, &new_command,     &devices_command,
    &list_command,    &check_command, &report_command,  &upload_command};

static void print_overview(FILE *out) {
    fputs("clgate tells whether an OpenCL driver is safe to roll out, and if not, what broke.\n\n"
          "usage: clgate COMMAND [OPTIONS]\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nexamples:\n"
          "  clgate run --out tonight && clgate accept tonight\n"
          "  clgate gate --old /opt/pocl-6.0 --new /opt/pocl-7.1\n\n"
          "exit codes: 0 nothing got worse, 1 a regression, 2 bad usage or input, 3 no verdict,\n"
          "            4 a report was not written or uploaded\n\n"
          "`clgate COMMAND --help` lists a command's options; `clgate --version` its version.\n",
          out);
}

static void print_help(const struct command *command) {
    printf("usage: clgate %s %s [OPTIONS]\n\n%s\n\n", command->name, command->operands,
           command->summary);
    options_print_help(stdout, command->id);
    printf("\nexamples:\n%s", command->examples);
}

static const struct command *find_command(struct diag *diag, const char *name) {
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i]->name;
    int index = text_index(names, name);
    if (index < 0)
        diag_error(diag, NULL, 0, 0, "unknown command '%s'%s", name,
                   text_suggestion(diag->pool, names, name));
    return index < 0 ? NULL : commands[index];
}

static enum exit_code dispatch(struct invocation *call, char *const *words, size_t count) {
    bool help = text_equal(words[0], "help");
    if (text_equal(words[0], "--version")) {
        puts("clgate " CLGATE_VERSION);
        return EXIT_NOTHING_WORSE;
    }
    if (text_equal(words[0], "--help") || text_equal(words[0], "-h") || (help && count == 1)) {
        print_overview(stdout);
        return EXIT_NOTHING_WORSE;
    }
    const struct command *command = find_command(call->diag, words[help]);
    if (!command)
        return EXIT_BAD_INPUT;
    if (!help)
        call->options = options_read(call->pool, call->diag, command->id, words + 1, count - 1);
    call->options.plan.folder.program = call->options.upload.program = call->program;
    if (help || call->options.help) {
        print_help(command);
        return EXIT_NOTHING_WORSE;
    }
    size_t operands = call->options.operands.count;
    if (!call->diag->errors &&
        (operands < command->min_operands || operands > command->max_operands))
        diag_error(call->diag, NULL, 0, 0, "usage: clgate %s %s [OPTIONS]", command->name,
                   command->operands);
    return call->diag->errors ? EXIT_BAD_INPUT : command->run(call);
}

int main(int count, char **words) {
    if (count < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    struct pool *pool = pool_new();
    struct diag diag = {.pool = pool};
    struct invocation call = {.pool = pool, .diag = &diag, .program = words[0]};
    enum exit_code code = dispatch(&call, words + 1, (size_t)count - 1);
    /* A reader that has seen enough, such as `head`, is no failure. */
    if (fflush(stdout) != 0 && errno != EPIPE && code == EXIT_NOTHING_WORSE) {
        diag_error(&diag, NULL, 0, 0, "cannot write the output: %s", strerror(errno));
        code = EXIT_NOT_DELIVERED;
    }
    diag_flush(&diag);
    pool_free(pool);
    /* It stops `git bisect run`, where 2 would mark the commit as bad. */
    return call.options.git && code == EXIT_BAD_INPUT ? 128 : (int)code;
}
