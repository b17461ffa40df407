"""ROCm does not tell a card's PCI domain. clgate finds it, and what was stored without it pairs."""
import json
import shutil

from gpu_machines import MI300A_CARDS, GpuTest
from support import bench, faults

QUICKLY = ("--samples", "5", "--time-limit", "1s")


class Addresses(GpuTest):
    def listed(self, **env):
        devices = json.loads(self.clgate("devices", "--json", env=env).stdout)["devices"]
        return [(device["key"].removeprefix("amd/gpu/"), device.get("pci")) for device in devices]

    def assert_shown(self, indices, **env):
        cards = [MI300A_CARDS[index] for index in indices]
        self.show_mi300a(cards)
        self.assertEqual(self.listed(**env), [(card, card) for card in cards])

    def test_variables_choose_and_order_the_cards(self):
        self.mi300a()
        self.assert_shown([2], ROCR_VISIBLE_DEVICES="2")
        self.assert_shown([3, 1, 0, 2], ROCR_VISIBLE_DEVICES="3,1,0,2")
        self.assert_shown([1], ROCR_VISIBLE_DEVICES="GPU-0000000000abc001")
        self.assert_shown([3], ROCR_VISIBLE_DEVICES="2,3", GPU_DEVICE_ORDINAL="1")

    def test_a_container_has_only_some_and_that_is_no_missing_driver(self):
        self.mi300a()
        for minor in (128, 130):
            (self.dir / f"sysroot/dev/dri/renderD{minor}").unlink()
        self.assert_shown([1, 3])
        self.assertEqual(len(self.run_system(expect=0).report["notes"]), 2)
        self.assert_shown([3], ROCR_VISIBLE_DEVICES="1")

    def test_the_bus_alone_serves_where_there_is_no_topology(self):
        self.mi300a()
        shutil.rmtree(self.dir / "sysroot/sys/class/kfd")
        self.assert_shown(range(4))

    def test_an_address_that_cannot_be_known_is_not_guessed(self):
        self.mi300a()
        self.show_mi300a(MI300A_CARDS[:1])
        self.assertEqual(self.listed(), [("0000:02:00.0", None)])

    def test_partitions_have_keys_of_their_own_and_their_cards_address(self):
        for card in MI300A_CARDS[:2]:
            self.plug_amd(card, "0x74a0", "0x120000", partitions=3)
        parts = [(f"{card[:-1]}{part}", card) for card in MI300A_CARDS[:2] for part in range(3)]
        self.show_mi300a([address for address, _ in parts])
        self.assertEqual(self.listed(), parts)

    def test_recovery_resets_the_card_that_hangs(self):
        self.mi300a()
        self.run_system("--device", MI300A_CARDS[2], "--recovery",
                        "echo $CLGATE_PCI >>reset; rm state/wedged", env=faults("a=wedge"))
        self.assertEqual(set((self.dir / "reset").read_text().split()), {MI300A_CARDS[2]})


class Stored(GpuTest):
    """With no sysfs to look in, clgate stores the keys that format 1 has."""

    OLD_KEYS = [f"amd/gpu/0000:02:00.0{ending}" for ending in ("", "-1", "-2", "-3")]
    # Only the third card has it, so that no other can be paired in its place.
    FAULT = faults("b=wrong", only_on=2)

    def setUp(self):
        super().setUp()
        self.show_mi300a(MI300A_CARDS)
        self.old = self.run_system(env=self.FAULT, expect=1)
        self.assertEqual([device["key"] for device in self.old.report["devices"]], self.OLD_KEYS)

    def assert_all_paired(self, run, keys):
        self.assertEqual({(result["device"], result["change"]) for result in run.report["results"]},
                         {(key, "same") for key in keys})

    def test_recordings_pair_and_accept_updates_them_in_place(self):
        self.write_cases("t/a", "t/b", bench())
        self.write("cost", "1")
        self.accept(self.run_system(*QUICKLY, env=self.FAULT))
        files = sorted(self.dir.glob("baselines/amd/recorded/bench/*"))
        keys = self.mi300a()
        run = self.run_system(*QUICKLY, env=self.FAULT, expect=0)
        self.assert_all_paired(run, keys)
        self.accept(run)
        self.assertEqual(sorted(self.dir.glob("baselines/amd/recorded/bench/*")), files)
        self.assertEqual(sum(f"\n  key: {keys[2]}\n" in file.read_text().replace('"', "")
                             for file in files), 1)
        self.assert_all_paired(self.run_system(*QUICKLY, env=self.FAULT, expect=0), keys)
        self.write("cost", "3")
        self.run_system(*QUICKLY, env=self.FAULT, expect=1)

    def test_a_card_is_not_held_to_the_recording_of_another(self):
        self.mi300a()
        self.show_mi300a(MI300A_CARDS[:1])
        self.accept(self.run_system(env={"ROCR_VISIBLE_DEVICES": "0", **faults("b=wrong")}))
        other = self.run_system("--device", MI300A_CARDS[1], expect=1,
                                env={"ROCR_VISIBLE_DEVICES": "1", **faults("b=wrong")})
        self.assertEqual(other.column("change")["t/b"], "new")
        self.accept(other)
        self.assertEqual(len(list(self.dir.glob("baselines/amd/recorded/bench/*"))), 2)

    def test_a_run_folder_is_compared_and_a_key_still_selects(self):
        keys = self.mi300a()
        new = self.run_system(env=self.FAULT)
        self.assert_all_paired(
            self.clgate("compare", self.old.folder, new.folder, "--out", "both", expect=0), keys)
        chosen = self.run_system("--device", self.OLD_KEYS[1], expect=0)
        self.assertEqual(set(chosen.column("device").values()), {keys[1]})

    def test_history_keeps_one_line_for_each_card(self):
        keys = self.mi300a()
        for run in (self.old, self.run_system(env=self.FAULT)):
            self.clgate("history", "add", run.folder, "--db", "h.db", expect=0)
        answer = json.loads(self.clgate("history", "failures", "--db", "h.db", "--json").stdout)
        (failure,) = answer["failures"]
        self.assertEqual((failure["device"], failure["runs"]), (keys[2], 2))
