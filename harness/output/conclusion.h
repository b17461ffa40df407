/* The end of every run: verdict, reports, upload, exit code. */
#pragma once

#include "judge/judge.h"
#include "output/upload/send.h"

#include <stdio.h>

enum exit_code {
    EXIT_NOTHING_WORSE = 0,
    EXIT_REGRESSION = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_NO_VERDICT = 3,
    EXIT_NOT_DELIVERED = 4,
};

enum exit_code exit_code_of(enum verdict verdict, bool delivered);

/* Judges the run, writes its reports, prints them to `out`, and sends them as `upload` says, which
 * may be NULL. */
enum exit_code conclude(struct diag *diag, const struct run *run, const char *folder, FILE *out,
                        const struct upload_plan *upload);
/* Sends the reports that the folder of a run or a fleet holds, made anew if they are out of date.
 */
enum exit_code conclude_by_upload(struct pool *pool, struct diag *diag, const char *folder,
                                  const struct upload_plan *upload);
