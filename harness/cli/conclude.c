/* The end of every run: verdict, reports, upload. Also the command that does only that. */
#include "cli/command.h"

#include "base/text.h"
#include "cli/upload.h"
#include "os/files.h"
#include "output/report/report.h"

#include <stdlib.h>
#include <unistd.h>

bool terminal_takes_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    return isatty(fileno(stream)) && !(no_color && *no_color) &&
           !text_equal(getenv("TERM"), "dumb");
}

enum exit_code conclude(const struct invocation *call, const struct run *run, const char *folder) {
    static const enum exit_code codes[] = {EXIT_NOTHING_WORSE, EXIT_REGRESSION, EXIT_NO_VERDICT};
    const struct judgement *judgement = judge_run(call->pool, run);
    bool delivered = reports_write(folder, judgement);
    report_terminal(stdout, judgement, terminal_takes_color(stdout));
    if (delivered && !run_mode_is(run, "run"))
        printf("decision: %s\n", path_join(call->pool, folder, "decision.html"));
    if (delivered)
        printf("report: %s\n", path_join(call->pool, folder, "report.html"));
    delivered = delivered && conclude_upload(call, json_text(run->info, "id"), folder);
    return judgement->verdict == VERDICT_PASS && !delivered ? EXIT_NOT_DELIVERED
                                                            : codes[judgement->verdict];
}

static enum exit_code command_report(struct invocation *call) {
    const string_list *folders = &call->options.operands;
    const struct run **runs = POOL_ARRAY(call->pool, const struct run *, folders->count);
    for (size_t i = 0; i < folders->count; i++)
        runs[i] = journal_read(call->pool, call->diag, folders->items[i]);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    /* The codes of a verdict are more urgent the lower they are. */
    enum exit_code worst = EXIT_NOTHING_WORSE;
    for (size_t i = 0; i < folders->count; i++) {
        enum exit_code code = conclude(call, runs[i], folders->items[i]);
        worst = code && (!worst || code < worst) ? code : worst;
    }
    return worst;
}

const struct command report_command = {
    "report",
    COMMAND_REPORT,
    command_report,
    "RUN...",
    1,
    SIZE_MAX,
    "write a run's reports again from its journal, and print its verdict",
    "  clgate report tonight\n"};
