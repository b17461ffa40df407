"""Placed memory and calls within callbacks, in a script and in the C that `repro` makes of it."""
from repro_support import ReproTest
from support import POCL

PLACES = "static", "read-only", "shared", "page-end", "page-start"


class ScriptFunctions(ReproTest):
    def run_checks(self, expect, **checks):
        self.write_cases({"name": "s", "probe": "calls", "with": {"checks": checks}})
        return self.run_cases("--retries", "0", driver=POCL, expect=expect)

    def test_placed_memory_cannot_be_touched_beyond_its_place(self):
        def read_into(place, offset):
            return (f'clEnqueueReadBuffer(queue, buffer(bytes(8)), CL_TRUE, 0, 8, '
                    f'placed(bytes(8), "{place}") + {offset}, 0, NULL, NULL)')
        run = self.run_checks(1, inside=read_into("page-end", 0), after=read_into("page-end", 1),
                              before=read_into("page-start", -1), over=read_into("read-only", 0))
        self.assertEqual(run.column("status"), {"s/inside": "pass", "s/after": "crash",
                                                "s/before": "crash", "s/over": "crash"})

    def test_neither_counts_as_a_leak_of_the_driver(self):
        self.write_cases({"name": "s", "probe": "calls", "with": {"leak_rounds": 10, "checks": {
            "recorders": "for (i, 2) recorder()", "static": 'placed(bytes(4096), "static")'}}})
        self.run_cases("--retries", "0", driver=POCL, expect=0)

    def test_a_repro_places_memory_and_calls_within_a_callback(self):
        run = self.run_checks(1, both="".join(
            f'expect read(queue, buffer(placed(uints(1, 2, 3), "{place}"))) == uints(1, 2, 3)\n'
            for place in PLACES) + """
            gate = clCreateUserEvent(context); next = clCreateUserEvent(context); seen = recorder()
            call_within(seen, "clSetUserEventStatus", next, CL_COMPLETE)
            clSetEventCallback(gate, CL_COMPLETE, callback, seen)
            clSetUserEventStatus(gate, CL_COMPLETE); await(seen)
            // False, since the callback has completed it.
            expect next.CL_EVENT_COMMAND_EXECUTION_STATUS == CL_SUBMITTED""")
        self.assertIn("== CL_SUBMITTED", run.results["s/both"]["message"])
        program = self.build(self.repro(run, "s/both"))
        self.assertIn("CL_SUBMITTED", self.execute(program, POCL, 1))

    def test_a_call_that_fails_within_a_callback_is_named(self):
        run = self.run_checks(1, inner="""
            gate = clCreateUserEvent(context); seen = recorder()
            call_within(seen, "clSetUserEventStatus", clCreateUserEvent(context), CL_RUNNING)
            clSetEventCallback(gate, CL_COMPLETE, callback, seen)
            clSetUserEventStatus(gate, CL_COMPLETE); await(seen)""")
        self.assertIn("within a callback, clSetUserEventStatus returned CL_INVALID_VALUE",
                      run.results["s/inner"]["message"])

    def test_a_mistake_of_the_script_is_no_fault_of_the_driver(self):
        run = self.run_checks(3, place='placed(bytes(1), "statik")',
                              size='placed(host_memory(3000000), "static")',
                              name='call_within(recorder(), "clCreateUserEvent", context)',
                              count='call_within(recorder(), "clFlush")')
        for check, words in (("place", "'static'"), ("size", "up to 2097152 bytes"),
                             ("name", "returns a code"), ("count", "number of arguments")):
            self.assertEqual(run.results[f"s/{check}"]["status"], "error")
            self.assertIn(words, run.results[f"s/{check}"]["message"])
