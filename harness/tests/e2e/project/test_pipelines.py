"""The commands in the pipelines of ci/, really run. The services are not: each job gets a fresh
folder, and its artifacts and caches are copied as the file says."""
import configparser
import fnmatch
import json
import re
import shutil

import yaml
from fleet_support import FleetTest, UpgradeTest, machine
from support import ROOT, Outcome, faults

CI = ROOT / "ci"


def copy(source, target):
    if source.exists():
        shutil.copytree(source, target, dirs_exist_ok=True)


class Jobs(FleetTest):
    def checkout(self):
        workspace = self.dir / self.new_folder()
        workspace.mkdir()
        (workspace / "ci").symlink_to(CI)
        for name in ("clgate.yaml", "cases.yaml", "baselines", "prefix", "old.so", "new.so"):
            (workspace / name).symlink_to(self.dir / name)
        return workspace

    def step(self, workspace, line, expect=0, **env):
        return self.shell(f'cd "$1"\n{line}', workspace, expect=expect, env=env)

    def github_action(self, workspace, action, given):
        path, artifacts = workspace / given.get("path", ""), self.dir / "artifacts"
        if "upload-artifact" in action:
            copy(path, artifacts / given["name"])
        elif "download-artifact" in action:
            for artifact in artifacts.iterdir():
                if fnmatch.fnmatch(artifact.name, given.get("name") or given["pattern"]):
                    copy(artifact, path)
        elif "cache" in action:
            copy(*(path, self.dir / "cache")[::1 if "save" in action else -1])

    def github_job(self, file, name, values=None, expect=0, skip=(), **env):
        """`values` fill its expressions. Returns what it printed, its outputs and its summary."""
        def fill(match):
            return str((values or {}).get(match[1], "unknown"))

        workflow = yaml.safe_load((CI / "github" / file).read_text())
        job = json.loads(re.sub(r"\$\{\{ (.*?) }}", fill, json.dumps(workflow["jobs"][name])))
        workspace, printed = self.checkout(), ""
        env.update(workflow.get("env", {}), GITHUB_RUN_ID="1",
                   GITHUB_OUTPUT=str(self.write("output", "")),
                   GITHUB_STEP_SUMMARY=str(self.write("summary", "")))
        for step in job["steps"]:
            if "uses" in step:
                self.github_action(workspace, step["uses"], step.get("with", {}))
            elif step["run"] not in skip:
                printed += self.step(workspace, step["run"], 0 if "if" in step else expect,
                                     **env, **step.get("env", {})).stdout
        outputs = dict(re.findall("(.*?)=(.*)", (self.dir / "output").read_text()))
        return printed, outputs, (self.dir / "summary").read_text()

    def gitlab_job(self, file, name, expect=0, **env):
        """Returns the job, and its folder."""
        def resolve(job):
            return {**(resolve(jobs[job["extends"]]) if "extends" in job else {}), **job}

        jobs = yaml.safe_load((CI / "gitlab" / file).read_text())
        job, workspace = resolve(jobs[name]), self.checkout()
        copy(self.dir / "artifacts", workspace)
        exports = [f"export {key}={value}" for key, value in job["variables"].items()]
        self.step(workspace, "\n".join(exports + job["script"]), expect, **env)
        for path in job.get("artifacts", {}).get("paths", []):
            self.assertTrue((workspace / path).exists(), path)
            copy(workspace / path, self.dir / "artifacts" / path)
        return job, workspace

    def jenkins_lines(self, file):
        return re.findall(r"\bsh(?:\(script:)? '(.*?)'", (CI / "jenkins" / file).read_text())

    def service(self, name):
        """The unit's command, with its paths moved to this test."""
        text = (CI / "systemd" / name).read_text()
        unit = configparser.ConfigParser(interpolation=None)
        unit.read_string(text.replace("/opt/clgate/build/clgate", self.env["CLGATE"])
                         .replace("/opt/clgate/ci", str(CI)).replace("/var/lib", str(self.dir)))
        return unit, f"{unit['Service'].get('Environment', '')} {unit['Service']['ExecStart']}"


