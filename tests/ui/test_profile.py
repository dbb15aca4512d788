"""The profile, as games in a terminal keep it."""

import glob
import os

from case import main
from menus import MenuCase

PROFILE = ".local/state/kirimai/profile"
CLASSIC = ("play", "--rules", "classic")


class Profile(MenuCase):
    def meet_an_enemy(self, *arguments):
        game = self.start(*CLASSIC, *arguments)
        self.hero(game)
        game.send("a" + "." * 20)
        if "--step" in arguments:
            game.wait_for("tick 20")
        else:
            self.wait_for_ticks(10)
        return game

    def test_what_was_met_is_saved_when_a_signal_ends_the_game(self):
        game = self.meet_an_enemy("--guest", "gil")
        game.hang_up()
        game.wait_for_exit()
        self.assertEqual(self.read(".local/state/kirimai/players/gil/profile"),
                         "kirimai profile 1\nmet classic enemy\n")

    def test_bots_scripts_and_steps_meet_nobody(self):
        self.write("still.txt", "600 none\n")
        for arguments in (["--bot", "skilled"], ["--input", "still.txt"], ["--step"]):
            game = self.meet_an_enemy(*arguments)
            game.hang_up()
            game.wait_for_exit()
        self.assertEqual(glob.glob(os.path.join(self.home, PROFILE + "*")), [])

    def test_a_damaged_profile_is_named_and_kept_and_the_game_plays(self):
        self.write(PROFILE, "junk\n")
        game = self.meet_an_enemy()
        game.wait_for("Your profile is kept")
        game.send("p")
        game.wait_for("Resume")
        self.assertEqual(self.read(PROFILE + ".damaged-1"), "junk\n")
        self.assertIn("met classic enemy\n", self.read(PROFILE))
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertIn(PROFILE + ":1: it does not begin", game.output().decode())

    def test_co_op_counts_for_each_person_and_not_for_a_watcher(self):
        ann = self.start(*CLASSIC, "--seats", "2", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob")
        ann.wait_for_no("Waiting for players")
        cat = self.start("watch", "--player", "cat")
        cat.wait_for("Watching")
        self.wait_for_ticks(20)
        for game in cat, bob, ann:
            game.hang_up()
            game.wait_for_exit()
        profiles = glob.glob(os.path.join(self.home, ".local/state/kirimai/players/*/profile"))
        self.assertEqual({path.split("/")[-2]: self.read(path) for path in profiles},
                         dict.fromkeys(("ann", "bob"), "kirimai profile 1\nmet classic enemy\n"))


main()
