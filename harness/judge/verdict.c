#include "judge/verdict.h"

enum verdict verdict_of(size_t blocking, size_t problems) {
    return blocking ? VERDICT_FAIL : problems ? VERDICT_INCONCLUSIVE : VERDICT_PASS;
}

enum verdict verdict_of_part(enum verdict whole, size_t own, size_t blocking, size_t problems) {
    return blocking && !own ? verdict_of(0, problems) : whole;
}

enum verdict verdict_of_several(const struct verdict_tally *tally, size_t problems) {
    return verdict_of(tally->runs[VERDICT_FAIL],
                      problems + tally->runs[VERDICT_INCONCLUSIVE] + !tally->runs[VERDICT_PASS]);
}
