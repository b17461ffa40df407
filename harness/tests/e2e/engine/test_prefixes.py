"""A driver that is given as a prefix loads that prefix's libraries."""
import shutil
import subprocess

from support import FAULTY, ClgateTest, bench

# Opens its compiler by name, as Intel's GPU runtime and ROCm do, and then is the faulty driver.
RUNTIME = """
#include <dlfcn.h>
#include <stdlib.h>
void *clGetExtensionFunctionAddress(const char *name) {
    void *compiler = dlopen("libcompiler.so.1", RTLD_NOW);
    setenv("FAULTY_FAULTS", compiler ? *(char **)dlsym(compiler, "faults") : "a=crash", 1);
    void *(*find)(const char *) = dlsym(dlopen(ENGINE, RTLD_NOW), "clGetExtensionFunctionAddress");
    return find(name);
}"""
MULTIARCH = "usr/lib/x86_64-linux-gnu"


class Prefixes(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a")
        self.compile("runtime.so", RUNTIME, f'-DENGINE="{FAULTY}"', "-ldl")
        for name, fault in (("good", ""), ("bad", "a=wrong")):
            self.compile(f"{name}.so", f'const char *faults = "{fault}";')
        self.place("good", "system/libcompiler.so.1")
        self.env["LD_LIBRARY_PATH"] = str(self.dir / "system")

    def compile(self, name, source, *options):
        subprocess.run(["cc", "-shared", "-fPIC", "-o", self.dir / name, "-x", "c", "-", *options],
                       input=source, text=True, check=True)

    def place(self, library, path):
        (self.dir / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(self.dir / f"{library}.so", self.dir / path)

    def prefix(self, name, compiler, runtime="lib/libown.so", folder="lib", icd="libown.so"):
        self.place("runtime", f"{name}/{runtime}")
        if compiler:
            self.place(compiler, f"{name}/{folder}/libcompiler.so.1")
        if icd:
            self.write(f"{name}/etc/OpenCL/vendors/own.icd", f"{icd}\n")
        return name

    def test_the_layouts_of_the_vendors(self):
        intel = f"{MULTIARCH}/intel-opencl/libigdrcl.so"
        layouts = {"plain": {},
                   "intel's packages": dict(runtime=intel, folder="usr/local/lib", icd=f"/{intel}"),
                   "debian: [1]": dict(runtime=intel, folder=MULTIARCH, icd="libigdrcl.so"),
                   "rpm": dict(runtime="usr/lib64/libown.so", folder="usr/lib64"),
                   "rocm": dict(runtime="lib/libamdocl64.so", icd=None),
                   "rocm's packages": dict(runtime="opt/rocm-6.2.0/lib/libamdocl64.so",
                                           folder="opt/rocm-6.2.0/lib", icd=None)}
        for name, layout in layouts.items():
            with self.subTest(name):
                old = self.prefix(f"{name} old", "good", **layout)
                gate = self.gate_cases(old=old, new=self.prefix(name, "bad", **layout), expect=1)
                self.assertEqual(gate.column("status"), {"t/a": "fail"})
                self.assertIn("libraries changed: libcompiler.so.1", gate.stdout)

    def test_a_file_or_folder_within_a_prefix_means_it_too(self):
        self.prefix("new", "bad")
        for driver in ("lib/libown.so", "etc/OpenCL/vendors", "etc/OpenCL/vendors/own.icd"):
            self.run_cases(driver=f"new/{driver}", expect=1)

    def test_a_gate_says_what_came_from_outside(self):
        gate = self.gate_cases(old=self.prefix("old", "good"), new=self.prefix("new", None),
                               expect=0)
        outside = str(self.dir / "system/libcompiler.so.1")
        self.assertIn(outside, gate.report["devices"][0]["outside_libraries"])
        self.assertNotIn(outside, gate.report["old_devices"][0]["outside_libraries"])
        self.assertRegex(gate.stdout, f"new side loads libraries from outside .*/new: .*{outside}")

    def test_folders_that_are_given_for_a_side_come_first(self):
        self.run_cases("--env", f"LD_LIBRARY_PATH={self.dir}/system", expect=0,
                       driver=self.prefix("new", "bad"))

    def test_it_replaces_neither_the_loader_nor_the_c_library_nor_the_references(self):
        self.prefix("root", "good")
        for name in ("libOpenCL.so.1", "libc.so.6", "libm.so.6", "libmpfr.so.6"):
            self.place("bad", f"root/lib/{name}")
        self.run_cases(driver="root", expect=0)

    def test_a_program_gets_the_libraries_and_the_data_beside_them(self):
        self.write("new/share/cost", "7")
        self.write_cases(bench(external=[
            "sh", "-c", 'echo cost "$(cat "${LD_LIBRARY_PATH%%:*}/../share/cost")"']))
        run = self.run_cases("--samples", "5", driver=self.prefix("new", "good"), expect=0)
        self.assertEqual(run.results["app/bench"]["metrics"]["cost"]["median"], 7)
