/* summary.md: one page for a CI job's summary or a merge request. */
#include "report/report.h"

#include "base/text.h"
#include "report/wording.h"

enum { MOST_ROWS = 50, LONGEST_CELL = 600 };

/* Text on one line, in which nothing can start a link, a tag, a table cell or emphasis. */
static const char *plain(struct pool *pool, const char *text) {
    struct text escaped = {.pool = pool};
    for (const char *at = text; *at; at++) {
        bool continuation = ((unsigned char)*at & 0xc0) == 0x80;
        if (at - text >= LONGEST_CELL && !continuation) {
            text_add(&escaped, " ...");
            break;
        }
        if (strchr("<>&", *at))
            text_add(&escaped, "&%s;", *at == '<' ? "lt" : *at == '>' ? "gt" : "amp");
        else if (strchr("\\`*_[]|~#!$@", *at) || text_starts_with(at, "://"))
            text_add(&escaped, "\\%c", *at);
        else
            text_append(&escaped, *at == '\n' ? " " : at, 1);
    }
    return text_string(&escaped);
}

static void write_group(FILE *out, struct pool *pool, const struct judgement *judgement,
                        enum group group) {
    size_t rows = 0;
    LIST_EACH (finding, judgement->findings) {
        if (wording_group(finding) != group || rows++ >= MOST_ROWS)
            continue;
        if (rows == 1)
            fprintf(
                out,
                "\n## %s\n\n| Result | Device | Status | Change | %s |\n|---|---|---|---|---|\n",
                group_titles[group], group == GROUP_KNOWN ? "Reason" : "What happened");
        const char *text = wording_message(pool, finding);
        if (group == GROUP_KNOWN)
            text = finding->reason ? finding->reason : pool_printf(pool, "unreviewed: %s", text);
        fprintf(out, "| %s | %s | %s | %s | %s |\n", plain(pool, finding->name),
                plain(pool, finding->device->key), status_names[finding->status],
                change_names[finding->change], plain(pool, text));
    }
    if (rows > MOST_ROWS)
        fprintf(out, "\n%zu more are in report.html.\n", rows - MOST_ROWS);
}

static bool write_markdown(FILE *out, const struct judgement *judgement) {
    struct pool *pool = pool_new();
    const struct run *run = judgement->run;
    fprintf(out, "# clgate: %s\n\n%s.\n\nRun %s, %s tier, on %s.\n\n",
            verdict_names[judgement->verdict], wording_totals(pool, judgement),
            plain(pool, json_text_or(run->info, "id", "")), tier_names[run->selection.tier],
            plain(pool, json_text_or(run->sides[SIDE_NEW].info, "machine", "an unknown machine")));
    LIST_EACH (problem, judgement->problems)
        fprintf(out, "- **Problem:** %s\n", plain(pool, *problem));
    LIST_EACH (device, run->sides[SIDE_NEW].devices) {
        fprintf(out, "- **%s**: %s; %s\n", plain(pool, (*device)->key),
                plain(pool, wording_device(pool, (*device)->info)),
                plain(pool, wording_baseline(pool, run, *device)));
        string_list changes = wording_driver_changes(pool, run, *device);
        LIST_EACH (change, changes)
            fprintf(out, "  - %s\n", plain(pool, *change));
    }
    LIST_EACH (note, judgement->notes)
        fprintf(out, "- Note: %s\n", plain(pool, *note));
    for (int group = GROUP_BLOCKING; group < GROUP_QUIET; group++)
        write_group(out, pool, judgement, (enum group)group);
    pool_free(pool);
    return true;
}

const struct report_format format_markdown = {"summary.md", "text/markdown; charset=utf-8",
                                              write_markdown};
