/* The values of all options. */
#pragma once

#include "base/diag.h"
#include "tools/capture/params.h"
#include "tools/new/options.h"
#include "tools/upgrade/params.h"
#include "tools/why/params.h"

#include <stdint.h>
#include <stdio.h>

enum command_id {
    COMMAND_DEVICES = 1 << 0,
    COMMAND_LIST = 1 << 1,
    COMMAND_CHECK = 1 << 2,
    COMMAND_RUN = 1 << 3,
    COMMAND_ACCEPT = 1 << 4,
    COMMAND_COMPARE = 1 << 5,
    COMMAND_GATE = 1 << 6,
    COMMAND_REPORT = 1 << 7,
    COMMAND_UPLOAD = 1 << 8,
    COMMAND_MERGE = 1 << 9,
    COMMAND_UPGRADE = 1 << 10,
    COMMAND_HISTORY = 1 << 11,
    COMMAND_BISECT = 1 << 12,
    COMMAND_REPRO = 1 << 13,
    COMMAND_NEW = 1 << 14,
    COMMAND_WHY = 1 << 15,
    COMMAND_RANK = 1 << 16,
    COMMAND_WAIVE = 1 << 17,
    COMMAND_CAPTURE = 1 << 20,
};

/* A first night, or a number of nights up to the latest; zero for no limit. */
struct history_period {
    int64_t first_night, nights;
};

struct history_options {
    const char *file, *out, *run_url;
    string_list machines, devices;
    struct history_period since;
    double least_change;
    bool all;
};

/* Most options go straight into the plan of the engine, of an upload, or of a tool. */
struct options {
    enum command_id command;
    string_list operands;
    struct run_plan plan;
    struct upload_plan upload;
    struct upgrade_params upgrade;
    struct history_options history;
    struct new_options new_case;
    struct capture_params capture;
    struct why_params why;
    /* An enum tier; negative for the command's usual one. */
    int tier;
    /* NULL unless given. */
    const char *settings, *reason, *metric, *expires, *ticket, *owner;
    string_list build;
    double max_age;
    bool expected, git, all, json, quiet, help;
    /* The values on the command line, by option. */
    list_table given;
};
