"""Uploads to a real WebDAV server."""
import base64
import shlex
import signal
import socket

from nginx import PASSWORD, TOKEN, USER, Nginx
from support import FAULTY, case
from upload_support import SendingTest, stored

BASIC = base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
WITH_TOKEN = {"CLGATE_UPLOAD_TOKEN": TOKEN}
WITH_PASSWORD = {"CLGATE_UPLOAD_USER": USER, "CLGATE_UPLOAD_PASSWORD": PASSWORD}


class UploadTest(SendingTest):
    @classmethod
    def setUpClass(cls):
        cls.server = Nginx().__enter__()
        cls.addClassCleanup(cls.server.__exit__)
        cls.url = cls.server.urls["main"]

    def setUp(self):
        super().setUp()
        self.server.clear()

    def run_to(self, place, *args, **how):
        return self.run_cases("--upload", f"{self.url}/{place}", "--ca-file", self.server.ca,
                              *args, **how)

    def assert_delivered(self, run, place, server="main"):
        self.assertEqual(self.server.files(server), stored(run, place))

    def assert_keeps_secrets(self, run):
        self.assert_keeps(run, TOKEN, PASSWORD, BASIC)

    def statuses(self):
        return [request.status for request in self.server.requests()]


class Delivery(UploadTest):
    def test_reports_arrive_under_the_run_id_with_results_last(self):
        self.assert_delivered(self.run_to("open", expect=0), "open")
        requests = self.server.requests()
        self.assertEqual({request.method for request in requests}, {"PUT"})
        self.assertTrue(requests[-1].path.endswith("/results.json"))
        self.assertEqual(requests[-1].media_type, "application/json")

    def test_a_failing_run_is_uploaded_and_keeps_its_verdict(self):
        self.write_cases("a/crash")
        self.assert_delivered(self.run_to("open/team/", expect=1), "open/team")

    def test_gate_and_compare_upload_too(self):
        upload = ("--upload", f"{self.url}/open", "--ca-file", self.server.ca)
        self.assert_delivered(self.gate_cases(*upload, expect=0), "open")
        self.server.clear()
        old, new = self.run_cases().folder, self.run_cases().folder
        compared = self.clgate("compare", old, new, "--out", "compared", *upload, expect=0)
        self.assert_delivered(compared, "open")

    def test_settings_name_the_server(self):
        self.write("clgate.yaml", {"upload": f"{self.url}/open", "ca_file": str(self.server.ca)})
        self.assert_delivered(self.run_cases(expect=0), "open")

    def test_plain_http(self):
        run = self.run_cases("--upload", self.server.urls["plain"] + "/open", expect=0)
        self.assert_delivered(run, "open", "plain")

    def test_folders_are_made_for_a_server_that_wants_them(self):
        self.assert_delivered(self.run_to("strict", expect=0), "strict")
        self.assertIn("MKCOL", [request.method for request in self.server.requests()])

    def test_sending_twice_is_harmless(self):
        run = self.run_to("open", expect=0)
        self.clgate("upload", run.folder, f"{self.url}/open", "--ca-file", self.server.ca, expect=0)
        self.assert_delivered(run, "open")


class Privacy(UploadTest):
    SOURCE, DATA = b"trade secret", b"private data...."

    def setUp(self):
        super().setUp()
        failing = case("a/crash")
        self.write("secret.cl", f"// {self.SOURCE.decode()}\n{failing.pop('source')}")
        self.write("secret.bin", self.DATA.decode())
        failing["args"].append({"buffer": "int", "data": {"file": "secret.bin"}})
        self.write_cases({**failing, "file": "secret.cl"})

    def test_kernels_and_data_stay_local(self):
        self.assert_delivered(self.run_to("open", expect=1), "open")
        for name, content in self.server.files().items():
            self.assertFalse(self.SOURCE in content or self.DATA in content, name)

    def test_they_leave_when_asked_for(self):
        self.run_to("open", "--upload-all", expect=1)
        files = self.server.files()
        self.assertIn(self.DATA, files.values())
        self.assertTrue(any(self.SOURCE in content for content in files.values()))
        self.assertTrue(any("/journal" in name for name in files))

    def test_dry_run_lists_exactly_what_would_leave(self):
        for options in ((), ("--upload-all",)):
            self.server.clear()
            dry = self.run_to("open", "--dry-run", *options, expect=1)
            self.assertEqual(self.server.requests(), [])
            listed = [line.split()[-1] for line in dry.stdout.splitlines()
                      if line.startswith("would upload")]
            self.clgate("upload", dry.folder, f"{self.url}/open", "--ca-file", self.server.ca,
                        *options, expect=0)
            self.assertEqual(listed, [self.url + sent.path for sent in self.server.requests()])


