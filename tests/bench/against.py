"""Usage: against.py KIRIMAI BASELINE [journey] [replay] [battle]

Runs two builds in turns, and prints their processor times. It fails if their games differ, or if a
ratio misses its target. The targets are for a BASELINE that is commit 5e59ecf, built with the same
flags. `make bench AGAINST=BASELINE` runs it, and docs/performance.md has the method.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

JOURNEY = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "fixtures", "journey.rec")
Run = tuple[float, dict[str, object]]  # seconds, and the summary
Times = list[tuple[float, float]]  # this build's and the baseline's, for each round
Turns = Callable[[list[str], list[str], int], list[Run]]


def run(build: str, arguments: list[str]) -> Run:
    """The working folder is its home too, so that no rules of the user's take part."""
    with subprocess.Popen([build, *arguments], env={"HOME": os.getcwd()}, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"against.py: {build} {' '.join(arguments)} failed")
    return usage.ru_utime + usage.ru_stime, json.loads(output)


def in_turns(builds: list[str], arguments: list[str], number: int) -> list[Run]:
    """They take turns to go first, too."""
    order = 1 if number % 2 == 0 else -1
    return [run(build, arguments) for build in builds[::order]][::order]


def on_one_core(builds: list[str], arguments: list[str], _: int) -> list[Run]:
    """The scheduler gives the turns. A machine's speed drifts too much between whole runs of seconds."""
    with ThreadPoolExecutor(initializer=os.sched_setaffinity, initargs=(0, {max(os.sched_getaffinity(0))})) as pool:
        return list(pool.map(lambda build: run(build, arguments), builds))


def same_game(builds: list[str], arguments: list[str], rounds: int, take_turns: Turns = in_turns) -> Times:
    """A later build's summary may have more fields."""
    times = []
    for number in range(rounds):
        (own, summary), (other, wanted) = take_turns(builds, arguments, number)
        if summary | wanted != summary:
            sys.exit(f"against.py: `{' '.join(arguments)}` differs:\n{summary}\n{wanted}")
        times.append((own, other))
    return times


def journey(builds: list[str]) -> Times:
    """Both play the baseline's rules. Their bots may play differently, so it is the time of a tick."""
    with open("baseline.ini", "wb") as file:
        file.write(subprocess.check_output([builds[1], "rules", "journey"], env={"HOME": os.getcwd()}))
    times = []
    for seed in range(1, 26):
        arguments = ["sim", "--rules", "./baseline.ini", "--bot", "skilled", "--seed", str(seed)]
        own, other = (seconds / summary["ticks"] for seconds, summary in in_turns(builds, arguments, seed))
        times.append((own, other))
    return times


def replay(builds: list[str]) -> Times:
    return same_game(builds, ["replay", "--verify", JOURNEY], 41)


def battle(builds: list[str]) -> Times:
    return same_game(builds, "sim --rules battle --scale 25 --ticks 300".split(), 9, on_one_core)


# How to measure each part, its row's name, its unit with how many make a second, and its target.
PARTS = {
    "journey": (journey, "a tick of the journey with `skilled`", "ns", 1e9, 0.6),
    "replay": (replay, "`replay --verify` of a whole journey", "ms", 1e3, 0.8),
    "battle": (battle, "`sim --rules battle --scale 25 --ticks 300`", "ms", 1e3, 1.03),
}


def main() -> int:
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(PARTS):
        sys.exit(__doc__)
    builds = [os.path.abspath(shutil.which(name) or sys.exit(f"against.py: {name} is not a program that can be run"))
              for name in sys.argv[1:3]]
    print("\n| measure | this build | the baseline | ratio | target |\n| --- | --- | --- | --- | --- |")
    status = 0
    with tempfile.TemporaryDirectory(prefix="kirimai-") as home:
        os.chdir(home)
        for chosen in sys.argv[3:] or PARTS:
            measure, name, unit, in_a_second, target = PARTS[chosen]
            times = measure(builds)
            own, other = (in_a_second * statistics.median(column) for column in zip(*times))
            ratio = statistics.median(first / second for first, second in times)
            print(f"| {name} | {own:,.0f} {unit} | {other:,.0f} {unit} | {ratio:.2f} x | "
                  f"{target} x or less{' (missed)' * (ratio > target)} |", flush=True)
            status |= ratio > target
    return status


sys.exit(main())
