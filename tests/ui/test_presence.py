"""Who is on the host, challenges between them, and the operator's line."""

import glob
import os
import re
import signal
import socket

from case import DOWN, ENTER, ESCAPE, RIGHT, main
from emulator import until
from menus import MenuCase, choose, chosen, click, go_to

STATE = ".local/state/kirimai"
END = "\x1b[F"


class Host(MenuCase):
    def entries(self, pattern="*"):
        return glob.glob(os.path.join(self.home, STATE, "games/.people", pattern))

    def arrive(self, name, **options):
        game = self.start("--guest", name, "--look", "plain", **options)
        game.wait_for("Together")
        return game

    def in_lobby(self, name, **options):
        game = self.arrive(name, **options)
        choose(game, "Together")
        game.wait_for("Open co-op")
        return game

    def wait_for_row(self, game, row):
        game.wait_until(lambda: re.search(row, game.text()))


class People(Host):
    def test_the_lobby_and_the_title_tell_who_is_here_until_they_are_killed(self):
        ann = self.in_lobby("ann")
        ann.wait_for("nobody else is here yet")
        bob = self.arrive("bob")
        cy = self.play("--player", "cy")
        stepped = self.play("--player", "robot", "--step")
        self.wait_for_row(ann, "Challenge bob +in the menus")
        self.wait_for_row(ann, "Challenge cy +playing field")
        ann.wait_for("2 others are here")
        bob.wait_for("Together: ann, cy")
        stepped.close()
        cy.process.kill()
        ann.wait_for("1 other is here")
        self.assertNotIn("Challenge cy", ann.text())
        for game in ann, bob:
            game.send("q")
            self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(self.entries(), [])

    def test_a_game_that_is_not_listed_is_not_named(self):
        self.write(".config/kirimai/players/bob/settings.ini", "[game]\nwatchable = off\n")
        self.play("--player", "bob")
        cy = self.start("play", "--rules", "field.ini", "--seats", "2", "--private", "--player", "cy")
        cy.wait_for("Waiting for players")
        cy.send(ENTER)
        ann = self.in_lobby("ann")
        self.wait_for_row(ann, "Challenge bob +playing alone")
        self.wait_for_row(ann, "Also here cy +playing co-op")
        self.assertNotIn("field", ann.text())

    def test_they_are_found_in_a_very_long_home_and_play_on_in_one_that_takes_no_file(self):
        self.env["XDG_STATE_HOME"] = os.path.join(self.home, *["long name " * 20] * 3)
        ann, bob = self.in_lobby("ann"), self.in_lobby("bob")
        choose(ann, "Challenge bob")
        bob.wait_for("ann challenges you")
        cy = self.start("--player", "cy", env={"XDG_STATE_HOME": f"{self.home}/field.ini"})
        choose(cy, "Together")
        cy.wait_for("nobody else is here yet")

    def test_a_stepped_lobby_lists_nobody(self):
        self.arrive("bob")
        robot = self.start("--step", "--player", "robot")
        choose(robot, "Together")
        robot.wait_for("Open co-op")
        self.assertIn("nobody else is here yet", robot.text())

    def test_thirty_are_listed_and_each_card_is_only_text(self):
        ann = self.in_lobby("ann", size=(60, 20))
        folder, name = os.path.split(self.entries("*.card")[0])
        names = [f"p{number:02}" for number in range(28)] + ["p00", "Seats", "z\x1b[2J\a%s"]
        for number, person in enumerate(names, 1):
            path = os.path.join(folder, f"{number:016x}.{name.split('.')[1]}")
            self.keep(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)).bind(path)
            self.write(path + ".card", f"alone\t1\t{number}\t1\t0\t\t\x1b]0;x\t{person}")
        ann.wait_for("30 others are here")
        ann.send(END)
        self.wait_for_row(ann, r"> Challenge z\?\[2J\?%s +playing \?\]0;x")
        self.assertIn("Challenge Seats", ann.text())
        self.assertNotIn(b"\a", ann.output())
        ann.send(ESCAPE)
        ann.wait_for("Together: 30 here")


