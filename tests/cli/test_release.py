"""Holds this build to what earlier releases printed, and to the homes that they left.

tests/fixtures/README.md says what each file is. test_recordings.py verifies the recordings.
"""

import fcntl
import glob
import json
import os
import pwd
import re
import subprocess
import sys

from case import CTRL_C, DOWN, ENTER, HERE, Case, fixture, main

sys.path.append(os.path.join(HERE, "..", "ui"))
from menus import choose

STATE = ".local/state/kirimai"
MOD = "brittle.ini"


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

    def assert_prints(self, transcript):
        """Every command in it prints what follows it there, where ~ stands for the home."""
        text = subprocess.check_output(["sed", fixture("retuned.sed")], input=fixture(transcript), encoding="utf-8")
        _, *parts = re.split(r"^\$ kirimai (.*)\n", text, flags=re.MULTILINE)
        self.assertTrue(parts)
        for command, expected in zip(parts[::2], parts[1::2]):
            with self.subTest(command):
                self.assertEqual(self.succeed(*command.split()).replace(self.home, "~"), expected)

    def runs(self):
        return glob.glob(os.path.join(self.home, STATE, "runs", "*.rec*"))


class Simulation(Release):
    def test_games_with_no_input_are_the_same(self):
        self.assert_prints("summaries.txt")

    def test_the_built_in_rules_and_the_mod_keep_their_digests(self):
        digests = pairs("digests.txt")
        for rules, digest in digests.items():
            with self.subTest(rules):
                self.succeed("sim", "--rules", rules, "--ticks", "0", "--record", "a.rec")
                self.assertIn(f"\ndigest {digest}\n", self.read("a.rec"))
        self.assertIn(MOD, digests)

    def test_a_mod_keeps_the_digest_of_its_games_for_two(self):
        self.write("two.ini", "[game]\nbase = arena\n[actor hero]\nhealth = 2\n")
        self.succeed("sim", "--rules", "two.ini", "--seats", "2", "--ticks", "0", "--record", "a.rec")
        self.assertIn("\ndigest 84a7d103162c3b75\n", self.read("a.rec"))

    def test_the_table_in_the_news_gives_the_new_number_of_each_room_of_the_old_journey(self):
        def titles(rules):
            return dict(re.findall(r'^\[wave (\d+)\]\ntitle = "?([^"\n]*)', rules, re.M))

        with open(os.path.join(HERE, "..", "..", "NEWS.md"), encoding="utf-8") as file:
            rows = re.search(r"^\| in 1.1 (.*)\n.*\n\| now (.*)", file.read(), re.M).groups()
        renumbered = dict(zip(*(re.findall(r"\d+", row) for row in rows)))
        now = titles(self.succeed("rules", "journey"))
        self.assertEqual({old: now[new] for old, new in renumbered.items()}, titles(fixture("chances-co-op.rec")))

    def test_built_in_rules_play_differently_only_under_a_new_tuning(self):
        """After retuning, add a row to retunings.c, and here a fixture of the new tuning."""
        pinned = {("arena", 0): "arena.rec", ("battle", 0): "battle.rec",
                  ("classic", 0): "classic.rec", ("duel", 0): "duel-draw.rec",
                  ("duel", 1): "duel-tuning-1.rec",
                  ("journey", 0): "chances-co-op.rec", ("journey", 1): "journey-tuning-1.rec"}
        for rules in {name for name, _ in pinned}:
            with self.subTest(rules):
                game = ["sim", "--bot", "skilled", "--ticks", "900" if rules == "battle" else "60000"]
                today = json.loads(self.succeed(*game, "--rules", rules, "--record", "a.rec"))
                tuning = re.search(r"^tuning (\d+)$", self.read("a.rec"), re.M)
                stored = fixture(pinned[rules, int(tuning[1]) if tuning else 0])
                self.write("then.ini", stored.split("begin rules\n")[1].split("end rules\n")[0])
                then = json.loads(self.succeed(*game, "--rules", "then.ini"))
                self.assertEqual(today, dict(then, rules=rules))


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
        game.wait_for("2nd of 2")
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
        for shown in ("Your run goes on from 2:32", "Ember trail", "Shield breaker", "g guard", "█"):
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


