"""What someone who was not invited can do to a shared game."""

from case import ENTER, main
from emulator import until
from menus import MenuCase, choose


class Strangers(MenuCase):
    def play_beside_a_bot(self):
        ann = self.start("play", "--rules", "field.ini", "--seats", "2", "--code", "MOSS",
                         "--player", "ann")
        ann.wait_for("Waiting for players")
        ann.send(ENTER)
        self.wait_for_ticks(5)
        return ann

    def test_a_bots_seat_is_neither_offered_nor_given_without_the_code(self):
        self.play_beside_a_bot()
        result = self.run_plainly("join", "--player", "eve")
        self.assertIn("no game to join", result.stderr)
        eve = self.start("--guest", "eve")
        choose(eve, "Together")
        choose(eve, "Watch ann")
        eve.wait_for("Watching ann")
        self.assertNotIn(b"Join ann", eve.output())
        self.assertNotIn(b"MOSS", eve.output())

    def test_a_guest_who_is_told_the_code_types_it_in_the_lobby(self):
        self.play_beside_a_bot()
        bob = self.start("--guest", "bob")
        choose(bob, "Together")
        choose(bob, "Type a code")
        bob.wait_for("Join a game")
        bob.send("mosq" + ENTER)
        bob.wait_for("there is no game mosq")
        bob.send("\x7fs" + ENTER)
        until(lambda: self.games()[0]["players"] == ["ann", "bob"])

    def test_any_player_who_has_set_watchable_off_keeps_watchers_out(self):
        self.write(".config/kirimai/players/bob/settings.ini", "[game]\nwatchable = off\n")
        self.play_beside_a_bot()
        eve = self.start("watch", "--player", "eve")
        eve.wait_for("Watching ann")
        self.start("join", "MOSS", "--player", "bob")
        eve.wait_for_exit()
        self.assertIn(b"watchable = off", eve.output())
        self.assertIn("no game to watch", self.run_plainly("watch").stderr)
        eve = self.start("watch", "MOSS", "--player", "eve")
        self.assertEqual(eve.wait_for_exit(), 1)
        self.assertIn(b"watchable = off", eve.output())
        eve = self.start("--player", "eve")
        eve.wait_for("Together: ann")
        choose(eve, "Together")
        eve.wait_for("Type a code")
        eve.wait_for("Also here ann")
        self.assertNotIn("Watch ann", eve.text())


main()
