"""A case's hash follows all that it reads, and nothing of where it is."""
import json
import shutil

from support import FAULTY, POCL, ClgateTest, case, faults

POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 12\n"
PIGLIT = """/*!
[config]
build_options: -I inc
kernel_name: k
[test]
name: t
arg_out: 0 buffer int[1] 1
!*/
#include "v.h"
kernel void k(global int *x) { *x = V; }
"""


def using_v(name, includes, **more):
    return {"name": name, "source": includes + "\nkernel void k(global int *x) { *x = V; }",
            "global": 1, "args": [{"buffer": "int", "expect": [1]}], **more}


class Planning(ClgateTest):
    def run_in(self, folder, *args, driver=FAULTY, **how):
        self.launcher = ("env", "-C", self.dir / folder)
        return self.clgate("run", *args, "--driver", driver, "--jobs", "1", "--retries", "0",
                           "--out", self.dir / self.new_folder(), **how)

    def plan(self, run):
        records = map(json.loads, (run.folder / "journal.jsonl").read_text().splitlines())
        return {r["name"]: (r["hash"], r["origin"]) for r in records if r["type"] == "case"}


class Hashes(Planning):
    def test_every_header_that_can_be_reached_counts_and_no_other(self):
        quote = "#define S(x) #x\n#define Q(x) S(x)\n"
        self.write_cases(
            using_v("beside-a-macro", '#include "v.h"\n#include E', options="-I inc -DE=<e.h>"),
            using_v("by-option", "#include H", options="-I inc -D H=<v.h>"),
            using_v("by-header", '#include "names.h"\n#include NAMED', options="-I inc"),
            using_v("quoted", quote + "#include Q(inc/N.h)", options="-DN=v"),
            using_v("pasted", quote + "#define P(a, b) a##b\n#include Q(P(out, er).h)",
                    options="-I inc"),
            using_v("vendor", '#include "outer.h"', vendor_options={"amd": "-I inc"}),
            using_v("vendor-macro", "#include H", vendor_options={"amd": "-DH=<inc/v.h>"}),
            using_v("forced", "", options="-include inc/v.h"),
            using_v("next", '#include "first/v.h"', options="-I first -I inc"),
            using_v("digraph", "%:include <v.h>", options="-I inc"))
        for name, text in {"t.cl": PIGLIT, "inc/v.h": "#define V 1", "inc/e.h": "",
                           "inc/names.h": '#define NAMED "v.h"', "inc/outer.h": '#include "v.h"',
                           "first/v.h": "#include_next <v.h>"}.items():
            self.write(name, text)
        before = self.plan(self.run_in(".", "cases.yaml", "t.cl"))
        self.write("inc/unused.h", "#define V 3")
        self.assertEqual(self.plan(self.run_in(".", "cases.yaml", "t.cl")), before)
        self.write("inc/v.h", "#define V 2")
        after = self.plan(self.run_in(".", "cases.yaml", "t.cl"))
        self.assertEqual(len(after), 11)
        self.assertEqual([name for name in after if after[name] == before[name]], [])

    def test_text_is_saved_with_its_case_and_read_the_same_there(self):
        self.write("x.CSV", "10,20,30,40")
        self.write("y.txt", "11\n21\n31\n41\n")
        self.write_cases(case("k", args=[{"buffer": "int", "data": {"file": "x.CSV"},
                                          "expect": {"file": "y.txt", "format": "numbers"}}]))
        failed = self.run_cases(env=faults("k=wrong"), expect=1)
        (self.dir / "x.CSV").unlink()
        (self.dir / "y.txt").unlink()
        again = self.run_cases(cases=failed.folder / "cases/k.yaml", expect=0)
        self.assertEqual(self.plan(again)["k"][0], self.plan(failed)["k"][0])

    def test_saying_raw_changes_the_hash_only_where_it_changes_the_values(self):
        self.write("words.txt", "abc\n")
        self.write("numbers.txt", "1 2\n")
        self.write_cases(*(
            case(f"{name}/{said}/k", args=[{"buffer": "uchar", "expect": {"fill": 0}, "data": {
                "file": f"{name}.txt", **({"format": said} if said != "plain" else {})}}])
            for name, said in [("words", "plain"), ("words", "raw"), ("numbers", "numbers"),
                               ("numbers", "raw")]))
        plan = self.plan(self.run_in(".", "cases.yaml"))
        self.assertEqual(plan["words/plain/k"], plan["words/raw/k"])
        self.assertNotEqual(plan["numbers/numbers/k"], plan["numbers/raw/k"])

    def test_a_pointer_is_no_source(self):
        for name in ("k.cl", "v.h", "t/a.cl", "b.program_test", "c.yaml"):
            self.write(name, POINTER)
        self.write_cases({"name": "k", "build": "k.cl"}, file="kernel.yaml")
        self.write_cases(using_v("k", '#include "v.h"'), file="header.yaml")
        for path in ("kernel.yaml", "header.yaml", "t", "b.program_test", "c.yaml"):
            with self.subTest(path):
                self.assertIn("git lfs pull", self.clgate("check", path, expect=2).stderr)


