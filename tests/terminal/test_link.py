"""Flow control, the rate cap, and the pauses that keep a player from dying blind."""

import contextlib
import os
import signal
import termios
import time

from case import CTRL_C, Case, main
from emulator import FRAME_END, Responder, until

QUESTION = b"\x1b[5n"


class Link(Case):
    def stalling(self):
        game = self.play(responder=Responder())
        game.wait_for_frames(10)
        game.expects_stall = True
        return game

    def test_a_terminal_that_never_answers_is_asked_once_and_sees_no_stray_text(self):
        game = self.play()
        game.wait_for_frames(60)
        self.assertEqual(game.output().count(QUESTION), 1)
        self.assertNotRegex(game.output(), rb"\x1b\[[<>]|\x1bP")

    def test_unanswered_frames_stop_coming_and_the_game_pauses(self):
        game = self.stalling()
        game.responder.muted = True
        before = game.frames()
        game.wait_for("The link stalled.")
        self.assertLessEqual(game.frames() - before, 33)

    def test_play_goes_on_if_the_answers_are_lost_for_good(self):
        game = self.stalling()
        game.responder.muted = True
        game.wait_for("The link stalled.")
        game.send("j")
        game.wait_for("> Keys")
        self.assert_walks(game, "pd", (1, 0))

    def test_a_reader_that_stops_pauses_the_game(self):
        game = self.play()
        game.expects_stall = True
        termios.tcflow(game.slave, termios.TCOOFF)
        until(lambda: self.sleeps(game))
        termios.tcflow(game.slave, termios.TCOON)
        game.wait_for("The link stalled.")

    def test_a_reader_that_stops_cannot_keep_the_game_from_ending(self):
        game = self.play()
        termios.tcflow(game.slave, termios.TCOOFF)
        game.process.terminate()
        until(lambda: game.process.poll() == -signal.SIGTERM)
        self.assertEqual(game.modes(), game.first_modes)

    def test_the_cap_holds_and_frames_are_skipped(self):
        game = self.play("--max-rate", "1500")
        game.wait_for_frames(20)
        game.send("p")
        game.wait_for("Paused")
        seconds = max(time.monotonic() - game.started, 1)
        self.assertLessEqual(len(game.output()), 1500 * seconds)

    def test_effects_thin_out_when_bytes_are_short(self):
        self.write("sharp.ini", "[game]\nbase = field.ini\n[animation swing]\ncut = 1\n")
        self.write("swings", "1 attack\n30 none\n" * 200)

        def draws_arcs(*arguments):
            game = self.play("--input", "swings", "--look", "plain", *arguments, rules="sharp.ini")
            game.wait_for_frames(60)
            return b"+" in b"".join(game.output().split(FRAME_END)[20:])

        self.assertTrue(draws_arcs())
        self.assertFalse(draws_arcs("--max-rate", "2000"))

    def test_being_hurt_with_silent_keys_pauses_unless_turned_off(self):
        self.write("long.ini", self.read("ambush.ini").replace("health = 3", "health = 25"))
        self.write(".config/kirimai/players/bold/settings.ini", "[game]\nauto_pause = off\n")
        careful, bold = self.play(rules="long.ini"), self.play("--player", "bold", rules="long.ini")
        careful.wait_for("You seemed to be away")
        self.assertGreaterEqual(time.monotonic() - careful.started, 3)
        bold.wait_for("Felled by")

    def test_a_gap_in_the_clock_pauses(self):
        game = self.play()
        game.process.send_signal(signal.SIGSTOP)
        os.waitpid(game.process.pid, os.WUNTRACED)
        game.process.send_signal(signal.SIGCONT)
        game.wait_for("Paused")

    def test_a_disk_that_stalls_in_mid_fight_pauses_too(self):
        path = os.path.join(self.home, "a.rec")
        os.mkfifo(path)
        disk = os.open(path, os.O_RDWR | os.O_NONBLOCK)
        self.addCleanup(os.close, disk)
        game = self.play("--record", path)
        game.wait_for_frames(5)
        with contextlib.suppress(BlockingIOError):
            while os.write(disk, b"#"):
                pass
        until(lambda: self.sleeps(game) and self.sleeps(game))
        os.read(disk, 1 << 16)
        game.wait_for("The machine stalled.")

    def sleeps(self, game):
        """It was not once woken in the time of twenty ticks."""

        def activity():
            try:
                with open(f"/proc/{game.process.pid}/status", encoding="utf-8") as status:
                    return [line for line in status if "ctxt_switches" in line or "State" in line]
            except FileNotFoundError:
                self.skipTest("there is no /proc")

        before = activity()
        time.sleep(0.33)
        return activity() == before and "sleeping" in before[0]

    def test_a_paused_game_sleeps_and_an_unchanged_screen_sends_nothing(self):
        game = self.play(responder=Responder())
        game.send("p")
        game.wait_for("Paused")
        until(lambda: self.sleeps(game))
        frames = game.frames()
        game.send("z")
        until(lambda: self.sleeps(game))
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertEqual(game.frames(), frames)


main()
