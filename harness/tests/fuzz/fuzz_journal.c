/* A journal. One that is read without complaint must also be judged and reported. */
#include "tests/fuzz/fuzz.h"

#include "engine/journal.h"
#include "output/report/report.h"

void fuzz_one(const struct fuzz_input *input) {
    fuzz_save(input, JOURNAL_FILE);
    const struct run *run = journal_read(input->pool, input->diag, fuzz_folder());
    if (!run)
        return;
    const struct judgement *judgement = judge_run(input->pool, run);
    FILE *out = fopen("/dev/null", "we");
    fuzz_require(out);
    for (const struct report_format *format = report_formats; format->file; format++)
        format->write(out, input->pool, judgement);
    report_terminal(out, judgement, true);
    fclose(out);
}
