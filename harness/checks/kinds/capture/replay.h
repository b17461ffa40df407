/* The state of a replay. Every command runs by itself, on the job's one queue. */
#pragma once

#include "checks/job/job.h"
#include "opencl/clcap/launch.h"
#include "opencl/extent.h"

/* Why something cannot run. There is none where `message` is NULL. */
struct obstacle {
    const char *message;
    /* The device does not offer it, which is no fault. */
    bool is_limit;
    const char *call, *log;
    cl_int code;
};

struct replay_object {
    size_t id, references;
    enum { REPLAY_BUFFER, REPLAY_IMAGE, REPLAY_SHARED, REPLAY_SAMPLER } sort;
    /* NULL where there is an obstacle. */
    void *handle;
    struct obstacle obstacle;
    /* What it is a view of, or NULL; and the object that owns its bytes, which may be itself. */
    struct replay_object *parent, *root;
    bool has_views;
    /* Only of an image. Programs do write to buffers that they made read-only, and drivers let
     * them. */
    bool read_only;
    size_t bytes;
    /* Of an image. */
    struct ocl_image_layout image;
    cl_image_format format;
    size_t region[3];
    /* Of shared memory, in the recorded process. */
    uint64_t address;
    /* From malloc, for memory that the driver uses in place. */
    void *host;

    /* Of a root: it counts what may have changed the bytes; and they may differ from the
     * reference's for a reason that is known. */
    size_t version;
    bool loose;
    /* Its bytes when the root was at `seen_version`, from malloc. */
    struct snapshot seen;
    size_t seen_version;
    /* The hash that it has at this point of a capture that is being written, if that is known. */
    uint64_t written_hash;
};

typedef LIST(struct replay_object *) replay_object_list;

struct replay {
    struct job *job;
    /* The live ones of the current process, by rising id; and the shared blocks among them. */
    replay_object_list objects, shared;
    /* struct replay_program by id, and by the hash of its recipe. */
    struct map program_ids, recipes;
    LIST(struct replay_program *) programs;
    /* It is timed, and so has no checks and does not ask for the names of arguments. */
    bool timed;
    /* See binaries.h. */
    bool keeps_binaries;
    double build_seconds, transfer_seconds;
    /* The first transfer that failed. */
    struct obstacle failed_transfer;
    /* The capture makes no sense, or the harness has failed; the job has the error. */
    bool stopped;
    const char *blamed;
    size_t blames;
    double progressed_at;
};

/* A crash from now on is this check's. `check` must last. It also tells of progress. */
void replay_blame(struct replay *replay, const char *check);
/* Ends the replay with an error, and returns false. */
bool replay_stop(struct replay *replay, const char *format, ...) PRINTF_LIKE(2);
/* For the code of the last call. */
struct obstacle replay_refusal(struct replay *replay, cl_int code);
struct obstacle replay_limit(struct replay *replay, const char *format, ...) PRINTF_LIKE(2);
/* Fails or skips the current result. `place` says where it came up. */
void replay_report(struct job *job, const char *place, struct obstacle obstacle);
