/* An OpenCL driver that misbehaves on request, for the tests. It compiles nothing: every kernel
 * adds 1 to one int of its first argument for each work-item.
 *
 * A kernel's name is the fault that its launch commits (see faults.c); any other name behaves.
 *   FAULTY_FAULTS     "a=crash b=fork+spin": faults for kernels of other names, or for the steps
 *                     @devices, @context, @build and @release; "a=unbuilt" fails the build of
 *                     a program that has the kernel a
 *   FAULTY_ONLY_ON    the index of the only device that commits faults
 *   FAULTY_STATE      a folder for what outlasts a process: `launches` has a line "PID KERNEL" for
 *                     each, `loaded` has "PID LIBRARY", and no launch works while `wedged` exists;
 *                     while `unplugged` does, no device is listed either. No build works while
 *                     `no-builds` exists, whose text is the log. If `pause` holds a number, that
 *                     launch makes `paused`, and waits until `pause` has gone
 *   FAULTY_DEVICES    how many twin devices there are (1)
 *   FAULTY_TYPE       cpu or gpu
 *   FAULTY_PCI        the first device's PCI bus, as a decimal number
 *   FAULTY_NO_FP64    drops cl_khr_fp64
 *   FAULTY_MEMORY, FAULTY_LOCAL_MEMORY    those limits, in bytes
 *   FAULTY_PLATFORM, FAULTY_NAME, FAULTY_VERSION    what it calls itself */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct fault_effects {
    /* Work-items that compute a wrong value, and by how much more than 1 it is off. */
    size_t wrong, further;
    /* A launch gives an error; or it succeeds, but nothing runs. */
    bool refused, idle;
};

const char *setting(const char *name, const char *fallback);
bool state_exists(const char *name);
/* Commits the faults of a step such as "@context", if it has any. */
struct fault_effects faults_at_step(const char *step);
/* Does nothing unless the fault is one of those in rudeness.c, which harm the process around. */
void commit_rudeness(const char *fault);
/* NULL when the source builds, or else the log. */
const char *faults_at_build(const char *source);
struct fault_effects faults_at_launch(const char *kernel, size_t device);
