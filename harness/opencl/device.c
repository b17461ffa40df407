#include "opencl/device.h"

#include "base/text.h"

#include <ctype.h>

const struct ocl_limit ocl_limits[] = {
    {"address_bits", CL_DEVICE_ADDRESS_BITS},
    {"global_mem_size", CL_DEVICE_GLOBAL_MEM_SIZE},
    {"image2d_max_height", CL_DEVICE_IMAGE2D_MAX_HEIGHT},
    {"image2d_max_width", CL_DEVICE_IMAGE2D_MAX_WIDTH},
    {"image3d_max_depth", CL_DEVICE_IMAGE3D_MAX_DEPTH},
    {"image3d_max_height", CL_DEVICE_IMAGE3D_MAX_HEIGHT},
    {"image3d_max_width", CL_DEVICE_IMAGE3D_MAX_WIDTH},
    {"local_mem_size", CL_DEVICE_LOCAL_MEM_SIZE},
    {"max_compute_units", CL_DEVICE_MAX_COMPUTE_UNITS},
    {"max_constant_args", CL_DEVICE_MAX_CONSTANT_ARGS},
    {"max_constant_buffer_size", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE},
    {"max_mem_alloc_size", CL_DEVICE_MAX_MEM_ALLOC_SIZE},
    {"max_parameter_size", CL_DEVICE_MAX_PARAMETER_SIZE},
    {"max_read_image_args", CL_DEVICE_MAX_READ_IMAGE_ARGS},
    {"max_samplers", CL_DEVICE_MAX_SAMPLERS},
    {"max_work_group_size", CL_DEVICE_MAX_WORK_GROUP_SIZE},
    {"max_write_image_args", CL_DEVICE_MAX_WRITE_IMAGE_ARGS},
    {NULL, 0},
};

/* Bounds on what a driver's answers can make the worker allocate. */
enum { MAX_TEXT = 1 << 16, MAX_PLATFORMS = 32, MAX_DEVICES = 256, MAX_NAMES = 128 };

const char *ocl_platform_text(struct pool *pool, cl_platform_id platform, cl_platform_info name) {
    char text[MAX_TEXT] = "";
    cl_int error = OCL(clGetPlatformInfo)(platform, name, sizeof text - 1, text, NULL);
    return error ? "" : text_trim(pool, text);
}

const char *ocl_device_text(struct pool *pool, cl_device_id device, cl_device_info name) {
    char text[MAX_TEXT] = "";
    cl_int error = OCL(clGetDeviceInfo)(device, name, sizeof text - 1, text, NULL);
    return error ? "" : text_trim(pool, text);
}

cl_ulong ocl_device_number(cl_device_id device, cl_device_info name) {
    cl_ulong value = 0;
    return OCL(clGetDeviceInfo)(device, name, sizeof value, &value, NULL) ? 0 : value;
}

unsigned ocl_parse_version(const char *text) {
    for (; *text; text++)
        if (isdigit((unsigned char)text[0]) && text[1] == '.' && isdigit((unsigned char)text[2]))
            return (unsigned)(text[0] - '0') * 100 + (unsigned)(text[2] - '0') * 10;
    return 0;
}

bool ocl_has_extension(const struct ocl_device *device, const char *name) {
    return text_has_word(device->extensions, name);
}

bool ocl_has_feature(const struct ocl_device *device, const char *name) {
    return text_has_word(device->features, name);
}

const char *ocl_newest_std(const struct ocl_device *device) {
    if (device->c_version >= 300)
        return "-cl-std=CL3.0";
    return device->c_version >= 200 ? "-cl-std=CL2.0" : "";
}

static size_t query_names(cl_device_id device, cl_device_info query, cl_name_version *names) {
    size_t bytes = 0;
    cl_int error = OCL(clGetDeviceInfo)(device, query, MAX_NAMES * sizeof *names, names, &bytes);
    return error || bytes > MAX_NAMES * sizeof *names ? 0 : bytes / sizeof *names;
}

static void query_language(struct pool *pool, struct ocl_device *device) {
    cl_name_version names[MAX_NAMES];
    size_t count = query_names(device->id, CL_DEVICE_OPENCL_C_ALL_VERSIONS, names);
    for (size_t i = 0; i < count; i++) {
        unsigned version =
            CL_VERSION_MAJOR(names[i].version) * 100 + CL_VERSION_MINOR(names[i].version) * 10;
        if (version > device->c_version)
            device->c_version = version;
    }
    struct text features = {.pool = pool};
    count = query_names(device->id, CL_DEVICE_OPENCL_C_FEATURES, names);
    for (size_t i = 0; i < count; i++)
        text_add_item(&features, " ", "%.*s", CL_NAME_VERSION_MAX_NAME_SIZE, names[i].name);
    device->features = text_string(&features);
}

