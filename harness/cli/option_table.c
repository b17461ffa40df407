#include "cli/option_table.h"

/* clang-format off */
const struct option general_option_table[] = {
    {"dry-run", NULL, NULL, ONE(flag), AT(upload.dry_run), UPLOADS | COMMAND_ACCEPT,
     "say what would be uploaded or accepted, and do not"},
    {"json", NULL, NULL, ONE(flag), AT(json), COMMAND_DEVICES | COMMAND_LIST | COMMAND_RANK,
     "print JSON"},
    {"quiet", NULL, "quiet", ONE(flag), AT(quiet), TRIALS, "show no progress"},
    {"settings", "FILE", NULL, ONE(path), AT(settings), ALL, "use in place of ./clgate.yaml"},
    {"help", NULL, NULL, ONE(flag), AT(help), ALL, "show this"},
    {0},
};
/* clang-format on */

const struct option *option_table_all(struct pool *pool) {
    const struct option *const tables[] = {
        run_option_table,    fleet_option_table,   history_option_table, triage_option_table,
        new_option_table,    capture_option_table, rank_option_table,    policy_option_table,
        upload_option_table, general_option_table};
    LIST(struct option) all = {0};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct option *option = tables[i]; option->type; option++)
            LIST_PUSH(pool, all, *option);
    LIST_PUSH(pool, all, (struct option){0});
    return all.items;
}
