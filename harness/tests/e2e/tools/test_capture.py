"""`clgate capture`, and its file as a case, on the test driver."""
import subprocess

from capture_support import CaptureTest
from support import FAULTY, faults
from tools.test_bisect import release_source


class Recording(CaptureTest):
    def test_each_kernel_has_a_result(self):
        self.assertIn("6 launches of 2 kernels", self.capture("3").stderr)
        run = self.replay(expect=0)
        self.assertEqual(set(run.results), {"app/first", "app/second", "app/all-transfers",
                                            "app/other-programs"})
        self.assertIn("3 of 3 launches compared", run.results["app/first"]["message"])

    def test_all_processes_are_recorded_and_keep_their_variables(self):
        made = self.clgate("capture", "--out", "app.clcap", "--driver", FAULTY, "--", "sh", "-c",
                           '"$0" 1 & "$0" 2; wait; echo "$AWS_WORD"', self.application,
                           env={"AWS_WORD": "swordfish"}, expect=0)
        self.assertEqual(made.stdout, "swordfish\n")
        self.assertIn("6 launches", made.stderr)
        self.replay(expect=0)

    def test_a_program_that_launches_nothing_gives_no_file(self):
        self.assertIn("fallen back to the CPU", self.capture("0", expect=3).stderr)
        idle = self.clgate("capture", "--out", "app.clcap", "--driver", FAULTY, "--", "true",
                           expect=3)
        self.assertIn("never asked an OpenCL loader", idle.stderr)
        self.assertFalse((self.dir / "app.clcap").exists())

    def test_it_finds_the_drivers_that_the_program_would_have(self):
        self.clgate("capture", "--out", "app.clcap", "--", self.application, "1",
                    env={"OCL_ICD_VENDORS": str(self.vendors_folder(FAULTY))}, expect=0)
        self.assertIn("no device matches", self.capture("1", options=("--device", "gpu,nvidia"),
                                                        expect=3).stderr)

    def test_bad_usage(self):
        for words in (["--", "true"], ["--out", "a.yaml", "--", "true"], ["--out", "a.clcap"],
                      ["--out", "a.clcap", "--launches", "9-2", "--", "true"]):
            self.clgate("capture", *words, expect=2)

    def test_what_a_killed_program_did_replays(self):
        self.assertIn("SIGKILL", self.capture("2", "killed", expect=3).stderr)
        self.assertIn("2 of 2", self.replay(expect=0).results["app/second"]["message"])

    def test_the_size_limit_stops_a_runaway(self):
        made = self.capture("2000000000", options=("--max-size", "20kB"), expect=3)
        self.assertIn("stopped at the size limit", made.stderr)
        self.replay(expect=0)

    def test_a_range_or_a_sample_comes_with_its_inputs(self):
        for options, kept in ((("--launches", "7-10"), 2), (("--every", "4"), 5)):
            self.capture("20", options=options)
            self.assertIn(f"{kept} of {kept} launches compared",
                          self.replay(expect=0).results["app/second"]["message"])
        self.capture("20", options=("--launches", "7-10"))
        run = self.replay(env=faults("second=wrong"), expect=1)
        self.assertIn("launch 8 of 10", run.results["app/second"]["message"])


class Damage(CaptureTest):
    def setUp(self):
        super().setUp()
        self.capture("5")
        self.file = self.dir / "app.clcap"
        self.whole = self.file.read_bytes()

    def test_a_cut_file_replays_and_says_so(self):
        self.file.write_bytes(self.whole[:-100])
        self.assertIn("cut off, and is replayed up to launch", self.replay(expect=0).output)

    def test_other_damage_is_refused_with_its_cause(self):
        middle = len(self.whole) // 2
        flipped = self.whole[:middle] + bytes([self.whole[middle] ^ 1]) + self.whole[middle + 1:]
        for content, cause in ((flipped, "damaged after byte"), (b"cases: []", "not a capture"),
                               (self.whole[:7] + b"\7" + self.whole[8:], "version 7"),
                               (self.whole + b"x", "follows its last record"),
                               (self.whole[:20], "before its first launch")):
            self.file.write_bytes(content)
            self.assertIn(cause, self.clgate("check", "app.clcap", expect=2).stderr)


