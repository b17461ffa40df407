"""Cases with SPIR-V modules, several programs, buffer flags, and an external program's files."""
import shutil
import struct
import subprocess

from support import FAULTY, POCL, ROOT, ClgateTest, case

MODULE = ROOT / "kernels" / "spirv" / "atomics.spv"
ADD = ('#include "factor.h"\n'
       "kernel void add(global int *x, global const int *y) { *x += *y * TIMES * FACTOR; }")


def instruction(opcode, *operands):
    return struct.pack(f"<{len(operands) + 1}I", (len(operands) + 1) << 16 | opcode, *operands)


def module(memory_model=2):
    """Has the kernel k(uint), and a uchar with SpecId 7."""
    return struct.pack("<5I", 0x07230203, 0x10000, 0, 9, 0) + b"".join([
        instruction(14, 2, memory_model), instruction(15, 6, 1, ord("k")),
        instruction(71, 5, 1, 7), instruction(19, 2), instruction(21, 3, 8, 0),
        instruction(33, 4, 2, 3), instruction(50, 3, 5, 0), instruction(54, 2, 1, 0, 4),
        instruction(55, 3, 6), instruction(248, 7), instruction(253), instruction(56)])


def chain(expect=67, **more):
    return {"name": "chain", "options": "-DTIMES=1", "global": 1, "repeat": 2,
            "programs": [{"name": "once", "file": "add.cl"},
                         {"name": "tenfold", "file": "add.cl", "options": "-DTIMES=10"}],
            "args": [{"buffer": "int", "data": [1], "expect": [expect],
                      "flags": ["host_no_access", "alloc_host_ptr"]},
                     {"buffer": "int", "data": [3], "flags": ["read_only", "use_host_ptr"]}],
            "launches": [{"program": "once"}, {"program": "tenfold"}], **more}


def from_module(**more):
    return {"name": "module", "spirv": "k.spv", "global": 1, "unchecked": True,
            "args": [{"scalar": "uchar", "value": 1}], **more}


def writer(script, *outputs):
    return {"name": "app", "external": ["sh", "-c", script], "uses_opencl": False,
            "outputs": list(outputs)}


