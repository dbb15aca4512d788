"""Properties of `sim --states --episodes` and of its events, over seeded random play."""

import collections
import json
import random

from case import Case, main

MOVES = ["none", "left", "right", "up", "down", "left up", "right down"]
GAMES = [[], ["--wave", "8"], ["--rules", "classic"],
         ["--wave", "3", "--seats", "3", "--bot", "skilled,remote"],
         ["--rules", "journey", "--wave", "6", "--weapon", "knives"],
         ["--rules", "duel", "--bot", "skilled"]]


def any_play(dice, lines):
    return [f"{dice.randrange(25)} {dice.choice(MOVES[1:])} "
            + dice.choice(["", "attack", "attack", "dash", "guard"]) for _ in range(lines)]


class Episodes(Case):
    maxDiff = None

    def states(self, lines, *arguments):
        """The state at the start, and the answer to each line."""
        self.write("script", "\n".join(lines))
        result = self.run_plainly("sim", "--states", "--episodes", "--input", "script", *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        states = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(len(states), len(lines) + 1)
        return states

    def test_save_any_play_and_load_give_the_unbroken_game(self):
        for seed, game in enumerate(GAMES * 2):
            with self.subTest(seed=seed, game=game):
                dice, slot = random.Random(seed), seed * 15 // (2 * len(GAMES) - 1)
                before, after = any_play(dice, dice.randrange(40)), any_play(dice, 40)
                detour = any_play(dice, 30) + [dice.choice(["reset 99", "9999 none", "0 none"])]
                arguments = [*game, "--seed", str(seed)]
                unbroken = self.states(before + after, *arguments)
                broken = self.states([*before, f"save {slot}", *detour, f"load {slot}", *after],
                                     *arguments)
                self.assertEqual(broken[-41], dict(unbroken[-41], events=[]))
                self.assertEqual(broken[-40:], unbroken[-40:])

    def test_reset_equals_a_new_process(self):
        for seed, game in enumerate(GAMES):
            with self.subTest(game=game):
                dice = random.Random(seed)
                play = any_play(dice, 40)
                states = self.states([*any_play(dice, 40), "reset 77", *play, "reset", *play],
                                     *game, "--seed", "5")
                self.assertEqual(states[-82:-41], self.states(play, *game, "--seed", "77"))
                self.assertEqual(states[-41:], self.states(play, *game, "--seed", "5"))

    def test_it_outlives_a_game_and_counts_ticks_for_each(self):
        states = self.states(["99999 none", "5 up", "reset"])
        self.assertEqual([state["outcome"] for state in states], ["running", "lost", "lost", "running"])
        self.assertEqual(states[2], dict(states[1], events=[]))
        states = self.states(["50 up", "50 up", "reset", "20 up"], "--ticks", "30")
        self.assertEqual([state["ticks"] for state in states], [0, 30, 30, 0, 20])

    def test_the_damage_of_the_events_is_the_health_that_is_lost(self):
        lost_in_all = kills = 0
        for seed, wave in enumerate((2, 5, 7, 9)):
            play = any_play(random.Random(seed), 150)
            states = self.states(play, "--seed", str(seed), "--wave", str(wave))
            health, damage = {}, collections.Counter()
            for before, state in zip(states, states[1:]):
                if state["wave"] != wave or state["foes"] == 0:  # the hero is healed from here on
                    break
                now = {e["id"]: e for e in state["entities"]}
                health.update({e["id"]: e["max_health"] for e in now.values() if "max_health" in e})
                for event in state["events"]:
                    self.assertTrue(before["ticks"] < event["tick"] <= state["ticks"])
                    damage[event.get("to")] += event.get("damage", 0)
                    kills += event["type"] == "kill"
                killed = {event["to"] for event in state["events"] if event["type"] == "kill"}
                for number in health.keys() & (now.keys() | killed):
                    left = now[number].get("health", 0) if number in now else 0
                    self.assertEqual(health[number] - left, damage[number], (seed, number))
            lost_in_all += sum(damage.values())
        self.assertTrue(lost_in_all > 50 and kills > 5, (lost_in_all, kills))


main()
