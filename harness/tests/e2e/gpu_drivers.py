"""What AMD's and Intel's GPU drivers answer, for mimic_icd.

The forms and lists are those of ROCm's clr 6.2 and Intel's compute-runtime, read from their source.
No such GPU has been asked."""
import struct
from pathlib import Path

PLATFORM_VERSION, PLATFORM_NAME = 0x901, 0x902
TYPE, VENDOR_ID, MAX_WORK_GROUP_SIZE, IMAGE_SUPPORT = 0x1000, 0x1001, 0x1004, 0x1016
NAME, DRIVER_VERSION, VERSION, EXTENSIONS = 0x102b, 0x102d, 0x102f, 0x1030
HOST_UNIFIED_MEMORY, C_VERSION, IL_VERSION = 0x1035, 0x103d, 0x105b
C_ALL_VERSIONS, C_FEATURES, PIPE_SUPPORT = 0x1066, 0x106f, 0x1071
TOPOLOGY_AMD, BOARD_NAME_AMD, PCI_BUS_INFO = 0x4037, 0x4038, 0x410f
SINCE_OPENCL_2_1 = range(0x105c, 0x1075)
REFUSED = b""

COMMON = [f"cl_khr_{name}" for name in (
    "byte_addressable_store", "fp16", "global_int32_base_atomics", "global_int32_extended_atomics",
    "local_int32_base_atomics", "local_int32_extended_atomics", "int64_base_atomics",
    "int64_extended_atomics", "subgroups")]
OF_IMAGES = ["cl_khr_3d_image_writes", "cl_khr_depth_images", "cl_khr_image2d_from_buffer"]
# ROCm lists those of images on devices that have none, too.
OF_ROCM = [*COMMON, *OF_IMAGES, "cl_khr_fp64", "cl_amd_device_attribute_query", "cl_amd_media_ops"]
OF_INTEL = [*COMMON, *(f"cl_khr_{name}" for name in (
    "il_program", "pci_bus_info", "subgroup_ballot", "subgroup_clustered_reduce",
    "subgroup_extended_types", "subgroup_non_uniform_arithmetic", "subgroup_non_uniform_vote",
    "subgroup_shuffle", "subgroup_shuffle_relative", "suggested_local_work_size"))]
INTEL_FEATURES = ["int64", "atomic_order_acq_rel", "atomic_order_seq_cst", "atomic_scope_device",
                  "atomic_scope_all_devices", "generic_address_space", "subgroups",
                  "program_scope_global_variables", "work_group_collective_functions"]


def text(value):
    return value.encode() + b"\0"


def uint(value):
    return struct.pack("I", value)


def ulong(value):
    return struct.pack("Q", value)


def named(*pairs):
    """A list of cl_name_version, from (name, major, minor)."""
    return b"".join(struct.pack("I64s", major << 22 | minor << 12, name.encode())
                    for name, major, minor in pairs)


def numbers_of(address):
    """The domain, bus, device and function of "0001:02:00.0"."""
    return [int(part, 16) for part in address.replace(".", ":").split(":")]


def rocm(isa, board, addresses, images=True, apu=False, build="3625.0"):
    """Its devices are OpenCL 2.0, and do not tell their PCI domain."""
    return {
        "platform": {PLATFORM_NAME: text("AMD Accelerated Parallel Processing"),
                     PLATFORM_VERSION: text(f"OpenCL 2.1 AMD-APP ({build})")},
        **{index: {
            **dict.fromkeys([*SINCE_OPENCL_2_1, PCI_BUS_INFO], REFUSED),
            TYPE: ulong(4), VENDOR_ID: uint(0x1002), NAME: text(isa), BOARD_NAME_AMD: text(board),
            DRIVER_VERSION: text(f"{build} (HSA1.1,LC)"), VERSION: text("OpenCL 2.0 "),
            C_VERSION: text("OpenCL C 2.0 "), EXTENSIONS: text(" ".join(OF_ROCM) + " "),
            IL_VERSION: text(""), IMAGE_SUPPORT: uint(images), HOST_UNIFIED_MEMORY: uint(apu),
            MAX_WORK_GROUP_SIZE: ulong(256),
            TOPOLOGY_AMD: struct.pack("I17x3B", 1, *numbers_of(address)[1:]),
        } for index, address in enumerate(addresses)}}


def intel(name, address, version="24.39.31294", integrated=False, fp64=True, images=True,
          pipes=False):
    """Its devices are OpenCL 3.0, and leave out OpenCL C 2.0."""
    extensions = OF_INTEL + ["cl_khr_fp64"] * fp64 + OF_IMAGES * images
    features = (INTEL_FEATURES + ["fp64"] * fp64 + ["pipes"] * pipes
                + ["images", "3d_image_writes", "read_write_images"] * images)
    return {
        "platform": {PLATFORM_NAME: text("Intel(R) OpenCL Graphics"),
                     PLATFORM_VERSION: text("OpenCL 3.0 ")},
        0: {TYPE: ulong(4), VENDOR_ID: uint(0x8086), NAME: text(name),
            DRIVER_VERSION: text(version), VERSION: text("OpenCL 3.0 NEO "),
            C_VERSION: text("OpenCL C 1.2 "), EXTENSIONS: text(" ".join(extensions) + " "),
            C_ALL_VERSIONS: named(*(("OpenCL C", *v) for v in ((1, 0), (1, 1), (1, 2), (3, 0)))),
            C_FEATURES: named(*((f"__opencl_c_{feature}", 3, 0) for feature in features)),
            IMAGE_SUPPORT: uint(images), PIPE_SUPPORT: uint(pipes),
            HOST_UNIFIED_MEMORY: uint(integrated), MAX_WORK_GROUP_SIZE: ulong(256),
            PCI_BUS_INFO: struct.pack("4I", *numbers_of(address))}}


def write_answers(folder, driver):
    for who, answers in driver.items():
        Path(folder, str(who)).mkdir(parents=True, exist_ok=True)
        for query, answer in answers.items():
            Path(folder, str(who), f"{query:x}").write_bytes(answer)