class Programs(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write("add.cl", ADD)
        self.write("factor.h", "#define FACTOR 2")
        (self.dir / "k.spv").write_bytes(module())

    def hash_of(self, written):
        self.write_cases(written)
        result, = self.run_cases("--retries", "0").results.values()
        return result["hash"]

    def test_programs_share_flagged_buffers_and_are_saved_and_reproduced(self):
        self.write_cases(chain(), chain(68, name="wrong"))
        outcome = self.run_cases("--retries", "0", driver=POCL, expect=1)
        self.assertEqual(outcome.column("status"), {"chain": "pass", "wrong": "fail"})
        (self.dir / "add.cl").unlink()
        (self.dir / "factor.h").unlink()
        self.clgate("repro", outcome.folder, "wrong", "--out", "repro", expect=0)
        source = (self.dir / "repro" / "repro.c").read_text()
        for part in ("-DTIMES=10", "CL_MEM_HOST_NO_ACCESS", "CL_MEM_USE_HOST_PTR"):
            self.assertIn(part, source)
        subprocess.run(["cc", "-w", "repro/repro.c", "-l:libOpenCL.so.1"], cwd=self.dir, check=True)
        ran = subprocess.run(["./a.out"], cwd=self.dir, capture_output=True, text=True,
                             env={**self.env, "OCL_ICD_VENDORS": str(POCL)})
        self.assertEqual(ran.returncode, 1)
        self.assertRegex(ran.stdout + ran.stderr, "68.*67")

    def test_the_hash_follows_modules_constants_and_the_headers_of_programs(self):
        hashes = [self.hash_of(from_module()), self.hash_of(from_module(spec_constants={7: -1})),
                  self.hash_of(chain())]
        shutil.copy(self.dir / "k.spv", self.dir / "moved.spv")
        moved = {**from_module(), "file": "moved.spv"}
        del moved["spirv"]
        self.assertEqual(self.hash_of(moved), hashes[0])
        (self.dir / "k.spv").write_bytes(module().replace(b"k", b"q"))
        self.write("factor.h", "#define FACTOR 3")
        hashes += [self.hash_of(from_module()), self.hash_of(chain())]
        self.assertEqual(len(set(hashes)), len(hashes))

    def test_a_device_without_spirv_skips_a_module(self):
        self.write_cases("plain", from_module())
        result = self.run_cases(expect=0).results["module"]
        self.assertEqual((result["status"], result["message"]), ("skip", "requires SPIR-V"))

    def test_mistakes_are_named_before_any_driver_is_blamed(self):
        for name, content in [("cut.spv", MODULE.read_bytes()[:2000]), ("shader.spv", module(1)),
                              ("text.spv", b"OpCapability Kernel\n"), ("module.bin", module())]:
            (self.dir / name).write_bytes(content)
        flagged = [{"buffer": "int", "expect": [1], "flags": flags}
                   for flags in ("read_only", ["use_host_ptr", "copy_host_ptr"], "readonly")]
        for written, message in [
            (from_module(spirv="absent.spv"), "No such file"),
            (from_module(spirv="cut.spv"), "cut short"),
            (from_module(spirv="shader.spv"), "for Vulkan"),
            (from_module(spirv="text.spv"), "no SPIR-V binary"),
            (from_module(source="x"), "only one of"),
            (from_module(kernel="kk"), "no kernel 'kk'; did you mean 'k'"),
            (from_module(args=[]), "takes 1 argument, but is given 0"),
            (from_module(spec_constants={8: 1}), "no SpecId 8; it has 7"),
            (from_module(spec_constants={7: 256}), "does not fit uchar"),
            ({"name": "x", "file": "module.bin", "build": True}, "name it with 'spirv'"),
            (case("x", spec_constants={7: 1}), "is for a SPIR-V module"),
            (chain(launches=[{"program": "onse"}]), "did you mean 'once'"),
            (chain(launches=[{"program": "once"}]), "no launch uses the program 'tenfold'"),
            (chain(launches=[{}]), "needs a 'program', one of: once, tenfold"),
            (chain(programs=[{"name": "once", "file": "absent.cl"}]), "no file 'absent.cl'"),
            (case("x", args=flagged[:1]), "takes no 'expect'"),
            (case("x", args=flagged[1:2]), "both use_host_ptr and copy_host_ptr"),
            (case("x", args=flagged[2:]), "did you mean 'read_only'"),
            (writer("true", {"path": "x", "rel": 0.1}), "needs the 'type'"),
            (writer("true", "*.png"), "one file"),
        ]:
            with self.subTest(message):
                self.write_cases(written)
                self.assertRegex(self.clgate("check", "cases.yaml", expect=2).stderr,
                                 rf"cases.yaml:\d+:\d+: error: .*{message}")

    def test_a_kernel_that_writes_a_read_only_buffer_is_named(self):
        self.write_cases(case("x", unchecked=True, args=[
            {"buffer": "int", "data": [1, 2, 3, 4], "flags": ["read_only", "copy_host_ptr"]}]))
        self.assertIn("no kernel may write", self.run_cases(expect=1).results["x"]["message"])


class OutputFiles(ClgateTest):
    def gate(self, script, *outputs, expect):
        """$SIDE tells the script its side."""
        self.write_cases(writer(script, *outputs))
        self.runs += 1
        return self.clgate("gate", "cases.yaml", "--old", FAULTY, "--new", FAULTY,
                           "--old-env", "SIDE=1", "--new-env", "SIDE=2", "--retries", "0",
                           "--baselines", "baselines", "--out", f"gate{self.runs}",
                           expect=expect).results

    def test_files_are_compared_as_bytes_or_as_numbers(self):
        script = 'echo 5, 1.00$SIDE > "<scratch>/out.csv"; echo same > kept'
        numbers = {"path": "<scratch>/out.csv", "type": "double"}
        results = self.gate(script, "kept", {**numbers, "rel": 0.01}, expect=0)
        self.assertEqual(results["app/same-outputs"]["status"], "pass")
        for output, message in [({**numbers, "rel": 1e-6}, "out.csv[1]: expected 1.00"),
                                ("<scratch>/out.csv", "out.csv[7]: expected 49")]:
            with self.subTest(output):
                results = self.gate(script, "kept", output, expect=1)
                self.assertIn(message, results["app/same-outputs"]["message"])

    def test_a_shorter_or_stale_file_blocks(self):
        results = self.gate("seq $SIDE 3 > out", "out", expect=1)
        self.assertIn("has 4 bytes, and had 6", results["app/same-outputs"]["message"])
        results = self.gate("[ $SIDE = 2 ] || echo 1 > out", "out", expect=1)
        self.assertIn("did not write out", results["app"]["message"])

    def test_what_cannot_be_compared_does_not_pass(self):
        results = self.gate("echo $$ > out", "out", expect=3)
        self.assertIn("does not repeat", results["app/same-outputs"]["message"])
        self.gate("echo 1 > out", "misspelt", expect=3)