class Judging(CaptureTest):
    def gate(self, old, new, expect):
        return self.gate_faults(old, new, "--filter", "app", cases="app.clcap", expect=expect)

    def test_only_the_kernel_that_is_wrong_by_itself_is_blamed(self):
        self.capture("3")
        for run in (self.gate("", "first=wrong", 1),
                    self.replay(env=faults("first=wrong"), expect=1)):
            self.assertEqual(self.failing(run), {"app/first": "fail"})
            self.assertIn("launch 1 of 6, kernel `first`", run.results["app/first"]["message"])
            self.assertFalse(list(run.folder.rglob("*.clcap")))

    def test_a_crash_is_its_kernels_and_the_others_are_still_judged(self):
        self.capture("3")
        self.assertEqual(self.failing(self.gate("", "first=crash", 1)), {"app/first": "crash"})
        self.assertEqual(self.failing(self.gate("first=crash", "first=crash second=wrong", 1)),
                         {"app/first": "crash", "app/second": "fail"})

    def test_the_launch_that_crashes_is_saved_as_a_case(self):
        self.capture("3")
        run = self.gate("", "second=crash", 1)
        saved = run.folder / run.results["app/second"]["evidence"]["saved_as"]
        self.assertEqual(
            self.run_cases(cases=saved, env=faults("second=crash"), expect=1).column("status"),
            {"launch-2": "crash"})

    def test_a_crash_late_in_a_long_stream_is_still_its_kernels(self):
        del self.env["FAULTY_STATE"]
        self.capture("1200", "spin")
        self.assertEqual(self.failing(self.replay(env=faults("light=crash"), expect=1)),
                         {"app/light": "crash"})

    def test_a_driver_passes_against_itself_with_its_faults(self):
        self.capture("3")
        for fault in ("", "first=wrong", "second=crash"):
            self.gate(fault, fault, 0)

    def test_a_race_passes_only_if_the_old_driver_has_it(self):
        self.capture("3")
        run = self.gate("first=flaky:5", "first=flaky:5", 0)
        self.assertIn("does not repeat its own output", run.results["app/first"]["message"])
        self.assertEqual(set(self.failing(self.gate("", "first=flaky:5", 1))), {"app/first"})

    def test_a_gate_that_is_resumed_takes_the_old_answers_again(self):
        self.capture("3")
        state = self.dir / "state"
        (state / "launches").unlink()
        # After a proof and six launches on the old side, and a proof on the new.
        (state / "pause").write_text("9")
        words = ("gate", "app.clcap", "--filter", "app", "--old", FAULTY, "--new", FAULTY,
                 "--new-env", "FAULTY_FAULTS=second=wrong", "--out", "gate")
        process = self.start(*words)
        self.wait_until((state / "paused").exists, process)
        process.terminate()
        self.finish(process, 3)
        (state / "pause").unlink()
        self.assertEqual(self.failing(self.clgate(*words, "--resume", expect=1)),
                         {"app/second": "fail"})

    def test_bisect_follows_one_kernel(self):
        self.capture("1")
        drivers = []
        for name, fault in (("v1", ""), ("v2", "second=wrong"), ("v3", "second=wrong")):
            self.write(f"{name}.c", release_source(FAULTY_FAULTS=fault, FAULTY_VERSION=name))
            subprocess.run(["cc", "-shared", "-fPIC", f"{name}.c", "-o", f"{name}.so"],
                           cwd=self.dir, check=True)
            drivers.append(f"./{name}.so")
        found = self.clgate("bisect", *drivers, "--cases", "app.clcap", "--filter", "app/second",
                            "--out", "bisection", expect=1)
        self.assertRegex(found.stdout, r"first bad.*v2")

    def test_a_program_that_is_never_launched_must_still_build(self):
        self.capture("1")
        run = self.gate("", "spare=unbuilt", 1)
        self.assertEqual(self.failing(run), {"app/other-programs": "fail"})
        self.assertIn("program 2 does not build", run.results["app/other-programs"]["message"])

    def test_an_allocation_past_the_limit_is_a_skip(self):
        self.capture("1")
        run = self.replay(env={"FAULTY_MEMORY": "8"})
        self.assertEqual(run.results["app/first"]["status"], "skip")
        self.assertIn("requires an allocation of 16 bytes", run.results["app/first"]["message"])

    def test_launches_with_only_a_hash_are_held_against_it(self):
        self.capture("40", options=("--outputs", "1"))
        run = self.replay(env=faults("second=wrong"), expect=1)
        self.assertEqual(self.failing(run), {"app/second": "fail"})
        self.assertIn("could not be judged", run.results["app/first"]["message"])

    def test_a_tolerance_is_for_its_kernel(self):
        self.capture("1")
        case = {"name": "app", "capture": {"file": "app.clcap"}}
        self.write_cases({**case, "tolerances": {"first": {"abs": 5}}})
        run = self.replay(cases="cases.yaml", env=faults("first=wrong second=wrong"), expect=1)
        self.assertEqual(self.failing(run), {"app/second": "fail"})
        self.write_cases({**case, "tolerances": {"frist": {"abs": 5}}})
        self.assertIn("did you mean 'first'", self.clgate("check", "cases.yaml", expect=2).stderr)

    def test_it_is_timed_and_can_be_accepted(self):
        self.capture("2")
        run = self.run_cases("--tier", "nightly", "--samples", "2", "--time-limit", "1s",
                             cases="app.clcap", expect=0)
        self.assertLessEqual({"whole-stream"}, set(run.results["app/stream-timing"]["metrics"]))
        self.assertEqual(set(run.results["app/build-timing"]["metrics"]), {"build_time"})
        self.accept(run)
        self.assertEqual(self.replay(expect=0).results["app/first"]["change"], "same")


