#include "checks/math/team.h"

#include "checks/math/model.h"
#include "os/resources.h"

#include <fenv.h>
#include <pthread.h>
#include <stdatomic.h>

struct team_member {
    struct team *team;
    size_t index;
    pthread_t thread;
};

struct team {
    pthread_mutex_t lock;
    pthread_cond_t work_came, work_done;
    struct team_member *members;
    size_t size;
    /* Counts the calls of team_run. */
    size_t round, working;
    bool ending;

    team_task *task;
    void *context;
    size_t count;
    atomic_size_t next;
};

/* A driver may have left this thread flushing subnormals. */
static void take_tasks(struct team *team, size_t member) {
    fenv_t environment;
    fegetenv(&environment);
    fesetenv(FE_DFL_ENV);
    for (size_t task = team->next++; task < team->count; task = team->next++)
        team->task(team->context, member, task);
    fesetenv(&environment);
}

static void *serve(void *argument) {
    const struct team_member *member = argument;
    struct team *team = member->team;
    pthread_mutex_lock(&team->lock);
    for (size_t seen = 0;;) {
        while (team->round == seen && !team->ending)
            pthread_cond_wait(&team->work_came, &team->lock);
        if (team->ending)
            break;
        seen = team->round;
        /* One that wakes late has nothing to do, and nobody waits for it. */
        if (team->next >= team->count)
            continue;
        team->working++;
        pthread_mutex_unlock(&team->lock);
        take_tasks(team, member->index);
        pthread_mutex_lock(&team->lock);
        if (--team->working == 0)
            pthread_cond_signal(&team->work_done);
    }
    pthread_mutex_unlock(&team->lock);
    model_precise_release();
    return NULL;
}

static void end_team(void *object) {
    struct team *team = object;
    pthread_mutex_lock(&team->lock);
    team->ending = true;
    pthread_cond_broadcast(&team->work_came);
    pthread_mutex_unlock(&team->lock);
    for (size_t i = 1; i < team->size; i++)
        pthread_join(team->members[i].thread, NULL);
}

struct team *team_new(struct pool *pool, size_t most) {
    size_t cores = resources_cores(), wanted = cores && cores < most ? cores : most;
    struct team *team = POOL_NEW(pool, struct team);
    *team = (struct team){.lock = PTHREAD_MUTEX_INITIALIZER,
                          .work_came = PTHREAD_COND_INITIALIZER,
                          .work_done = PTHREAD_COND_INITIALIZER,
                          .members = POOL_ARRAY(pool, struct team_member, wanted + 1),
                          .size = 1};
    for (; team->size < wanted; team->size++) {
        struct team_member *member = &team->members[team->size];
        *member = (struct team_member){.team = team, .index = team->size};
        if (pthread_create(&member->thread, NULL, serve, member) != 0)
            break;
    }
    pool_defer(pool, end_team, team);
    return team;
}

size_t team_size(const struct team *team) {
    return team->size;
}

void team_run(struct team *team, size_t count, team_task *task, void *context) {
    pthread_mutex_lock(&team->lock);
    team->task = task;
    team->context = context;
    team->count = count;
    team->next = 0;
    team->round++;
    pthread_cond_broadcast(&team->work_came);
    pthread_mutex_unlock(&team->lock);
    take_tasks(team, 0);
    pthread_mutex_lock(&team->lock);
    while (team->working)
        pthread_cond_wait(&team->work_done, &team->lock);
    pthread_mutex_unlock(&team->lock);
}
