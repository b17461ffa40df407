#include "cli/command.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>

static const struct command {
    const char *name;
    enum command_id id;
    enum exit_code (*run)(struct invocation *call);
    const char *operands;
    size_t min_operands, max_operands;
    const char *summary, *examples;
} commands[] = {
    {"run", COMMAND_RUN, command_run, "[CASES...]", 0, SIZE_MAX,
     "run cases on every device, and judge them against the baseline",
     "  clgate run\n"
     "  clgate run --tier nightly --device gpu --upload https://reports.example.com/clgate\n"
     "  clgate run my-cases/ --filter 'fp64/*' --driver /opt/pocl-7.1\n"},
    {"gate", COMMAND_GATE, command_gate, "--old D --new D [CASES...]", 0, SIZE_MAX,
     "run two drivers side by side, and block what the new one makes worse",
     "  clgate gate --old /opt/pocl-6.0 --new /opt/pocl-7.1\n"
     "  clgate gate --old pocl.icd --new pocl.icd --new-env POCL_WORK_GROUP_METHOD=cbs\n"},
    {"accept", COMMAND_ACCEPT, command_accept, "RUN...", 1, SIZE_MAX,
     "record a run as what later runs on its machine are held to",
     "  clgate accept reports/runs/20261225-020000-3fa9c1\n"
     "  clgate accept tonight --filter 'images/*' --reason 'reported to the vendor'\n"},
    {"compare", COMMAND_COMPARE, command_compare, "OLD_RUN NEW_RUN", 2, 2,
     "judge one finished run against another", "  clgate compare before after --out decision\n"},
    {"devices", COMMAND_DEVICES, command_devices, "", 0, 0,
     "list the OpenCL devices, and explain GPUs that have none",
     "  clgate devices\n  clgate devices --driver /opt/pocl-7.1 --json\n"},
    {"list", COMMAND_LIST, command_list, "[CASES...]", 0, SIZE_MAX,
     "print the names of the cases, of every tier unless --tier is given",
     "  clgate list --tier nightly --filter 'images/*'\n"},
    {"check", COMMAND_CHECK, command_check, "[CASES...]", 0, SIZE_MAX,
     "validate cases, baselines and settings; needs no device",
     "  clgate check my-cases/ --baselines baselines\n"},
    {"report", COMMAND_REPORT, command_report, "RUN...", 1, SIZE_MAX,
     "write a run's reports again from its journal, and print its verdict",
     "  clgate report tonight\n"},
    {"upload", COMMAND_UPLOAD, command_upload, "RUN URL", 2, 2,
     "send a run's reports to URL/RUN_ID/",
     "  CLGATE_UPLOAD_TOKEN=... clgate upload tonight https://reports.example.com/clgate\n"
     "  clgate upload tonight https://reports.example.com/clgate --dry-run\n"},
};

static void print_overview(FILE *out) {
    fputs("clgate tells whether an OpenCL driver is safe to roll out, and if not, what broke.\n\n"
          "usage: clgate COMMAND [OPTIONS]\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s%s\n", commands[i].name, commands[i].summary);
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
        names[i] = commands[i].name;
    int index = text_index(names, name);
    if (index < 0)
        diag_error(diag, NULL, 0, 0, "unknown command '%s'%s", name,
                   text_suggestion(diag->pool, names, name));
    return index < 0 ? NULL : &commands[index];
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
    return (int)code;
}
