"""Two ways to play the journey without skill, which scripts/balance plays through `sim --states`."""
import json
import math
import subprocess
from typing import Callable

from balance_games import WEAPONS, Run, Summary

WAYS = "right", "right down", "down", "left down", "left", "left up", "up", "right up"

# From a state, the hero and the nearest enemy, to a line of the script.
Trick = Callable[[Summary, Summary, Summary], str]


def way_to(hero: Summary, thing: Summary, turned: float = 0) -> str:
    angle = math.atan2(thing["y"] - hero["y"], thing["x"] - hero["x"]) + turned
    return WAYS[round(angle / math.tau * len(WAYS)) % len(WAYS)]


def distance(hero: Summary, thing: Summary) -> float:
    return math.hypot(thing["x"] - hero["x"], thing["y"] - hero["y"])


def circles(_: Summary, hero: Summary, enemy: Summary) -> str:
    """Spirals in to the length of the blade, and goes round there."""
    too_far = distance(hero, enemy) - enemy["radius"] - 0.8 * hero["reach"]
    return f"6 attack {way_to(hero, enemy, math.pi / 2 - max(-0.8, min(too_far / 15, math.pi / 2)))}"


def taps_guard(state: Summary, hero: Summary, enemy: Summary) -> str:
    """Walks at the enemy, and taps guard and attack by turns, five times a second each."""
    return f"6 {'guard' if state['ticks'] % 12 else 'attack'} {way_to(hero, enemy)}"


def play_trick(run: Run, seed: int, trick: Trick) -> Summary:
    """Between fights it walks to a prize, and steps aside now and then to get round a wall."""
    command = [run.kirimai, "sim", "--rules", run.journey, "--seed", str(seed),
               "--weapon", run.in_turn(WEAPONS, seed), "--ticks", "72000", "--states", "--input", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        while (state := json.loads(game.stdout.readline()))["outcome"] == "running" and state["ticks"] < 72000:
            hero, *others = state["entities"]
            enemies = [thing for thing in others if thing["type"] == "fighter"]
            prizes = [thing for thing in others if thing["type"] in ("pickup", "door")]
            if enemies:
                line = trick(state, hero, min(enemies, key=lambda enemy: distance(hero, enemy)))
            elif prizes:
                line = f"6 {way_to(hero, prizes[0], math.pi / 2 if state['ticks'] % 240 < 48 else 0)}"
            else:
                line = "6 none"
            print(line, file=game.stdin, flush=True)
        game.stdin.close()
    return state


TRICKS = {"circles the nearest enemy, swinging": circles, "taps guard all the time": taps_guard}
