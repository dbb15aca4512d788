"""The assists as an option and a setting, and in the scores."""

import json

from case import ENTER, ESCAPE, RIGHT, main
from emulator import until
from menus import MenuCase, choose, go_to

SETTINGS = ".config/kirimai/settings.ini"
BOTH = ("--assist", "harm", "--assist", "parry")


class Assists(MenuCase):
    def sim(self, *arguments):
        return json.loads(self.run_plainly("sim", "--rules", "ambush.ini", *arguments).stdout)

    def wait_for_scores(self, count):
        def read():
            scores = self.scores()
            return len(scores) == count and scores
        return until(read)

    def lose(self, *arguments):
        game = self.start("play", "--rules", "ambush.ini", "--exit", "--record", "a.rec", *arguments)
        game.wait_for_exit()
        return self.summary("a.rec").get("assists")

    def test_the_option_is_repeatable_and_a_recording_keeps_it(self):
        plain, assisted = self.sim(), self.sim(*BOTH, "--record", "a.rec")
        self.assertNotIn("assists", plain)
        self.assertEqual(assisted["assists"], ["parry", "harm"])
        self.assertEqual(assisted["ticks"] - plain["ticks"], 3 * 11)  # Three more bites, each after the mercy.
        self.assertEqual(self.summary("a.rec"), assisted)
        self.assertEqual(self.sim(*BOTH, *BOTH), assisted)
        self.assertEqual(self.sim("--assist", "Parry,harm"), assisted)

    def test_every_built_in_game_takes_both_and_verifies(self):
        for rules in [line.split()[0] for line in self.run_plainly("rules").stdout.splitlines()]:
            result = self.run_plainly("sim", "--rules", rules, *BOTH, "--difficulty", "hard", "--bot",
                                      "masher", "--ticks", "300", "--record", "a.rec")
            self.assertEqual(self.summary("a.rec"), json.loads(result.stdout), rules)

    def test_a_checkpoint_keeps_half_a_blow(self):
        result = self.run_plainly("sim", "--rules", "journey", "--bot", "masher", "--ticks", "6000", "--record",
                                  "a.rec", "--set", "game.hero_harm=0.02", "--assist", "harm")
        self.assertRegex(self.read("a.rec"), r"\bgraze.[1-9]")
        self.assertEqual(self.summary("a.rec"), json.loads(result.stdout))

    def test_mistakes_are_named(self):
        for arguments, cause in (
                (("sim", "--assist", "pary"), '--assist: "pary" is not one of parry, harm, none; did you mean'),
                (("sim", "--assist", ""), "--assist needs parry|harm"),
                (("play", "--resume", "--assist", "harm"), "--assist"),
                (("join", "--assist", "harm"), 'an option of "kirimai play"')):
            result = self.run_plainly(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
        for value in "parry, off", "off":
            self.write(SETTINGS, f"[game]\nassist = {value}\n")
            self.assertRegex(self.run_plainly("check", "--config").stderr,
                             ':2: .*"off" is not one of parry, harm, none')

    def test_the_setting_is_for_a_person_and_gives_way_to_the_option(self):
        plain = self.sim()
        self.write(SETTINGS, "[game]\nassist = harm\n")
        self.write("idle.txt", "600\n")
        self.assertEqual(self.sim(), plain)
        self.assertEqual(self.lose(), ["harm"])
        self.assertEqual(self.lose("--assist", "parry"), ["parry"])
        for arguments in ("--assist", "none"), ("--bot", "none"), ("--input", "idle.txt"):
            self.assertIsNone(self.lose(*arguments))
        game = self.start("play", "--rules", "ambush.ini", "--step", "--exit", "--record", "a.rec")
        game.wait_for("tick 0")
        game.send("." * plain["ticks"])
        game.wait_for_exit()
        self.assertEqual(self.summary("a.rec")["outcome"], "lost")

    def test_assisted_games_of_a_mod_are_marked_in_the_same_table(self):
        self.lose()
        self.assertNotIn("assists", self.run_plainly("scores").stdout)
        self.lose(*BOTH)
        scores = self.wait_for_scores(2)
        self.assertEqual([run.get("assists") for run in scores], [None, ["parry", "harm"]])
        self.assertEqual(scores[0]["table"], scores[1]["table"])
        self.assertRegex(self.run_plainly("scores").stdout, r"speed assist .*\n.*\n +2 .* parry, harm ")
        for size, mark in ((80, 24), " parry, harm "), ((60, 20), " both "):
            game = self.start(size=size)
            choose(game, "Scores")
            game.wait_for(mark)

    def test_a_run_keeps_its_assists_and_so_does_a_game_again_of_rules_that_only_it_has(self):
        self.lose()
        self.sim(*BOTH, "--ticks", "5", "--record", "a.rec")
        self.write(f".local/state/kirimai/runs/{7:016x}.rec",
                   self.read("a.rec").replace("driver step", f"driver keys\nrun {7:016x}"))
        game = self.start("play", "--resume")
        choose(game, "Resume")
        game.wait_for("again")
        until(lambda: game.send(ENTER) or len(self.scores()) > 2)
        scores = self.scores()[:3]
        self.assertEqual([run.get("assists") for run in scores], [None] + [["parry", "harm"]] * 2)
        self.assertEqual(len({run["table"] for run in scores}), 1)
        self.assertEqual(scores[1]["ticks"], scores[2]["ticks"])

    def test_a_resumed_run_ignores_a_setting_that_has_changed(self):
        played = self.sim("--assist", "harm")
        self.sim("--assist", "harm", "--ticks", "5", "--record", "a.rec")
        self.write(f".local/state/kirimai/runs/{7:016x}.rec",
                   self.read("a.rec").replace("driver step", f"driver keys\nrun {7:016x}"))
        self.write(SETTINGS, "[game]\nassist = parry\n")
        choose(self.start("play", "--resume"), "Resume")
        run, = self.wait_for_scores(1)
        self.assertEqual((run["assists"], run["ticks"]), (["harm"], played["ticks"]))

    def test_a_rematch_keeps_the_assists_and_the_table(self):
        for games, arguments in (1, ()), (2, BOTH):
            ann = self.start("play", "--rules", "duel", "--set", "game.rounds_to_win=2", *arguments)
            ann.wait_for("Waiting for players")
            bob = self.start("join", "--player", "bob")
            for rematches in reversed(range(games)):
                until(lambda: self.games()[0]["state"] == "playing")
                self.wait_for_ticks(5)
                bob.send("p")
                choose(bob, "Resign")
                for game in ann, bob:
                    game.wait_for("Enter rematch")
                for game in ann, bob:
                    game.send(ENTER if rematches else "q")
            for game in ann, bob:
                game.wait_for_exit()
            until(lambda: not self.games())
        scores = self.wait_for_scores(3)
        self.assertEqual(sorted(run.get("assists", []) for run in scores), [[]] + [["parry", "harm"]] * 2)
        self.assertEqual(len({run["table"] for run in scores}), 1)

    def test_the_settings_screen_saves_them_for_the_next_game(self):
        game = self.play("--record", "a.rec")
        game.send("p")
        choose(game, "Settings")
        game.wait_for("Assists")
        go_to(game, "Assists")
        game.send(RIGHT * 3)
        game.wait_for("parry, harm")
        self.assertIn("assist = parry, harm\n", self.read(SETTINGS))
        game.send(ESCAPE)
        game.process.terminate()
        game.wait_for_exit()
        self.assertNotIn("assists", self.summary("a.rec"))
        self.assertEqual(self.lose(), ["parry", "harm"])

    def test_co_op_has_the_openers_setting_for_all_and_a_duel_only_the_option(self):
        self.write(SETTINGS, "[game]\nassist = harm\n")
        for rules, arguments, expected in (("field.ini", (), ["harm"]), ("duel", (), None),
                                           ("duel", ("--assist", "parry"), ["parry"])):
            ann = self.start("play", "--rules", rules, "--seats", "2", *arguments)
            ann.wait_for("Waiting for players")
            self.assertEqual("Assists" in ann.text(), bool(expected))
            bob = self.start("join", "--player", "bob", "--record", "bob.rec")
            ann.wait_for_no("Waiting for players")
            self.wait_for_ticks(5)
            for game in ann, bob:
                game.process.terminate()
                game.wait_for_exit()
            until(lambda: not self.games())
            self.assertEqual(self.summary("bob.rec").get("assists"), expected)


main()
