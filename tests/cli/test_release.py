"""Holds this build to what earlier releases printed, and to the homes that they left.

tests/fixtures/README.md says what each file is. test_recordings.py verifies the recordings.
"""

import glob
import json
import os
import re

from case import CTRL_C, DOWN, ENTER, HERE, Case, main

FIXTURES = os.path.join(HERE, "..", "fixtures")
STATE = ".local/state/kirimai"
MOD = "brittle.ini"


def fixture(name):
    with open(os.path.join(FIXTURES, name), encoding="utf-8") as file:
        return file.read()


def pairs(name):
    return dict(line.split() for line in fixture(name).splitlines())


class Release(Case):
    """Each test starts in a copy of a release's home."""

    maxDiff = None
    layout = "home.txt"

    def setUp(self):
        super().setUp()
        for name, path in pairs(self.layout).items():
            self.write(path, fixture(name))

    def succeed(self, *arguments):
        result = self.run_plainly(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def assert_prints(self, transcript):
        """Every command in it prints what follows it there, where ~ stands for the home."""
        _, *parts = re.split(r"^\$ kirimai (.*)\n", fixture(transcript), flags=re.MULTILINE)
        self.assertTrue(parts)
        for command, expected in zip(parts[::2], parts[1::2]):
            with self.subTest(command):
                self.assertEqual(self.succeed(*command.split()).replace(self.home, "~"), expected)

    def runs(self):
        return glob.glob(os.path.join(self.home, STATE, "runs", "*.rec*"))


class Simulation(Release):
    def test_every_bot_plays_the_same_games(self):
        self.assert_prints("summaries.txt")

    def test_the_built_in_rules_and_the_mod_keep_their_digests(self):
        digests = pairs("digests.txt")
        for rules, digest in digests.items():
            with self.subTest(rules):
                self.succeed("sim", "--rules", rules, "--ticks", "0", "--record", "a.rec")
                self.assertIn(f"\ndigest {digest}\n", self.read("a.rec"))
        self.assertIn(MOD, digests)


class Home(Release):
    def test_the_settings_and_the_mod_pass_the_check(self):
        self.assertRegex(self.succeed("check", "--config"), r"settings\.ini: ok\n$")
        self.assertEqual(self.succeed("check", MOD), f"{MOD}: ok\n")

    def test_the_run_resumes_and_is_kept_to_the_tick(self):
        game = self.start("play", "--resume")
        game.wait_for("Your run goes on from 2:07")
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        (path,) = self.runs()
        self.assertRegex(self.read(path), "^kirimai recording 3\nrevision 1\n(.*\n)*built_in yes\n")
        self.assertEqual(self.succeed("replay", "--verify", path), fixture("home-run.json"))

    def test_the_resumed_run_plays_on_to_the_same_hash(self):
        start, end = (json.loads(fixture(name))["ticks"]
                      for name in ("home-run.json", "home-run-resumed.json"))
        game = self.start("play", "--resume", "--step", "--record", "a.rec")
        game.wait_for(f"tick {start}")
        game.send("." * (end - start))
        game.wait_for(f"tick {end}")
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertEqual(self.succeed("replay", "--verify", "a.rec"),
                         fixture("home-run-resumed.json"))

    def test_every_setting_is_read(self):
        game = self.start()
        game.wait_for("> Continue")
        while "> Settings" not in (before := game.text()):
            (row,) = re.findall(r"│ (> \w+)", before)
            game.send(DOWN)
            game.wait_until(lambda: re.search(rf"│ (?!{row})> \w+", game.text()))
        game.send(ENTER)
        for row in ("Controls +steer", "Glyphs +blocks", "Colours +never", "Effects +low",
                    "Speed % +90", "Auto-pause +off", "Bytes a second +64000"):
            game.wait_until(lambda: re.search(row, game.text()))
        self.assertEqual(self.read(self.settings), fixture("home-settings.ini"))

    def test_the_settings_take_effect(self):
        game = self.play("--record", "a.rec")
        game.wait_for("█")
        self.assert_walks(game, "e", (1, 0))
        self.assertNotRegex(game.output(), rb"\x1b\[[\d;]*(?<!\d)(3[1-6]|38;5;\d+)m")
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertIn("\nspeed 90\n", self.read("a.rec"))
        self.play(rules="arena").wait_for("z dash")

    def test_the_scores_are_the_same_and_have_their_recordings(self):
        self.assert_prints("home-scores.txt")

    def test_a_new_game_of_the_mod_joins_its_old_table(self):
        game = self.start("play", "--rules", MOD, "--seed", "5")
        game.wait_for("2 of 2")
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        tables = [run["table"] for run in json.loads(self.succeed("scores", "--json"))]
        self.assertEqual(tables, ["arena, hard"] + 2 * [f"{MOD} (edited, a698), normal"])


class SecondHome(Release):
    """What 1.1.0 added: weapons, seats, a second score file and more settings."""

    layout = "home2.txt"

    def test_the_scores_are_the_same(self):
        self.assert_prints("home2-scores.txt")

    def test_the_journey_resumes_with_the_settings_and_is_kept_to_the_tick(self):
        self.assertRegex(self.succeed("check", "--config"), r"settings\.ini: ok\n$")
        game = self.start("play", "--resume")
        for shown in ("Your run goes on from 2:32", "Ember trail, Shield breaker", "g guard", "█"):
            game.wait_for(shown)
        self.assertNotIn(b"48;5;", game.output())
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        (path,) = self.runs()
        self.assertEqual(self.succeed("replay", "--verify", path), fixture("home2-run.json"))

    def test_the_shared_run_waits_for_its_other_player(self):
        game = self.start("play", "--resume", "--player", "ann")
        game.wait_for("bob (not here yet)")
        game.send(CTRL_C)
        game.wait_for_exit()
        path = pairs(self.layout)["home2-shared-run.rec"]
        self.assertEqual(self.succeed("replay", "--verify", path), fixture("home2-shared-run.json"))


main()