class LikeAnyCase(CaptureTest):
    def setUp(self):
        super().setUp()
        self.capture("3")
        self.wrong = faults("second=wrong")

    def test_compare_and_history(self):
        good, bad = self.replay(expect=0), self.replay(env=self.wrong, expect=1)
        compared = self.clgate("compare", good.folder, bad.folder, "--out", "both", expect=1)
        self.assertEqual(compared.results["app/second"]["change"], "regressed")
        self.assertEqual(compared.results["app/first"]["change"], "same")
        self.clgate("history", "add", good.folder, bad.folder, expect=0)
        self.assertIn("app/second", self.clgate("history", "case", "app/second").stdout)

    def test_a_waiver_covers_one_kernel(self):
        for kernel, code in ("second", 0), ("first", 1):
            self.write("clgate.yaml",
                       f"waivers: [{{case: app/{kernel}, reason: r, expires: 2999-01-01}}]")
            self.replay(env=self.wrong, expect=code)

    def test_shards_merge(self):
        self.write_cases("t/a")
        shards = [self.run_cases("app.clcap", "--filter", "app", "--filter", "t/a", "--shard",
                                 f"{number}/2", env=self.wrong).folder for number in (1, 2)]
        merged = self.clgate("merge", *shards, "--out", "fleet", expect=1)
        self.assertEqual([name for name, blocks in merged.column("blocks").items() if blocks],
                         ["app/second"])

    def test_an_upload_has_only_the_reports(self):
        run = self.replay(env=self.wrong, expect=1)
        listed = self.clgate("upload", run.folder, "http://127.0.0.1:1/runs", "--dry-run", expect=0)
        self.assertIn("results.json", listed.stdout)
        self.assertNotRegex(listed.stdout, "clcap|found/|cases/")
