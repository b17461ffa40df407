"""The shipped measurements, on real drivers."""
from releases import prefixes_of
from support import POCL, ClgateTest

ONCE = ("--samples", "1", "--time-limit", "1ms")


class PerfSuite(ClgateTest):
    def test_every_measurement_gives_right_output_and_a_figure(self):
        listed = self.clgate("list", "--tier", "nightly", "--filter", "perf/*", expect=0).stdout
        # The larger programs differ from the small ones only in taking a minute to build.
        names = [line.split()[0] for line in listed.splitlines()
                 if line.startswith("perf/") and "0-kernels" not in line]
        self.assertGreater(len(names), 20)
        filters = [word for name in names for word in ("--filter", name)]
        run = self.clgate("run", "--driver", POCL, "--tier", "nightly", *filters, *ONCE,
                          "--out", "run")
        self.assertEqual(sorted(run.results), sorted(names), run.output)
        for name, result in run.results.items():
            # A busy machine may break a budget; a wrong output leaves no figures.
            self.assertTrue(result["metrics"], f"{name}: {result['message']}")
        self.assertIn("the host", run.results["perf/launch/gemv"]["message"])

    def test_the_slow_loops_of_an_older_pocl_are_named(self):
        old, new = prefixes_of("pocl-7.1", "pocl-6.0")
        gate = self.clgate("gate", "--old", old, "--new", new, "--filter", "perf/throughput/int",
                           "--out", "gate")
        self.assertEqual(gate.results["perf/throughput/int"]["metrics"]["rate"]["speed"], "slower",
                         gate.output)
