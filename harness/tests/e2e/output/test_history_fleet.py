"""What `clgate history` says of the fleet as it is now: its features and its tickets."""
import shutil
from pathlib import Path

from history_support import DEVICE, HistoryTest, night, ticket

FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "history-1" / "history.db"


class Features(HistoryTest):
    def having(self, *names):
        return {(entry["name"], entry["machine"]): entry.get("has")
                for entry in self.ask("features", *names)}

    def test_the_latest_run_of_each_device_says_what_it_has(self):
        self.write_features()
        self.add()
        self.assertEqual(self.having("CL_KHR_FP64"), {
            ("cl_khr_fp64", "a"): False, ("cl_khr_fp64", "b"): True, ("cl_khr_fp64", "c"): None})
        self.assertEqual([key for key, has in self.having("3D image writes").items() if has],
                         [("cl_khr_3d_image_writes", "a")])
        self.assertEqual(list(self.having("cl_khr_fp6").values()), [False, False, None])
        self.assertRegex(self.history("features", "fp64").stdout,
                         f"^cl_khr_fp64: 1 of 3 devices, and 1 unknown\n  no   a {DEVICE} .*\n"
                         f"  yes  b {DEVICE} .*\n  \\?    c ")

    def test_a_history_of_the_first_format_is_unchanged_and_learns_from_its_next_run(self):
        file = Path(shutil.copy(FIRST_FORMAT, self.dir / "clgate-history.db"))
        self.assertEqual(set(self.having("cl_khr_fp64").values()), {None})
        self.assertEqual(self.ask("tickets"), [])
        self.assertEqual(file.read_bytes(), FIRST_FORMAT.read_bytes())
        self.add(self.write_night(20, {"t/a": "pass"}, device={"extensions": ["cl_khr_fp64"]}))
        self.assertTrue(self.having("cl_khr_fp64")["cl_khr_fp64", "a"])


class Tickets(HistoryTest):
    def test_a_fix_is_named_by_the_first_driver_that_had_it(self):
        self.write_ticket()
        self.add()
        entry, = self.ask("tickets")
        self.assertEqual((entry["state"], entry["fixed_in"], entry["since"]["night"]),
                         ("fixed", ["acme 2"], night(2)))
        self.assertRegex(self.history("tickets", "compute").stdout,
                         rf"^GPU-7 \(compute\): fixed in acme 2\n  a, since {night(2)}: waiver")
        self.assertEqual(self.ask("tickets", "GPU-8"), [])

    def test_one_that_has_not_run_for_a_week_says_so_and_one_that_is_removed_goes(self):
        self.write_night(0, {"t/a": "fail"}, tickets=ticket("failing", "acme 1"))
        for number, states in ((7, ["failing"]), (8, ["not_run"])):
            self.write_night(number, {"t/b": "pass"}, tickets=ticket("not_run", None))
            self.add()
            self.assertEqual([entry["state"] for entry in self.ask("tickets")], states)
        self.add(self.write_night(9, {"t/b": "pass"}))
        self.assertEqual(self.ask("tickets"), [])
