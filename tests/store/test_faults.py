"""Rules that `check` accepts play, record and verify, or stop at a stated limit."""

import re
import resource
import subprocess

from case import KIRIMAI, Case, main

CLASSIC = "[game]\nbase = classic\n"
BOTS = "none", "masher", "skilled", "remote", "novice"


def crowds(size, team):
    return CLASSIC + "".join(
        f"[group {name}]\nspawn = {size} enemy\nteam = {side}\nx = 20\ny = 20\n"
        for name, side in (("first", 1), ("second", team)))


class Faults(Case):
    def assert_verifies(self, rules, bot):
        self.write("my.ini", rules)
        self.assertEqual(self.run_plainly("check", "my.ini").stdout, "my.ini: ok\n")
        played = self.run_plainly("sim", "--rules", "my.ini", "--bot", bot, "--ticks", "100",
                                  "--record", "a.rec")
        self.assertEqual((played.returncode, played.stderr), (0, ""))
        verified = self.run_plainly("replay", "--verify", "a.rec")
        self.assertEqual((verified.stdout, verified.stderr), (played.stdout, ""))

    def test_a_hero_who_starts_outside_the_walls_plays_under_every_bot(self):
        for bot in BOTS:
            self.assert_verifies(CLASSIC + "width = 300\nheight = 100\n", bot)

    def test_rules_that_grow_past_the_size_of_a_file_when_resolved_verify(self):
        actor, animation = "a" * 31, "n" * 31
        lists = [f"{key} = " + ", ".join([f"2 {actor}"] * 16)
                 for key in ("on_swing", "on_dash", "on_hurt", "on_kill", "on_death")]
        lists += [f"{key} = " + ", ".join([animation] * 16)
                  for key in ("attack", "phase_2", "phase_3")]
        self.assert_verifies(
            CLASSIC + f"[actor {actor}]\n[animation {animation}]\n[actor big]\n" + "\n".join(lists)
            + "".join(f"\n[actor b{i}]\nlike = big" for i in range(245)), "none")
        self.assertGreater(len(self.read("a.rec")), 1 << 20)

    def assert_stops_at_a_limit(self, *arguments):
        # The limit on processor time only turns a hang into a failure.
        result = subprocess.run(
            [KIRIMAI, *arguments], env=self.env, cwd=self.home, check=False, capture_output=True,
            encoding="utf-8", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (60, 60)))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "^kirimai: .*limit.*\n$")

    def test_summoners_of_summoners_stop_at_a_limit(self):
        self.write("my.ini", CLASSIC + "[animation call]\nframes = 2\nloop = yes\nshoot = 64 imp\n"
                   "[animation again]\nlike = call\nshoot = 64 enemy\n[actor imp]\nidle = again\n"
                   "[actor queen]\nidle = call\n[group first]\nspawn = queen\n")
        self.assert_stops_at_a_limit("sim", "--rules", "my.ini", "--ticks", "10")

    def test_a_short_recording_of_crowds_on_one_spot_stops_at_a_limit(self):
        for size, team in (100000, 1), (400000, 2):
            self.write("my.ini", crowds(1, team))
            self.run_plainly("sim", "--rules", "my.ini", "--ticks", "1", "--record", "a.rec")
            text = re.sub("spawn = 1 enemy", f"spawn = {size} enemy", self.read("a.rec"))
            self.write("a.rec", text)
            self.assert_stops_at_a_limit("replay", "--verify", "a.rec")


if __name__ == "__main__":
    main()
