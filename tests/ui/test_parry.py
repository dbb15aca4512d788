"""The cue to parry, answered at a person's speed by one who sees only the screen."""

import collections
import os
import random

import drill
from case import main
from emulator import Responder, until
from menus import MenuCase
from remote import Relay, Sshd

CUES = 3
GLANCE = 8  # ticks between two looks at the screen


class Parry(MenuCase):
    def start_drill(self, enemy, weapon, *arguments):
        self.write("drill.ini", drill.RULES.format(enemy=enemy, weapon=weapon))
        return ["play", "--rules", "drill.ini", "--weapon", weapon, "--seed", "1", "--look", "plain",
                "--record", os.path.join(self.home, "a.rec"), *arguments]

    def answer_cues(self, enemy, weapon, dice):
        """The word may have shown for up to 7 ticks when it is seen, so the tap is 12 to 21 after it."""
        game = self.start(*self.start_drill(enemy, weapon, "--step"), size=(60, 20))
        tick, taps, was_lit, due = 0, 0, False, []
        while due or (tick < 360 and taps < 2):
            ticks = min([GLANCE] + [at - tick for at in due[:1]])
            taps_now = due[:1] == [tick + ticks]
            tick += ticks
            game.send("." * ticks + "g" * taps_now)
            taps, due = taps + taps_now, due[taps_now:]
            until(lambda: game.line(-1).rstrip().endswith(f"tick {tick}"), game.text, pause=0.0005)
            is_lit = "PARRY" in game.line(0)
            if is_lit and not was_lit:
                due.append(tick + dice.randint(12, 21 - (GLANCE - 1)))
            was_lit = is_lit
        game.send("." * 14 + "pq")
        self.assertEqual(game.wait_for_exit(), 0)
        game.close()
        return drill.count_blows(os.path.join(self.home, "a.rec"))

    def test_a_tap_12_to_21_ticks_after_the_word_parries_nine_blows_in_ten(self):
        self.write(self.settings, "[game]\neffects = off\n")
        dice, parried, missed = random.Random(1), collections.Counter(), collections.Counter()
        for weapon in drill.WEAPONS:
            for enemy in drill.enemies():
                blows = self.answer_cues(enemy, weapon, dice)
                for name in weapon, enemy:
                    parried[name] += blows[0]
                    missed[name] += blows[1]
        self.assertEqual({name for name in parried if not parried[name]},
                         {"bomber", "brute", "drummer", "gunner", "imp", "monk"})
        self.assertEqual({name for name in parried if parried[name] < 9 * missed[name]}, set(),
                         (parried, missed))

    def test_in_a_shared_game_only_the_one_who_is_attacked_gets_the_cue_and_it_is_true(self):
        ann = self.start(*self.start_drill("spearman", "katana", "--step", "--seats", "2"))
        ann.wait_for("Waiting for players")
        games = [ann, self.start("join", "--player", "bob", "--step")]
        ann.wait_for_no("Waiting for players")
        tick = 0

        def step(ticks):
            nonlocal tick
            tick += ticks
            for game in games:
                game.send("." * ticks)
            for game in games:
                game.wait_for(f"tick {tick}")

        while not (cued := [game for game in games if "PARRY" in game.line(0)]):
            self.assertLess(tick, 600)
            step(GLANCE)
        self.assertEqual(len(cued), 1)
        step(12)
        cued[0].send("g")
        step(14)
        # The cue for the next spear may already hide the word "parried".
        self.assertIn("riposte", cued[0].line(0))

    def test_the_bell_rings_once_with_each_cue_if_it_is_asked_for(self):
        for bell in "on", "off":
            self.write(self.settings, f"[game]\nauto_pause = off\nbell = {bell}\n")
            game = self.start(*self.start_drill("archer", "katana"))
            game.wait_for("PARRY")
            game.wait_for_no("PARRY")
            self.assertEqual(game.output().count(b"\a"), bell == "on")
            game.close()

    def test_a_press_a_reaction_after_the_word_parries_behind_a_round_trip_of_150_ms(self):
        self.write(self.settings, "[game]\nauto_pause = off\nreaction = 200\n")
        sshd = self.keep(Sshd(self.home))
        sshd.authorize("key")
        relay = self.keep(Relay(sshd.port, round_trip=0.15))
        command = " ".join(["./kirimai", *self.start_drill("hound", "katana")])
        game = self.spawn(sshd.ssh("key", "-t", command, port=relay.port), responder=Responder())
        for _ in range(CUES):
            game.wait_for("PARRY")
            game.react("PARRY", 0.2, "g")
            game.wait_for_no("PARRY")
        game.wait_for_frames(20)
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        # A loaded machine may make this test late for one cue. A cue that made no allowance for the
        # link would be late for all.
        self.assertGreaterEqual(drill.count_blows(os.path.join(self.home, "a.rec"))[0], CUES - 1)


main()
