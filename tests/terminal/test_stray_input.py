"""Input that was not meant for the screen that gets it, and the modes that bring it."""

import os
import re
import signal
import time

from case import CTRL_C, DOWN, ENTER, Case, kitty, main, press, release
from emulator import Responder, Starved

FOCUS_LOST = "\x1b[O"


def modes_on(game):
    """Those that change what the terminal sends."""
    latest = dict(re.findall(rb"\x1b\[\?(100[0-6])([hl])", game.output()))
    return {int(mode) for mode, state in latest.items() if state == b"h"} | set(game.responder.stack)


class Modes(Case):
    def test_only_a_fight_has_reports_on_but_for_the_mouse_controls(self):
        for controls, mouse, in_menus in ("auto", 1000, set()), ("mouse", 1003, {1003, 1006}):
            game = self.start("--controls", controls, "--player", controls, responder=kitty())
            game.wait_for("> Dojo")
            game.wait_for_frames(10)
            self.assertEqual(modes_on(game), in_menus)
            game.send(DOWN + ENTER + ENTER)
            game.wait_until(lambda: modes_on(game) == {15, mouse, 1004, 1006})
            game.send(press("p") + release("p"))
            game.wait_for("Paused")
            game.wait_until(lambda: modes_on(game) == in_menus)

    def test_the_wheel_and_a_click_do_nothing_in_a_fight(self):
        game = self.play(responder=Responder())
        self.assertIn(1000, modes_on(game))
        start = self.hero(game)
        self.assert_stops(game, "\x1b[<65;9;9M" * 3 + "\x1b[<0;9;9M\x1b[<32;8;8M")
        self.assertEqual(self.hero(game), start)

    def test_the_mouse_is_not_reported_where_the_wheel_can_be_stopped_without(self):
        for state, reports, changes in (b"1", {1004}, b"lhlh"), (b"2", {1004}, b""), \
                                       (b"0", {1000, 1004, 1006}, b""), (b"3", {1000, 1004, 1006}, b""):
            game = self.play(responder=Responder(wheel_mode=state))
            game.wait_for_frames(20)
            game.wait_until(lambda: modes_on(game) == reports)
            game.send("p")
            game.wait_for("Paused")
            game.send("p")
            game.wait_for_no("Paused")
            game.send(CTRL_C)
            game.wait_for_exit()
            self.assertEqual(b"".join(re.findall(rb"\?1007([hl])", game.output())), changes)
            self.assert_restored(game)

    def test_a_terminal_that_prints_the_question_about_the_wheel_shows_none_of_it(self):
        game = self.play("--look", "plain", responder=Responder())
        game.wait_until(lambda: b"$p" in game.output())
        game.wait_for_frames(5)
        self.assertEqual(game.lines()[0][0], self.play("--look", "plain").lines()[0][0])
        self.assertNotIn("p", "".join(game.lines()[1:-1]))

    def test_the_help_knows_the_scheme_before_any_fight(self):
        for flags, scheme in (31, "hold"), (1, "steer"):
            game = self.start(responder=Responder(key_flags=flags))
            game.wait_for_frames(10)
            game.send("?")
            game.wait_for(f"Keys: {scheme}")
            self.assertEqual(modes_on(game), set())

    def test_a_key_that_beats_the_reports_to_the_terminal_does_not_stick(self):
        game = self.play(responder=kitty())
        game.wait_for("hold")
        game.send(press("p") + release("p"))
        game.wait_until(lambda: not modes_on(game))
        self.assert_stops(game, "pd")

    def test_a_layout_is_remembered_while_the_reports_are_off(self):
        game = self.play(responder=kitty())
        game.wait_for("hold")
        game.send("\x1b[113::97u\x1b[113::97;1:3u" + press("p") + release("p"))
        game.wait_until(lambda: not modes_on(game))
        game.send("q" + DOWN)
        game.wait_for("> Keys")
        self.assertIn("Ctrl-C quit", game.text())


