#include "checks/probes/probe.h"

extern const struct probe probe_image_fill, probe_image_formats, probe_image_info,
    probe_image_sample, probe_image_texels, probe_image_transfer, probe_image_view;

const struct probe *const images_probes[] = {
    &probe_image_fill,   &probe_image_formats,  &probe_image_info, &probe_image_sample,
    &probe_image_texels, &probe_image_transfer, &probe_image_view, NULL};
