/* The options of `history`. */
#include "cli/option_types.h"

#include "base/text.h"
#include "output/history/nights.h"

static void read_as_period(struct reader *reader, const struct node *node, void *field) {
    struct history_period *period = field;
    const char *text = read_text(reader, node, "");
    uint64_t nights = 0;
    *period = (struct history_period){0};
    if (text_ends_with(text, "d") &&
        parse_uint(pool_strndup(reader->pool, text, strlen(text) - 1), &nights) && nights &&
        nights <= INT32_MAX)
        period->nights = (int64_t)nights;
    else if (!night_parse(text, &period->first_night))
        read_error(reader, node,
                   "expected a date such as 2030-01-31, or nights such as 14d; "
                   "found '%s'",
                   text);
}

static void read_as_run_url(struct reader *reader, const struct node *node, void *field) {
    const char *url = *(const char **)field = read_text(reader, node, NULL);
    if (url && !strstr(url, "{id}"))
        read_error(reader, node, "the address needs {id} where the run's id goes");
}

static void read_as_least_change(struct reader *reader, const struct node *node, void *field) {
    read_as_percent(reader, node, field);
    if (*(double *)field <= 0)
        read_error(reader, node, "the change must be above 0%%");
}

/* clang-format off */
const struct option history_option_table[] = {
    {"db", "FILE", "history", ONE(path), AT(history.file), COMMAND_HISTORY,
     "the history (default clgate-history.db)"},
    {"machine", "GLOB", NULL, MANY(texts), AT(history.machines), COMMAND_HISTORY,
     "only these machines"},
    {"device", "SEL", NULL, MANY(texts), AT(history.devices), COMMAND_HISTORY,
     "only these devices: vendor, type, name or key"},
    {"since", "WHEN", NULL, ONE(period), AT(history.since), COMMAND_HISTORY,
     "from this night on: 2030-01-31, or 14d for the latest 14"},
    {"all", NULL, NULL, ONE(flag), AT(history.all), COMMAND_HISTORY,
     "also failures that never passed, and ungated metrics"},
    {"min-change", "P%", "history_min_change", ONE(least_change), AT(history.least_change),
     COMMAND_HISTORY, "the smallest change of a metric to tell (default 3%)"},
    {"json", NULL, NULL, ONE(flag), AT(json), COMMAND_HISTORY, "print JSON"},
    {"out", "DIR", NULL, ONE(path), AT(history.out), COMMAND_HISTORY,
     "the dashboard's folder (default dashboard)"},
    {"run-url", "URL", "history_run_url", ONE(run_url), AT(history.run_url), COMMAND_HISTORY,
     "the dashboard's links to runs, with {id} and {machine}"},
    {0},
};
/* clang-format on */
