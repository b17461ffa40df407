#include "tools/logged_run.h"

#include "engine/engine.h"
#include "output/conclusion.h"

bool run_into_log(struct diag *diag, const struct run_plan *plan, const char *log) {
    /* It holds the run's locks and temporary folders. */
    struct pool *pool = pool_new();
    const struct journal *journal = engine_run(pool, diag, plan);
    FILE *out = journal ? fopen(log, "ae") : NULL;
    if (journal)
        conclude(diag, journal->run, journal->folder, out ? out : stderr, NULL);
    if (out)
        fclose(out);
    pool_free(pool);
    return journal;
}
