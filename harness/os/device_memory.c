#include "os/device_memory.h"

#include "base/text.h"
#include "os/files.h"
#include "os/library.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

static double add_known(double sum, double more) {
    return isnan(more) ? sum : fmax(sum, 0) + more;
}

static double sum_of(const string_list *lines, const char *prefix) {
    double sum = NAN;
    LIST_EACH (line, *lines) {
        const char *colon = strchr(*line, ':');
        if (!colon || !text_starts_with(*line, prefix) ||
            text_starts_with(*line, "drm-total-cycles-"))
            continue;
        char *unit;
        double number = (double)strtoull(colon + 1, &unit, 10);
        sum = add_known(sum, number * (strstr(unit, "MiB")   ? 1 << 20
                                       : strstr(unit, "KiB") ? 1 << 10
                                                             : 1));
    }
    return sum;
}

double device_memory_in_fdinfo(struct pool *pool, const char *fdinfo) {
    string_list lines = text_split(pool, fdinfo, "\n");
    double total = sum_of(&lines, "drm-total-");
    /* amdgpu's older key. */
    return isnan(total) ? sum_of(&lines, "drm-memory-") : total;
}

static double held_through_drm(struct pool *pool) {
    static const char folder[] = "/proc/self/fdinfo";
    string_list descriptors = folder_list(pool, folder);
    double sum = NAN;
    LIST_EACH (descriptor, descriptors) {
        const char *fdinfo =
            file_read(pool, path_join(pool, folder, path_name(*descriptor)), 1 << 16, NULL);
        sum = add_known(sum, device_memory_in_fdinfo(pool, text_or(fdinfo, "")));
    }
    return sum;
}

/* From NVML's reference. Its functions return 0 on success. */
struct nvml_process {
    unsigned pid;
    unsigned long long bytes;
    unsigned gpu_instance, compute_instance;
};

/* NULL where NVIDIA's library is absent. Started once, since that takes threads and files. */
static void *started_nvml(void) {
    static bool tried;
    static void *nvml;
    if (!tried) {
        tried = true;
        void *library = library_open("libnvidia-ml.so.1", false);
        int (*start)(void) = library ? library_symbol(library, "nvmlInit_v2") : NULL;
        nvml = start && start() == 0 ? library : NULL;
    }
    return nvml;
}

/* In a container NVML may list the host's process numbers, and then none is ours. */
static double held_through_nvml(const char *pci) {
    void *nvml = pci ? started_nvml() : NULL, *card = NULL;
    if (!nvml)
        return NAN;
    int (*find)(const char *, void **) = library_symbol(nvml, "nvmlDeviceGetHandleByPciBusId_v2");
    int (*list)(void *, unsigned *, struct nvml_process *) =
        library_symbol(nvml, "nvmlDeviceGetComputeRunningProcesses_v3");
    struct nvml_process processes[256];
    unsigned count = COUNT_OF(processes);
    if (!find || !list || find(pci, &card) || list(card, &count, processes))
        return NAN;
    for (unsigned i = 0; i < count; i++)
        if (processes[i].pid == (unsigned)getpid() && processes[i].bytes != ULLONG_MAX)
            return (double)processes[i].bytes;
    return NAN;
}

double device_memory_held(struct pool *pool, const char *pci) {
    double held = held_through_nvml(pci);
    return isnan(held) ? held_through_drm(pool) : held;
}
