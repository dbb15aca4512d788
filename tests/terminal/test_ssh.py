"""Through a real sshd, and as a guest."""

import fcntl
import os

from case import CTRL_Z, DOWN, ENTER, RIGHT, Case, kitty, main, press, release
from emulator import Responder, until
from remote import Relay, Sshd

PLAY = "play --rules field.ini"


class Ssh(Case):
    def setUp(self):
        super().setUp()
        self.sshd = self.keep(Sshd(self.home))

    def log_in(self, command, responder, port=None):
        self.sshd.authorize("owner")
        client = self.spawn(self.sshd.ssh("owner", "-t", command, port=port), responder=responder)
        self.hero(client)
        return client

    def guest(self, name, *arguments, command=""):
        if not os.path.exists(os.path.join(self.home, name)):
            self.sshd.authorize(name, f'command="./kirimai {command} --guest {name}",restrict,pty')
        return self.spawn(self.sshd.ssh(name, *arguments), responder=Responder())

    def test_hold_controls_work_over_a_long_link_and_leave_the_shell_clean(self):
        relay = self.keep(Relay(self.sshd.port, 10e6, 0.1))
        client = self.log_in(f"./kirimai {PLAY}; echo bye; read line; echo \"[$line]\"", kitty(),
                             relay.port)
        client.wait_for("hold")
        self.assert_walks(client, press("d"), (1, 0))
        self.assert_stops(client, release("d"))
        client.send(press("p") + press("q") + release("q"))
        client.wait_for("bye")
        client.send("clean" + ENTER)
        client.wait_for("[clean]")
        self.assertEqual(client.responder.stack, [])

    def test_a_stalled_link_pauses_the_game_and_queues_few_frames(self):
        relay = self.keep(Relay(self.sshd.port, 56e3, 0.1))
        client = self.log_in(f"./kirimai {PLAY}", Responder(), relay.port)
        client.wait_for_frames(20)
        client.expects_stall = True
        relay.flowing.clear()
        before = client.frames()
        # The game gives a frame the time that it would take at 4,000 bytes a second, and a whole
        # lit screen may be the one that is waiting.
        until(lambda: relay.silence() > 1.5 + relay.carried / 4000)
        relay.flowing.set()
        client.wait_for("The link stalled.")
        self.assertLessEqual(client.frames() - before, 33)

    def test_a_dropped_connection_ends_the_game(self):
        client = self.guest("ann", command=PLAY)
        self.hero(client)

        def seats_are_free():
            with open(os.path.join(self.home, ".local/state/kirimai/players/ann/seats"), "w",
                      encoding="utf-8") as seats:
                try:
                    return fcntl.lockf(seats, fcntl.LOCK_EX | fcntl.LOCK_NB) is None
                except OSError:
                    return False

        self.assertFalse(seats_are_free())
        client.process.kill()
        until(seats_are_free)

    def test_a_guest_gets_the_game_whatever_was_asked_for_and_cannot_suspend_it(self):
        client = self.guest("ann", "-t", "touch asked", command=PLAY)
        self.hero(client)
        self.assert_walks(client, CTRL_Z + "\x1b[122;5u\x1c" + RIGHT, (1, 0))
        client.send("pq")
        self.assertEqual(client.wait_for_exit(), 0)
        self.assertNotIn("asked", os.listdir(self.home))

    def test_each_guest_has_settings_of_their_own(self):
        client = self.guest("ann", command=PLAY)
        self.hero(client)
        client.send("p" + DOWN * 2 + ENTER + RIGHT * 2)
        client.wait_for("Controls        steer")
        self.assertEqual(self.read(".config/kirimai/players/ann/settings.ini"),
                         "[game]\ncontrols = steer\n")
        self.assertEqual(os.listdir(os.path.dirname(self.settings)), ["players"])

    def test_without_a_terminal_a_guest_is_told_of_ssh_t(self):
        client = self.guest("ann", "-T")
        self.assertEqual(client.wait_for_exit(), 1)
        self.assertIn(b"ssh -t", client.output())


class Guests(Case):
    def test_a_name_is_never_a_path(self):
        for option in ("--guest", "--player"):
            result = self.run_plainly(option, "../ann")
            self.assertEqual(result.returncode, 2)
            self.assertIn("cannot be a name", result.stderr)

    def test_an_idle_guest_is_let_go_although_the_terminal_answers(self):
        game = self.play("--guest", "ann", "--idle", "1", responder=Responder())
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertIn(b"idle", game.output())
        self.assert_restored(game)

    def test_a_guest_has_three_games_at_most(self):
        games = [self.play("--guest", "ann") for _ in range(3)]
        refused = self.start("--guest", "ann")
        self.assertEqual(refused.wait_for_exit(), 1)
        self.assertIn(b"already has 3 games", refused.output())
        self.play("--guest", "bob")
        games[0].close()
        self.play("--guest", "ann")


main()
