"""The menus with the mouse alone, and the cursor in them."""

import os
import re

from case import DOWN, ENTER, ESCAPE, HERE, main
from emulator import Responder
from menus import (LEFT, MIDDLE, MOVE, RIGHT, WHEEL_DOWN, WHEEL_UP, MenuCase, choose, chosen, click,
                   place_of, report)


class Mouse(MenuCase):
    def title(self, *arguments, **options):
        game = self.start("--controls", "mouse", *arguments, **options)
        game.wait_for("? keys")
        return game

    def test_a_game_is_started_paused_resumed_and_left(self):
        game = self.title("--step", size=(60, 20))
        click(game, "Journey")
        game.wait_for("Choose your weapon")
        click(game, "< normal")
        click(game, "easy >")
        game.wait_for("< normal >")
        click(game, "Spear")
        click(game, "[pause]")
        click(game, "Resume")
        game.wait_for_no("Resume")
        click(game, "[pause]")
        click(game, "? keys")
        click(game, "Keys: mouse", RIGHT)
        click(game, "Title menu")
        game.wait_for("KIRIMAI")
        click(game, "q quit")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)

    def test_pointing_chooses_a_row_and_only_the_wheel_and_the_bar_scroll(self):
        for number in range(1, 41):
            self.write(f".config/kirimai/rules/mod{number:02}.ini", "[game]\nbase = arena\n")
        game = self.title(size=(60, 20))
        click(game, "More games")
        place = place_of(game, "mod09")
        game.send(report(MOVE, place))
        game.wait_for("> mod09")
        self.assertEqual(place_of(game, "mod09"), place)
        game.send(report(WHEEL_DOWN) * 3 + report(WHEEL_UP))
        game.wait_for("> mod11")
        self.assertEqual(place_of(game, "mod11"), place)
        row = next(row for row, line in enumerate(game.lines()) if re.search(r" v", line[52:]))
        game.send(report(LEFT, (game.lines()[row].rindex(" v") + 1, row)))
        game.wait_for("> mod22")

    def test_a_setting_turns_both_ways_and_the_mouse_outlasts_its_own(self):
        game = self.title("--step")
        click(game, "Settings")
        click(game, "< 100")
        game.wait_for("< 90 >")
        click(game, "mouse >")
        game.wait_for_no("mouse >")
        click(game, "< auto")
        game.wait_for("< mouse >")

    def test_a_click_is_never_bound_as_a_key(self):
        game = self.title("--step", size=(80, 40))
        click(game, "Settings")
        click(game, "Change keys")
        click(game, "Dash")
        game.wait_for("Press the new key")
        click(game, "Dash", MIDDLE)
        game.send(report(RIGHT))
        game.wait_for("A key is taken")
        self.assertNotIn("Delete", game.text())
        click(game, "Dash", MIDDLE)
        game.wait_until(lambda: re.search("Dash +none", game.text()))

    def test_a_click_that_was_meant_for_the_fight_chooses_nothing(self):
        game = self.play("--controls", "mouse", responder=Responder())
        game.send("p")
        quit_row = place_of(game, "Quit")
        game.send("p")
        game.wait_for_no("Quit")
        game.send(report(RIGHT, quit_row) + "p")
        game.wait_for("Quit")
        game.send(report(LEFT, quit_row) + DOWN)
        game.wait_for("> Keys")

    def test_the_last_screen_leads_back_to_the_title(self):
        game = self.play("--controls", "mouse", rules="ambush.ini")
        click(game, "Esc title")
        game.wait_for("KIRIMAI")

    def test_a_replay_pauses_seeks_and_ends(self):
        game = self.start("replay", os.path.join(HERE, "../fixtures/arena.rec"), "--controls", "mouse")
        game.wait_for("replay 1x")
        game.send(report(LEFT) + report(MIDDLE) + report(WHEEL_UP) * 40 + report(WHEEL_DOWN) * 2)
        game.wait_until(lambda: re.search("paused 2x.*tick 120", game.text()))
        game.send(report(RIGHT))
        self.assertEqual(game.wait_for_exit(), 0)

    def test_a_replay_pauses_and_shows_its_keys_from_the_bottom_line_on_any_layout(self):
        game = self.start("replay", os.path.join(HERE, "../fixtures/arena.rec"), "--controls", "mouse")
        game.wait_for("replay 1x")
        game.send("\x1b[112::119u")  # p, on a keyboard that has it where w walks
        game.wait_for("paused 1x")
        click(game, "[pause]")
        game.wait_for("replay 1x")
        click(game, "? keys")
        game.wait_for("right stops watching")
        click(game, "Esc back")
        game.wait_for_no("right stops watching")

    def test_a_shared_game_is_opened_started_paused_and_left(self):
        game = self.title("--step")
        click(game, "Together")
        click(game, "Open co-op")
        click(game, "Katana >")
        game.wait_for("< Spear >")
        click(game, "Enter start")
        game.wait_for_no("Enter start")
        click(game, "[pause]")
        click(game, "Pause for everyone")
        click(game, "Enter go on")
        game.wait_for_no("Enter go on")
        click(game, "[pause]")
        click(game, "Leave the game")
        game.wait_for("KIRIMAI")


class Cursor(MenuCase):
    def assert_rests_on(self, game, text):
        game.wait_for(text)
        game.wait_until(lambda: game.cursor() == place_of(game, text))

    def test_it_rests_on_the_chosen_row_and_at_a_caret(self):
        game = self.start("--step")
        game.wait_for("tick 0")
        game.send(DOWN + "." * 5)
        game.wait_for("tick 5")
        self.assert_rests_on(game, "> " + chosen(game))
        self.assertRegex(game.output(), rb"tick 5\x1b\[\?7h\x1b8\x1b\[\?2026l\Z")
        choose(game, "Together")
        choose(game, "Type a code")
        game.send("ab")
        column, row = place_of(game, "ab_")
        self.assertEqual(game.cursor(), (column + 2, row))

    def test_it_is_hidden_in_a_fight_and_costs_nothing_while_it_rests(self):
        game = self.play("--controls", "mouse", "--step")
        self.assertIsNone(game.cursor())
        game.send("p")
        self.assert_rests_on(game, "> Resume")
        frames = game.frames()
        game.send(report(MOVE, place_of(game, "Resume")) + "z")
        game.send(DOWN)
        self.assert_rests_on(game, "> Keys")
        self.assertEqual(game.frames(), frames + 1)
        game.send(ENTER)
        game.wait_for("Esc back")
        self.assertIsNone(game.cursor())
        game.send(ESCAPE + ".")
        self.assert_rests_on(game, "> Keys")


main()
