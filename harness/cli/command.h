/* The commands, and the steps that several of them share. */
#pragma once

#include "cli/options.h"
#include "engine/journal.h"
#include "engine/suite/suite.h"
#include "engine/supervise/discover.h"
#include "judge/baseline/baseline.h"

enum exit_code {
    EXIT_NOTHING_WORSE = 0,
    EXIT_REGRESSION = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_NO_VERDICT = 3,
    EXIT_NOT_DELIVERED = 4,
};

struct invocation {
    struct pool *pool;
    /* Whatever is left in it is printed when the command returns. */
    struct diag *diag;
    /* As the user typed it. */
    const char *program;
    struct options options;
};

/* Each command's file fills one; main.c lists them. */
struct command {
    const char *name;
    enum command_id id;
    enum exit_code (*run)(struct invocation *call);
    const char *operands;
    size_t min_operands, max_operands;
    const char *summary, *examples;
};

extern const struct command run_command, gate_command, upgrade_command, accept_command,
    compare_command, merge_command, history_command, bisect_command, repro_command, new_command,
    devices_command, list_command, check_command, report_command, upload_command;

/* inputs.c */

/* The CASES given, or those of the settings, or the shipped suite. */
string_list inputs_case_paths(const struct invocation *call);
struct selection inputs_selection(const struct invocation *call, enum tier default_tier);
case_list inputs_select(struct pool *pool, const case_list *suite,
                        const struct selection *selection);
string_list inputs_baseline_folders(const struct invocation *call);
/* The rules record for a device: its baseline, with the limits that the options set. */
json_t *inputs_rules(const struct invocation *call, const struct baselines *baselines,
                     const json_t *device);
size_t inputs_count_devices(const struct discovery *discovery, const char *selector);
/* A message for each required device that was not found. */
string_list inputs_absent_devices(const struct invocation *call, const struct discovery *discovery);

/* folder.c */

/* Opens --out or a new folder under reports/runs; with --resume alone, the latest of those
 * unless it has finished. */
struct journal *folder_open(const struct invocation *call, const char *id);
/* The folder that --resume would continue, or NULL. */
const char *folder_to_resume(const struct invocation *call);
/* The files of the cases that a run saved, by their paths within its folder. */
string_list folder_saved_cases(struct pool *pool, const char *folder);
const char *folder_new_id(struct pool *pool);
json_t *folder_run_record(const struct invocation *call, const char *id, const char *mode,
                          const struct selection *selection);
json_t *folder_case_record(const struct planned_case *planned);

/* conclude.c */

/* Reports bad upload options, before anything runs. */
void conclude_check_upload(const struct invocation *call);
/* Judges the run, writes and prints its reports, and uploads them if asked. */
enum exit_code conclude(const struct invocation *call, const struct run *run, const char *folder);
bool terminal_takes_color(FILE *stream);
