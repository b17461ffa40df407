/* What a finding means for the verdict, by which every report sorts it. */
#pragma once

#include "judge/finding.h"

/* In the order that reports show them. */
enum finding_group {
    GROUP_BLOCKING,
    GROUP_UNCLEAR,
    GROUP_EXEMPT,
    GROUP_DRIFTED,
    GROUP_IMPROVED,
    GROUP_KNOWN,
    GROUP_QUIET
};
extern const char *const group_names[];

enum finding_group finding_group(const struct finding *finding);
