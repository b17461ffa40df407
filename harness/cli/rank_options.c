/* The options of `rank`. */
#include "cli/option_types.h"

enum { RANK = COMMAND_RANK };

/* clang-format off */
const struct option rank_option_table[] = {
    {"cases", "PATH", "cases", MANY(paths), AT(plan.cases), RANK,
     "case files, captures or folders (default: those of the runs)"},
    {"tier", "T", "tier", ONE(tier), AT(tier), RANK, "smoke, nightly (the default) or exhaustive"},
    {"out", "DIR", NULL, ONE(path), AT(plan.folder.out), RANK,
     "for the page and the runs (default reports/ranks/ID)"},
    {0},
};
/* clang-format on */
