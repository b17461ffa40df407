/* Answers queries as some GPU's driver does, and leaves the work to another driver.
 *
 *   MIMIC_ENGINE    the library of that driver, which needs as many devices as the GPU's has
 *   MIMIC_ANSWERS   a folder with a file of bytes for each query, by its number in hex:
 *                     platform/902, or 0/102b for the first device. An empty one is refused, and
 *                     the engine answers the rest. e2e/gpu_drivers.py writes it. */
#include "tests/wrap_driver.h"

#include <stdio.h>

enum { MAX_DEVICES = 16, MAX_BYTES = 8192, NO_ANSWER = 1 };

static cl_icd_dispatch real;

static cl_int answer(const char *who, cl_uint query, size_t room, void *value, size_t *needed) {
    char path[4096], bytes[MAX_BYTES];
    snprintf(path, sizeof path, "%s/%s/%x", getenv("MIMIC_ANSWERS"), who, query);
    FILE *file = fopen(path, "re");
    if (!file)
        return NO_ANSWER;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    if (!size || (value && room < size))
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, bytes, size);
    if (needed)
        *needed = size;
    return CL_SUCCESS;
}

static cl_int answer_platform(cl_platform_id platform, cl_platform_info query, size_t room,
                              void *value, size_t *needed) {
    cl_int code = answer("platform", query, room, value, needed);
    return code == NO_ANSWER ? real.clGetPlatformInfo(platform, query, room, value, needed) : code;
}

static cl_int list_devices(cl_platform_id platform, cl_device_type type, cl_uint room,
                           cl_device_id *ids, cl_uint *found) {
    if (type == CL_DEVICE_TYPE_CPU)
        return CL_DEVICE_NOT_FOUND;
    return real.clGetDeviceIDs(platform, type == CL_DEVICE_TYPE_GPU ? CL_DEVICE_TYPE_ALL : type,
                               room, ids, found);
}

static cl_int answer_device(cl_device_id device, cl_device_info query, size_t room, void *value,
                            size_t *needed) {
    cl_platform_id platform = NULL;
    cl_device_id ids[MAX_DEVICES];
    cl_uint count = 0, index = 0;
    platform_ids(1, &platform, NULL);
    real.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MAX_DEVICES, ids, &count);
    while (index < count && index < MAX_DEVICES && ids[index] != device)
        index++;
    char who[16];
    snprintf(who, sizeof who, "%u", index);
    cl_int code = answer(who, query, room, value, needed);
    return code == NO_ANSWER ? real.clGetDeviceInfo(device, query, room, value, needed) : code;
}

static const char *wrapped_library(void) {
    return getenv("MIMIC_ENGINE");
}

static void patch(cl_icd_dispatch *table) {
    real = *table;
    table->clGetPlatformInfo = answer_platform;
    table->clGetDeviceIDs = list_devices;
    table->clGetDeviceInfo = answer_device;
}
