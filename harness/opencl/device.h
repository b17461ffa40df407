/* What a device says of itself. */
#pragma once

#include "opencl/api.h"

/* Versions are numbers: 120 for 1.2. */
struct ocl_device {
    cl_platform_id platform;
    cl_device_id id;
    cl_device_type type;
    unsigned version;
    /* The newest OpenCL C that it compiles. */
    unsigned c_version;
    /* Space-separated. Before OpenCL 3.0, `features` holds those that the version implies. */
    const char *extensions, *features;
    bool images;
    /* Not the embedded profile. */
    bool full_profile;
};

typedef LIST(struct ocl_device) ocl_device_list;

struct ocl_platforms {
    LIST(cl_platform_id) platforms;
    ocl_device_list devices;
};

struct ocl_platforms ocl_enumerate(struct pool *pool);

bool ocl_has_extension(const struct ocl_device *device, const char *name);
/* An OpenCL C feature macro, such as "__opencl_c_pipes". */
bool ocl_has_feature(const struct ocl_device *device, const char *name);

/* PoCL does. It keeps the result on disk, and asking it for a binary compiles every kernel. */
bool ocl_compiles_at_launch(struct pool *pool, const struct ocl_device *device);

/* "" when the query fails. */
const char *ocl_platform_text(struct pool *pool, cl_platform_id platform, cl_platform_info name);
const char *ocl_device_text(struct pool *pool, cl_device_id device, cl_device_info name);
/* For any query whose answer is one integer; 0 when it fails. */
cl_ulong ocl_device_number(cl_device_id device, cl_device_info name);
/* "0000:17:00.0", or NULL. */
const char *ocl_device_pci(struct pool *pool, const struct ocl_device *device);
/* AMD's own query does not, so its domain reads 0. */
bool ocl_device_tells_pci_domain(const struct ocl_device *device);
/* The card's name where the device's is that of an instruction set, as with ROCm; else NULL. */
const char *ocl_device_board(struct pool *pool, const struct ocl_device *device);
/* "-cl-std=CL3.0" and the like for the device's newest OpenCL C; "" below 2.0. */
const char *ocl_newest_std(const struct ocl_device *device);
/* The first "N.M" in the text as a version number, or 0. */
unsigned ocl_parse_version(const char *text);

/* The integer limits that `requires` can name and reports show; ends with a NULL name. */
struct ocl_limit {
    const char *name;
    cl_device_info query;
};
extern const struct ocl_limit ocl_limits[];
