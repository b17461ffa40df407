#include "cli/command.h"

const struct command why_command = {.name = "why", .id = COMMAND_WHY, .summary = ""};