class Challenges(Host):
    def challenge(self, challenger, name):
        choose(challenger, f"Challenge {name}")

    def wait_for_duel(self, *players):
        until(lambda: [(game["state"], sorted(game["players"])) for game in self.games()] ==
              [("playing", list(players))])

    def test_a_guest_with_all_their_runs_accepts_from_a_fight_and_loses_none(self):
        self.write("script", "60 none\n")
        self.run_plainly("sim", "--rules", "field.ini", "--input", "script", "--record", "a.rec")
        for number in range(1, 5):
            self.write(f"{STATE}/players/bob/runs/{number:016x}.rec", self.read("a.rec").replace(
                "driver script", f"run {number:016x}\nplayer bob\ndriver keys"))
        bob = self.play("--guest", "bob")
        runs = os.path.join(self.home, STATE, "players/bob/runs/*.rec")
        kept = until(lambda: len(glob.glob(runs)) == 5 and glob.glob(runs))
        ann = self.in_lobby("ann")
        self.challenge(ann, "bob")
        bob.wait_for("ann challenges you to a duel!   p pause and answer")
        self.assert_walks(bob, "y", (-1, -1))

        self.assertIn("no game to join", self.run_plainly("join", "--player", "eve").stderr)
        self.assertNotIn("duel", [game["rules"] for game in self.games()])
        (socket_path,) = glob.glob(os.path.join(self.home, STATE, "games/kirimai-*.1.*"))
        code = os.path.basename(socket_path).removeprefix("kirimai-").split(".")[0]
        eve = self.start("join", code, "--player", "eve")
        self.assertEqual(eve.wait_for_exit(), 1)
        ann.send(ENTER)  # It gives the seat to no bot either.

        bob.send("p")
        bob.wait_for("y accept")
        bob.send("y")
        ann.wait_for("bob has accepted")
        bob.wait_for("Choose your weapon")
        bob.send(ENTER)
        self.wait_for_duel("ann", "bob")
        for path in kept:
            self.assertGreater(self.summary(path)["ticks"], 0)
        self.wait_for_row(self.in_lobby("cy"), "Also here ann +in a duel")

    def test_a_refusal_is_told_and_cannot_be_answered_with_another_challenge(self):
        ann, bob = self.in_lobby("ann"), self.in_lobby("bob", size=(60, 20))
        self.challenge(ann, "bob")
        bob.wait_for("ann challenges you!   y accept   n decline")
        self.assertEqual(chosen(bob), "Open co-op")
        bob.send("n")
        ann.wait_for("bob declined your challenge.")
        bob.wait_for_no("challenges you")
        seen = len(bob.output())
        ann.send(ENTER)
        self.challenge(ann, "bob")
        ann.wait_for("bob cannot be challenged yet")
        self.assertNotIn(b"accept", bob.output()[seen:])
        until(lambda: not self.games())

    def test_a_withdrawal_and_a_departure_are_told(self):
        ann, bob, cy = self.in_lobby("ann"), self.in_lobby("bob"), self.in_lobby("cy")
        self.challenge(ann, "bob")
        bob.wait_for("ann challenges you")
        ann.wait_for("Esc withdraw")
        ann.send(ESCAPE)
        bob.wait_for("ann is no longer waiting for you.")
        self.challenge(ann, "cy")
        cy.wait_for("ann challenges you")
        cy.process.kill()
        ann.wait_for("cy has left.")

    def test_its_duel_has_the_lobbys_audience_and_seed(self):
        ann, bob = self.in_lobby("ann"), self.in_lobby("bob")
        ann.send("\t")
        ann.wait_for("Seed")
        ann.send("4711" + ENTER)
        ann.wait_for("seed 4711")
        choose(ann, "Open to")
        ann.wait_for("is not listed")
        self.challenge(ann, "bob")
        bob.wait_for("y accept")
        bob.send("y")
        bob.wait_for("Choose your weapon")
        bob.wait_for("You duel ann. Any run that you left is saved.")
        bob.send(ENTER)
        bob.wait_for("Round 1")
        self.assertEqual(self.games(), [])
        (run,) = until(lambda: glob.glob(os.path.join(self.home, STATE, "players/ann/runs/*.rec")))
        self.assertEqual(self.summary(run)["seed"], 4711)

    def test_a_notice_that_waits_under_it_hides_no_hint(self):
        bob = self.start("play", "--rules", "dojo", "--player", "bob")
        bob.wait_for("You are @")
        self.challenge(self.in_lobby("ann"), "bob")
        bob.wait_for("ann challenges you")
        self.start("play", "--rules", "field.ini", "--seats", "2", "--player", "cy")
        until(lambda: "waiting" in [game["state"] for game in self.games()])
        ticks = lambda: max(game["ticks"] for game in self.games())
        goal = ticks() + 150  # by when bob has looked for open games twice
        until(lambda: ticks() >= goal)
        self.assertIn("You are @", bob.text())

    def test_challenges_are_turned_off_in_the_settings(self):
        ann, bob = self.in_lobby("ann"), self.arrive("bob")
        choose(bob, "Settings")
        bob.wait_for("Controls")
        go_to(bob, "Challenges")
        self.challenge(ann, "bob")
        bob.wait_for("ann challenges you")
        bob.send(RIGHT)
        ann.wait_for("bob is not taking challenges.")
        ann.send(ESCAPE)
        ann.wait_for("Also here bob")
        self.assertIn("challenges = off", self.read(".config/kirimai/players/bob/settings.ini"))

    def test_a_watcher_accepts_with_the_mouse(self):
        self.write(".config/kirimai/players/bob/settings.ini", "[game]\ncontrols = mouse\n")
        cy = self.play("--player", "cy")
        until(self.games)
        bob = self.start("watch", "--player", "bob")
        bob.wait_for("Watching cy")
        ann = self.in_lobby("ann")
        self.wait_for_row(ann, "bob +watching a game")
        self.challenge(ann, "bob")
        click(bob, "y accept")
        bob.wait_for("Choose your weapon")
        cy.close()
        bob.send(ESCAPE)
        ann.wait_for("bob declined your challenge.")

    def test_crossed_challenges_meet_in_one_game(self):
        ann, bob = self.in_lobby("ann"), self.in_lobby("bob")
        for game, rival in (ann, "bob"), (bob, "ann"):
            game.wait_for(f"Challenge {rival}")
            go_to(game, f"Challenge {rival}")
        bob.process.send_signal(signal.SIGSTOP)
        bob.send(ENTER)
        ann.send(ENTER)
        ann.wait_for("Waiting for bob")
        bob.process.send_signal(signal.SIGCONT)
        until(lambda: [game for game in (ann, bob) if "Choose your weapon" in game.text()],
              lambda: f"{ann.text()}\n{bob.text()}")[0].send(ENTER)
        self.wait_for_duel("ann", "bob")