class Keys(Case):
    def assert_still_shows(self, game, text):
        game.send("?")
        game.wait_for("Keys:")
        game.send(ENTER)
        game.wait_for(text)

    def test_a_held_key_stays_out_of_an_automatic_pause(self):
        game = self.play(responder=Responder())
        game.send("s" + FOCUS_LOST)
        game.hold("s", lambda: "Paused" in game.text(), seconds=1)
        self.assertNotRegex(game.output(), rb"Quit(?s:.*)>")
        self.assert_still_shows(game, "> Resume")

    def test_the_key_that_paused_may_stay_down_after_the_reports_end(self):
        game = self.play(responder=kitty())
        game.wait_for("hold")
        pressed = time.monotonic()
        game.send(press("p"))
        game.wait_until(lambda: not modes_on(game))
        if time.monotonic() > pressed + 0.6:
            raise Starved("no keyboard waits so long before it repeats a key")
        game.hold("p", seconds=1)
        self.assert_still_shows(game, "> Resume")
        self.assertEqual(game.output().count(b"[>15u"), 2)  # for the fight, and for the help

    def test_keys_that_were_typed_during_a_stop_do_not_lift_the_pause(self):
        for responder in None, Responder():
            game = self.play(responder=responder)
            game.process.send_signal(signal.SIGSTOP)
            os.waitpid(game.process.pid, os.WUNTRACED)
            game.send("sp" + ENTER + "q")
            game.process.send_signal(signal.SIGCONT)
            game.wait_for("Paused")
            self.assert_still_shows(game, "> Resume")

    def test_nor_do_those_that_a_stalled_link_held_back(self):
        game = self.play(responder=Responder())
        game.wait_for_frames(10)
        game.expects_stall = True
        game.responder.delay = 60
        game.wait_for("The link stalled.")
        game.wait_until(lambda: game.output().endswith(b"\x1b[5n"))
        game.responder.delay = 0
        game.owed[:] = [(0, b"p")] + [(0, answer) for _, answer in game.owed]
        game.wait_until(lambda: not game.owed)
        self.assert_still_shows(game, "> Resume")

    def test_the_key_that_was_to_pause_does_not_lift_an_automatic_pause(self):
        game = self.play(responder=Responder())
        game.wait_for_frames(10)
        game.expects_stall, game.responder.delay = True, 60
        game.wait_until(lambda: not modes_on(game))
        answers = [(0, answer) for _, answer in game.owed]
        game.responder.delay = 0
        game.owed[:len(answers)] = answers + [(0, b"p")]
        if b"stalled" in game.output():
            raise Starved("the pause showed before the key was sent")
        game.wait_for("The link stalled.")
        self.assert_still_shows(game, "> Resume")

    def ann_is_about_to_pause_for_bob(self):
        ann = self.start("play", "--rules", "field.ini", "--seats", "2", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob", responder=Responder())
        bob.wait_for_frames(10)
        ann.wait_for_no("Waiting for players")
        ann.send("p" + DOWN)
        ann.wait_for("> Pause for everyone")
        return ann, bob

    def test_the_wheel_in_a_friends_pause_does_not_walk_the_hero_afterwards(self):
        ann, bob = self.ann_is_about_to_pause_for_bob()
        ann.send(ENTER)
        bob.wait_for("ann paused")
        time.sleep(0.3)  # Any sooner, they would be taken for the fight's, and dropped.
        bob.send(DOWN * 3 + "p")
        bob.wait_for_no("ann paused")
        bob.wait_for_frames(5)
        rows = ["@" in line for line in bob.lines()]
        bob.wait_for_frames(45)
        self.assertEqual(["@" in line for line in bob.lines()], rows)

    def test_a_friends_pause_is_not_lifted_by_the_key_that_was_to_pause(self):
        ann, bob = self.ann_is_about_to_pause_for_bob()
        bob.expects_stall, bob.responder.delay = True, 0.2
        ann.send(ENTER)
        bob.wait_for("ann paused")
        bob.react("paused", 0, "p")
        bob.wait_until(lambda: not bob.owed)
        self.assert_still_shows(bob, "ann paused")

    def test_a_heading_from_the_fight_ends_when_the_offers_come(self):
        self.write("mote.ini", """[game]
            base = field.ini
            [animation swing]
            cut = 1
            [actor hero]
            speed = 0.15
            [actor mote]
            health = 1
            speed = 3
            idle = still
            [wave 1]
            spawn = 1 mote
            delay = 1
            [wave 2]
            like = 1
            [upgrade stride]
            label = Stride
            text = Faster
            speed = *2
            """)
        game = self.play(rules="mote.ini", responder=Responder())
        self.assert_walks(game, "d", (1, 0))
        game.wait_until(lambda: game.send(" ") or "Stride" in game.text())
        game.wait_for_frames(5)
        place = self.hero(game)
        game.wait_for_frames(60)
        self.assertEqual(self.hero(game), place)

    def test_a_friends_heading_ends_when_the_offers_come(self):
        self.write("short.ini", """[game]
            base = field.ini
            fresh_walk = yes
            [actor hero]
            speed = 0.3
            [wave 1]
            rooms = wait
            [room wait]
            time = 90
            [wave 2]
            like = 1
            rooms = wait
            [upgrade stride]
            label = Stride
            speed = *2
            """)
        ann = self.start("play", "--rules", "short.ini", "--seats", "2", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob", responder=Responder())

        def columns():
            return [line.index("@") for line in bob.lines() if "@" in line]

        first = bob.wait_until(lambda: len(columns()) == 2 and columns())
        bob.send("d")
        bob.wait_for("Stride")
        bob.wait_for_frames(15)
        place = columns()
        self.assertNotEqual(place, first)
        bob.wait_for_frames(45)
        self.assertEqual(columns(), place)

    def test_mashed_keys_do_not_reach_the_shell(self):
        game = self.play("--exit", rules="ambush.ini", responder=Responder())
        game.hold(" ", lambda: b"?1049l" in game.output(), seconds=1)
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)


main()