class Tls(UploadTest):
    def assert_refused(self, url, *options):
        run = self.run_cases("--upload", url, *options, env=WITH_TOKEN, expect=4)
        self.assertEqual(self.server.requests(), [])
        self.assertNotIn("trying again", run.stderr)
        return run.stderr

    def test_an_unknown_ca_is_refused_with_the_fix(self):
        self.assertIn("--ca-file", self.assert_refused(f"{self.url}/open"))

    def test_another_ca_is_refused(self):
        said = self.assert_refused(f"{self.url}/open", "--ca-file", self.server.unrelated_ca)
        self.assertIn("certificate", said)

    def test_a_certificate_for_another_name_is_refused(self):
        url = self.url.replace("127.0.0.1", "localhost")
        self.assertIn("localhost", self.assert_refused(f"{url}/open", "--ca-file", self.server.ca))


class Credentials(UploadTest):
    def netrc(self, name, machine="machine 127.0.0.1"):
        return self.write(name, f"{machine} login {USER} password {PASSWORD}\n")

    def assert_let_in(self, place, *args, **how):
        run = self.run_to(place, *args, expect=0, **how)
        self.assert_delivered(run, place)
        self.assert_keeps_secrets(run)

    def test_token(self):
        self.assert_let_in("token", env=WITH_TOKEN)

    def test_token_read_from_a_file_with_its_line_end(self):
        self.assert_let_in("token", env={"CLGATE_UPLOAD_TOKEN": TOKEN + "\r\n"})

    def test_password(self):
        self.assert_let_in("basic", env=WITH_PASSWORD)

    def test_netrc_at_home(self):
        self.netrc(".netrc")
        self.assert_let_in("basic")

    def test_netrc_by_name(self):
        self.assert_let_in("basic", "--netrc-file", self.netrc("logins"))

    def test_a_refusal_is_explained_and_not_retried(self):
        run = self.run_to("basic", env=WITH_TOKEN, expect=4)
        self.assertRegex(run.stderr, "HTTP 401.*CLGATE_UPLOAD_TOKEN")
        self.assertEqual(self.statuses(), [401])
        self.assert_keeps_secrets(run)

    def test_a_server_that_echoes_them_does_not_get_them_logged(self):
        self.assert_keeps_secrets(self.run_to("echo", env=WITH_TOKEN, expect=4))

    def test_they_follow_a_redirect_within_the_server(self):
        self.assert_delivered(self.run_to("to-self/token", env=WITH_TOKEN, expect=0), "token")

    def test_they_do_not_follow_a_redirect_to_another_server(self):
        logins = ("--netrc-file", self.netrc("logins", "default"))
        for env, options in ((WITH_TOKEN, ()), (WITH_PASSWORD, ()), ({}, logins)):
            self.server.clear()
            run = self.run_to("to-other/open", *options, env=env, expect=0)
            self.assert_delivered(run, "open", "other")
            self.assertNotIn("-", {sent.authorization for sent in self.server.requests()})
            self.assertEqual({sent.authorization for sent in self.server.requests("other")}, {"-"})

    def test_wrong_settings_stop_the_run_before_it_starts(self):
        with_login = self.url.replace("//", f"//{USER}:{PASSWORD}@")
        for url, env, options, cause in (
            (with_login, {}, (), "no user or password"),
            (f"{self.url}/open?token={TOKEN}", {}, (), "CLGATE_UPLOAD_TOKEN"),
            (with_login.replace("https", "ftp"), {}, (), "must start with https://"),
            (self.url, {"CLGATE_UPLOAD_TOKEN": f"{TOKEN}\nX: y"}, (), "more than one line"),
            (self.url, {"CLGATE_UPLOAD_PASSWORD": PASSWORD}, (), "CLGATE_UPLOAD_USER is not"),
            (self.url, {}, ("--ca-file", "absent.pem"), "absent.pem: error: cannot read"),
        ):
            run = self.run_cases("--upload", url, *options, env=env, expect=2)
            self.assertIn(cause, run.stderr)
            self.assert_keeps_secrets(run)
        self.assertEqual((self.launches(), self.server.requests()), ([], []))


