"""Two ways to play the journey without skill, which scripts/balance plays through `sim --states`."""
import json
import math
import subprocess
from typing import Callable

from balance_games import WEAPONS, Run, Summary

MOST_TICKS = 72000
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


def detour(state: Summary, hero: Summary, thing: Summary) -> Summary | None:
    """The middle of the next tile on the way round a wall or a drop, or None if there is none between the two."""
    rows = state["map"]
    width, height = state["width"] / len(rows[0]), state["height"] / len(rows)
    start, end = ((int(each["x"] / width), int(each["y"] / height)) for each in (hero, thing))
    (left, right), (top, bottom) = map(sorted, zip(start, end))
    if not any(row[left:right + 1].strip(".") for row in rows[top:bottom + 1]):
        return None
    floor = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."} - {end}
    reached = [end]
    for x, y in reached:
        neighbours = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        if start in neighbours:
            return {"x": (x + 0.5) * width, "y": (y + 0.5) * height}
        reached += [tile for tile in neighbours if tile in floor]
        floor -= set(neighbours)
    return None


def answer(state: Summary, trick: Trick) -> str:
    """Between fights it walks to a prize. It stops now and then, since a prize needs a fresh direction."""
    hero, *others = state["entities"]
    enemies = [thing for thing in others if thing["type"] == "fighter"]
    wanted = enemies or [thing for thing in others if thing["type"] in ("pickup", "door")]
    if not wanted or (not enemies and state["ticks"] % 120 == 0):
        return "6 none"
    thing = min(wanted, key=lambda each: distance(hero, each))
    waypoint = detour(state, hero, thing) if distance(hero, thing) > hero["reach"] or not enemies else None
    if enemies and not waypoint:
        return trick(state, hero, thing)
    return f"6 {'attack' if enemies else ''} {way_to(hero, waypoint or thing)}"


def play_trick(run: Run, seed: int, trick: Trick) -> Summary:
    # A guard that is never pressed changes nothing, and without one --states has no cue to work out.
    command = [run.kirimai, "sim", "--rules", run.journey, "--seed", str(seed), "--weapon", run.in_turn(WEAPONS, seed),
               "--ticks", str(MOST_TICKS), "--states", "--input", "-", *(() if trick is taps_guard else run.no_guard)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        while (state := json.loads(game.stdout.readline()))["outcome"] == "running" and state["ticks"] < MOST_TICKS:
            print(answer(state, trick), file=game.stdin, flush=True)
        game.stdin.close()
    return state


TRICKS = {"circles the nearest enemy, swinging": circles, "taps guard all the time": taps_guard}
