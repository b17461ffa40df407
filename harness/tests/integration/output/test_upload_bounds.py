"""The spool's limits, and the deadline of an upload."""
import contextlib
import os
import socket
import threading
import time

from upload_support import SendingTest


class SpoolLimits(SendingTest):
    def setUp(self):
        super().setUp()
        self.server = self.recorder()
        self.server.answer = lambda request: (503, b"")
        self.made = self.run_cases(expect=0)
        self.id = self.made.report["run"]["id"]
        self.upload()
        [self.spool] = self.dir.glob("kept/clgate/spool/*")

    def upload(self, *options):
        return self.clgate("upload", self.made.folder, self.server.url, "--upload-retries", "0",
                           *options, expect=4).stderr

    def plant(self, name, size=0, spool=None):
        folder = (spool or self.spool) / name
        self.write(folder / "results.json", {})
        os.truncate(self.write(folder / "junit.xml", ""), size)

    def test_the_oldest_go_first_for_any_target_and_are_named(self):
        self.plant("2001", 600 << 20, self.spool.with_name("0" * 16))
        self.plant("2002", 600 << 20, self.spool.with_name("1" * 16))
        self.plant("2000", 2 << 30, self.spool.with_name("not-a-spool"))
        self.assertRegex(self.upload(), "dropped from the spool.*/2001: .*--spool-limit")
        self.assertEqual(self.spooled(), ["2000", "2002", self.id])

    def test_a_hundred_runs_wait_for_one_target(self):
        for number in range(1000, 1101):
            self.plant(str(number))
        self.assertEqual(self.upload().count("dropped from the spool"), 2)
        self.assertEqual(self.spooled(), [*map(str, range(1002, 1101)), self.id])

    def test_a_run_that_cannot_fit_costs_no_other_its_place(self):
        self.plant("2001")
        self.assertIn("could not be spooled", self.upload("--spool-limit", "1KiB"))
        self.assertEqual(self.spooled(), ["2001"])

    def test_old_receipts_and_what_a_kill_left_go(self):
        self.plant(".2001.draft")
        old, recent = (self.write(self.spool / name, "receipt") for name in (".2002", ".2003"))
        os.utime(old, (0, 0))
        self.upload()
        self.assertEqual([path.exists() for path in (self.spool / ".2001.draft", old, recent)],
                         [False, False, True])


def drip(server):
    with contextlib.suppress(OSError), server.accept()[0] as connection:
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 10000000\r\n\r\n")
        while True:
            connection.sendall(b"drip")
            time.sleep(0.05)


class Deadline(SendingTest):
    def test_a_server_that_drips_is_given_up_on_and_the_run_waits(self):
        for option in (("--upload-deadline", "1s"), ("--upload-timeout", "200ms")):
            with socket.create_server(("127.0.0.1", 0)) as server:
                threading.Thread(target=drip, args=(server,), daemon=True).start()
                run = self.run_cases("--upload", f"http://127.0.0.1:{server.getsockname()[1]}",
                                     *option, expect=4)
            self.assertIn("not done by the deadline", run.stderr)
            self.assertIn(run.report["run"]["id"], self.spooled())
