#include "checks/probes/api/script/threads.h"

struct script_thread {
    pthread_t id;
    pthread_mutex_t *turn;
    struct script_run *run;
    const struct term *statement;
    script_evaluator evaluate;
};

static void *run_thread(void *context) {
    const struct script_thread *thread = context;
    script_return(thread->turn);
    thread->evaluate(thread->run, thread->statement);
    script_leave(thread->run);
    return NULL;
}

void script_run_together(struct script_run *run, const term_list *statements,
                         script_evaluator evaluate) {
    struct script_thread threads[MOST_SCRIPT_THREADS];
    pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER, *outer = run->turn;
    size_t started = 0;
    /* Held until all exist, so that they start at the same time. */
    if (!outer)
        pthread_mutex_lock(run->turn = &turn);
    for (; started < statements->count; started++) {
        threads[started] = (struct script_thread){.turn = run->turn,
                                                  .run = run,
                                                  .statement = statements->items[started],
                                                  .evaluate = evaluate};
        if (pthread_create(&threads[started].id, NULL, run_thread, &threads[started])) {
            job_error(run->job, "cannot start a thread");
            break;
        }
    }
    script_leave(run);
    while (started)
        pthread_join(threads[--started].id, NULL);
    if (outer)
        script_return(outer);
    else
        run->turn = NULL;
}
