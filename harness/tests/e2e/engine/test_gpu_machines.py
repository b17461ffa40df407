"""The main commands on each pretend GPU host, and what is particular to each maker."""
import json

from gpu_machines import ARC, INTEGRATED, MI300A_CARDS, OVERDRIVE, RADEON, GpuTest
from support import FAULTY, bench, case, faults

SECONDS = {"cost": {"pattern": "cost ([0-9.]+)", "unit": "s"}}


class AnyMachine:
    """`set_up_machine` returns the keys of its devices."""

    def setUp(self):
        super().setUp()
        self.keys = self.set_up_machine()

    def test_devices(self):
        listed = json.loads(self.clgate("devices", "--json", expect=0).stdout)
        self.assertEqual(([device["key"] for device in listed["devices"]], listed["notes"]),
                         (self.keys, []))
        self.assertIn(f"{self.keys[0]}  {self.title}\n", self.clgate("devices").stdout)

    def test_run_accept_and_a_regression(self):
        first = self.run_system(expect=0)
        self.assertEqual(first.report["notes"], [])
        self.assertIn(self.title, first.stdout)
        self.accept(first)
        again = self.run_system(expect=0).report
        self.assertEqual({result["change"] for result in again["results"]}, {"same"})
        self.assertEqual([device["changes"] for device in again["devices"]], [[]] * len(self.keys))
        worse = self.run_system(expect=1, env=faults("b=wrong", only_on=len(self.keys) - 1)).report
        self.assertEqual([(r["device"], r["name"]) for r in worse["results"] if r["blocks"]],
                         [(self.keys[-1], "t/b")])

    def test_gate(self):
        sides = ("gate", "--old", "vendors", "--new", "vendors")
        self.clgate(*sides, "--out", "same", expect=0)
        self.clgate(*sides, "--new-env", "FAULTY_FAULTS=a=crash", "--out", "worse", expect=1)

    def upgrade(self, install, expect):
        return self.clgate("upgrade", "--out", self.new_folder(), "--install", install,
                           "--rollback", "touch rolled-back", "--rollback-when", "not-passed",
                           expect=expect)

    def test_an_upgrade_of_firmware_kernel_or_module_alone_is_tested_and_stays(self):
        for file, said in ((self.firmware, "firmware: "),
                           ("proc/sys/kernel/osrelease", "os_kernel: 6.8.0-40-generic -> 7"),
                           ("sys/module/*/notes/.note.gnu.build-id", "kernel_module_build: ")):
            with self.subTest(file):
                done = self.upgrade(f"echo 7 | tee sysroot/{file}", expect=0).report
                self.assertIn(said, " ".join(done["devices"][0]["changes"]))
                self.assertNotEqual(done["devices"][0]["identity"],
                                    done["old_devices"][0]["identity"])
                self.assertFalse((self.dir / "rolled-back").exists())
        self.assertIn("no driver changed", self.upgrade("true", expect=3).stdout)

    def test_a_changed_setting_is_seen(self):
        self.write_cases(bench(metrics=SECONDS))
        self.write("cost", "1")
        timed = ("--device", self.keys[0], "--samples", "5", "--time-limit", "1s")
        first = self.run_system(*timed, expect=0)
        seen = first.results["app/bench"]["conditions"]["settings"]
        self.assertEqual({name: value for name, value in seen.items() if name.startswith("gpu")},
                         self.settings)
        self.accept(first)
        self.write("cost", "3")
        for file, (value, name) in self.changes.items():
            with self.subTest(file):
                path = self.dir / "sysroot/sys/bus/pci/devices" / self.keys[0].split("/")[2] / file
                before = path.read_text()
                path.write_text(value)
                self.assertRegex(self.run_system(*timed, expect=3).stdout, f"{name} is .* but was")
                path.write_text(before)
        self.assertNotIn("but was", self.run_system(*timed).stdout)