static const char *implied_features(struct pool *pool, const struct ocl_device *device) {
    struct text features = {.pool = pool};
    bool second = device->c_version >= 200;
    if (device->full_profile || ocl_has_extension(device, "cles_khr_int64"))
        text_add_item(&features, " ", "__opencl_c_int64");
    if (ocl_has_extension(device, "cl_khr_fp64"))
        text_add_item(&features, " ", "__opencl_c_fp64");
    if (device->images)
        text_add_item(&features, " ", "__opencl_c_images");
    if (device->images && second)
        text_add_item(&features, " ", "__opencl_c_read_write_images");
    if (ocl_has_extension(device, "cl_khr_3d_image_writes"))
        text_add_item(&features, " ", "__opencl_c_3d_image_writes");
    if (ocl_has_extension(device, "cl_khr_subgroups"))
        text_add_item(&features, " ", "__opencl_c_subgroups");
    if (ocl_has_extension(device, "cl_khr_integer_dot_product"))
        text_add_item(&features, " ", "__opencl_c_integer_dot_product_input_4x8bit_packed");
    if (ocl_has_extension(device, "cl_khr_integer_dot_product") &&
        ocl_device_number(device->id, CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR) &
            CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR)
        text_add_item(&features, " ", "__opencl_c_integer_dot_product_input_4x8bit");
    if (second)
        text_add_item(&features, " ",
                      "__opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst "
                      "__opencl_c_atomic_scope_all_devices __opencl_c_atomic_scope_device "
                      "__opencl_c_device_enqueue "
                      "__opencl_c_generic_address_space __opencl_c_pipes "
                      "__opencl_c_program_scope_global_variables "
                      "__opencl_c_work_group_collective_functions");
    return text_string(&features);
}

static struct ocl_device describe(struct pool *pool, cl_platform_id platform, cl_device_id id) {
    struct ocl_device device = {
        .platform = platform,
        .id = id,
        .type = ocl_device_number(id, CL_DEVICE_TYPE),
        .version = ocl_parse_version(ocl_device_text(pool, id, CL_DEVICE_VERSION)),
        .c_version = ocl_parse_version(ocl_device_text(pool, id, CL_DEVICE_OPENCL_C_VERSION)),
        .extensions = ocl_device_text(pool, id, CL_DEVICE_EXTENSIONS),
        .images = ocl_device_number(id, CL_DEVICE_IMAGE_SUPPORT) != 0,
        .full_profile = text_equal(ocl_device_text(pool, id, CL_DEVICE_PROFILE), "FULL_PROFILE"),
    };
    if (device.version >= 300)
        query_language(pool, &device);
    else
        device.features = implied_features(pool, &device);
    return device;
}

struct ocl_platforms ocl_enumerate(struct pool *pool) {
    struct ocl_platforms found = {0};
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint platform_count = 0;
    if (OCL(clGetPlatformIDs)(MAX_PLATFORMS, platforms, &platform_count))
        return found;
    for (cl_uint p = 0; p < platform_count && p < MAX_PLATFORMS; p++) {
        LIST_PUSH(pool, found.platforms, platforms[p]);
        cl_device_id ids[MAX_DEVICES];
        cl_uint count = 0;
        if (OCL(clGetDeviceIDs)(platforms[p], CL_DEVICE_TYPE_ALL, MAX_DEVICES, ids, &count))
            continue;
        for (cl_uint d = 0; d < count && d < MAX_DEVICES; d++)
            LIST_PUSH(pool, found.devices, describe(pool, platforms[p], ids[d]));
    }
    return found;
}

/* The vendors' own queries, for drivers older than cl_khr_pci_bus_info. */
enum {
    QUERY_PCI_BUS_NV = 0x4008,
    QUERY_PCI_SLOT_NV = 0x4009,
    QUERY_PCI_DOMAIN_NV = 0x400a,
    QUERY_TOPOLOGY_AMD = 0x4037,
    QUERY_BOARD_NAME_AMD = 0x4038,
    TOPOLOGY_PCIE_AMD = 1,
};

const char *ocl_device_board(struct pool *pool, const struct ocl_device *device) {
    const char *name = ocl_has_extension(device, "cl_amd_device_attribute_query")
                           ? ocl_device_text(pool, device->id, QUERY_BOARD_NAME_AMD)
                           : "";
    return *name ? name : NULL;
}

bool ocl_device_tells_pci_domain(const struct ocl_device *device) {
    return ocl_has_extension(device, "cl_khr_pci_bus_info") ||
           ocl_has_extension(device, "cl_nv_device_attribute_query");
}

bool ocl_compiles_at_launch(struct pool *pool, const struct ocl_device *device) {
    return text_equal(ocl_platform_text(pool, device->platform, CL_PLATFORM_NAME),
                      "Portable Computing Language");
}

const char *ocl_device_pci(struct pool *pool, const struct ocl_device *device) {
    cl_device_pci_bus_info_khr pci = {0};
    struct {
        cl_uint type;
        cl_uchar unused[17], bus, device, function;
    } amd;
    if (ocl_has_extension(device, "cl_khr_pci_bus_info")) {
        if (OCL(clGetDeviceInfo)(device->id, CL_DEVICE_PCI_BUS_INFO_KHR, sizeof pci, &pci, NULL))
            return NULL;
    } else if (ocl_has_extension(device, "cl_nv_device_attribute_query")) {
        pci.pci_domain = (cl_uint)ocl_device_number(device->id, QUERY_PCI_DOMAIN_NV);
        pci.pci_bus = (cl_uint)ocl_device_number(device->id, QUERY_PCI_BUS_NV);
        cl_uint slot = (cl_uint)ocl_device_number(device->id, QUERY_PCI_SLOT_NV);
        pci.pci_device = slot >> 3;
        pci.pci_function = slot & 7;
    } else if (ocl_has_extension(device, "cl_amd_device_attribute_query") &&
               !OCL(clGetDeviceInfo)(device->id, QUERY_TOPOLOGY_AMD, sizeof amd, &amd, NULL) &&
               amd.type == TOPOLOGY_PCIE_AMD) {
        pci = (cl_device_pci_bus_info_khr){0, amd.bus, amd.device, amd.function};
    } else {
        return NULL;
    }
    return pool_printf(pool, "%04x:%02x:%02x.%x", pci.pci_domain, pci.pci_bus, pci.pci_device,
                       pci.pci_function);
}