class Nightly(Jobs):
    def setUp(self):
        super().setUp()
        self.settle(machine("one", 2), machine("two"))

    def github_night(self, expect, down=None, **env):
        shutil.rmtree(self.dir / "artifacts", ignore_errors=True)
        for job in json.loads(self.github_job("clgate-nightly.yml", "plan")[1]["jobs"]):
            if job["machine"] != down:
                self.github_job("clgate-nightly.yml", "shard",
                                {f"matrix.{key}": value for key, value in job.items()}, **env)
        return self.github_job("clgate-nightly.yml", "judge", expect=expect)

    def test_github_shows_a_summary_and_annotations_and_keeps_durations(self):
        printed, _, summary = self.github_night(0)
        self.assertNotIn("::error", printed)
        self.assertIn("# clgate fleet: pass", summary)
        self.assertTrue((self.dir / "artifacts/dashboard/index.html").exists())
        printed, _, summary = self.github_night(1, down="two", **faults("b=wrong"))
        self.assertRegex(printed, r"(?m)^::error title=t/b on one::t/b on faulty/cpu/0: .*expected")
        self.assertIn("::warning title=clgate%3A no verdict::two: did not report", printed)
        self.assertIn("| t/b | **fail** | absent |", summary)
        self.assertTrue((self.dir / "artifacts/plan/durations/one.yaml").exists())

    def test_annotations_stay_within_what_github_shows_and_on_their_line(self):
        results = [{"case": f"t/{n},x", "name": "n", "machine": "m", "device": "d", "blocks": True,
                    "change": "new", "message": "5%\n::notice::no"} for n in range(30)]
        self.write("run/results.json",
                   {"verdict": "fail", "summary": "", "problems": [], "results": results})
        self.env.pop("GITHUB_STEP_SUMMARY", None)
        lines = self.script("github/publish", "run", expect=0).stdout.splitlines()
        self.assertEqual(lines[0], "::error title=t/0%2Cx on m::n on d: 5%25%0A::notice::no")
        self.assertEqual(lines[9:-1], ["::error title=clgate::21 more are in report.html"])
        self.assertIn("::error", self.script("github/publish", "absent", expect=3).stdout)

    def test_gitlab_hands_in_junit(self):
        self.settle(machine("nvidia-h100", 2), machine("amd-mi210"), machine("intel-arc"))
        self.gitlab_job("nightly.yml", "clgate-plan")
        jobs = yaml.safe_load((CI / "gitlab/nightly.yml").read_text())
        for row in jobs["clgate-shard"]["parallel"]["matrix"]:
            names, shards = ([v] if isinstance(v, str) else v for v in row.values())
            for name, shard in ((name, shard) for name in names for shard in shards):
                self.gitlab_job("nightly.yml", "clgate-shard", MACHINE=name, SHARD=shard)
        job, workspace = self.gitlab_job("nightly.yml", "clgate-judge")
        self.assertIn("intel-arc.", (workspace / job["artifacts"]["reports"]["junit"]).read_text())

    def test_jenkins_and_a_shard_that_comes_late(self):
        shard, plan, judge = self.jenkins_lines("nightly.Jenkinsfile")
        workspace = self.checkout()
        for line in self.step(workspace, plan).stdout.splitlines():
            name, count = line.split()
            for index in range(1, int(count) + 1):
                self.step(workspace, judge, expect=3)
                self.step(workspace, shard, MACHINE=name, SHARD=f"{index}/{count}")
        self.step(workspace, judge)
        self.assertIn("earlier night", self.step(workspace, plan, expect=2).stderr)

    def test_the_timers_service_keeps_runs_and_history(self):
        self.settle()
        _, line = self.service("clgate-nightly.service")
        self.shell(line, expect=0)
        latest = self.shell(line, expect=1, env=faults("b=wrong"), folder="clgate/latest")
        self.assertEqual(latest.report["verdict"], "fail")
        self.assertEqual(len(list((self.dir / "clgate/runs").iterdir())), 2)
        self.assertTrue((self.dir / "clgate/dashboard/index.html").exists())

    def test_a_history_that_cannot_be_kept_is_no_pass(self):
        self.settle()
        self.write("kept/history.db/in-the-way", "")
        self.script("fleet/alone", expect=4)

    def test_a_machine_with_no_driver_is_given_none(self):
        """With no $CLGATE, in a copy of ci/ on a system that lacks nothing but PoCL."""
        copy(CI, self.dir / "ci")
        self.write("ci/packages.txt", "pocl file /no/such/file pocl-opencl-icd\n")
        for tool in ("apt-get", "cmake", "sudo"):
            self.write(f"bin/{tool}", f'#!/bin/sh\necho {tool} >>"{self.dir}/log"\n').chmod(0o755)
        self.write("build/clgate", f'#!/bin/sh\nexec "{self.env.pop("CLGATE")}" "$@"').chmod(0o755)
        (self.dir / "vendors").mkdir()
        self.write("clgate.yaml", {"cases": ["cases.yaml"], "fleet": [machine("one")]})
        self.env.update(PATH=f"{self.dir}/bin:{self.env['PATH']}",
                        OPENCL_VENDOR_PATH=str(self.dir / "vendors"))
        night = self.shell("ci/fleet/plan n; ci/fleet/shard n one 1/1; ci/fleet/judge n", expect=3)
        self.assertIn("one: no OpenCL device", night.stdout)
        self.assertEqual(set((self.dir / "log").read_text().split()), {"cmake"})


