"""Visitors beside guests: one name for two people, and what expiry takes."""

import glob
import json
import os
import re
import sys

from case import CTRL_C, ENTER, HERE, RIGHT, main
from emulator import until

sys.path.append(os.path.join(HERE, "..", "ui"))
from menus import MenuCase, choose, choose_game

FIXTURES = os.path.join(HERE, "..", "fixtures")
STATE = ".local/state/kirimai/"


class Host(MenuCase):
    def visit(self, key, *nickname, command=None):
        self.write(key, f"publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{key}\n")
        game = self.start("--visitor", env={"SSH_USER_AUTH": f"{self.home}/{key}",
                                            "SSH_ORIGINAL_COMMAND": command})
        for name in nickname:
            game.wait_for("Your nickname")
            game.send(name + ENTER)
        return game

    def lay_out(self, home):
        with open(os.path.join(FIXTURES, home), encoding="utf-8") as layout:
            for name, path in map(str.split, layout):
                with open(os.path.join(FIXTURES, name), encoding="utf-8") as file:
                    self.write(path, file.read())

    def guest(self, name):
        return self.start("--guest", name)

    def leave(self, game):
        game.send(CTRL_C)
        game.wait_for_exit()

    def is_offered_a_run(self, game):
        game.wait_for("Scores")
        offered = "Continue" in game.text()
        self.leave(game)
        return offered

    def leave_a_run(self, game):
        choose_game(game, "arena")
        game.wait_for("wave 1/")
        game.wait_for_frames(5)
        self.leave(game)

    def controls(self, game, change=""):
        choose(game, "Settings")
        game.wait_for("> Controls")
        if change:
            game.send(change)
            game.wait_until(lambda: re.search("Controls +hold", game.text()))
        shown = re.search(r"Controls +(\w+)", game.text())[1]
        self.leave(game)
        return shown

    def expire(self, *names):
        """It takes another visitor's login."""
        for name in names:
            os.utime(os.path.join(self.home, STATE, "visitors", name), (0, 0))
        passer_by = self.visit("Passer")
        passer_by.wait_for("Your nickname")
        self.leave(passer_by)

    def files(self, pattern):
        return glob.glob(os.path.join(self.home, STATE, "players", pattern))

    def scores(self):
        return json.loads(self.run_plainly("scores", "--json").stdout)


class OneName(Host):
    """A visitor has taken the name of a guest who had not yet played."""

    def setUp(self):
        super().setUp()
        self.assertFalse(self.is_offered_a_run(self.visit("Key", "ann")))

    def test_the_guests_run_is_not_the_visitors_to_play_or_to_lose(self):
        self.leave_a_run(self.guest("ann"))
        self.assertFalse(self.is_offered_a_run(self.visit("Key")))
        self.expire("ann")
        self.assertTrue(self.is_offered_a_run(self.guest("ann")))
        self.assertEqual(len(self.files("ann/runs/*.rec")), 1)

    def test_the_visitors_run_is_not_the_guests(self):
        self.leave_a_run(self.visit("Key"))
        self.assertFalse(self.is_offered_a_run(self.guest("ann")))
        self.assertFalse(self.is_offered_a_run(self.start("--player", "ann")))
        self.assertTrue(self.is_offered_a_run(self.visit("Key")))

    def test_the_profile_of_that_name_is_the_visitors_until_the_guest_has_one(self):
        for folder, weapon in ("ann+visitor", "spear"), ("ann", "knives"):
            self.write(f"{STATE}players/{folder}/profile",
                       f"kirimai profile 1\nwon journey easy {weapon}\n")
            shown = json.loads(self.run_plainly("profile", "--json", "--player", "ann").stdout)
            self.assertEqual([rank["weapon"] for rank in shown["ranks"]], [weapon])

    def test_each_has_their_own_settings(self):
        self.controls(self.guest("ann"), RIGHT)
        self.assertEqual(self.controls(self.visit("Key")), "auto")
        self.expire("ann")
        self.assertEqual(self.controls(self.guest("ann")), "hold")

    def test_the_visitor_cannot_take_the_guests_seat_and_each_keeps_a_recording(self):
        guest = self.start("play", "--guest", "ann", "--rules", "ambush.ini", "--seats", "2")
        guest.wait_for("Waiting for players")
        visitor = self.visit("Key", command="join")
        for game in guest, visitor:
            game.wait_for("Defeat")
        until(lambda: len(self.files("*/recordings/*.rec")) == 2)
        (score,) = self.scores()
        self.assertEqual(score["player"], "ann@guest, ann")
        self.assertIn(score["recording"], self.files("*/recordings/*.rec"))


