#include "judge/group.h"

const char *const group_names[] = {"blocking", "unclear", "exempt", "drifted",
                                   "improved", "known",   "quiet",  NULL};

enum finding_group finding_group(const struct finding *finding) {
    if (finding->blocks)
        return GROUP_BLOCKING;
    if (finding->exempt)
        return GROUP_EXEMPT;
    if (finding->change == CHANGE_INCONCLUSIVE)
        return GROUP_UNCLEAR;
    if (finding->known)
        return GROUP_KNOWN;
    if (finding->change == CHANGE_IMPROVED)
        return GROUP_IMPROVED;
    return finding->drift ? GROUP_DRIFTED : GROUP_QUIET;
}
