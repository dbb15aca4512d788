"""The dojo, played from the screen alone, and its test of the player's reaction."""

import glob
import math
import os
import re
import unittest
from concurrent.futures import ThreadPoolExecutor

from case import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, main
from emulator import Responder
from menus import MenuCase, choose


class Pupil:
    """Plays under --step, and knows only what the screen has told it."""

    def __init__(self, game):
        self.game = game
        self.tick = 0
        game.wait_until(lambda: game.lines()[-1].endswith("tick 0"))

    def step(self, keys="", ticks=6):
        """It ends early when the game does."""
        self.tick += ticks
        assert self.tick < 8000, self.game.text()
        self.game.send(keys + "." * ticks)
        self.game.wait_until(lambda: re.search(rf"(tick {self.tick}|(won|lost) tick \d+)$",
                                               self.game.lines()[-1]))

    def reads(self, pattern):
        """Across the ends of lines, and whatever wall the words stand on."""
        return re.search(pattern, " ".join(re.sub(r"[-+|]", " ", self.game.text()).split()))

    def wait_to_read(self, pattern):
        while not (found := self.reads(pattern)):
            self.step(ticks=40)
        return found

    def key_in(self, pattern):
        return self.wait_to_read(pattern)[1].replace("Space", " ")

    def find(self, pattern):
        """The places of its first group, in columns, of which a row is worth two."""
        return [(found.start(1), 2 * row) for row, line in enumerate(self.game.lines()[2:-2])
                for found in re.finditer(pattern, line)]

    def way_to(self, pattern):
        (column, row), *_ = self.find("(@)")
        ways = [(to_column - column, to_row - row) for to_column, to_row in self.find(pattern)]
        return min(ways, key=lambda way: abs(way[0]) + abs(way[1]), default=None)

    def walk(self, way):
        across, down = way
        self.step((RIGHT if across > 0 else LEFT) if abs(across) > abs(down) else
                  DOWN if down > 0 else UP)

    def fight(self, letters, stop, swing):
        way = self.way_to(rf"(?<![A-Za-z])([{letters}])(?![A-Za-z])")
        if way and math.hypot(*way) > 5.5:
            self.walk(way)
        else:
            self.step(stop + (swing if way else ""))

    def answer(self, cue, key, after=0):
        """With no time to react, by default: a pupil who can stop the clock needs none."""
        while cue not in self.game.text():
            self.step()
        self.step(ticks=after)
        self.step(key, 50)

    def take(self, pattern, until):
        """The hero hides what it walks onto, so the place is kept in mind."""
        self.step()
        to_column, to_row = self.find(pattern)[0]
        while not self.reads(until):
            (column, row), *_ = self.find("(@)")
            self.walk((to_column - column, to_row - row))


class Dojo(MenuCase):
    def finish(self, pupil):
        """Returns the keys that stop and swing."""
        stop = pupil.key_in(r"Go right, to the \$\. Tap arrows to walk\. You keep walking until you press (\S+)\.")
        pupil.step(RIGHT, 300)
        self.assertTrue(pupil.reads("Step 1: Walk and stop .* Now stop!"), pupil.game.text())
        pupil.step(stop)
        self.assertTrue(pupil.reads("Step 1 is done!"), pupil.game.text())

        swing = pupil.key_in(r"Press (\S+) to swing")
        while not pupil.reads("Step 2 is done!"):
            pupil.fight("Y", stop, swing)

        guard = pupil.key_in(r'When "parry" lights up, press (\S+)\.')
        pupil.answer("PARRY", guard)
        self.assertTrue(pupil.reads("done 1/2 .* Good! Again: .* lights up, and you press g"), pupil.game.text())
        pupil.answer("PARRY", guard, after=20)
        self.assertTrue(pupil.reads("Step 3 is done!"), pupil.game.text())

        pupil.wait_to_read("First parry")
        pupil.answer("PARRY", guard)
        pupil.step(pupil.key_in(r"Now strike back! Press (\S+)"), 20)
        self.assertTrue(pupil.reads("Step 4 is done!"), pupil.game.text())

        pupil.wait_to_read("Parry twice")
        pupil.answer("PARRY", guard)
        self.assertIn("{===...}", pupil.game.text())
        pupil.answer("PARRY", guard)
        self.assertIn(">> STRIKE <<", pupil.game.text())
        pupil.step(pupil.key_in(r"Get near and press (\S+):"), 20)
        self.assertTrue(pupil.reads("Step 5 is done! .*DEATHBLOW"), pupil.game.text())

        dash = pupil.key_in(r"lights up by you, press (\S+)\.")
        pupil.answer("DASH", dash)
        pupil.wait_to_read("Step 6 is done!")

        while not pupil.reads("now a prize .* Walk onto one to take it"):
            pupil.fight("C", stop, swing)
        pupil.take(r"<.(.).>", until="now a door")
        self.assertTrue(pupil.reads("Took "), pupil.game.text())
        pupil.take(r" ([%^Z~+!]) .{0,3}$", until="Step 8")
        while "won tick" not in pupil.game.text():
            pupil.fight("Y", stop, swing)
        return stop, swing

    def test_it_can_be_finished_in_the_smallest_window_with_no_colour(self):
        game = self.start("play", "--rules", "dojo", "--step", size=(60, 20), env={"NO_COLOR": "1"})
        self.finish(Pupil(game))
        choose(game, "Begin the journey")
        game.wait_for("Choose your weapon")

    def test_it_leads_from_the_title_through_the_journeys_first_room(self):
        game = self.start("--step")
        choose(game, "Dojo")
        game.wait_for("Step 1")
        stop, swing = self.finish(Pupil(game))
        choose(game, "Begin the journey")
        game.wait_for("Choose your weapon")
        game.send(ENTER)
        game.wait_for("room 1/20")
        pupil = Pupil(game)
        self.assertTrue(pupil.reads("You keep walking until you press x"), game.text())
        while not pupil.reads("Room cleared"):
            self.assertNotIn("lost tick", game.text())
            if "PARRY" in game.text():
                pupil.answer("PARRY", "g", after=12)
            way = pupil.way_to(r"(?<![A-Za-z])([CP])(?![A-Za-z])")
            pupil.step(swing if way and math.hypot(*way) < 9 else stop, 12)

    def test_it_leaves_no_run_or_score_and_leads_on_to_the_journey(self):
        self.write("short.ini", "[game]\nbase = dojo\nlast_wave = 1\n[wave 1]\nuntil = dashed\n")
        game = self.play(rules="short.ini")
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        game = self.play(rules="short.ini")
        game.send("f")
        game.wait_for("Begin the journey")
        self.assertEqual(glob.glob(f"{self.home}/.local/state/**/*.rec*", recursive=True), [])
        self.assertEqual(self.scores(), [])
        game.send(ENTER)
        game.wait_for("Choose your weapon")
        game.send(ENTER)
        game.wait_for("room 1/20")