class LateRooms(Release):
    layout = "late.txt"

    def assert_scored(self, player, room):
        """Returns the summary of the one score's recording."""
        (score,) = json.loads(self.succeed("scores", "--json"))
        self.assertEqual((score["player"], score["wave"], score["rules"]), (player, room, "journey"))
        summary = self.succeed("replay", "--verify", score["recording"])
        self.assertEqual(json.loads(summary)["ticks"], score["ticks"])
        return summary

    def test_the_lone_journey_ends_as_it_did_in_the_release(self):
        self.write(self.settings, "[game]\nauto_pause = off\n")
        game = self.start("play", "--resume", "--exit")
        game.wait_for("Your run goes on from 12:14")
        game.send(ENTER)
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(self.assert_scored(pwd.getpwuid(os.getuid()).pw_name, 10),
                         fixture("late-run-ended.json"))
        self.assertEqual(self.runs(), [])

    def test_the_shared_journey_ends_and_scores_once_for_both(self):
        ann = self.start("play", "--resume", "--player", "ann", "--exit")
        ann.wait_for("bob (not here yet)")
        bob = self.start("join", "--player", "bob", "--exit")
        self.assertEqual((ann.wait_for_exit(), bob.wait_for_exit()), (0, 0))
        before, after = map(json.loads, (fixture("late-shared-run.json"),
                                         self.assert_scored("ann, bob", 9)))
        self.assertEqual((after["outcome"], after["stages"]), ("lost", before["stages"]))
        self.assertGreater(after["ticks"], before["ticks"])


class Host(Release):
    layout = "host.txt"

    def visit(self, name, *arguments):
        self.write(name, fixture(f"host-{name}-key"))
        return self.start("--visitor", *arguments, env={"SSH_USER_AUTH": f"{self.home}/{name}"})

    def scores(self):
        return json.loads(self.succeed("scores", "--json"))

    def test_the_scores_have_their_recordings(self):
        self.assertEqual([self.succeed("replay", "--verify", run["recording"]) for run in self.scores()],
                         [fixture("host-gil-game.json"), fixture("host-vera-game.json")])

    def test_a_visitor_keeps_her_settings(self):
        vera = self.visit("vera")
        choose(vera, "Settings")
        vera.wait_until(lambda: re.search("Controls +hold", vera.text()))

    def test_everyone_resumes_their_own_run_and_ends_it(self):
        for name in "gil", "vera", "walt":
            self.write(f".config/kirimai/players/{name}/settings.ini", "[game]\nauto_pause = off\n")
        games = {"gil": self.start("--guest", "gil"), "vera": self.visit("vera"),
                 "walt": self.visit("walt")}
        for game in games.values():
            choose(game, "Continue")
            game.wait_for("Your run goes on from 0:03")
            game.send(ENTER)
        for game in games.values():
            game.wait_for("Defeat")
        self.assertCountEqual(
            [(run["player"], run["seed"]) for run in self.scores() if run["recording"]],
            [(name.split("-")[1], json.loads(fixture(name[:-3] + "json"))["seed"])
             for name in pairs(self.layout) if name.endswith(".rec")])


class BesideAnOlderRelease(Release):
    """The test stands in for a process of 1.1.0, which locks the file of the run that it plays."""

    def hold(self, path):
        file = self.keep(open(os.path.join(self.home, path), "a", encoding="utf-8"))
        fcntl.lockf(file, fcntl.LOCK_EX)
        return file

    def test_its_run_is_not_resumed_or_deleted_until_it_has_quit(self):
        path = pairs(self.layout)["home-run.rec"]
        held = self.hold(path)
        game = self.start("play", "--resume")
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"open in an older release", game.output())
        game = self.start()
        choose(game, "Continue")
        game.wait_for("An older release has it open.")
        game.send("\x1b[3~")
        choose(game, "Delete")
        game.wait_for("being played in another terminal")
        held.close()
        self.assertEqual(self.read(path), fixture("home-run.rec"))
        self.start("play", "--resume").wait_for("Your run goes on from 2:07")

    def test_a_run_that_it_has_ended_is_archived_only_if_it_dies_first(self):
        kept = pairs(self.layout)["home-arena.rec"]
        run = kept.replace("recordings", "runs")
        os.rename(os.path.join(self.home, kept), os.path.join(self.home, run))
        os.remove(os.path.join(self.home, STATE, "scores"))
        held = self.hold(run)
        self.succeed("profile")
        self.assertEqual((json.loads(self.succeed("scores", "--json")), len(self.runs())), ([], 2))
        held.close()
        self.succeed("profile")
        self.assertEqual([score["ticks"] for score in json.loads(self.succeed("scores", "--json"))], [822])
        self.assertEqual(self.read(kept), fixture("home-arena.rec"))

    def test_a_recording_that_is_kept_is_put_beyond_its_pruning(self):
        path = pairs(self.layout)["home-arena.rec"]
        game = self.start()
        for row in "Profile", "History":
            choose(game, row)
        game.wait_for("Enter watch")
        game.send(ENTER)
        choose(game, "Keep")
        game.wait_for("Stop keeping")
        self.assertRegex(self.read(path), "^kirimai recording 3\n")
        self.assertEqual(self.succeed("replay", "--verify", path), fixture("home-arena.json"))


