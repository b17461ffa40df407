#include "os/child.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns the child's end, or -1. It lies above all of the child's descriptors, so that placing one
 * does not close another. */
static int open_wire(const struct child_wire *wire, struct stream *stream) {
    if (wire->to == WIRE_COPY)
        return fcntl(wire->of, F_DUPFD_CLOEXEC, CHILD_DESCRIPTORS);
    int ends[2];
    if (wire->to == WIRE_SOCKET ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                                : pipe2(ends, O_CLOEXEC))
        return -1;
    *stream = (struct stream){.fd = ends[0], .limit = wire->limit};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    int theirs = fcntl(ends[1], F_DUPFD_CLOEXEC, CHILD_DESCRIPTORS);
    close(ends[1]);
    return theirs;
}

static void set_attributes(posix_spawnattr_t *attributes, bool detached) {
    sigset_t restored, none;
    sigemptyset(&none);
    sigemptyset(&restored);
    /* clgate ignores these two, and that would be inherited. */
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    if (detached)
        sigfillset(&restored);
    posix_spawnattr_setsigdefault(attributes, &restored);
    posix_spawnattr_setsigmask(attributes, &none);
    int own = detached ? POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK : 0;
    posix_spawnattr_setflags(attributes, (short)(own | POSIX_SPAWN_SETSIGDEF));
}

/* Returns 0, or the cause as in errno. */
static int spawn(pid_t *pid, const struct child_params *params,
                 const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_attributes(&attributes, params->detached);
    int error = posix_spawnp(pid, params->arguments[0], actions, &attributes,
                             (char *const *)params->arguments,
                             params->environment ? (char *const *)params->environment : environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* posix_spawn can change the folder only since glibc 2.29. */
static int spawn_in_folder(pid_t *pid, const struct child_params *params,
                           const posix_spawn_file_actions_t *actions) {
    int here = open(".", O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (here < 0)
        return errno;
    int error = chdir(params->folder) != 0 ? errno : spawn(pid, params, actions);
    if (fchdir(here) != 0)
        perror("clgate: cannot return to its folder");
    close(here);
    return error;
}

struct child child_unstarted(int error) {
    struct child child = {.error = error};
    for (int fd = 0; fd < CHILD_DESCRIPTORS; fd++)
        child.streams[fd].fd = -1;
    return child;
}

bool child_start(struct child *child, const struct child_params *params) {
    *child = child_unstarted(0);
    child->detached = params->detached;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int theirs[CHILD_DESCRIPTORS];
    for (int fd = 0; fd < CHILD_DESCRIPTORS; fd++) {
        const struct child_wire *wire = &params->wires[fd];
        theirs[fd] = -1;
        if (wire->to == WIRE_NOWHERE || (fd == STDIN_FILENO && params->detached)) {
            posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", fd ? O_WRONLY : O_RDONLY,
                                             0);
        } else if (wire->to != WIRE_INHERITED) {
            theirs[fd] = open_wire(wire, &child->streams[fd]);
            if (theirs[fd] < 0)
                child->error = errno;
            else
                posix_spawn_file_actions_adddup2(&actions, theirs[fd], fd);
        }
    }
    if (!child->error)
        child->error = (params->folder ? spawn_in_folder : spawn)(&child->pid, params, &actions);
    posix_spawn_file_actions_destroy(&actions);
    for (int fd = 0; fd < CHILD_DESCRIPTORS; fd++)
        if (theirs[fd] >= 0)
            close(theirs[fd]);
    if (child->error)
        child->pid = 0;
    return !child->error;
}

static bool reap(struct child *child, int flags) {
    int status = 0;
    pid_t reaped = waitpid(child->pid, &status, flags);
    if (reaped < 0 && errno != EINTR)
        child->error = errno;
    child->end = process_end_of(status);
    child->ended = reaped > 0 || child->error;
    return child->ended;
}

bool child_wait(struct child *child, double seconds) {
    double start = clock_now();
    while (child->pid && !child->ended && !reap(child, isinf(seconds) ? 0 : WNOHANG)) {
        double waited = clock_now() - start;
        if (waited >= seconds)
            return false;
        clock_sleep(waited < 0.1 ? 0.001 : 0.02);
    }
    return true;
}

void children_poll(struct child *const *children, size_t count, double seconds) {
    struct pool *pool = pool_new();
    struct pollfd *events = POOL_ARRAY(pool, struct pollfd, count * CHILD_DESCRIPTORS);
    struct stream **streams = POOL_ARRAY(pool, struct stream *, count * CHILD_DESCRIPTORS);
    size_t open = 0;
    for (size_t i = 0; i < count * CHILD_DESCRIPTORS; i++) {
        struct stream *stream = &children[i / CHILD_DESCRIPTORS]->streams[i % CHILD_DESCRIPTORS];
        if (stream->fd < 0)
            continue;
        events[open] =
            (struct pollfd){.fd = stream->fd, .events = stream->unsent ? POLLIN | POLLOUT : POLLIN};
        streams[open++] = stream;
    }
    poll(events, open, (int)(seconds * 1000));
    for (size_t i = 0; i < open; i++) {
        stream_send(streams[i], streams[i]->unsent);
        if (events[i].revents)
            stream_read(streams[i]);
    }
    pool_free(pool);
}

/* A group outlives its leader; a lone process's id may be another's once it has ended. */
static void send_signal(const struct child *child, int number) {
    if (child->pid && (child->detached || !child->ended))
        kill(child->detached ? -child->pid : child->pid, number);
}

void child_terminate(const struct child *child) {
    send_signal(child, SIGTERM);
}

void child_kill(const struct child *child) {
    send_signal(child, SIGKILL);
}

void child_close(struct child *child) {
    for (int fd = 0; fd < CHILD_DESCRIPTORS; fd++)
        stream_close(&child->streams[fd]);
}
