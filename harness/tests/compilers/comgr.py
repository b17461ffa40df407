"""AMD's compiler, called as ROCm's OpenCL runtime calls it.

usage: comgr.py PREFIX ISA MODE FILE [OPTION...]      MODE is build or compile
Exits with 1, and prints the log, if the program is refused."""
import ctypes
import sys
from pathlib import Path

SOURCE, LOG = 1, 5
TO_BITCODE, TO_BITCODE_WITH_LIBRARIES, TO_RELOCATABLE, TO_EXECUTABLE = 0x2, 0xf, 0x6, 0x9


class Comgr:
    def __init__(self, prefix):
        self.library = ctypes.CDLL(f"{prefix}/lib/libamd_comgr.so.2")

    def status(self, name, *arguments):
        return getattr(self.library, f"amd_comgr_{name}")(*arguments)

    def call(self, name, *arguments):
        if self.status(name, *arguments):
            sys.exit(f"amd_comgr_{name} failed")

    def get(self, name, *arguments):
        """Of a function whose last argument takes a handle or a size."""
        value = ctypes.c_uint64()
        self.call(name, *arguments, ctypes.byref(value))
        return value

    def log_of(self, outputs):
        log = self.get("action_data_get_data", outputs, LOG, ctypes.c_size_t(0))
        size = ctypes.c_size_t()
        self.call("get_data", log, ctypes.byref(size), None)
        content = ctypes.create_string_buffer(size.value)
        self.call("get_data", log, ctypes.byref(size), content)
        return content.raw.decode(errors="replace")

    def build(self, isa, source, second_language, steps):
        data, inputs = self.get("create_data", SOURCE), self.get("create_data_set")
        self.call("set_data", data, ctypes.c_size_t(len(source)), source)
        self.call("set_data_name", data, b"program.cl")
        self.call("data_set_add", inputs, data)
        for action, options in steps:
            info, outputs = self.get("create_action_info"), self.get("create_data_set")
            self.call("action_info_set_isa_name", info, f"amdgcn-amd-amdhsa--{isa}".encode())
            self.call("action_info_set_language", info, 2 if second_language else 1)
            self.call("action_info_set_logging", info, True)
            words = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
            self.call("action_info_set_option_list", info, words, ctypes.c_size_t(len(options)))
            if self.status("do_action", action, info, inputs, outputs):
                sys.exit(self.log_of(outputs))
            inputs = outputs


def main(prefix, isa, mode, file, *options):
    # The runtime adds a precompiled header, which is broken in conda-forge's build.
    header = next(Path(prefix).glob("lib/clang/*/include/opencl-c-base.h"))
    target = ["-O0" if "-cl-opt-disable" in options else "-O3", "-mcode-object-version=5"]
    front = [*target, "-mllvm", "-amdgpu-prelink", "-include", str(header),
             "-Xclang", "-fdeclare-opencl-builtins", *options]
    steps = [(TO_BITCODE, front)] if mode == "compile" else [
        (TO_BITCODE_WITH_LIBRARIES, front),
        (TO_RELOCATABLE, [*target, "-mllvm", "-amdgpu-internalize-symbols"]), (TO_EXECUTABLE, [])]
    Comgr(prefix).build(isa, Path(file).read_bytes(), "-cl-std=CL2.0" in options, steps)


if __name__ == "__main__":
    main(*sys.argv[1:])
