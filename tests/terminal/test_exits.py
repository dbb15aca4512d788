"""Every way out leaves the terminal as it was."""

import os
import signal

from case import CTRL_C, CTRL_Z, KIRIMAI, Case, helper, kitty, main, press, release
from emulator import Responder, until

KITTY_CTRL_C, KITTY_CTRL_Z = "\x1b[99;5u", "\x1b[122;5u"


class Exits(Case):
    def hold(self, **options):
        game = self.play(responder=kitty(**options))
        game.wait_for("hold")
        return game

    def test_q_quits_from_the_pause(self):
        game = self.play()
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)

    def test_ctrl_c_ends_it_with_sigint(self):
        for game, key in ((self.play(), CTRL_C), (self.hold(), KITTY_CTRL_C)):
            game.send(key)
            self.assertEqual(game.wait_for_exit(), -signal.SIGINT)
            self.assert_restored(game)

    def test_a_fatal_signal_or_a_crash_restores_the_terminal_first(self):
        self.env["ASAN_OPTIONS"] = "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:handle_abort=0"
        self.env["UBSAN_OPTIONS"] = self.env["ASAN_OPTIONS"]
        for name in ("INT", "TERM", "HUP", "QUIT", "SEGV", "ABRT", "BUS", "FPE"):
            game, number = self.hold(), getattr(signal, "SIG" + name)
            game.process.send_signal(number)
            self.assertEqual(game.wait_for_exit(), -number)
            self.assert_restored(game)

    def test_without_an_alternate_screen_the_prompt_gets_a_clear_one(self):
        game = self.play()  # pyte has none, like mosh
        game.send("pq")
        game.wait_for_exit()
        self.assertEqual({(cell.data, cell.bg) for cell in game.cells()}, {(" ", "default")})

    def test_the_keyboard_is_popped_before_the_alternate_screen_is_left(self):
        game = self.hold()
        game.send(KITTY_CTRL_C)
        game.wait_for_exit()
        self.assertRegex(game.output(), rb"(?s)\?1049h.*\[>15u.*\[<u.*\?1049l")

    def test_late_answers_and_releases_do_not_reach_the_shell(self):
        game = self.hold(delay=0.2)
        game.wait_for_frames(5)
        game.owed.append((0, (press("p") + press("q")).encode()))
        game.owed.append((game.chunks[-1][0] + 0.2, release("q").encode()))
        self.assertEqual(game.wait_for_exit(), 0)
        self.assert_restored(game)

    def test_nor_do_the_answers_to_the_first_questions(self):
        game = self.play(responder=kitty(delay=0.25))
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assert_restored(game)

    def test_a_hang_up_ends_it_playing_or_paused_even_with_sighup_ignored(self):
        for ignored, keys in ((False, ""), (True, ""), (True, "p")):
            game = self.play(ignore_hangup=ignored)
            game.send(keys)
            game.wait_for("Paused" if keys else "@")
            game.hang_up()
            self.assertEqual(game.wait_for_exit(), 1 if ignored else -signal.SIGHUP)

    def test_without_a_terminal_it_says_so_in_one_line(self):
        for command in ([], ["play"], ["doctor"]):
            result = self.run_plainly(*command)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(result.stderr, r"\Akirimai: .*terminal.*ssh -t.*\n\Z")


class InALongTick(Case):
    def stuck(self, *arguments, responder=None):
        game = self.spawn([helper("stuck"), *arguments], responder=responder)
        until(lambda: responder.stack if responder else b"?1049h" in game.output())
        game.send("x")
        game.wait_for("stuck")
        return game

    def test_a_signal_that_is_repeated_leaves(self):
        # Not by Ctrl-C, since one that came after the modes were restored would flush the output.
        for number in signal.SIGINT, signal.SIGTERM:
            game = self.stuck()
            # Two that come at the same moment are one to the kernel.
            until(lambda: game.process.send_signal(number) or game.process.poll() is not None)
            self.assertEqual(game.wait_for_exit(), -number)
            self.assertEqual(game.modes(), game.first_modes)
            self.assertIn(b"?1049l", game.output())

    def test_so_do_two_ctrl_cs_that_come_as_bytes(self):
        for game, key in ((self.stuck(responder=kitty()), KITTY_CTRL_C), (self.stuck("step"), CTRL_C)):
            game.send(key + "w" + key)
            self.assertEqual(game.wait_for_exit(), -signal.SIGINT)
            self.assert_restored(game)


class JobControl(Case):
    def suspended(self, responder, key):
        shell = self.spawn(["sh", "-i"], env={"PS1": "ready> "}, responder=responder)
        shell.wait_for("ready>")
        shell.prompt_modes = shell.modes()
        shell.send(f"'{KIRIMAI}' play --rules field.ini\n")
        shell.wait_for("hold" if responder.key_flags else "steer")
        shell.job = os.tcgetpgrp(shell.master)
        shell.send(key)
        shell.wait_for("Stopped")
        until(lambda: shell.modes() == shell.prompt_modes)
        return shell

    def test_ctrl_z_gives_the_terminal_back_and_fg_comes_back_paused(self):
        for responder, key in ((Responder(), CTRL_Z), (kitty(), KITTY_CTRL_Z)):
            shell = self.suspended(responder, key)
            self.assertEqual(responder.stack, [])
            shell.send("fg\n")
            shell.wait_for("The game was suspended.")
            shell.wait_for("hold" if responder.key_flags else "steer")
            self.assert_walks(shell, "p" + press("d"), (1, 0))

    def test_a_suspended_game_can_be_killed(self):
        shell = self.suspended(Responder(), CTRL_Z)
        shell.send(f"kill {shell.job}; fg; echo status $?\n")
        shell.wait_for("status 143")
        self.assertEqual(shell.output().count(b"?1049h"), 1)


main()
