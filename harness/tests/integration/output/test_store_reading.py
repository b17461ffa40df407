"""Reading uploaded runs back, as `clgate history add URL` does."""
import json

from nginx import TOKEN, Nginx
from servers import Minio
from upload_support import SendingTest


class Reading(SendingTest):
    def added(self, url, *options, **how):
        return json.loads(self.clgate("history", "add", url, "--json", *options, expect=0,
                                      **how).stdout)["added"]

    def test_an_http_store_gives_its_whole_runs_once(self):
        with Nginx() as server:
            server.clear()
            trust, token = ("--ca-file", server.ca), {"CLGATE_UPLOAD_TOKEN": TOKEN}
            for place in ("token", "json"):
                url = f"{server.urls['main']}/{place}"
                ids = [self.run_cases("--upload", url, *trust, env=token).report["run"]["id"]
                       for _ in range(3)]
                (server.folder / "main" / place / ids[1] / "results.json").unlink()
                self.assertEqual([self.added(url, *trust, env=token) for _ in range(2)], [2, 0])
            url = f"{server.urls['main']}/unlisted"
            self.run_cases("--upload", url, *trust, expect=0)
            self.assertIn("must list the folder",
                          self.clgate("history", "add", url, *trust, expect=4).stderr)

    def test_a_store_with_no_index_page_is_listed_by_webdav(self):
        run, server = self.run_cases(), self.recorder()
        folder = f"/dav/{run.report['run']['id']}/"
        listing = "".join(f"<D:response><D:href>{path}</D:href></D:response>"
                          for path in ("/dav/", folder))
        listing = f"<D:multistatus xmlns:D='DAV:'>{listing}</D:multistatus>"
        answers = {("PROPFIND", "/dav/"): listing,
                   ("HEAD", f"{folder}results.json"): "",
                   ("GET", f"{folder}results.json"): json.dumps(run.report)}
        server.answer = lambda request: (200 if request[:2] in answers else 404,
                                         answers.get(request[:2], "").encode())
        self.assertEqual(self.added(f"{server.url}/dav"), 1)

    def test_a_bucket_is_listed_past_its_first_page(self):
        with Minio() as server:
            self.env.update(server.environment())
            server.call("PUT", "/reports")
            # A page holds 1,000 names, and these sort before any run's.
            for i in range(1001):
                server.call("PUT", f"/reports/night é/0 {i}/junit.xml")
            server.call("PUT", "/reports/night é/20000101-000000-half/junit.xml")
            url = "s3://reports/night é"
            self.run_cases("--upload", url, expect=0)
            self.assertEqual(self.added(url, env=server.temporary_credentials()), 1)
            self.assertEqual(self.added("s3://reports"), 0)