class OperatorsLine(Host):
    def say(self, text):
        for card in self.entries("*.card"):
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.sendto(b"say\t0\t" + text, card[:-len(".card")])

    def test_it_is_text_on_any_screen_and_takes_no_key(self):
        self.write("key", "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIkey\n")
        newcomer = self.start("--visitor", env={"SSH_USER_AUTH": f"{self.home}/key"})
        newcomer.wait_for("Your nickname")
        ann, bob = self.in_lobby("ann"), self.play("--player", "bob")
        self.say("Restart at 5 \x1b[2J%n\a\n é".encode() + b"\xff")
        for game in newcomer, ann, bob:
            game.wait_until(lambda: game.line(-1).startswith(" Host: Restart at 5 ?[2J%n?? é? "))
            self.assertNotIn(b"\a", game.output())
        self.assert_walks(bob, RIGHT, (1, 0))
        ann.send(DOWN)
        ann.wait_for("> Open a duel")
        self.assertIn("Host: Restart", ann.line(-1))

    def test_it_gives_way_to_the_count_towards_a_forfeit(self):
        ann = self.start("play", "--rules", "duel", "--seats", "2", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob")
        ann.wait_for_no("Waiting for players")
        self.say(b"Restart at 5")
        for game in ann, bob:
            game.wait_for("Host: Restart")
        ann.send("p")
        ann.wait_for("You are away, and forfeit in")
        bob.wait_for("ann is away, and forfeits in")
        ann.send("p")
        ann.wait_for("Host: Restart")


if __name__ == "__main__":
    main()
