"""`check` on the cases, areas and tags that waivers name."""
from support import ClgateTest, case, checks


class WaiverNames(ClgateTest):
    def check(self, *scopes, expect):
        self.write_cases(case("app/blur", tags=["core"]), checks("app/many", "x", "y"))
        self.write("clgate.yaml", {"waivers": [{**scope, "reason": "r", "expires": "2999-01-01"}
                                               for scope in scopes]})
        return self.clgate("check", "cases.yaml", "--baselines", "baselines", expect=expect).stderr

    def test_right_names_pass(self):
        self.check({"case": ["app/blur", "app/blur/same-outputs", "app/many/y", "app/*", "*/y",
                             "app/m*y", "capability/extension/cl_khr_fp64", "capability/*",
                             "capability/device", "proof/build-and-run", "language/barrier/*"]},
                   {"area": ["app", "app/", "capability/limit", "images"], "tag": "core"},
                   {"case": "left/the-suite", "covers": "missing"}, {"device": "pocl"}, expect=0)

    def test_misspelt_ones_are_refused_with_what_was_meant(self):
        meant = {"app/bulr": "app/blur", "app/mayn/y": "app/many/y", "ap/*": "app/*",
                 "language/barier/*": "language/barrier/*",
                 "capability/extention/cl_khr_fp64": "capability/extension/cl_khr_fp64"}
        said = self.check({"case": list(meant)}, {"area": "imgaes"}, {"tag": "cor"},
                          {"case": "app/blur/x"}, expect=2)
        for slip, right in {**meant, "imgaes": "images", "cor": "core"}.items():
            line, = (line for line in said.splitlines() if f"'{slip}'" in line)
            self.assertRegex(line, r"^clgate.yaml:\d+: error")
            self.assertIn(f"did you mean '{right}'?", line)
        self.assertIn("'app/blur/x' does not exist", said)

    def test_own_cases_that_are_not_named_cannot_be_checked(self):
        self.check({"case": "app/blur"}, expect=0)
        said = self.clgate("check", "--baselines", "baselines", expect=0).stdout
        self.assertIn("the shipped suite has no case 'app/blur'", said)