class Amd(AnyMachine):
    firmware = "sys/bus/pci/devices/*/fw_version/mec_fw_version"
    settings = {"gpu_performance_level": "auto", "gpu_power_limit_w": "339", "gpu_overdrive":
                "OD_SCLK: 0: 500Mhz 1: 2500Mhz OD_MCLK: 0: 97Mhz 1: 1250MHz OD_VDDGFX_OFFSET: 0mV"}
    changes = {"hwmon/hwmon3/power1_cap": ("200000000", "gpu_power_limit_w"),
               "pp_od_clk_voltage": (OVERDRIVE.format(1200), "gpu_overdrive")}

    def test_what_opencl_2_implies_is_not_skipped(self):
        features = ("atomic_scope_all_devices", "atomic_scope_device", "atomic_order_seq_cst",
                    "generic_address_space", "subgroups", "pipes", "fp64")
        self.write_cases(*(case(f"t/{name}", requires={"features": [f"__opencl_c_{name}"]})
                           for name in features))
        run = self.run_system("--device", self.keys[0], expect=0)
        self.assertEqual(set(run.column("status").values()), {"pass"})

    def test_the_board_selects_a_device(self):
        board = self.title.split(" (")[0].split()[-1]
        self.assertEqual(len(self.run_system("--device", board, expect=0).report["devices"]),
                         len(self.keys))


class Mi300a(Amd, GpuTest):
    set_up_machine = GpuTest.mi300a
    title = "AMD Instinct MI300A (gfx942:sramecc+:xnack-)"

    def test_it_lists_the_extensions_of_images_and_has_none(self):
        self.write_cases("t/a", case("t/b", requires={"extensions": ["cl_khr_3d_image_writes"]}))
        self.assertEqual(self.run_system("--device", "0", expect=0).column("status")["t/b"], "skip")
        self.assertIn("images: no, 3D image writes: no", self.clgate("devices").stdout)

    def test_each_card_is_described_by_its_own_files(self):
        self.assertEqual([(device["pci"], device["firmware"])
                          for device in self.run_system(expect=0).report["devices"]],
                         [(card, f"113-{card[:4]}") for card in MI300A_CARDS])


class Radeon(Amd, GpuTest):
    set_up_machine = GpuTest.radeon
    title = "Radeon RX 7900 XTX (gfx1100)"

    def test_history_names_the_firmware_as_the_cause(self):
        for night, (version, fault) in enumerate((("0x1", ""), ("0x2", "b=wrong")), 1):
            self.card(RADEON, {"fw_version/smc_fw_version": version})
            run = self.run_system(env=faults(fault))
            report = run.report
            report["run"]["started"] = f"2020-01-0{night}T22:00:00Z"
            self.write(run.folder / "results.json", report)
            self.clgate("history", "add", run.folder, "--db", "h.db", expect=0)
        self.assertIn("firmware smc 0x1 -> smc 0x2",
                      self.clgate("history", "case", "t/b", "--db", "h.db").stdout)


class Arc(AnyMachine, GpuTest):
    set_up_machine = GpuTest.arc
    title = "Intel(R) Arc(TM) B580 Graphics"
    firmware = "lib/firmware/xe/*"
    settings = {"gpu_max_mhz": "2850+1500", "gpu_min_mhz": "1200+1200",
                "gpu_sustained_power_w": "190", "gpu_throttled": "no"}
    changes = {"tile0/gt0/freq0/max_freq": ("1400", "gpu_max_mhz"),
               "tile0/gt1/freq0/throttle/reason_thermal": ("1", "gpu_throttled")}

    def test_the_clock_of_the_moment_is_no_setting(self):
        clock = f"sysroot/sys/bus/pci/devices/{ARC}/tile0/gt0/freq0/act_freq"
        self.write_cases(bench(external=["sh", "-c", f"echo $$ >{clock}; echo cost 1"]))
        run = self.run_system("--samples", "5", expect=0)
        self.assertNotIn(" -> ", str(run.results["app/bench"]["conditions"]["settings"]))


