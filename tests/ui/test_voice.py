"""The premise, a boss's line and the page after a win, as a person at a terminal meets them."""

import glob
import os
import re

from case import ESCAPE, main
from menus import MenuCase, choose, choose_game, report

STATE = ".local/state/kirimai/"
ANY_KEY = "Press any key"
LONG = "Wait" + ", wait" * 40
# Its boss goes by itself, which wins the game.
GATE = """[game]
base = arena
last_wave = 1
endless_from = 0
[wave 1]
spawn = porter
delay = 0
[actor porter]
like = enemy
boss = yes
move = stand
announce = 0
lifetime = {lifetime}
[line why]
on = premise
text = Go.
[line halt]
speaker = porter
text = {line}
[line home]
on = ending
title = Home
text = {ending}
"""


class Voice(MenuCase):
    def gate(self, *arguments, line="", ending="", lifetime=5):
        self.write("gate.ini", GATE.format(line=line, ending=ending, lifetime=lifetime))
        return self.start("play", "--rules", "gate.ini", "--seed", "1", *arguments)

    def heard(self):
        return re.findall("^heard journey (.*)", self.read(STATE + "profile"), re.M)

    def test_a_lone_game_waits_for_a_line_and_a_held_esc_only_skips_it(self):
        game = self.gate(line=LONG, lifetime=3000)
        before = game.hold(" ", lambda: ANY_KEY in game.text() and self.games(), seconds=0.8)[0]["ticks"]
        self.assertEqual(self.games()[0]["ticks"], before)
        game.hold(ESCAPE, lambda: ANY_KEY not in game.text())
        game.hold("\x1b[27u", seconds=0.2)
        self.wait_for_ticks(5)
        self.assertNotIn("Resume", game.text())
        self.assertIn("Wait, wait", game.text())

    def test_under_step_and_with_a_bot_nothing_waits(self):
        game = self.gate("--step", line=LONG, ending=LONG, lifetime=20)
        game.send("." * 10)
        game.wait_for("tick 10")
        self.assertIn("Wait, wait", game.text())
        bot = self.gate("--bot", "skilled", line=LONG, ending=LONG)
        bot.wait_for("Enter again")
        self.assertNotIn(b"wait", bot.output())

    def test_a_shared_game_waits_for_neither_a_line_nor_an_ending(self):
        ann = self.gate("--seats", "2", "--player", "ann", line=LONG, ending="Fin", lifetime=20)
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob")
        for game in ann, bob:
            game.wait_for("Enter again")
            self.assertRegex(game.output(), b"(?s)Wait, wait.*Fin")
            self.assertEqual(game.output().count(ANY_KEY.encode()), 1)

    def test_whoever_comes_back_to_a_game_that_is_over_is_not_told_of_its_win_again(self):
        ann = self.gate("--seats", "2", "--code", "gate", "--player", "ann", ending="Fin", lifetime=130)
        ann.wait_for("Waiting for players")
        for is_first in True, False:
            bob = self.start("join", "gate", "--player", "bob")
            bob.wait_for("Enter again")
            self.assertEqual(b"Fin" in bob.output(), is_first)
            bob.send("q")
            bob.wait_for_exit()

    def test_the_premise_comes_once_from_the_title_and_a_click_skips_it(self):
        self.write(".config/kirimai/settings.ini", "[game]\nglyphs = ascii\n")
        self.write(STATE + "profile", "kirimai profile 1\ndojo done\n")
        self.start("play", "--rules", "journey").wait_for("Room 1")
        for is_first in True, False:
            game = self.start()
            choose(game, "Journey")
            choose(game, "Katana")
            if is_first:
                game.wait_for("my best pupil")
                game.send(report(0) + "p")  # Were the page still there, p would only skip it.
                game.wait_for("Resume")
            game.wait_for("room 1/")
            self.assertEqual(b"pupil" in game.output(), is_first)
            self.assertEqual(self.heard(), ["the note"])

    def test_a_mods_premise_goes_by_itself_and_leaves_nothing_in_the_profile(self):
        self.write(".config/kirimai/settings.ini", "[game]\nglyphs = ascii\n")
        self.write(".config/kirimai/rules/gate.ini", GATE.format(line="", ending="", lifetime=3000))
        game = self.start()
        choose_game(game, "gate")
        game.wait_for("Go.")
        self.hero(game)
        self.assertEqual([p for p in glob.glob(os.path.join(self.home, STATE, "profile"))
                          if "heard" in self.read(p)], [])

    def test_a_part_of_the_story_outlasts_a_kill_and_mashing_and_its_key_does_nothing_else(self):
        self.run_plainly("sim", "--rules", "journey", "--difficulty", "easy", "--bot", "skilled",
                         "--seed", "1", "--record", "a.rec")
        unended = re.sub("^end outcome=won .*\n", "", self.read("a.rec"), flags=re.M)
        self.assertNotEqual(unended, self.read("a.rec"))
        self.write(STATE + "profile", "kirimai profile 1\nheard journey the thumb\n")
        for run in 1, 2:
            self.write(f"{STATE}runs/{run}.rec",
                       re.sub("driver .*", f"run {run:016x}\ndriver keys", unended, count=1))
            game = self.start("play", "--resume")
            game.hold(" ", lambda: "The rack" in game.text(), seconds=0.9 * (run == 2))
            self.assertIn("The way down is all stairs", game.text())
            if run == 1:
                game.process.kill()
                game.wait_for_exit()
        self.assertIn("The rack", game.text())
        game.hold("q", lambda: "Enter again" in game.text())
        self.assertIsNone(game.process.poll())
        self.assertEqual(self.heard(), ["the thumb", "the rack", "the way down"])


main()
