"""Uploads to a real MinIO."""
import itertools
import shutil

from servers import Minio
from support import case
from upload_support import SendingTest, stored


class S3(SendingTest):
    numbers = itertools.count()

    @classmethod
    def setUpClass(cls):
        cls.server = Minio().__enter__()
        cls.addClassCleanup(cls.server.__exit__)

    def setUp(self):
        super().setUp()
        self.bucket = f"reports{next(self.numbers)}"
        self.server.call("PUT", f"/{self.bucket}")
        self.env.update(self.server.environment())
        self.url = f"s3://{self.bucket}/nightly"

    def assert_holds(self, run, place="nightly"):
        self.assertEqual(self.server.files(self.bucket), stored(run, place))

    def test_reports_arrive_and_a_second_sending_adds_nothing(self):
        run = self.run_cases("--upload", self.url, expect=0)
        self.assert_holds(run)
        self.clgate("upload", run.folder, self.url, expect=0)
        self.assert_holds(run)
        self.assert_keeps(run, Minio.SECRET)

    def test_keys_may_hold_anything(self):
        place = "équipe one/a+b=c&d (1)"
        self.write_cases(case("a/odd name+é", "wrong"))
        run = self.run_cases("--upload", f"s3://{self.bucket}/{place}/", "--upload-all", expect=1)
        files = self.server.files(self.bucket)
        self.assertLess(stored(run, place).items(), files.items())
        self.assertTrue(any("/cases/" in key for key in files))

    def test_temporary_credentials_need_their_token(self):
        temporary = self.server.temporary_credentials()
        run = self.run_cases("--upload", self.url, env=temporary, expect=0)
        self.assert_holds(run)
        self.assert_keeps(run, *temporary.values())
        refused = self.clgate("upload", run.folder, self.url, expect=4,
                              env={**temporary, "AWS_SESSION_TOKEN": ""})
        self.assertIn("HTTP 403", refused.stderr)

    def test_a_named_file_and_settings_take_the_place_of_variables(self):
        self.env = {name: value for name, value in self.env.items() if not name.startswith("AWS_")}
        self.write("clgate.yaml", {"upload": [self.url], "s3_endpoint": self.server.url,
                                   "s3_region": Minio.REGION})
        keys = self.write("keys", "[default]\r\naws_access_key_id=other\r\n[night]\r\n"
                                  f"aws_access_key_id = {Minio.KEY}\r\n"
                                  f"aws_secret_access_key = {Minio.SECRET}\r\n")
        named = {"AWS_SHARED_CREDENTIALS_FILE": str(keys)}
        self.assertIn("under [default]", self.run_cases(env=named, expect=2).stderr)
        self.assert_holds(self.run_cases(env={**named, "AWS_PROFILE": "night"}, expect=0))

    def test_refusals_name_their_cause(self):
        run = self.run_cases(expect=0)
        for url, env, cause in (
            (self.url, {"AWS_SECRET_ACCESS_KEY": "wrong"}, "SignatureDoesNotMatch.*AWS_"),
            (self.url, {"AWS_REGION": "eu-other-1"}, "--s3-region"),
            ("s3://absent", {}, "NoSuchBucket"),
        ):
            refused = self.clgate("upload", run.folder, url, env=env, expect=4)
            self.assertRegex(refused.stderr, cause)
        self.assertEqual(self.server.files(self.bucket), {})

    def test_wrong_settings_stop_the_run_before_it_starts(self):
        for url, env, cause in (
            (self.url, {"AWS_SECRET_ACCESS_KEY": ""}, "S3 needs AWS_ACCESS_KEY_ID"),
            (self.url, {"AWS_ENDPOINT_URL": "127.0.0.1:1"}, "endpoint must be"),
            (self.url, {"AWS_REGION": "a:b"}, "region must be"),
            ("s3://127.0.0.1:1/reports", {}, "--s3-endpoint"),
        ):
            self.assertIn(cause, self.run_cases("--upload", url, env=env, expect=2).stderr)
        self.assertEqual(self.launches(), [])

    def test_a_run_outlives_an_outage_and_its_own_folder(self):
        self.server.stop()
        try:
            first = self.run_cases("--upload", self.url, "--upload-retries", "0", expect=4)
        finally:
            self.server.start()
        expected = stored(first, "nightly")
        shutil.rmtree(first.folder)
        second = self.run_cases("--upload", self.url, expect=0)
        self.assertEqual(self.server.files(self.bucket), {**expected, **stored(second, "nightly")})
        self.assertEqual(self.spooled(), [])
