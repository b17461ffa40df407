#include "output/conclusion.h"

#include "engine/journal.h"
#include "os/files.h"
#include "os/terminal.h"
#include "output/report/next_steps.h"
#include "output/report/report.h"

enum exit_code exit_code_of(enum verdict verdict, bool delivered) {
    if (verdict == VERDICT_PASS)
        return delivered ? EXIT_NOTHING_WORSE : EXIT_NOT_DELIVERED;
    return verdict == VERDICT_FAIL ? EXIT_REGRESSION : EXIT_NO_VERDICT;
}

enum exit_code conclude(struct diag *diag, const struct run *run, const char *folder, FILE *out,
                        const struct upload_plan *upload) {
    struct pool *pool = pool_new();
    const struct judgement *judgement = judge_run(pool, run);
    bool delivered = reports_write(folder, judgement);
    report_terminal(out, judgement, terminal_takes_color(out));
    if (delivered && run->info.mode != MODE_RUN)
        fprintf(out, "decision: %s\n", path_join(pool, folder, "decision.html"));
    if (delivered)
        fprintf(out, "report: %s\n", path_join(pool, folder, "report.html"));
    struct next_steps steps = next_steps_of(pool, judgement, folder);
    next_steps_print(out, &steps, terminal_takes_color(out));
    delivered = delivered && (!upload || send_reports(pool, diag, upload, run->info.id, folder));
    enum exit_code code = exit_code_of(judgement->verdict, delivered);
    pool_free(pool);
    return code;
}

enum exit_code conclude_by_upload(struct pool *pool, struct diag *diag, const char *folder,
                                  const struct upload_plan *upload) {
    /* A fleet's folder has reports, but no journal of its own. */
    const struct results *merged =
        journal_exists(folder) ? NULL
                               : results_load(pool, path_join(pool, folder, RESULTS_FILE), NULL);
    const char *id = merged ? merged->run.id : NULL;
    const struct run *run = id ? NULL : journal_read(pool, diag, folder);
    if (diag->errors)
        return EXIT_BAD_INPUT;
    /* A run that was killed has no reports, or those of before it was resumed. */
    bool current = !run || (run->finished && reports_exist(folder, run));
    bool sent = (current || reports_write(folder, judge_run(pool, run))) &&
                send_reports(pool, diag, upload, run ? run->info.id : id, folder);
    return sent ? EXIT_NOTHING_WORSE : EXIT_NOT_DELIVERED;
}
