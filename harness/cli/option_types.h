/* What a table of options is made of. A row gives an option parsing, help and a settings key. */
#pragma once

#include "base/yaml/read.h"
#include "cli/options.h"

#include <stddef.h>

typedef void option_reader(struct reader *reader, const struct node *node, void *field);

struct option_type {
    option_reader *read;
    /* It may be given several times on the command line. */
    bool repeats;
};

struct option {
    /* `argument` is NULL for a flag. `setting` is its key in clgate.yaml, or NULL. */
    const char *name, *argument, *setting;
    const struct option_type *type;
    size_t offset;
    unsigned commands;
    const char *help;
};

option_reader read_as_text, read_as_path, read_as_optional_path, read_as_texts, read_as_paths,
    read_as_command, read_as_variables, read_as_required, read_as_flag, read_as_tier, read_as_shard,
    read_as_seed, read_as_count, read_as_jobs, read_as_retries, read_as_seconds, read_as_percent,
    read_as_limit;

#define ONE(type) (&(const struct option_type){read_as_##type, false})
#define MANY(type) (&(const struct option_type){read_as_##type, true})
#define AT(field) offsetof(struct options, field)

enum {
    RUNS = COMMAND_RUN | COMMAND_GATE | COMMAND_UPGRADE,
    TRIALS = RUNS | COMMAND_RANK,
    JUDGES = RUNS | COMMAND_COMPARE,
    UPLOADS = JUDGES | COMMAND_UPLOAD,
    ALL = 0xffffff,
};

/* Each ends with a row that has no type. A row with no name exists only as a setting. Rows may
 * share a name when no command has both. */
extern const struct option run_option_table[], policy_option_table[], upload_option_table[],
    fleet_option_table[], history_option_table[], triage_option_table[], new_option_table[],
    capture_option_table[], rank_option_table[], general_option_table[];
