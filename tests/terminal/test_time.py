"""The machine sleeps, or its clock is set."""

import os
import re
import time

from case import DOWN, ENTER, ESCAPE, RIGHT, UP, Case, kitty, main, press

DAY = 24 * 60 * 60


class Time(Case):
    def setUp(self):
        super().setUp()
        self.env.update(LD_PRELOAD=self.library("time_jump.so"), TIME_JUMP=os.path.join(self.home, "jump"),
                        ASAN_OPTIONS=self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0")
        self.ahead = 0
        self.jump(DAY // 2 - int(time.time()) % DAY)  # to noon, so that no test meets midnight

    def jump(self, seconds):
        self.ahead += seconds
        os.symlink(str(self.ahead), os.path.join(self.home, "next"))
        os.replace(os.path.join(self.home, "next"), self.env["TIME_JUMP"])

    def today(self):
        return time.strftime("%Y%m%d", time.gmtime(time.time() + self.ahead))

    def test_a_fight_pauses_lets_go_of_the_keys_and_resumes_at_the_first_asking(self):
        for seconds, key in (8 * 60 * 60, "p"), (-60 * 60, ESCAPE), (5, ENTER):
            game = self.play("--idle", "600", responder=kitty())
            game.wait_for("hold")
            self.assert_walks(game, press("d"), (1, 0))
            self.jump(seconds)
            game.wait_for("The machine slept")
            game.send(key)
            game.wait_for_no("Paused")
            self.assert_stops(game, "")

    def test_a_shared_fight_waits_for_its_players(self):
        ann = self.start("play", "--rules", "field.ini", "--seats", "2", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob")
        for game in ann, bob:
            self.hero(game)
            game.wait_for_no("Waiting for players")
        self.jump(DAY)
        for game in ann, bob:
            game.wait_for("You are away")
        for game in ann, bob:
            game.send("x")
        for game in ann, bob:
            game.wait_for_no("away")

    def test_the_title_names_the_weapon_of_the_day_that_it_is_now(self):
        game = self.start()
        game.wait_for("> Dojo")
        game.send(DOWN * 2)

        def weapon():
            return (re.search(r"for all, with the (\w+)", game.text()) or [None, None])[1]

        before, seed = game.wait_until(weapon), int(self.today())
        while int(self.today()) % 4 == seed % 4:
            self.jump(DAY)
        game.wait_until(lambda: weapon() not in (before, None))

    def test_a_daily_game_is_that_of_the_day_on_which_its_difficulty_is_chosen(self):
        self.write(".config/kirimai/rules/journey.ini",
                   self.read("field.ini") + "\n[difficulty wild]\n")
        game = self.start()
        game.wait_for("> Dojo")
        game.send(DOWN * 6 + RIGHT * 2)
        game.wait_for("Difficulty: wild")
        game.send(UP * 2 + ENTER + UP + ENTER)  # The daily arena has no such difficulty.
        game.wait_for("Choose the difficulty")
        self.jump(DAY)
        game.send(ENTER + "p")
        game.wait_for("Paused")
        self.assertIn(self.today(), game.text())

    def test_another_go_at_a_daily_game_is_that_of_the_new_day_and_the_old_seed_is_no_daily(self):
        self.write(".config/kirimai/rules/journey.ini", self.read("ambush.ini"))
        game = self.start()
        game.wait_for("> Dojo")
        game.send(DOWN * 2 + ENTER)
        game.wait_for("Enter again")
        self.assertIn(self.today(), game.text())
        self.jump(DAY)
        yesterday = time.strftime("%Y%m%d", time.gmtime(time.time() + self.ahead - DAY))
        for key, seed in ("r", yesterday), (ENTER, self.today()):
            game.send(key)
            game.wait_for_no("Enter again")
            game.wait_for("Enter again")
            self.assertIn(seed, game.text())
        scores = self.scores()
        self.assertCountEqual([(str(score["seed"]), score["daily"]) for score in scores],
                              [(yesterday, True), (yesterday, False), (self.today(), True)])


main()
