#include "report/report.h"

#include "base/text.h"
#include "report/wording.h"

enum { MOST_IN_FULL = 12, MOST_LISTED = 40, EVIDENCE_LINES = 6 };

struct terminal {
    FILE *out;
    bool color;
    struct pool *pool;
    const struct judgement *judgement;
};

static const char *painted(const struct terminal *terminal, const char *code, const char *text) {
    return terminal->color ? pool_printf(terminal->pool, "\033[%sm%s\033[0m", code, text) : text;
}

static void print_indented(const struct terminal *terminal, const char *text) {
    string_list lines = text_split(terminal->pool, text, "\n");
    LIST_EACH (line, lines)
        fprintf(terminal->out, "      %s\n", *line);
}

static void print_finding(const struct terminal *terminal, const struct finding *finding,
                          enum group group, bool in_full) {
    static const char *const colors[] = {"31", "33", "32", "2"};
    struct pool *pool = terminal->pool;
    const struct run *run = terminal->judgement->run;
    const char *label = status_names[finding->status];
    if (finding->change == CHANGE_MISSING)
        label = "missing";
    else if (finding->timing && finding->status == STATUS_PASS && group != GROUP_IMPROVED)
        label = finding->blocks ? "slower" : "unclear";
    bool several = run->sides[SIDE_NEW].devices.count != 1 || !finding->now;
    fprintf(terminal->out, "  %s %s%s%s%s\n",
            painted(terminal, colors[group], pool_printf(pool, "%-7s", label)), finding->name,
            several ? "  on " : "", several ? finding->device->key : "",
            finding->known && !finding->reason ? "  (unreviewed)" : "");
    if (!in_full)
        return;
    print_indented(terminal, wording_message(pool, finding));
    if (group == GROUP_IMPROVED || !finding->now || finding->status == STATUS_ERROR)
        return;
    print_indented(terminal, wording_evidence(pool, finding, EVIDENCE_LINES));
    if (finding->reason)
        print_indented(terminal, pool_printf(pool, "baseline: %s", finding->reason));
    print_indented(terminal, pool_printf(pool, "again: %s", wording_rerun(pool, run, finding)));
}

static void print_group(const struct terminal *terminal, enum group group) {
    size_t total = 0, shown = 0;
    LIST_EACH (finding, terminal->judgement->findings)
        total += wording_group(finding) == group;
    if (!total)
        return;
    fprintf(terminal->out, "\n%s (%zu)\n", painted(terminal, "1", group_titles[group]), total);
    size_t most = group == GROUP_BLOCKING ? MOST_LISTED : MOST_IN_FULL;
    LIST_EACH (finding, terminal->judgement->findings) {
        if (wording_group(finding) != group || shown == most)
            continue;
        /* When few cases were asked for, even a known failure is what the user came to see. */
        bool in_full =
            group == GROUP_KNOWN ? terminal->judgement->run->plan.count <= 3 : shown < MOST_IN_FULL;
        print_finding(terminal, finding, group, in_full);
        shown++;
    }
    if (total > shown)
        fprintf(terminal->out, "  and %zu more, in report.html\n", total - shown);
}

static void print_timings(const struct terminal *terminal) {
    enum { MOST_METRICS = 40 };
    struct pool *pool = terminal->pool;
    size_t shown = 0;
    LIST_EACH (finding, terminal->judgement->findings) {
        for (size_t i = 0; finding->timing && i < finding->timing->metrics.count; i++) {
            const struct metric_verdict *metric = &finding->timing->metrics.items[i];
            if ((!metric->gated && !metric->budget) || shown++ >= MOST_METRICS)
                continue;
            const struct slowdown *slowdown = &metric->slowdown;
            fprintf(terminal->out, "%s  %-58s %11s",
                    shown == 1 ? painted(terminal, "1", "\nTimings\n") : "",
                    pool_printf(pool, "%s %s", finding->name, metric->now->name),
                    quantity_format(pool, metric->median, metric->now->unit));
            if (slowdown->speed != SPEED_NOT_COMPARED)
                fprintf(terminal->out, "  cost x%.2f (%.2f to %.2f)", slowdown->ratio,
                        slowdown->low, slowdown->high);
            fputc('\n', terminal->out);
        }
    }
    if (shown > MOST_METRICS)
        fprintf(terminal->out, "  and %zu more, in report.html\n", shown - MOST_METRICS);
}

void report_terminal(FILE *out, const struct judgement *judgement, bool color) {
    static const char *const words[] = {"PASS", "FAIL", "INCONCLUSIVE"};
    static const char *const colors[] = {"1;32", "1;31", "1;33"};
    struct terminal terminal = {out, color, pool_new(), judgement};
    struct pool *pool = terminal.pool;
    LIST_EACH (device, judgement->run->sides[SIDE_NEW].devices) {
        fprintf(out, "%s: %s\n  %s\n", painted(&terminal, "1", (*device)->key),
                wording_device(pool, (*device)->info),
                wording_baseline(pool, judgement->run, *device));
        string_list changes = wording_driver_changes(pool, judgement->run, *device);
        LIST_EACH (change, changes)
            fprintf(out, "  %.150s%s\n", *change, strlen(*change) > 150 ? " ..." : "");
    }
    for (int group = GROUP_BLOCKING; group < GROUP_QUIET; group++)
        print_group(&terminal, (enum group)group);
    print_timings(&terminal);
    fputc('\n', out);
    LIST_EACH (note, judgement->notes)
        fprintf(out, "note: %s\n", *note);
    LIST_EACH (problem, judgement->problems)
        fprintf(out, "%s %s\n", painted(&terminal, "33", "problem:"), *problem);
    fprintf(out, "%s: %s\n",
            painted(&terminal, colors[judgement->verdict], words[judgement->verdict]),
            wording_totals(pool, judgement));
    pool_free(pool);
}
