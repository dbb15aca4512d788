"""What reset, save and load cost a program that drives `kirimai sim --states --episodes`.

Each figure is the game's CPU time, with the states that it prints, as the least of several rounds.
"""

import os
import random
import subprocess
import sys
import tempfile

ROUNDS, REPEATS, PROCESSES = 5, 2000, 100
SIM = [os.environ.get("KIRIMAI", "./kirimai"), "sim", "--states", "--episodes"]
# The hero cannot fall, so that every tick is played.
FIGHT = ["--set", "actor hero.health=1000", "--ticks", "1000000"]
WARM_UP = "600 none\nsave 0\n"
WALKS, MOVES = ["left", "right", "up", "down"], ["", "", "attack", "guard", "dash"]
NO_CUE = ["--set", "weapon katana.guard=none"]


def cpu_time(script: str, arguments: list[str]) -> float:
    with tempfile.TemporaryFile("w+") as file:
        file.write(script)
        file.seek(0)
        game = subprocess.Popen(SIM + arguments, stdin=file, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(game.pid, 0)
    if status != 0:
        sys.exit("the game failed")
    return usage.ru_utime + usage.ru_stime


def each(lines: str, arguments: list[str]) -> float:
    return (min(cpu_time(WARM_UP + lines * REPEATS, arguments) for _ in range(ROUNDS))
            - min(cpu_time(WARM_UP, arguments) for _ in range(ROUNDS))) / REPEATS


def report(what: str, seconds: float, remark: str = "") -> None:
    print(f"{what:44}{seconds * 1e6:8.1f} us  {remark}")


def main() -> int:
    start = min(sum(cpu_time("", []) for _ in range(PROCESSES)) for _ in range(ROUNDS)) / PROCESSES
    reset = each("reset 7\n", [])
    report("starting a process, to its first state", start)
    report("reset", reset, f"{start / reset:.0f} x faster (target: 10 or more)")
    met = start / reset >= 10
    for wave in "1", "9":
        arguments = FIGHT + ["--wave", wave]
        tick = (each("load 0\n120 attack\n", arguments) - each("load 0\n0 none\n", arguments)) / 120
        pair = each("save 1\nload 1\n", arguments)
        report(f"wave {wave}: a tick, with nothing printed", tick)
        report(f"wave {wave}: save and load, with their two states", pair,
               f"{pair / tick:.1f} ticks (target: under 20)")
        met &= pair / tick < 20
    journey = ["--rules", "journey", "--wave", "11", "--set", "weapon katana.health=1000"]
    for held in 1, 10:
        dice = random.Random(1)
        script = "".join(f"{held} {dice.choice(WALKS)} {dice.choice(MOVES)}\n"
                         for _ in range(REPEATS // held))
        cued, bare = (min(cpu_time(script, journey + sets) for _ in range(ROUNDS))
                      - min(cpu_time("", journey + sets) for _ in range(ROUNDS))
                      for sets in ([], NO_CUE))
        report(f"journey: a tick, with buttons held for {held}", cued / REPEATS,
               f"{cued / bare:.1f} x what it is with no cue")
    return 0 if met else 1


sys.exit(main())
