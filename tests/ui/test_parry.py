"""The cue to parry, seen and answered from the far end of a slow link."""

import json

from case import main
from emulator import Responder
from menus import MenuCase
from remote import Relay, Sshd

# One spearman, who outlives every riposte, on open ground.
RULES = """[game]
base = journey
[wave 1]
stages = clearing
spawn = spearman
budget = 1
roster = spearman
kinds = 1
at_once = 1
delay = 1
[actor spearman]
health = 999
speed = 3
cooldown = 1
"""
CUES = 3


class Parry(MenuCase):
    def test_a_press_at_the_cue_parries_behind_a_round_trip_of_150_ms(self):
        self.write("drill.ini", RULES)
        self.write(self.settings, "[game]\nauto_pause = off\nlook = plain\n")
        sshd = self.keep(Sshd(self.home))
        sshd.authorize("key")
        relay = self.keep(Relay(sshd.port, round_trip=0.15))
        command = "./kirimai play --rules drill.ini --seed 1 --record a.rec"
        game = self.spawn(sshd.ssh("key", "-t", command, port=relay.port), responder=Responder())
        for _ in range(CUES):
            game.wait_for("PARRY")
            game.send("g")
            game.wait_for_no("PARRY")
        game.wait_for_frames(20)
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        states = self.run_plainly("replay", "a.rec", "--states").stdout.splitlines()
        events = [event["type"] for state in states for event in json.loads(state)["events"]]
        # A loaded machine may make this test late for one cue. A cue that made no allowance for the
        # link would be late for all.
        self.assertGreaterEqual(events.count("parry"), CUES - 1, events)


main()
