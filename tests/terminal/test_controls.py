"""Keys in real time, on plain terminals and on ones that speak the kitty protocol."""

import time

from case import ESCAPE, LEFT, RIGHT, UP, Case, kitty, main, press, release
from emulator import Responder


class Steer(Case):
    def test_walks_through_a_swing_until_stopped(self):
        game = self.play(responder=Responder())
        self.assertIn("steer", game.lines()[-1])
        self.assert_walks(game, RIGHT + " ", (1, 0))
        self.assert_stops(game, "x")

    def test_two_keys_make_a_diagonal_with_caps_lock(self):
        self.assert_walks(self.play(), "WA", (-1, -1))

    def test_a_sequence_split_across_reads_is_one_key(self):
        game = self.play()
        game.send(LEFT[:2])
        game.wait_for_frames(10)
        self.assert_walks(game, LEFT[2:], (-1, 0))

    def test_a_lone_escape_pauses_and_its_late_tail_is_no_key(self):
        game = self.play()
        game.send(ESCAPE)
        game.wait_for("> Resume")
        game.send(UP[1:] + "j")
        game.wait_for("> Keys")

    def test_a_flood_of_keys_queues_no_movement(self):
        self.assert_stops(self.play(), "d" * 20000 + "x")

    def test_a_paste_is_no_keys(self):
        game = self.play()
        self.assertIn(b"\x1b[?2004h", game.output())
        self.assert_walks(game, "\x1b[200~pq sssss\x1b[201~a", (-1, 0))

    def test_alt_with_a_letter_and_a_terminals_replies_are_no_keys(self):
        for noise in ("\x1bq", "\x1b]11;rgb:d/d/d\x1b\\", "\x1b]2;pq\x07", "\x1bP1$rq\x1b\\"):
            self.assert_walks(self.play(), "a" + noise, (-1, 0))

    def test_hold_cannot_be_forced_on_a_terminal_without_releases(self):
        game = self.play("--controls", "hold", responder=Responder())
        self.assert_walks(game, "d", (1, 0))
        self.assert_stops(game, "x")
        self.assertIn("steer", game.text())

    def test_a_terminal_that_takes_only_some_flags_gets_steer(self):
        game = self.play(responder=Responder(key_flags=1))
        game.wait_until(lambda: game.responder.stack == [1])
        game.wait_for_frames(10)
        self.assertIn("steer", game.lines()[-1])

    def test_choosing_steer_leaves_the_keyboard_alone(self):
        game = self.play("--controls", "steer", responder=kitty())
        game.wait_for_frames(10)
        self.assertEqual(game.responder.stack, [])


class Hold(Case):
    def hold(self, **options):
        game = self.play(responder=kitty(), **options)
        game.wait_until(lambda: "hold" in game.lines()[-1])
        return game

    def test_walks_through_a_swing_until_released(self):
        game = self.hold()
        self.assert_walks(game, press("d") + press(" ") + release(" "), (1, 0))
        self.assert_stops(game, release("d"))

    def test_works_on_a_russian_layout_with_both_locks_on(self):
        game = self.hold()
        self.assert_walks(game, "\x1b[1092::97;193u", (-1, 0))
        self.assert_stops(game, "\x1b[1092::97;193:3u")
        game.send("\x1b[1079::112u")
        game.wait_for("Paused")

    def test_the_bottom_line_names_esc_on_a_keyboard_that_has_no_p(self):
        game = self.hold()
        game.wait_for("p pause")
        game.send("\x1b[3585u")  # a Thai letter
        game.wait_for("Esc pause")

    def test_losing_the_focus_pauses_and_lets_go(self):
        game = self.hold()
        game.send(press("d") + "\x1b[O")
        game.wait_for("focus")
        game.send("\x1b[I" + press("p") + release("p"))
        game.wait_for_no("Paused")
        self.assert_stops(game, "")

    def test_a_held_key_shows_that_the_player_is_there(self):
        self.write("long.ini", self.read("ambush.ini").replace("health = 3", "health = 999"))
        game = self.hold(rules="long.ini")
        game.send(press("a"))
        end = time.monotonic() + 4
        game.wait_until(lambda: time.monotonic() > end or "Paused" in game.text())
        self.assertNotIn("Paused", game.text())

    def test_on_azerty_the_walk_left_key_does_not_quit_and_the_hint_says_what_does(self):
        game = self.hold()
        game.send(press("p") + "\x1b[113::97u\x1b[113::97;1:3u")
        game.wait_for("Ctrl-C quit")
        self.assert_walks(game, press("p") + "\x1b[113::97u", (-1, 0))

    def test_on_dvorak_the_hint_names_a_key_that_dashes(self):
        game = self.hold(rules="arena")
        game.wait_for("f dash")
        start = self.hero(game)
        game.send("\x1b[102::121u")
        game.wait_until(lambda: abs(self.hero(game)[0] - start[0]) > 3)
        self.assertEqual(self.hero(game)[1], start[1])
        game.send("\x1b[117::102u")
        game.wait_for("u dash")

    def test_a_pad_key_is_let_go_although_num_lock_changed(self):
        game = self.hold()
        self.assert_walks(game, "\x1b[57405;129u", (1, 0))
        self.assert_stops(game, "\x1b[57418;1:3u")


class Mouse(Case):
    def test_the_hero_stops_at_the_pointer_and_reports_end_with_the_game(self):
        game = self.play("--controls", "mouse", responder=Responder())
        self.assertIn(b"\x1b[?1003h\x1b[?1006h", game.output())
        game.send("\x1b[<35;21;8M")
        game.wait_until(lambda: self.hero(game) == (20, 7))
        game.wait_for_frames(15)
        self.assertEqual(self.hero(game), (20, 7))
        game.send("pq")
        game.wait_for_exit()
        self.assert_restored(game)


main()