class Trouble(UploadTest):
    def setUp(self):
        super().setUp()
        self.outage = self.server.folder / "main" / "down"
        self.outage.touch()

    def start_against_outage(self):
        process = self.start("run", "cases.yaml", "--driver", FAULTY, *self.usual_options((
            "--upload", f"{self.url}/fragile", "--ca-file", self.server.ca,
            "--upload-retries", "20")))
        self.wait_until(self.server.requests)
        return process

    def test_retries_back_off(self):
        self.run_to("fragile", "--upload-retries", "2", expect=4)
        first, second, third = (request.time for request in self.server.requests())
        self.assertGreater(second - first, 0.9)
        self.assertGreater(third - second, 1.9)

    def test_retry_after_is_honoured(self):
        self.run_to("busy", "--upload-retries", "1", expect=4)
        first, second = self.server.requests()
        self.assertGreater(second.time - first.time, 1.9)

    def test_a_retry_gets_through_when_the_server_is_back(self):
        process = self.start_against_outage()
        self.outage.unlink()
        self.assert_delivered(self.finish(process, expect=0), "fragile")

    def test_a_signal_ends_the_retries(self):
        process = self.start_against_outage()
        process.send_signal(signal.SIGTERM)
        self.assertEqual(self.finish(process, expect=4).report["verdict"], "pass")

    def test_a_failed_upload_loses_nothing_and_says_how_to_send_it_later(self):
        run = self.run_to("fragile", "--upload-retries", "0", expect=4)
        self.assertIn("HTTP 503", run.stderr)
        self.outage.unlink()
        advice = shlex.split(run.stderr.split("send it later with: ")[1].splitlines()[0])
        self.clgate(*advice[1:], expect=0)
        self.assert_delivered(run, "fragile")

    def test_a_regression_outranks_a_failed_upload(self):
        self.write_cases("a/crash")
        run = self.run_to("fragile", "--upload-retries", "0", expect=1)
        self.clgate("upload", run.folder, f"{self.url}/fragile", "--ca-file", self.server.ca,
                    "--upload-retries", "0", expect=4)

    def test_a_silent_server_times_out(self):
        with socket.create_server(("127.0.0.1", 0)) as silent:
            for scheme in ("https", "http"):
                url = f"{scheme}://127.0.0.1:{silent.getsockname()[1]}"
                run = self.run_cases("--upload", url, "--upload-timeout", "1s",
                                     "--upload-retries", "0", expect=4)
                self.assertRegex(run.stderr, "(?i)timeout|timed out|too slow")

    def test_a_refused_connection_is_retried(self):
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            run = self.run_cases("--upload", f"https://127.0.0.1:{closed.getsockname()[1]}",
                                 "--upload-retries", "1", expect=4)
        self.assertEqual(run.stderr.count("trying again"), 1)

    def test_a_server_that_is_set_up_wrongly_is_explained(self):
        self.assertRegex(self.run_to("read-only", expect=4).stderr, "HTTP 405.*no PUT")
        self.assertRegex(self.run_to("small", expect=4).stderr, "HTTP 413.*size")

    def test_redirects_that_would_lose_or_expose_the_reports_are_failures(self):
        for place, cause in (("to-plain/open", "not HTTPS"), ("loop", "5 redirects"),
                             ("to-sign-in", "sign in")):
            self.assertIn(cause, self.run_to(place, expect=4).stderr)
        self.assertEqual(self.server.requests("plain"), [])