class UpgradeGate(Jobs, UpgradeTest):
    """A regression, with a reboot after the install and another after the roll-back."""

    def setUp(self):
        super().setUp()
        self.configure(reboot="true")
        self.env.update(self.REGRESSION)

    def checkout(self):
        """One runner has one workspace, which it wipes."""
        self.reboot()
        self.runs = 0
        shutil.rmtree(self.dir / "run1", ignore_errors=True)
        return super().checkout()

    def assert_rolled_back(self, folder):
        self.assertEqual(Outcome(0, "", "", folder).column("change")["t/b"], "regressed")
        self.assertIn("the old driver is in use again", (folder / "summary.md").read_text())
        self.assertEqual(self.installed(), "old")

    def test_github(self):
        def leg(last, **how):
            return self.github_job("clgate-upgrade-leg.yml", "leg", {"inputs.last": last}, **how)

        for _ in range(2):
            self.assertEqual(leg("false", skip=["ci/github/publish upgrade"])[1],
                             {"unfinished": "true"})
        printed, outputs, summary = leg("true", expect=1)
        self.assertEqual(outputs, {})
        self.assertIn("::error title=t/b", printed)
        self.assertIn("clgate: fail", summary)
        self.assert_rolled_back(self.dir / "artifacts/upgrade")

    def test_gitlab(self):
        self.env.update(UPGRADE_MACHINE="one", CI_PIPELINE_ID="1")
        for name in ("clgate-install", "clgate-after-reboot"):
            job, _ = self.gitlab_job("upgrade.yml", name, expect=75)
            self.assertIn(75, job["allow_failure"]["exit_codes"])
        job, workspace = self.gitlab_job("upgrade.yml", "clgate-verdict", expect=1)
        self.assertNotIn("allow_failure", job)
        self.assert_rolled_back((workspace / job["artifacts"]["reports"]["junit"]).parent)

    def test_jenkins(self):
        (line,) = self.jenkins_lines("upgrade.Jenkinsfile")
        for code in (75, 75, 1):
            self.step(self.checkout(), line, expect=code, UPGRADE_ID="jenkins-1")
        self.assert_rolled_back(self.dir / "run1/upgrade")

    def test_systemd(self):
        unit, line = self.service("clgate-upgrade.service")
        self.clgate("upgrade", "--out", "clgate-upgrade/current", expect=3)
        for unfinished in (0, 1):
            self.reboot()
            self.shell(f"cd /; {line}", expect=1)
            self.shell('test -e "$1"', unit["Unit"]["ConditionPathExists"], expect=unfinished)
        self.assert_rolled_back(self.dir / "clgate-upgrade/current")
