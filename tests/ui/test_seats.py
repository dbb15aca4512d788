"""Private games, removing a player, freed seats, the rematch, idleness and what is listed."""

import contextlib
import os
import socket
import threading

from case import ENTER, RIGHT, main
from emulator import Responder, until
from menus import MenuCase, choose, click, go_to


class Seats(MenuCase):
    def host(self, *arguments, rules="field.ini", seats="2"):
        game = self.start("play", "--rules", rules, "--seats", seats, "--code", "MOSS",
                          "--player", "ann", *arguments)
        game.wait_for("Waiting for players")
        return game

    def join(self, name, *arguments):
        game = self.start("join", *arguments, "--player", name)
        game.wait_until(game.frames)
        return game

    def assert_refused(self, cause, *arguments):
        game = self.start(*arguments)
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(cause.encode(), game.output())

    def assert_unlisted(self):
        self.assertEqual(self.games(), [])
        for command in "join", "watch":
            self.assert_refused(f"no game to {command}", command, "--player", "cy")

    def sockets(self):
        folder = os.path.join(self.home, ".local/state/kirimai/games")
        return [name for name in os.listdir(folder) if name.startswith("kirimai-")]

    def test_a_private_game_is_found_by_its_code_and_by_its_own_players_also_when_resumed(self):
        ann = self.host("--private")
        ann.wait_for("It is not listed")
        self.assert_unlisted()
        self.start("watch", "moss", "--player", "di").wait_for("Waiting for players")
        bob = self.join("bob", "moss")
        ann.wait_for_no("Waiting for players")
        bob.process.kill()
        ann.wait_for("bob is away")
        bob = self.join("bob")
        ann.wait_for_no("away")
        self.assert_unlisted()
        for game in bob, ann:
            game.process.terminate()
            game.wait_for_exit()
        until(lambda: not self.sockets())
        ann = self.start("play", "--resume", "--player", "ann")
        ann.wait_for("It is not listed")
        self.assert_unlisted()
        self.start("play", "--resume", "--player", "bob")
        ann.wait_for_no("Waiting for players")

    def test_a_guest_opens_a_private_game_which_the_lobby_does_not_offer(self):
        ann = self.start("--guest", "ann")
        choose(ann, "Together")
        ann.wait_for("< anyone here >")
        go_to(ann, "Open to")
        ann.send(RIGHT)
        ann.wait_for("< code holders only >")
        choose(ann, "Open a duel")
        ann.wait_for("It is not listed")
        bob = self.start("--guest", "bob")
        choose(bob, "Together")
        bob.wait_for("Challenge ann")
        self.assertNotIn("Join", bob.text())
        self.assertEqual(self.games(), [])

    def test_private_is_only_for_a_new_game_of_this_account(self):
        for arguments, cause in (("--seats 2 --public", "exclude each other"),
                                 ("--resume", "stays so"), ("", "--seats 2 or more")):
            result = self.run_plainly("play", "--private", *arguments.split())
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)

    def test_the_opener_removes_players_from_the_waiting_room_and_from_the_fight(self):
        ann = self.host("--controls", "mouse", seats="3")
        bob = self.join("bob")
        bob.wait_for("Enter start")
        self.assertNotIn("remove", bob.text())
        click(ann, "Del remove")
        ann.wait_for("Remove a player")
        click(ann, "2  bob")
        bob.wait_for_exit()
        self.assertIn(b"ann has removed you", bob.output())
        self.assert_refused("ann has removed you", "join", "moss", "--player", "bob")
        self.assert_refused("no game to join", "join", "--player", "bob")
        cy, _ = self.join("cy"), self.join("di")
        ann.wait_for_no("Waiting for players")
        ann.send("p")
        choose(ann, "Remove a player")
        ann.wait_for("> 2  cy")
        ann.send(ENTER)
        cy.wait_for_exit()
        self.assertEqual(self.games()[0]["players"], ["ann", "di"])

    def test_a_seat_is_free_once_its_player_has_left(self):
        self.host()
        bob = self.join("bob")
        self.wait_for_ticks(5)
        bob.send("p")
        choose(bob, "Leave the game")
        until(lambda: self.games()[0]["players"] == ["ann"])
        self.join("cy")
        self.assertEqual(self.games()[0]["players"], ["ann", "cy"])

    def test_a_finished_game_is_not_playing_and_its_rematch_names_who_is_missing(self):
        ann = self.host("--controls", "mouse", rules="ambush.ini")
        bob = self.join("bob")
        ann.wait_for("Enter again")
        (game,) = self.games()
        self.assertEqual((game["state"], game["finished"]), ("waiting", True))
        self.assertRegex(self.run_plainly("games").stdout, r"MOSS +\S+ +finished")
        ann.send(ENTER)
        ann.wait_for("Waiting for bob. It starts without them in")
        bob.wait_for("ann wants to go again. It starts without you in")
        # The clock lets go of bob as it does when the wait is over.
        click(ann, "Del remove")
        click(ann, "2  bob")
        bob.wait_for("You are out: ann has removed you")
        self.assertIn("Felled by", bob.text())

    def test_waiting_and_watching_are_not_idle_and_a_warning_comes_first(self):
        ann = self.host("--idle", "2")
        cy = self.start("watch", "--player", "cy", "--idle", "1", responder=Responder())
        cy.wait_for("Waiting for players")
        bob = self.start("--player", "bob", "--idle", "2")
        bob.wait_for("Press a key, or you are let go in 1 s")
        bob.send("x")
        bob.wait_for_no("Press a key")
        self.assertEqual(bob.wait_for_exit(), 0)
        self.assertIsNone(ann.process.poll())
        self.join("di")
        ann.wait_for("Press a key")
        ann.wait_for_exit()
        self.assertIsNone(cy.process.poll())

    def listen_as_another_release(self, code, refusal):
        folder = os.path.join(self.home, ".local/state/kirimai/games")
        os.makedirs(folder, 0o700, exist_ok=True)
        host = self.keep(socket.socket(socket.AF_UNIX))
        host.bind(os.path.join(folder, f"kirimai-{code.lower()}.1"))
        host.listen()
        self.addCleanup(host.shutdown, socket.SHUT_RDWR)
        greeting = b"@kirimai 1 1.1.0\n"
        listing = b"@seat 0 2 0 0 0 0 0 ann\n@game 7 1 1 0 0 0 0 0 0 3 120 2 %s arena\n" % code.encode()

        def answer():
            with contextlib.suppress(OSError):
                while True:
                    with host.accept()[0] as peer, contextlib.suppress(BrokenPipeError):
                        is_own = peer.recv(200).startswith(greeting)
                        peer.send(greeting + (listing if is_own else refusal))

        threading.Thread(target=answer, daemon=True).start()

    def test_a_game_of_another_release_is_listed_as_such_unless_it_is_private(self):
        self.listen_as_another_release("MOSS", b"@bye 1 no\n")
        self.listen_as_another_release("FERN", b"@private\n@bye 1 no\n")
        self.assertEqual(self.games(), [{
            "code": "MOSS", "rules": "arena", "state": "playing", "seats": 2, "players": [],
            "watchers": 0, "wave": 3, "ticks": 120, "finished": False, "other_release": "1.1.0"}])
        self.assertRegex(self.run_plainly("games").stdout, r"MOSS .*another release: 1\.1\.0")
        bob = self.start("--player", "bob")
        choose(bob, "Together")
        choose(bob, "Another release")
        bob.wait_for("only with that release")


main()
