/* The command `merge`. */
#include "cli/command.h"

#include "base/text.h"
#include "tools/merge/merge.h"

static void print_expected(const struct invocation *call) {
    struct pool *pool = call->pool;
    json_t *jobs = json_owned(pool, json_array());
    LIST_EACH (machine, call->options.plan.fleet) {
        for (size_t shard = 1; shard <= machine->shards; shard++)
            json_array_append_new(jobs, json_pack("{sssIsI}", "machine", machine->name, "shard",
                                                  (json_int_t)shard, "shards",
                                                  (json_int_t)machine->shards));
        if (call->options.json)
            continue;
        printf("%s %zu", machine->name, machine->shards);
        LIST_EACH (word, machine->slurm)
            printf(" %s", text_shell_quote(pool, *word));
        putchar('\n');
    }
    if (call->options.json)
        puts(json_line(pool, jobs));
}

static enum exit_code command_merge(struct invocation *call) {
    const struct options *options = &call->options;
    send_check_plan(call->pool, call->diag, &options->upload);
    if (options->expected && !options->plan.fleet.count)
        diag_error(call->diag, NULL, 0, 0, "the settings declare no machine under 'fleet'");
    if (!options->expected && (!options->operands.count || options->json))
        diag_error(call->diag, NULL, 0, 0,
                   "usage: clgate merge RUNS... [OPTIONS], or clgate merge --expected [--json]");
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    if (options->expected) {
        print_expected(call);
        return EXIT_NOTHING_WORSE;
    }
    return merge_runs(call->pool, call->diag,
                      &(struct merge_params){options->operands, options->plan.fleet,
                                             options->max_age, options->plan.folder.out,
                                             &options->upload});
}

const struct command merge_command = {
    "merge",
    COMMAND_MERGE,
    command_merge,
    "RUNS...",
    0,
    SIZE_MAX,
    "join the shards of each machine, and give the fleet one verdict",
    "  clgate merge shard-1 shard-2 --out tonight\n"
    "  clgate merge incoming/ --max-age 20h --out fleet      # finds the runs below a folder\n"};
