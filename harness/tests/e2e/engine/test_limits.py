"""Past each limit of docs/formats.md, the refusal names it and needs little memory or CPU time."""
import os
import resource
import subprocess

from support import ClgateTest, case

MEMORY_BYTES, CPU_SECONDS = 400 << 20, 20
BUILDS = "source: 'kernel void k() {}', expect_build: success"


def cap():
    # ASan reserves terabytes of addresses, and is several times slower.
    if not os.environ.get("CLGATE_TEST_SANITIZED"):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def doubling(levels):
    """Anchors a0 to aLEVELS, each twice the one before."""
    return "define:\n- &a0 [x]\n" + "".join(
        f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


def matrix(**axes):
    return "matrix: {%s}" % ", ".join(f"{name}: {list(range(n))}" for name, n in axes.items())


class Limits(ClgateTest):
    def listed(self, path="cases.yaml", expect=0, **how):
        return self.clgate("list", path, expect=expect, preexec_fn=cap, **how)

    def assert_refused(self, content, limit):
        self.write("cases.yaml", content)
        self.assertRegex(self.listed(expect=2).stderr, rf"cases.yaml:\d+:\d+: error: .*{limit}")

    def test_file_size(self):
        os.truncate(self.write("cases.yaml", ""), (256 << 20) + 1)
        self.assertIn("limit of 256 MiB", self.listed(expect=2).stderr)

    def test_size_of_a_pipe(self):
        with subprocess.Popen(["yes", "#" * 1000], stdout=subprocess.PIPE) as endless:
            self.assertIn("limit of 256 MiB",
                          self.listed("/dev/stdin", expect=2, stdin=endless.stdout).stderr)

    def test_kernel_file_size(self):
        os.truncate(self.write("k.cl", ""), 8 << 30)
        self.assert_refused("cases: [{name: a, file: k.cl, expect_build: success}]", "of 64 MiB")

    def test_nesting(self):
        self.assert_refused("[" * 1_000_000, "limit of 64 levels")
        self.assert_refused("- " * 1_000_000, "limit of 64 levels")

    def test_nesting_through_aliases(self):
        chain = "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(5000))
        self.assert_refused(f"define:\n- &a0 x\n{chain}cases: *a5000", "limit of 64 levels")

    def test_alias_expansion(self):
        self.assert_refused(doubling(50), "limit of 20 million values")
        self.assert_refused(doubling(16).replace("x", "x" * 1_000_000), "limit of 20 million")

    def test_baselines_and_settings_have_the_same_limits(self):
        self.write_cases("t/add")
        for path in ("baselines/pocl/known.yaml", "clgate.yaml"):
            written = self.write(path, doubling(50))
            self.assertRegex(self.clgate("check", "cases.yaml", expect=2, preexec_fn=cap).stderr,
                             f"{path}:.*limit of 20 million values")
            written.unlink()

    def test_matrix_size(self):
        self.assert_refused(f"cases: [{{name: $a$b, {matrix(a=1000, b=101)}}}]", "100,000 cases")
        axes = {f"a{n}": 1 for n in range(65)}
        self.assert_refused(f"cases: [{{name: a, {matrix(**axes)}}}]", "limit of 64 axes")

    def test_all_matrices_of_a_file(self):
        one = f"{{name: $a-$b, {BUILDS}, {matrix(a=1000, b=100)}}}"
        self.assert_refused(f"cases: [&one {one}{', *one' * 10}]", "limit of 1,000,000 cases")
        self.assert_refused(f"cases: [{{name: a, source: {'$a' * 100_000}, "
                            f"matrix: {{a: [{'x' * 100_000}]}}}}]", "20 million values through")

    def test_buffer_size(self):
        huge = {"buffer": "double16", "count": 1 << 30, "expect": {"fill": 0}}
        self.assert_refused({"cases": [case("t/add", args=[huge])]}, "limit of 16 GiB")

    def test_regular_expressions(self):
        pattern = "((a{999}){999}){999}"
        self.write("a.program_test", f"[config]\ndevice_regex: {pattern}\n")
        self.assertIn("limit of 2,000", self.listed("a.program_test", expect=2).stderr)
        self.assert_refused({"cases": [{"name": "a", "external": ["true"], "metrics": {
            "time": {"pattern": pattern, "unit": "s"}}}]}, "limit of 2,000")

    def test_a_slip_in_every_case_does_not_flood_the_screen(self):
        self.write("cases.yaml", "cases:\n" + f"- {{nmae: a, {BUILDS}}}\n" * 5000)
        said = self.listed(expect=2).stderr.splitlines()
        self.assertEqual((len(said), said[-1]), (1001, "only the first 1000 errors are shown"))

    def test_below_the_limits_large_files_load(self):
        """Anything quadratic in these sizes would be past the cap on CPU time."""
        keys = ", ".join(f"k{n}: 0" for n in range(200_000))
        self.write("cases.yaml", f"define: [&big {{{keys}}}, {{<<: *big}}]\n"
                                 f"cases: [{{name: $a-$b, {BUILDS}, {matrix(a=1000, b=100)}}}]")
        self.assertEqual(len(self.listed().stdout.split()), 100_000)
