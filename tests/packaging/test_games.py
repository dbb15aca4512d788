"""The installed game plays a journey, a duel and its mod, from a home that has none of the source."""

import json

from case import RIGHT, Case, main


class Installed(Case):
    def summary(self, *arguments):
        result = self.run_plainly(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def leave(self, game, recording):
        game.wait_for_frames(30)
        game.process.terminate()
        game.wait_for_exit()
        played = self.summary("replay", "--verify", recording)
        self.assertGreater(played["ticks"], 0)
        return played

    def test_a_journey_is_played_on_a_terminal(self):
        game = self.play("--weapon", "spear", "--record", "a.rec", rules="journey")
        game.send(RIGHT + " ")
        played = self.leave(game, "a.rec")
        self.assertEqual((played["rules"], played["weapon"]), ("journey", "spear"))

    def test_a_duel_is_played_on_two_terminals(self):
        ann = self.start("play", "--rules", "duel", "--player", "ann", "--weapon", "katana")
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--player", "bob", "--weapon", "knives", "--record", "b.rec")
        ann.wait_for_no("Waiting for players")
        bob.send(RIGHT + " ")
        self.assertEqual(self.leave(bob, "b.rec")["rules"], "duel")
        ann.wait_for("bob")

    def test_bots_play_each_to_its_end(self):
        for rules, bot in ("journey", "masher"), ("duel", "skilled,masher"), ("horde", "masher"):
            with self.subTest(rules):
                played = self.summary("sim", "--rules", rules, "--bot", bot, "--seed", "1")
                self.assertIn(played["outcome"], ("won", "lost"))


main()
