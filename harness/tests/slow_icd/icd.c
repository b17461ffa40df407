/* A real driver with slowdowns planted in it, for testing the timing verdicts.
 *
 *   SLOW_DRIVER       the real driver's library
 *   SLOW_BY           words such as "read*1.25" (that many times as long) or "launch+0.002" (that
 *                     many seconds more), for: launch, finish, read, write, build, load
 *   SLOW_CLIFF        writes of more than this many bytes take four times as long
 *   SLOW_WRITE_RATE   bytes a second that no write beats: a bus whose speed is known
 *   SLOW_EVENT_CLOCK  how much faster than real time the events' clock runs
 *   SLOW_LEAK         bytes that each launch keeps
 *   SLOW_LEAK_FILES   each program keeps a descriptor
 *   SLOW_VERSION      marks the binaries that it hands out; SLOW_FOREIGN says what it does with
 *                     those of another mark: accept, refuse, crash or lie */
#include "os/clock.h"
#include "tests/wrap_driver.h"

#include <fcntl.h>

struct slowdown {
    double factor, seconds;
};

static cl_icd_dispatch real;
static struct slowdown launch, finish, reading, writing, building, loading;
static double cliff, write_rate, event_clock;
static size_t leak;
static cl_program loaded;
static bool lying;
static void *kept;

static double number(const char *name) {
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

static bool setting_is(const char *name, const char *value) {
    const char *text = getenv(name);
    return text && strcmp(text, value) == 0;
}

static struct slowdown slowdown_of(const char *name) {
    const char *all = getenv("SLOW_BY"), *word = all ? strstr(all, name) : NULL;
    if (!word)
        return (struct slowdown){1, 0};
    double amount = strtod(word + strlen(name) + 1, NULL);
    return word[strlen(name)] == '*' ? (struct slowdown){amount, 0} : (struct slowdown){1, amount};
}

/* It spins: a sleep is too coarse to add a few percent to a launch. */
static cl_int wait_until(double time, cl_int result) {
    while (clock_now() < time)
        continue;
    return result;
}

static cl_int drag(struct slowdown by, double started, cl_int result) {
    if (by.factor == 1 && by.seconds == 0)
        return result;
    return wait_until(started + (clock_now() - started) * by.factor + by.seconds, result);
}

static cl_int enqueue_kernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                             const size_t *offset, const size_t *global, const size_t *local,
                             cl_uint waits, const cl_event *events, cl_event *event) {
    void **block = leak >= sizeof kept ? malloc(leak) : NULL;
    if (block) {
        *block = kept;
        kept = block;
    }
    double started = clock_now();
    return drag(launch, started,
                real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waits,
                                            events, event));
}

static cl_int finish_queue(cl_command_queue queue) {
    double started = clock_now();
    return drag(finish, started, real.clFinish(queue));
}

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                          size_t size, void *to, cl_uint waits, const cl_event *events,
                          cl_event *event) {
    double started = clock_now();
    cl_int error =
        real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, waits, events, event);
    if (lying && blocking)
        *(char *)to ^= 1;
    return drag(reading, started, error);
}

static cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size, const void *from, cl_uint waits, const cl_event *events,
                           cl_event *event) {
    struct slowdown by = writing;
    by.factor *= cliff > 0 && (double)size > cliff ? 4 : 1;
    double started = clock_now();
    cl_int error = real.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, from, waits,
                                             events, event);
    if (!error && (by.factor != 1 || write_rate > 0))
        error = real.clFinish(queue);
    if (write_rate > 0)
        return wait_until(started + (double)size / write_rate * by.factor, error);
    return drag(by, started, error);
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void (*notify)(cl_program, void *), void *user) {
    if (getenv("SLOW_LEAK_FILES") && open("/dev/null", O_RDONLY | O_CLOEXEC) < 0)
        return CL_OUT_OF_HOST_MEMORY;
    double started = clock_now();
    return drag(program == loaded ? loading : building, started,
                real.clBuildProgram(program, count, devices, options, notify, user));
}

/* A binary is the real driver's, with one byte of mark at its end. */
static cl_int program_info(cl_program program, cl_program_info name, size_t room, void *value,
                           size_t *needed) {
    size_t size = 0;
    cl_int error = real.clGetProgramInfo(program, name, room, value, needed);
    if (error || !value)
        return error;
    if (name == CL_PROGRAM_BINARY_SIZES)
        *(size_t *)value += 1;
    if (name == CL_PROGRAM_BINARIES &&
        !real.clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL))
        (*(unsigned char **)value)[size] = (unsigned char)number("SLOW_VERSION");
    return error;
}

static cl_program load_program(cl_context context, cl_uint count, const cl_device_id *devices,
                               const size_t *sizes, const unsigned char **binaries, cl_int *status,
                               cl_int *error) {
    size_t size = sizes[0] - 1;
    bool foreign = binaries[0][size] != (unsigned char)number("SLOW_VERSION");
    if (foreign && setting_is("SLOW_FOREIGN", "crash"))
        abort();
    if (foreign && setting_is("SLOW_FOREIGN", "refuse")) {
        *error = CL_INVALID_BINARY;
        return NULL;
    }
    lying = foreign && setting_is("SLOW_FOREIGN", "lie");
    loaded =
        real.clCreateProgramWithBinary(context, count, devices, &size, binaries, status, error);
    return loaded;
}

static cl_int profiling_info(cl_event event, cl_profiling_info name, size_t room, void *value,
                             size_t *needed) {
    static cl_ulong first;
    cl_int error = real.clGetEventProfilingInfo(event, name, room, value, needed);
    cl_ulong *time = value;
    if (!error && time && getenv("SLOW_EVENT_CLOCK")) {
        first = first ? first : *time;
        *time = first + (cl_ulong)(cl_long)((double)(cl_long)(*time - first) * event_clock);
    }
    return error;
}

static const char *wrapped_library(void) {
    return getenv("SLOW_DRIVER");
}

static void patch(cl_icd_dispatch *table) {
    real = *table;
    table->clEnqueueNDRangeKernel = enqueue_kernel;
    table->clFinish = finish_queue;
    table->clEnqueueReadBuffer = read_buffer;
    table->clEnqueueWriteBuffer = write_buffer;
    table->clBuildProgram = build_program;
    table->clGetProgramInfo = program_info;
    table->clCreateProgramWithBinary = load_program;
    table->clGetEventProfilingInfo = profiling_info;
    launch = slowdown_of("launch");
    finish = slowdown_of("finish");
    reading = slowdown_of("read");
    writing = slowdown_of("write");
    building = slowdown_of("build");
    loading = slowdown_of("load");
    cliff = number("SLOW_CLIFF");
    write_rate = number("SLOW_WRITE_RATE");
    event_clock = number("SLOW_EVENT_CLOCK");
    leak = (size_t)number("SLOW_LEAK");
}
