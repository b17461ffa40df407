"""`clgate history add` from a real nginx and a real MinIO."""
from history_support import HistoryTest
from nginx import Nginx
from servers import Minio
from support import faults
from upload_support import SendingTest


class Stores(SendingTest, HistoryTest):
    def serve(self, kind):
        server = kind().__enter__()
        self.addCleanup(server.__exit__)
        return server

    def upload_and_add(self, url):
        """Returns the address of the second run's page."""
        self.write_cases("t/a")
        self.run_cases("--upload", url, expect=0)
        self.assertEqual(self.add(url), {"added": 1})
        run = self.run_cases("--upload", url, "--machine", "b", env=faults("a=wrong"), expect=1)
        self.assertEqual(self.add(url), {"added": 1})
        self.assertEqual(self.add(run.folder), {"known": 1})
        (failure,) = self.ask("failures")
        self.assertEqual(failure["since"]["run"], run.report["run"]["id"])
        return failure["since"]["link"].replace(failure["since"]["run"], "ID")

    def test_http(self):
        server = self.serve(Nginx)
        server.clear()
        url = f"{server.urls['plain']}/open"
        self.assertEqual(self.upload_and_add(url), f"{url}/ID/report.html")
        self.write(server.folder / "plain/open/20300101-000000-abcdef/junit.xml", "half uploaded")
        self.assertEqual(self.add(url), {})
        refused = self.history("add", f"{server.urls['plain']}/token", expect=4)
        self.assertIn("401", refused.stderr)

    def test_s3(self):
        server = self.serve(Minio)
        server.call("PUT", "/reports")
        self.env.update(server.environment())
        self.assertRegex(self.upload_and_add("s3://reports/nightly"),
                         r"^http://127.0.0.1:\d+/reports/nightly/ID/report.html$")
