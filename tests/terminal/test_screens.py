"""The menus, the settings and the doctor, at the smallest size."""

import datetime
import os
import re

from case import DOWN, ENTER, ESCAPE, RIGHT, UP, Case, kitty, main, press, release
from emulator import Responder

SMALLEST = (60, 20)


class Screens(Case):
    def choose(self, game, label):
        """Goes down the menu to a row, and presses Enter."""

        def chosen():
            return [line.split("| > ")[1][:12] for line in game.lines() if "| > " in line]

        while not (before := game.wait_until(chosen))[0].startswith(label[:12]):
            game.send(DOWN)
            game.wait_until(lambda: chosen() != before)
        game.send(ENTER)

    def title(self, *arguments):
        game = self.start(*arguments, size=SMALLEST, env={"NO_COLOR": "1"})
        game.wait_for("> Dojo")
        return game

    def test_a_bot_plays_behind_the_title_and_q_quits(self):
        game = self.title()
        game.wait_for_frames(5)
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)
        # Whoever comes later must find a player who is at the title, so it makes this one folder.
        self.assertEqual(sorted(os.listdir(self.home)), [".local", "ambush.ini", "field.ini"])
        self.assertEqual([folders + files for _, folders, files in os.walk(f"{self.home}/.local")],
                         [["state"], ["kirimai"], ["games"], [".people"], []])

    def test_each_game_starts_from_the_title_and_returns_to_it(self):
        game = self.title()
        for labels in ["More", "arena"], ["More", "battle"], ["More", "classic"]:
            self.choose(game, labels[0])
            for label in labels[1:]:
                game.wait_for("Enter play")
                self.choose(game, label)
            game.wait_for_no("Daily")
            game.send("p")
            game.wait_for("Paused")
            self.choose(game, "Title menu")
            game.wait_for("Daily")

    def test_the_daily_seed_is_the_utc_date(self):
        def today():
            return datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d")

        self.env["TZ"] = "XXX-23"
        days = [today()]
        game = self.title()
        self.choose(game, "More")
        game.wait_for("Enter play")
        self.choose(game, "daily arena")
        game.send("p")
        game.wait_for("Paused")
        self.assertRegex(game.text(), "seed (" + "|".join(days + [today()]) + ")")

    def test_help_explains_the_scheme_that_is_on(self):
        game = self.play(size=SMALLEST)
        game.send("?")
        game.wait_for("Keys: steer controls")
        self.assertRegex(game.text(), r"Stop +x, 5(?s:.*)dash\.")
        game.send(ESCAPE)
        game.wait_for_no("Keys:")

    def test_the_pause_explains_the_icons_of_a_game_that_has_any(self):
        game = self.play(rules="journey", size=SMALLEST, env={"NO_COLOR": "1"})
        game.send("p")
        game.wait_for("> Resume")
        self.choose(game, "Icons")
        game.wait_for("Esc back")
        for entry in "> swift", "# armoured", "~ tailwind", "no guard stops":
            self.assertIn(entry, game.text())
        self.assertEqual(game.text().count("? staggered"), 1)
        game.send(ESCAPE)
        game.wait_for("> Icons")
        arena = self.play(rules="arena", size=SMALLEST)
        arena.send("p")
        arena.wait_for("Quit")
        self.assertNotIn("Icons", arena.text())

    def test_the_last_screen_outlasts_mashed_keys_and_one_key_starts_again(self):
        game = self.play(rules="ambush.ini", size=SMALLEST)
        game.hold(" " + ENTER, lambda: "Felled by" in game.text(), seconds=0.2)
        self.assertRegex(game.text(), r"(?s)Score +0.*Felled by +wolf.*Time +0:0\d.*Seed +1\b")
        game.wait_for("Enter again")
        game.send(ENTER)
        game.wait_for_no("Felled by")
        game.wait_for("Felled by")

    def test_settings_apply_at_once_and_are_saved_beside_the_comments(self):
        self.write(self.settings, "# mine\n[game]\nglyphs = ascii ; for now\n")
        game = self.play("--max-rate", "900000", size=SMALLEST)
        game.send("p")
        self.choose(game, "Settings")
        game.wait_for("> Controls")
        self.choose(game, "Glyphs")
        game.wait_for("│ > Glyphs")
        self.assertEqual(self.read(self.settings), "# mine\n[game]\nglyphs = blocks ; for now\n")

    def test_a_rebound_key_works_in_the_next_game(self):
        game = self.title()
        self.choose(game, "Settings")
        game.wait_for("> Controls")
        game.send(UP + ENTER)
        game.wait_for("> Up")
        self.choose(game, "Right")
        game.send("p")
        game.wait_for("press another")
        game.send("e")
        game.wait_for("e, Right, d")
        self.assert_walks(self.play(), "e", (1, 0))

    def test_a_bad_settings_file_is_named_with_its_line(self):
        self.write(self.settings, "[game]\n\nglyfs = blocks\n")
        game = self.start("play")
        self.assertEqual(game.wait_for_exit(), 1)
        check = self.run_plainly("check", "--config")
        self.assertEqual(check.returncode, 1)
        for message in (game.output().decode(), check.stderr):
            self.assertRegex(message, r'settings.ini:3: .*did you mean "glyphs"')
        self.write(self.settings, "[game]\n")
        self.assertEqual(self.run_plainly("check", "--config").returncode, 0)

    def test_a_setting_that_cannot_be_saved_still_applies_and_says_so(self):
        self.write(".config", "not a folder")
        game = self.title()
        self.choose(game, "Settings")
        game.wait_for("> Controls")
        game.send(RIGHT)
        game.wait_for("Not saved")
        self.assertRegex(game.text(), "Controls +hold")

    def test_the_doctor_shows_the_link_and_each_key(self):
        game = self.start("doctor", size=SMALLEST, responder=kitty(delay=0.1))
        game.wait_for("yes, so the hold controls are on")
        trip = game.wait_until(lambda: re.search(r"Round trip +(\d+) ms", game.text()))
        self.assertGreaterEqual(int(trip[1]), 100)
        game.send(press("w") + release("w"))
        game.wait_until(lambda: re.search(r"release +w +up.*\n +press +w", game.text()))
        game.send(press("q"))
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)

    def test_the_doctor_has_advice_for_a_poor_terminal(self):
        game = self.start("doctor", env={"TERM": "vt100", "LC_ALL": "C"}, responder=Responder())
        for advice in ("TERM=xterm-256color", "LC_ALL", "hold controls"):
            game.wait_for(advice)


main()
