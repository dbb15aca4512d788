"""An evening on a host, from `kirimai serve` to Ctrl-C."""

import glob
import json

from case import CTRL_C, ENTER, RIGHT, main
from menus import MenuCase, choose
from serving import Serving


class Story(MenuCase):
    def test_one_visitor_challenges_another_and_they_duel_while_the_host_watches(self):
        host = self.keep(Serving(self, keys=["ann", "bob"]))
        self.assertIn(" ", host.home)
        ann, bob = host.arrive("ann"), host.arrive("bob")
        choose(ann, "Together")
        choose(ann, "Challenge bob")
        bob.wait_for("ann challenges you")
        bob.send("y")
        bob.wait_for("Choose your weapon")
        bob.send(ENTER)
        bob.wait_until(lambda: [game["state"] for game in json.loads(
            host.run("games", "--json").stdout)] == ["playing"])
        owner = host.start("watch", "--exit", "--record", "seen.rec")
        ann.wait_for("1 watching")
        ann.send(RIGHT)
        goal = ann.frames() + 40
        bob.send(" ")
        ann.hold(" ", lambda: ann.frames() > goal)  # A duel in which nobody moves has no frames.
        bob.send("p")
        choose(bob, "Resign")
        ann.wait_for("Victory")
        bob.wait_for("Defeat")
        self.assertRegex(ann.text(), r"(?s)ann +0 rounds won, the winner.*bob +0 rounds won, forfeited")
        self.assertEqual(owner.wait_for_exit(), 0)
        host.server.send(CTRL_C)
        self.assertEqual(host.server.wait_for_exit(), 0)

        kept = glob.glob(f"{host.state}/players/*/recordings/*.rec") + [host.path("seen.rec")]
        endings = [self.summary(path) for path in kept]
        self.assertEqual([ending["winner"] for ending in endings], [1, 1, 1])
        self.assertEqual(len({ending["hash"] for ending in endings}), 1)
        self.assertGreater(endings[0]["ticks"], 30)


main()