class Reaction(MenuCase):
    def begin(self, *arguments, round_trip=0.0):
        game = self.start("play", "--rules", "dojo", "--wave", "3", *arguments,
                          responder=Responder(delay=round_trip))
        game.wait_for("> Take a short test")
        # The game drops a key that comes less than a round trip after a menu that nobody asked for.
        game.wait_until(lambda: game.send(ENTER) or "try 1 of 5" in game.text())
        return game

    def press(self, game, delay, key="g"):
        """The delay is what is measured. A loaded machine only makes it longer."""
        game.react("PARRY", delay, key)
        game.wait_for_no("PARRY")

    def answer(self, game, delays, key="g"):
        lit_or_over = re.compile(r"try (\d) of 5.*PARRY|Your reaction: (\d+) ms", re.DOTALL)
        while (found := game.wait_until(lambda: lit_or_over.search(game.text())))[1]:
            self.press(game, delays[int(found[1]) - 1], key)
        return int(found[2])

    def test_the_middle_try_counts_up_to_the_limit_and_a_false_start_does_not(self):
        # A round trip that is measured grows with the machine's load, and would be taken off.
        self.write(self.settings, "[game]\nlatency = 0\n")
        game = self.begin()
        game.wait_for("PARRY")
        self.press(game, 0.5)
        game.send("g")
        game.wait_for("Too soon")
        self.assertIn("try 2 of 5", game.text())
        self.assertEqual(self.answer(game, [None, 0.15, 0.15, 0.5, 0.5]), 450)
        self.assertIn("reaction = 450", self.read(self.settings))
        self.assertNotIn(b"\a", game.output())
        game.send(ENTER)
        game.wait_for("PARRY")

    def test_the_measured_round_trip_is_taken_off_and_the_bell_rings_with_the_signal(self):
        self.write(self.settings, "[game]\nbell = on\n")
        game = self.begin(round_trip=0.5)
        self.assertLess(self.answer(game, [0.6] * 5), 450)
        self.assertGreaterEqual(game.output().count(b"\a"), 5)

    def test_a_stated_round_trip_is_taken_off_and_a_guest_who_clicks_keeps_the_result(self):
        path = ".config/kirimai/players/gil/settings.ini"
        self.write(path, "[game]\nlatency = 700\ncontrols = mouse\n")
        game = self.begin("--guest", "gil")
        measured = self.answer(game, [0.72] * 5, key="\x1b[<0;30;3M\x1b[<0;30;3m")
        self.assertTrue(150 <= measured < 450, measured)
        self.assertIn(f"reaction = {measured}", self.read(path))

    def test_it_can_be_skipped_and_waits_for_a_player_who_has_left(self):
        game = self.begin()
        game.wait_for("wait...")
        game.wait_for("Take a short test")
        game.send(ENTER)
        game.wait_for("wait...")
        game.send(ESCAPE)
        game.wait_for("Step 3: Parry")
        game.wait_for("PARRY")
        self.assertFalse(os.path.exists(self.settings))

    def test_a_bot_a_script_and_a_replay_are_not_tested(self):
        self.write("script", "600 none\n")
        start = ("--rules", "dojo", "--wave", "3")
        self.run_plainly("sim", *start, "--ticks", "600", "--record", "a.rec")
        for arguments in ("play", *start, "--bot", "masher"), ("play", *start, "--input", "script"), ("replay", "a.rec"):
            game = self.start(*arguments)
            game.wait_for("Step 3: Parry")
            game.wait_for_frames(10)
            self.assertNotIn(b"reaction", game.output())
            game.close()


class SideBySide(unittest.TestSuite):
    """The reaction tests spend their time waiting for the game's signals."""

    def run(self, result, debug=False):
        with ThreadPoolExecutor(max(self.countTestCases(), 1)) as pool:
            list(pool.map(lambda test: test(result), self))
        return result


def load_tests(_loader, classes, _pattern):
    return SideBySide(test for tests in classes for test in tests)


main()