class Checkouts(Planning):
    OTHER = "tests/cl/clone"

    def setUp(self):
        super().setUp()
        (self.dir / "ours/baselines").mkdir(parents=True)
        self.write("ours/inc/v.h", "#define V 1")
        self.write("ours/cases/deep/t.cl", PIGLIT)
        self.write_cases(using_v("plain", '#include "v.h"', options="-I inc"),
                         using_v("macro", "#include H", options="-I inc -DH=<v.h>"),
                         using_v("vendor", "#include <v.h>", vendor_options={"pocl": "-I inc"}),
                         file="ours/cases/a.yaml")
        self.write_cases("linked", file="outside/b.yaml")
        (self.dir / "ours/cases/b.yaml").symlink_to(self.dir / "outside/b.yaml")
        (self.dir / "link").symlink_to(self.OTHER)
        # This must not take the place of the project's own.
        self.write("inc/v.h", "#define V 2")

    def clone(self):
        (self.dir / self.OTHER).parent.mkdir(parents=True)
        shutil.move(self.dir / "ours", self.dir / self.OTHER)
        return [(self.OTHER, "cases"), (f"{self.OTHER}/cases/deep", ".."), (".", "link/cases/"),
                ("outside", self.dir / self.OTHER / "cases")]

    def test_names_hashes_and_origins_hold_from_anywhere(self):
        first = self.plan(self.run_in("ours", "cases"))
        self.assertEqual(first["piglit/cases/deep/t.cl"][1], "./cases/deep/t.cl")
        for folder, path in self.clone():
            with self.subTest(folder):
                self.assertEqual(self.plan(self.run_in(folder, path)), first)

    def test_the_driver_finds_its_headers_from_another_folder(self):
        run = self.run_in("outside", "../ours/cases", driver=POCL, expect=0)
        self.assertEqual(list(run.column("status").values()), ["pass"] * 5)

    def test_a_deleted_case_is_missing_from_anywhere(self):
        first = self.run_in("ours", "cases", "--filter", "linked", expect=0)
        self.clgate("accept", first.folder, expect=0)
        (self.dir / "ours/cases/b.yaml").unlink()
        self.write_cases("linked2", file="ours/cases/c.yaml")
        for folder, path in self.clone():
            with self.subTest(folder):
                run = self.run_in(folder, path, "--filter", "linked*", "--baselines",
                                  self.dir / "link/baselines", expect=1)
                self.assertEqual(run.column("change")["linked"], "missing")

    def test_a_deleted_case_is_missing_where_nothing_marks_the_project(self):
        self.write_cases("stays", file="plain/one/cases/a.yaml")
        self.write_cases("goes", file="plain/one/cases/b.yaml")
        self.write_cases("other", file="plain/more/c.yaml")
        kept = ("--baselines", self.dir / "kept")
        (self.dir / "baselines").rename(self.dir / "kept")
        first = self.run_in("outside", "../plain/one/cases", "../plain/more", *kept, expect=0)
        self.clgate("accept", first.folder, *kept, expect=0)
        (self.dir / "plain/one/cases/b.yaml").unlink()
        (self.dir / "plain/one").rename(self.dir / "plain/two")
        run = self.run_in("plain/two", "cases", *kept, expect=1)
        self.assertEqual(run.column("change"), {"stays": "same", "goes": "missing"})