class Integrated(AnyMachine, GpuTest):
    set_up_machine = GpuTest.integrated
    title = "Intel(R) Arc(TM) Graphics"
    firmware = "lib/firmware/i915/*"
    settings = {"gpu_max_mhz": "2250", "gpu_min_mhz": "800", "gpu_throttled": "no"}
    changes = {"drm/card0/gt_max_freq_mhz": ("1000", "gpu_max_mhz")}

    def test_it_does_not_stand_in_for_a_card_without_a_driver(self):
        self.plug(ARC, "0x8086", "0xe20b", "0x030000", "xe")
        self.assertRegex(self.run_system(expect=3).stdout, f"problem: the Intel GPU at {ARC}")


class Processor(GpuTest):
    def test_an_upgrade_of_the_kernel_or_the_microcode_is_tested(self):
        self.write("vendors/cpu.icd", f"{FAULTY}\n")
        self.write("sysroot/proc/cpuinfo", "microcode\t: 0x1\n")
        self.write("sysroot/proc/sys/kernel/version", "#1 SMP\n")
        for change in ("echo 7 >sysroot/proc/sys/kernel/osrelease",
                       "echo '#2 SMP' >sysroot/proc/sys/kernel/version",
                       "echo 'microcode : 0x2' >sysroot/proc/cpuinfo"):
            done = self.clgate("upgrade", "--out", self.new_folder(), "--install", change, expect=0)
            self.assertEqual(len(done.report["devices"][0]["changes"]), 1)


class CardWithoutDriver(GpuTest):
    """The machine's only driver is a CPU's."""

    def setUp(self):
        super().setUp()
        self.write("vendors/cpu.icd", f"{FAULTY}\n")

    def test_each_makers_compute_card_leaves_no_verdict(self):
        for vendor, pci_class, maker in (
                ("0x10de", "0x030200", "NVIDIA"), ("0x1002", "0x120000", "AMD"),
                ("0x1002", "0x038000", "AMD"), ("0x8086", "0x038000", "Intel")):
            self.plug(RADEON, vendor, "0x1234", pci_class)
            self.assertRegex(self.run_system(expect=3).stdout,
                             f"problem: the {maker} GPU at {RADEON} has no OpenCL device.*--device")

    def test_unless_the_devices_are_stated(self):
        self.plug(RADEON, "0x10de", "0x2330", "0x030200")
        for options in (("--device", "cpu"), ("--require-device", "cpu"), ("--driver", FAULTY)):
            self.run_system(*options, expect=0)
        self.write("stated.yaml", {"cases": ["cases.yaml"], "require_devices": [{"type": "cpu"}]})
        self.run_system("--settings", "stated.yaml", expect=0)
        self.accept(self.run_system(expect=3))
        self.assertIn(RADEON, self.run_system(expect=0).report["notes"][0])
        self.run_system("--machine", "another", expect=3)

    def test_what_is_not_there_to_compute_does_not_count(self):
        self.plug("0000:00:0b.0", "0x8086", "0x7d1d", "0x120000", "intel_vpu")
        self.plug("0000:01:00.0", "0x1a03", "0x2000", "0x030000", "ast")
        self.plug("0000:02:00.0", "0x102b", "0x0536", "0x030000", "mgag200")
        self.plug("0000:03:00.0", "0x1002", "0x515e", "0x030000", "radeon")
        self.plug("0000:04:00.0", "0x10de", "0x2330", "0x030200", "vfio-pci")
        self.plug("0000:05:00.0", "0x1002", "0x74a1", "0x120000", "pci-stub")
        self.plug("0000:06:00.4", "0x10de", "0x2330", "0x030200")
        self.card("0000:06:00.4", {"physfn/vendor": "0x10de"})
        self.assertEqual(self.run_system(expect=0).report["notes"], [])

    def test_a_processors_graphics_count_only_where_no_card_is_tested(self):
        self.plug_integrated()
        self.run_system(expect=3)
        self.radeon()
        self.assertIn(INTEGRATED, self.run_system(expect=0).report["notes"][0])
        self.plug(ARC, "0x10de", "0x2330", "0x030200", "nouveau")
        self.assertEqual(len(self.run_system(expect=3).report["problems"]), 1)