class FourthHome(Release):
    """What 1.2.0 added: a profile, a history, pins, bans, and more of settings and scores."""

    layout = "home4.txt"

    def profile(self, *arguments):
        profile = json.loads(self.succeed("profile", "--json", *arguments))
        return ([profile[total] for total in ("runs", "wins", "ticks")],
                [(rank["weapon"], rank["rank"]) for rank in profile["ranks"]],
                sum(deed["done"] for deed in profile["deeds"]))

    def test_the_scores_keep_their_marks_and_a_forgotten_one_stays_out(self):
        fields = "player", "rules", "score", "daily", "assists", "mods", "weapon"
        scores = json.loads(self.succeed("scores", "--json"))
        self.assertCountEqual([tuple(map(score.get, fields)) for score in scores], [
            ("gil", "arena", 0, False, None, None, None),
            ("gil", "journey", 21650, False, None, None, "katana"),
            ("root", "journey", 20640, False, None, None, "spear"),
            ("root", "journey", 0, True, ["parry"], None, "spear"),
            ("root", "arena", 0, False, ["parry"], None, None),
            ("root", "arena+frail", 0, False, ["parry"], ["frail"], None)])
        self.assertEqual(sum(bool(score["recording"]) for score in scores), 2)

    def test_the_profile_and_the_history_each_have_all_that_was_earned(self):
        for lost in "history", "profile":
            self.assertEqual(self.profile(), ([3, 1, 24491], [("spear", "easy")], 10))
            self.write(f"{STATE}/profile", fixture("home4-profile"))
            self.write(f"{STATE}/history", fixture("home4-history"))
            os.remove(os.path.join(self.home, STATE, lost))
        self.assertEqual(self.profile(), ([3, 1, 24491], [("spear", "easy")], 10))

    def test_folded_runs_count_once_and_keep_their_deeds(self):
        self.assertEqual(self.profile("--player", "gil"), ([3, 1, 25450], [("katana", "easy")], 12))

    def test_the_settings_the_history_and_the_pin_are_shown(self):
        game = self.start()
        choose(game, "Settings")
        for row in r"Assists\W+parry", r"Reaction ms\W+300", r"Bell\W+on", r"Challenges\W+off":
            game.wait_until(lambda: re.search(row, game.text()))
        game = self.start()
        for row in "Profile", "History":
            choose(game, row)
        game.wait_for("Felled by chaser at 0:43")
        game.send(DOWN + ENTER)
        game.wait_for("Stop keeping")

    def test_the_run_resumes_and_is_kept_to_the_tick(self):
        game = self.start("play", "--resume")
        game.wait_for("Your run goes on from 3:03")
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        (path,) = self.runs()
        self.assertEqual(self.succeed("replay", "--verify", path), fixture("home4-run.json"))

    def test_the_banned_visitor_is_refused_and_then_known_again(self):
        env = {"SSH_USER_AUTH": os.path.join(self.home, pairs(self.layout)["home4-key"])}
        self.assertEqual(self.start("--visitor", env=env).wait_for_exit(), 1)
        self.succeed("host", "unban", "ugo")
        self.start("--visitor", env=env).wait_for("Daily journey")


main()
