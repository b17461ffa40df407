"""Follows each guide of the manual, word for word: every line of its `sh` blocks is run.

A suite of four cases stands in for the shipped one, and a test driver for the system's.
"""
import re
import shlex
import subprocess

from support import BUILD, FAULTY, PATIENCE, POCL, ROOT, ClgateTest, Outcome, faults

# A release of the test driver, with faults of its own.
RELEASE = """
#include <dlfcn.h>
#include <stdlib.h>
void *clGetExtensionFunctionAddress(const char *name) {
    setenv("FAULTY_FAULTS", FAULTS, 1);
    void *(*find)(const char *) = dlsym(dlopen(DRIVER, RTLD_NOW), "clGetExtensionFunctionAddress");
    return find(name);
}
"""
BOOT_ID = "sysroot/proc/sys/kernel/random/boot_id"


def blocks(page, language):
    text = (ROOT / "docs" / f"{page}.md").read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


def commands(page):
    return "".join(blocks(page, "sh")).splitlines()


class Guides(ClgateTest):
    def setUp(self):
        super().setUp()
        self.write_cases("t/a", "t/b", "t/c", "t/d", file="data/cases/t.yaml")
        (self.dir / "data/baselines").mkdir()
        self.env.update(PATH=f"{BUILD}:{self.env['PATH']}", HOME=str(self.dir),
                        CLGATE_DATA=str(self.dir / "data"),
                        OCL_ICD_VENDORS=str(self.dir / "vendors"))
        self.install(FAULTY)

    def install(self, driver):
        self.write("vendors/driver.icd", f"{driver}\n")

    def release(self, name, its_faults=""):
        path = self.dir / f"{name}.so"
        subprocess.run(["cc", "-shared", "-fPIC", f'-DFAULTS="{its_faults}"',
                        f'-DDRIVER="{FAULTY}"', self.write("release.c", RELEASE), "-o", path],
                       check=True)
        return str(path)

    def follow(self, line, expect=0, env=None):
        done = subprocess.run(["sh", "-c", line], cwd=self.dir, env={**self.env, **(env or {})},
                              text=True, capture_output=True, timeout=PATIENCE)
        out = re.search(r"--out (?:~/)?(\S+)", line)
        outcome = Outcome(done.returncode, done.stdout, done.stderr, out and self.dir / out[1])
        if expect is not None:
            self.assertEqual(outcome.code, expect, f"{line}\n{outcome.output}")
        return outcome

    def test_a_first_run(self):
        devices, first, accept, second = commands("first-run")
        self.env.update(faults("b=wrong"))
        self.assertIn("/0", self.follow(devices).stdout)
        self.assertTrue((self.follow(first, expect=1).folder / "report.html").exists())
        self.follow(accept)
        self.assertTrue(list(self.dir.glob("baselines/*/recorded/bench/*.yaml")))
        passed = self.follow(second)
        passed.folder.rename(self.dir / "earlier")
        worse = self.follow(second, expect=1, env=faults("b=wrong c=wrong"))
        self.assertEqual([name for name, blocks in worse.column("blocks").items() if blocks],
                         ["t/c"])

    def test_gating_an_upgrade(self):
        gate, begin, resume, accept = commands("upgrade")
        old, new, bad = self.release("old"), self.release("new", "z=wrong"), \
            self.release("bad", "b=wrong")
        decided = self.follow(gate, expect=1, env={"OLD": old, "NEW": bad})
        self.assertIn("t/b", (decided.folder / "decision.html").read_text())

        self.install(old)
        self.write(BOOT_ID, "first\n")
        for script, line in (("install-new", f"echo {shlex.quote(new)} >vendors/driver.icd"),
                             ("install-old", "exit 1"), ("reboot", f"echo second >{BOOT_ID}")):
            self.write(f"{script}.sh", f"#!/bin/sh\n{line}\n").chmod(0o755)
        self.assertTrue((self.follow(begin, expect=3).folder / "unfinished").exists())
        self.assertFalse((self.follow(resume).folder / "unfinished").exists())
        self.follow(accept)
        self.assertTrue(list(self.dir.glob("baselines/*/recorded/bench/*.yaml")))

    def test_a_nightly_fleet(self):
        self.write("clgate.yaml", *blocks("fleet", "yaml"))
        self.env.update(faults("", platform="NVIDIA CUDA", type="gpu", devices=2))
        *_, merged, _, dashboard = map(self.follow, commands("fleet"))
        self.assertEqual(len(merged.report["results"]), 4 * 2)
        self.assertTrue((merged.folder / "report.html").exists())
        self.assertTrue((dashboard.folder / "index.html").exists())

    def test_your_own_kernels(self):
        new, run, gate = commands("own-kernels")
        argument, compiles = blocks("own-kernels", "yaml")
        self.env.update(OLD=str(POCL), NEW=str(POCL))
        self.write("blur.cl", *blocks("own-kernels", "c"))
        # A busy machine's timings are not this test's subject.
        settings = {"block_limit": "100000%", "pass_limit": "100000%", "cache": "cache"}
        self.write("clgate.yaml", settings)

        self.follow(new)
        self.assertIn(argument, (self.dir / "blur.yaml").read_text())

        for command in (run, gate):
            outcome = self.follow(command, expect=None)
            result = outcome.results["blur"]
            self.assertEqual(result["status"], "pass", outcome.output)
            self.assertIn("kernel_time", result["metrics"])
            self.assertEqual(outcome.code, 3 if result["change"] == "inconclusive" else 0)

        self.write("clgate.yaml", {**settings, "new_env": {"POCL_EXTRA_BUILD_FLAGS": "-DRADIUS=2"}})
        outcome.folder.rename(self.dir / "before")
        blocked = self.follow(gate, expect=1)
        self.assertEqual(blocked.column("change"), {"blur": "regressed"})
        self.assertIn("recorded, not specified", blocked.stdout)

        for file in ("kernels/blur.cl", "kernels/parts/blur.cl"):
            self.write(file, *blocks("own-kernels", "c"))
        listed = self.clgate("list", self.write("compiles.yaml", compiles), expect=0)
        self.assertEqual(listed.stdout, "mine/compiles/kernels/blur.cl\n")

    def test_a_red_result(self):
        report, why, bisect, repro, show = commands("triage")
        good, bad = self.release("v1"), self.release("v2", "b=wrong")
        self.env.update(CASE="t/b", D1=good, D2=bad, D3=self.release("v3", "b=wrong"))
        self.install(self.env["D3"])
        self.clgate("run", "--out", "tonight", expect=1)

        self.assertRegex(self.follow(report, expect=1).stdout, "again: .*clgate run --filter t/b")
        self.assertRegex(self.follow(why).stdout, "(?m)^  faulty .* passes$")
        self.assertIn(f"first bad: {bad}\n", self.follow(bisect, expect=1).stdout)
        self.assertTrue((self.follow(repro).folder / "report.md").exists())
        self.follow(show, expect=1)
        self.install(good)
        self.follow(show)
