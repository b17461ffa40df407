"""Pretend hosts with AMD's and Intel's GPUs: a driver that answers as theirs, and their sysfs.

The files are those that amdgpu, amdkfd, xe and i915 make in Linux 6.12, read from their source."""
import shutil

import gpu_drivers
from fleet_support import FleetTest
from support import BUILD, FAULTY

MIMIC = BUILD / "tests" / "libmimic_icd.so"
MI300A_CARDS = [f"000{domain}:02:00.0" for domain in range(4)]
RADEON, ARC, INTEGRATED, NPU = "0000:03:00.0", "0000:04:00.0", "0000:00:02.0", "0000:00:0b.0"
OVERDRIVE = ("OD_SCLK:\n0: 500Mhz\n1: {}Mhz\nOD_MCLK:\n0: 97Mhz\n1: 1250MHz\n"
             "OD_VDDGFX_OFFSET:\n0mV\nOD_RANGE:\nSCLK:     500Mhz       5000Mhz\n")


class GpuTest(FleetTest):
    """The system's one driver is vendors/gpu.icd, once a machine is chosen."""

    def setUp(self):
        super().setUp()
        (self.dir / "vendors").mkdir()
        self.env["OCL_ICD_VENDORS"] = str(self.dir / "vendors")
        self.write("clgate.yaml", {"cases": ["cases.yaml"], "baselines": "baselines", "jobs": 1})
        self.write_cases("t/a", "t/b")
        self.write("sysroot/proc/sys/kernel/osrelease", "6.8.0-40-generic\n")
        self.render_nodes = 0

    def install(self, driver):
        shutil.rmtree(self.dir / "answers", ignore_errors=True)
        gpu_drivers.write_answers(self.dir / "answers", driver)
        self.write("vendors/gpu.icd", f"{MIMIC}\n")
        self.env.update(MIMIC_ENGINE=str(FAULTY), MIMIC_ANSWERS=str(self.dir / "answers"),
                        FAULTY_DEVICES=str(len(driver) - 1))

    def card(self, address, files):
        for name, value in files.items():
            self.write(f"sysroot/sys/bus/pci/devices/{address}/{name}", f"{value}\n")

    def plug(self, address, vendor, device, pci_class, driver=None):
        self.card(address, {"vendor": vendor, "device": device, "class": pci_class})
        if driver:
            self.write(f"sysroot/sys/module/{driver}/notes/.note.gnu.build-id", "build 1")
            bound = self.dir / f"sysroot/sys/bus/pci/drivers/{driver}"
            if not bound.exists():
                bound.mkdir(parents=True)
                (bound / "module").symlink_to(f"../../../../module/{driver}")
            (self.dir / f"sysroot/sys/bus/pci/devices/{address}/driver").symlink_to(bound)

    def render_node(self, address):
        minor = 128 + self.render_nodes
        self.render_nodes += 1
        self.card(address, {f"drm/renderD{minor}/dev": f"226:{minor}"})
        self.write(f"sysroot/dev/dri/renderD{minor}", "")
        return minor

    def topology_node(self, **properties):
        nodes = self.dir / "sysroot/sys/class/kfd/kfd/topology/nodes"
        number = len(list(nodes.glob("*")))
        self.write(nodes / f"{number}/properties",
                   "".join(f"{name} {value}\n" for name, value in properties.items()))

    def plug_amd(self, address, device, pci_class, partitions=1):
        self.plug(address, "0x1002", device, pci_class, "amdgpu")
        self.card(address, {
            "vbios_version": f"113-{address[:4]}", "power_dpm_force_performance_level": "auto",
            "fw_version/mec_fw_version": "0x0000009e", "fw_version/smc_fw_version": "0x04555600",
            "hwmon/hwmon3/power1_cap": 339000000, "pp_od_clk_voltage": OVERDRIVE.format(2500)})
        self.write("sysroot/dev/kfd", "")
        domain, bus, slot, _ = gpu_drivers.numbers_of(address)
        self.topology_node(cpu_cores_count=24, simd_count=0, location_id=0, domain=0)
        for partition in range(partitions):
            self.topology_node(cpu_cores_count=0, simd_count=912 // partitions, domain=domain,
                               location_id=bus << 8 | slot << 3 | partition,
                               drm_render_minor=self.render_node(address),
                               unique_id=0xabc000 + domain)

    def show_mi300a(self, addresses):
        """Those that the runtime lists, in its order."""
        self.install(gpu_drivers.rocm("gfx942:sramecc+:xnack-", "AMD Instinct MI300A", addresses,
                                      images=False, apu=True))

    def mi300a(self):
        for address in MI300A_CARDS:
            self.plug_amd(address, "0x74a0", "0x120000")
        self.plug("0000:c2:00.0", "0x1a03", "0x2000", "0x030000", "ast")
        self.show_mi300a(MI300A_CARDS)
        return [f"amd/gpu/{address}" for address in MI300A_CARDS]

    def radeon(self):
        self.plug_amd(RADEON, "0x744c", "0x030000")
        self.install(gpu_drivers.rocm("gfx1100", "Radeon RX 7900 XTX", [RADEON]))
        return [f"amd/gpu/{RADEON}"]

    def arc(self):
        self.plug(ARC, "0x8086", "0xe20b", "0x030000", "xe")
        self.render_node(ARC)
        self.card(ARC, {"hwmon/hwmon2/power1_max": 190000000, **{
            f"tile0/gt{gt}/freq0/{name}": value for gt, most in enumerate((2850, 1500))
            for name, value in {"max_freq": most, "min_freq": 1200, "act_freq": 0,
                                "throttle/reason_pl1": 1, "throttle/reason_thermal": 0}.items()}})
        self.write("sysroot/lib/firmware/xe/bmg_guc_70.bin.zst", "70.29")
        self.install(gpu_drivers.intel("Intel(R) Arc(TM) B580 Graphics", ARC))
        return [f"intel-gpu/gpu/{ARC}"]

    def plug_integrated(self):
        self.plug(INTEGRATED, "0x8086", "0x7d55", "0x030000", "i915")
        self.plug(NPU, "0x8086", "0x7d1d", "0x120000", "intel_vpu")
        self.render_node(INTEGRATED)
        self.card(INTEGRATED, {"boot_vga": 1, "drm/card0/gt_max_freq_mhz": 2250,
                               "drm/card0/gt_min_freq_mhz": 800,
                               "drm/card0/gt/gt0/throttle_reason_thermal": 0})
        self.write("sysroot/lib/firmware/i915/mtl_guc_70.bin.zst", "70.29")

    def integrated(self):
        self.plug_integrated()
        self.install(gpu_drivers.intel("Intel(R) Arc(TM) Graphics", INTEGRATED, integrated=True))
        return [f"intel-gpu/gpu/{INTEGRATED}"]

    def run_system(self, *args, **how):
        out = () if "--out" in args else ("--out", self.new_folder())
        return self.clgate("run", *out, *args, **how)