class Expiry(Host):
    """In the account of a host of 1.1.0, where vera has a score and walt has none."""

    def setUp(self):
        super().setUp()
        self.lay_out("host.txt")

    def assert_refused(self, nickname):
        game = self.visit("Other", nickname)
        game.wait_for("is taken")
        self.leave(game)

    def test_it_takes_runs_and_recordings_and_leaves_scores_and_settings(self):
        before = self.scores()
        self.expire("vera", "walt")
        self.assertEqual({path.split("/")[-3] for path in self.files("*/*/*.rec")}, {"gil"})
        before[1]["recording"] = None
        self.assertEqual(self.scores(), before)
        self.assertEqual(self.controls(self.visit("Vera")), "hold")

    def test_it_leaves_files_that_the_game_did_not_make(self):
        theirs = ["walt/runs/keep.rec", "walt/recordings/my-first-win.rec", "walt/notes"]
        for name in theirs:
            self.write(STATE + "players/" + name, "mine")
        self.expire("walt")
        self.assertCountEqual(self.files("walt/*/*") + self.files("walt/notes"),
                              [f"{self.home}/{STATE}players/{name}" for name in theirs])
        self.assert_refused("walt")

    def test_a_name_in_the_scores_stays_reserved_outside_the_limit(self):
        self.write(".config/kirimai/visitors.ini", "nicknames = 1\n")
        self.expire("vera", "walt")
        self.assert_refused("vera")
        self.assertFalse(self.is_offered_a_run(self.visit("Other", "walt")))
        self.assertFalse(self.is_offered_a_run(self.visit("Vera")))

    def test_whoever_takes_a_freed_name_starts_afresh(self):
        self.write(".config/kirimai/players/walt/settings.ini", "[game]\ncontrols = hold\n")
        self.expire("walt")
        self.assertIn("hold", self.read(".config/kirimai/players/walt/settings.ini"))
        self.assertEqual(self.controls(self.visit("Other", "walt")), "auto")
        self.visit("Walt").wait_for("Your nickname")

    def test_a_visitor_who_is_connected_does_not_expire(self):
        self.visit("Walt").wait_for("Continue")
        self.expire("walt")
        self.assertEqual(len(self.files("walt/runs/*.rec")), 1)

    def test_a_new_guest_is_apart_from_a_visitor_of_the_older_release(self):
        self.assertFalse(self.is_offered_a_run(self.guest("vera")))
        self.assertEqual(self.controls(self.guest("vera")), "auto")
        self.leave_a_run(self.guest("vera"))
        self.assertEqual(self.controls(self.visit("Vera")), "hold")
        self.expire("vera")
        self.assertTrue(self.is_offered_a_run(self.guest("vera")))
        self.assertEqual(len(self.files("vera*/runs/*.rec")), 2)


class ThirdFormats(Host):
    def test_a_stored_home_opens_whole(self):
        self.lay_out("home3.txt")
        scores = {run["player"]: run for run in self.scores()}
        self.assertEqual([run["score"] for run in self.scores()], [0, 140, 200, 0, 45, 0])
        self.assertIn("/una+visitor/", scores["una@guest, una"]["recording"])
        self.assertFalse(self.is_offered_a_run(self.visit("Una")))
        self.start("play", "--resume").wait_for("Your run goes on from 2:07")


main()
