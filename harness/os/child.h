/* The one way to start another program, listen to it and learn how it ended. */
#pragma once

#include "os/processes.h"
#include "os/stream.h"

enum { CHILD_STDOUT = 1, CHILD_STDERR, CHILD_DESCRIPTORS = 5 };

/* Where one of a child's descriptors leads. */
struct child_wire {
    /* A pipe comes from the child; a socket goes both ways. */
    enum { WIRE_INHERITED, WIRE_NOWHERE, WIRE_PIPE, WIRE_SOCKET, WIRE_COPY } to;
    /* Of a pipe or a socket: how many unread bytes its stream keeps. */
    size_t limit;
    /* Of a copy: the caller's descriptor, which stays open. */
    int of;
};

struct child_params {
    /* NULL-terminated; the program is looked up in PATH. */
    const char *const *arguments;
    /* NULL-terminated; NULL for this process's own. */
    const char *const *environment;
    /* NULL for the current one. Otherwise no other thread may use relative paths meanwhile. */
    const char *folder;
    /* It leads a process group, reads no input, and inherits no signal's handling. */
    bool detached;
    /* By the child's descriptor. */
    struct child_wire wires[CHILD_DESCRIPTORS];
};

struct child {
    /* 0 unless it started. */
    pid_t pid;
    bool detached, ended;
    struct process_end end;
    /* As in errno: why it did not start, or could not be waited for. */
    int error;
    /* By the child's descriptor; open for pipes and sockets. */
    struct stream streams[CHILD_DESCRIPTORS];
};

/* If it has streams, call child_close afterwards, even when this fails. */
bool child_start(struct child *child, const struct child_params *params);
/* One that could not be started, for that cause. */
struct child child_unstarted(int error);
/* False when it is still there after `seconds`, which may be 0 or INFINITY. Reads nothing. */
bool child_wait(struct child *child, double seconds);
/* Waits up to `seconds` for any of their streams, then reads and sends what it can. */
void children_poll(struct child *const *children, size_t count, double seconds);
/* SIGTERM and SIGKILL. Each reaches the whole group of a detached child. */
void child_terminate(const struct child *child);
void child_kill(const struct child *child);
/* Closes the streams, and leaves the process as it is. */
void child_close(struct child *child);
