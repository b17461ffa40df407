"""What the outside services and libraries cannot take: large JUnit files, an old libcurl, and a
runner that is offline."""
import json
import os
import subprocess
import unittest
from xml.etree import ElementTree

import yaml

from fleet_support import FleetTest
from support import ROOT

GITLAB_REFUSES = 30_000_000


class Junit(FleetTest):
    def test_a_run_and_a_fleet_stay_under_gitlabs_limit_and_stay_red(self):
        self.write_cases("t/a")
        for name in ("one", "two"):
            journal = self.shard(name, expect=0).folder / "journal.jsonl"
            records = [json.loads(line) for line in journal.read_text().splitlines()]
            result = next(record for record in records if record["type"] == "result")
            records[-1:-1] = [{**result, "check": f"{i}-{'x' * 8000}"} for i in range(3900)]
            records[-1:-1] = [{**result, "check": "last", "status": "fail", "message": "wrong"}]
            journal.write_text("".join(json.dumps(record) + "\n" for record in records))
        fleet = self.merge(expect=1).folder
        for path, failures in ((fleet / "junit.xml", 2), (fleet / "machines/one/junit.xml", 1)):
            self.assertLess(path.stat().st_size, GITLAB_REFUSES)
            self.assertGreater(path.stat().st_size, GITLAB_REFUSES / 2)
            tests = ElementTree.parse(path).findall("*/testcase[failure]")
            self.assertEqual([test.get("name") for test in tests], ["t/a/last"] * failures)


class OldCurl(FleetTest):
    @unittest.skipIf(os.environ.get("CLGATE_TEST_SANITIZED"), "ASan must be loaded first")
    def test_s3_is_refused_before_anything_runs(self):
        subprocess.run(["cc", "-shared", "-fPIC", "-o", self.dir / "old.so", "-x", "c", "-"],
                       check=True, text=True, input="""
            struct { int age; const char *version; unsigned number; } old = {0, "7.81.0", 0x075100};
            void *curl_version_info(int age) { return &old; }""")
        said = self.clgate("run", "--upload", "s3://bucket", "--s3-endpoint", "http://127.0.0.1:9",
                           expect=2, env={"LD_PRELOAD": str(self.dir / "old.so"),
                                          "AWS_ACCESS_KEY_ID": "a", "AWS_SECRET_ACCESS_KEY": "b"})
        self.assertIn("S3 needs libcurl 7.87 or later, and this is 7.81.0", said.stderr)
        self.assertEqual(self.launches(), [])


class OfflineRunner(FleetTest):
    def wait(self, *answers):
        """Each answer of GitHub gives the statuses of two shards; the last one is repeated."""
        for number, statuses in enumerate(answers):
            self.write(f"answers/{number}", "".join(
                json.dumps(job) + "\n" for job in zip(("one 1/1", "two 1/1"), statuses)))
        gh = self.write("bin/gh", '#!/bin/sh\nset -- answers/*; cat "$1"; [ $# = 1 ] || rm "$1"')
        gh.chmod(0o755)
        shards = [{"machine": name, "shard": 1, "shards": 1} for name in ("one", "two")]
        said = self.script("github/wait", expect=0, env={
            "PATH": f"{self.dir}/bin:{self.env['PATH']}", "SHARDS": json.dumps(shards),
            "GITHUB_REPOSITORY": "a/b", "GITHUB_RUN_ID": "1", "CLGATE_QUEUE_MINUTES": "0.0005"})
        self.assertEqual(len(list(self.dir.glob("answers/*"))), 1)
        return said.stdout

    def test_shards_that_run_are_waited_for_however_long(self):
        self.assertEqual(self.wait(*[("completed", "in_progress")] * 8, ("completed",) * 2), "")

    def test_one_that_never_starts_is_not(self):
        self.assertIn("two 1/1", self.wait(("in_progress", "queued"), ("completed", "queued")))

    def test_neither_the_verdict_nor_the_next_night_depends_on_it(self):
        workflow = yaml.safe_load((ROOT / "ci/github/clgate-nightly.yml").read_text())
        self.assertNotIn("concurrency", workflow)
        for job in workflow["jobs"].values():
            self.assertNotIn("shard", job.get("needs", ()))
        self.assertTrue(workflow["jobs"]["shard"]["concurrency"]["cancel-in-progress"])
