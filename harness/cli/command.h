/* The commands, and the steps that several of them share. */
#pragma once

#include "cli/read_options.h"
#include "engine/journal.h"
#include "output/conclusion.h"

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
    compare_command, merge_command, history_command, bisect_command, why_command, repro_command,
    new_command, capture_command, devices_command, list_command, check_command, report_command,
    upload_command, rank_command, waive_command;

/* The plan that the options describe. Where no cases are named, they are those of the settings. */
struct run_plan command_plan(const struct invocation *call, const string_list *cases,
                             enum tier usual_tier);
/* Gives the plan the files, tier and seed of a run, unless the command line has its own. */
void command_follow_run(const struct invocation *call, const struct run *run, struct run_plan *plan,
                        bool cases_are_named);
/* Ends a command that has made a run, or has failed to. */
enum exit_code command_conclude(const struct invocation *call, const struct journal *journal);
