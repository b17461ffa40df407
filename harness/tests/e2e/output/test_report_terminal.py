"""What a user sees of a run, on a terminal and in a log."""
import contextlib
import fcntl
import os
import pty
import re
import struct
import termios

from report_support import CHARTED_CASES, DISTURBED_CASES, TIMED_CASES, ReportTest, timed
from support import FAULTY, case

COLUMNS = 70


class InALog(ReportTest):
    def test_what_changed_comes_first_and_the_verdict_last(self):
        lines = self.mixed_gate().stdout.splitlines()
        self.assertEqual([line.split(":")[0] for line in lines[1:] if re.match(r"\S", line)],
                         ["Blocking (5)", "Improved (1)", "Known failures (1)", "FAIL", "decision",
                          "report", "Next steps for t/broke"])
        self.assertIn("  driver_version: 1.0 -> 2.0", lines)
        self.assertIn("  extensions lost: cl_khr_fp64", lines)

    def test_a_failure_explains_itself(self):
        self.assertRegex(self.mixed_gate().stdout, "\n +".join([
            r"fail +t/broke +\(passed on the old side\)",
            r"3 of 4 elements differ; .*\[0\]: expected 11 \(0x0000000b\), got .*\(0x.*",
            "mismatches:", r".*\[1\]: expected 21 .*", r".*\[2\]: expected 31 .*",
            "tries: failed 3 of 3", "checks: adds one", "spec: OpenCL C, Operators",
            "again: .*clgate run .*--filter t/broke "]))

    def test_a_case_of_many_checks_does_not_hide_the_next(self):
        run = self.made_up_gate({"t/wide": {"checks": {f"w{i}": "fail" for i in range(500)}},
                                 "t/last": {"checks": {"only": "crash"}}}, expect=1)
        self.assertIn("also: 499 more: w1, w2, w3, w4, ...\n", run.stdout)
        self.assertIn("crash   t/last/only", run.stdout)
        self.assertLess(len(run.stdout.splitlines()), 25)

    def test_many_failures_are_counted_by_area(self):
        cases = {f"{area}/{i}": {"checks": {"x": "fail", "y": "fail", "v": "pass", "w": "pass"}}
                 for area, count in (("images", 50), ("math", 2)) for i in range(count)}
        output = self.made_up_gate(cases, expect=1).stdout
        self.assertIn("Blocking (104)\n  52 likely causes; 100 in images, 4 in math\n", output)
        self.assertIn("and 24 more, in report.html", output)

    def test_slowdowns_and_budgets_are_named(self):
        output = self.made_up_gate(TIMED_CASES, expect=1).stdout
        self.assertRegex(output, r"slower +perf/slow\n.*round_trip: 10 us -> 20 us")
        self.assertRegex(output, r"load is 1.02 s.*max 1 s")
        self.assertRegex(output, r"round_trip +10 us +20 us +x2\.0\d \(1\.\d+ to 2\.\d+\) "
                                 r"+x1\.10 +20 +slower\n")
        self.assertRegex(output, r"noisy +1 ms +3 ms .* not gated +20\n")

    def test_in_a_failing_run_of_many_cases_only_news_gets_a_row(self):
        steady = {f"perf/{i}": {"metrics": {"calm": timed(1, 1)}} for i in range(5)}
        self.assertEqual(self.made_up_gate(steady, expect=0).stdout.count(" calm "), 5)
        output = self.made_up_gate({**steady, **TIMED_CASES}, expect=1).stdout
        table = output.partition("\nTimings\n")[2]
        self.assertEqual(re.findall(r"(?m)^    (\w+)", table),
                         ["metric", "round_trip", "load", "read"])
        self.assertIn("and 7 more, in report.html", table)

    def test_cliffs_and_crossovers_are_noted(self):
        output = self.made_up_gate(CHARTED_CASES, expect=1).stdout
        self.assertRegex(output, r"slower +perf/cliff\n.*new cliff.* 11 MiB\n +again")
        self.assertRegex(output, r"note: device .*host.* 8 MiB")

    def test_one_disturbance_is_told_once(self):
        cases = {f"perf/{i}": DISTURBED_CASES["perf/slow"] for i in range(8)}
        output = self.made_up_gate(cases, expect=3).stdout
        self.assertEqual(output.count("cpupower"), 1)
        self.assertIn("also: 7 more", output)

    def test_progress_is_in_plain_lines_with_the_time_left(self):
        # A line is due every 10 s.
        self.write_cases("t/first", "t/long", "t/last")
        run = self.run_cases(expect=0, env={"FAULTY_FAULTS": "long=sleep:10100"})
        self.assertRegex(run.stderr, r"(?m)^\S+: [12]/3, 0 failing, about \d+ (s|min) left")
        self.assertRegex(run.stderr, r"(?m)^\S+: 3/3 done in ")
        self.assertNotRegex(run.output, "[\r\033]")

    def test_quiet_leaves_the_verdict(self):
        self.write_cases("t/fine")
        run = self.run_cases("--quiet", expect=0)
        self.assertEqual(run.stderr, "")
        self.assertIn("PASS: 1 passed\n", run.stdout)


class OnATerminal(ReportTest):
    def screen(self, **env):
        self.write_cases("t/sleep", case("t/wrong", description="a long story " * 20), "t/last")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, COLUMNS, 0, 0))
        process = self.start("run", "cases.yaml", "--driver", FAULTY, *self.usual_options(()),
                             env={"TERM": "xterm", **env}, stdout=theirs, stderr=theirs)
        os.close(theirs)
        shown = b""
        # Linux ends a terminal with an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
        self.finish(process, expect=1)
        return shown.decode().replace("\r\n", "\n")

    def test_progress_updates_in_place_and_the_verdict_has_colour(self):
        screen = self.screen()
        self.assertRegex(screen, r"\r\S+: 1/3, 0 failing, about \d+ (s|min) left[^\n]*\r")
        self.assertIn("\033[1;31mFAIL\033[0m", screen)

    def test_no_color_means_no_escapes(self):
        screen = self.screen(NO_COLOR="1")
        self.assertIn("\nFAIL: 1 new failure", screen)
        self.assertNotIn("\033", screen)

    def test_a_dumb_terminal_is_a_log(self):
        self.assertNotRegex(self.screen(TERM="dumb"), "[\r\033]")

    def test_text_is_wrapped_but_the_command_is_not(self):
        screen = self.screen(NO_COLOR="1")
        story = [line for line in screen.split("\n") if "story" in line]
        self.assertEqual(" ".join(story).count("story"), 20)
        self.assertLessEqual(max(map(len, story)), COLUMNS)
        self.assertRegex(screen, r"again: .*clgate run .*--filter t/wrong .*--device \S+\n")
