"""Usage: against.py OTHER [battle] [arena] [wave]

Prints the processor time of this build over that of another, and fails if their games differ.
`make bench AGAINST=OTHER` runs it. docs/performance.md has the method.
"""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

from case import KIRIMAI, make_home
from emulator import Emulator, Responder, until

BUSY_RULES = os.path.join(os.path.dirname(os.path.abspath(__file__)), "link-busy.ini")
WAVE_SECONDS = 4
Times = list[tuple[float, float]]  # this build's and the other's, for each round


def run(command: list[str], env: dict[str, str]) -> tuple[float, bytes]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"against.py: {' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, output


def in_turns(builds: list[str], env: dict[str, str], arguments: str, rounds: int) -> Times:
    """They take turns to go first, too."""
    times = []
    for number in range(rounds):
        order = 1 if number % 2 == 0 else -1
        (own, summary), (other, wanted) = [run([build, *arguments.split()], env) for build in builds[::order]][::order]
        if summary != wanted:
            sys.exit(f"against.py: `{arguments}` differs:\n{summary.decode()}{wanted.decode()}")
        times.append((own, other))
    return times


def battle(builds: list[str], env: dict[str, str]) -> tuple[str, Times]:
    arguments = "sim --rules battle --scale 25 --ticks 300"
    return f"`{arguments}`", in_turns(builds, env, arguments, 5)


def arena(builds: list[str], env: dict[str, str]) -> tuple[str, Times]:
    arguments = "sim --rules arena --bot skilled"
    return f"`{arguments}`", in_turns(builds, env, arguments, 25)


def seconds_used(game: Emulator) -> float:
    with open(f"/proc/{game.process.pid}/schedstat", encoding="ascii") as file:
        return int(file.read().split()[0]) / 1e9


def busy_wave(build: str, env: dict[str, str]) -> Emulator:
    """A build with no --look has only the plain one."""
    has_looks = b"--look" in run([build, "play", "--help"], env)[1]
    command = [build, "play", "--rules", BUSY_RULES, "--seed", "1", "--bot", "skilled"]
    return Emulator(command + ["--look", "plain"] * has_looks, env, responder=Responder())


def seconds_of_wave(build: str, env: dict[str, str]) -> float:
    with contextlib.closing(busy_wave(build, env)) as game:
        until(game.frames, game.text)
        before = seconds_used(game)
        time.sleep(WAVE_SECONDS)
        return seconds_used(game) - before


def wave(builds: list[str], env: dict[str, str]) -> tuple[str, Times]:
    """Two games at once would keep ncurses and the kernel in the caches for each other."""
    times = []
    for number in range(25):
        order = 1 if number % 2 == 0 else -1
        own, other = [seconds_of_wave(build, env) for build in builds[::order]][::order]
        times.append((own, other))
    return f"{WAVE_SECONDS} s of a busy wave, in the plain look", times


def main() -> None:
    parts = {part.__name__: part for part in (battle, arena, wave)}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    other = shutil.which(sys.argv[1])
    if not other:
        sys.exit(f"against.py: {sys.argv[1]} is not a program that can be run")
    print("\n| measure | this build | the other | ratio |\n| --- | --- | --- | --- |")
    for chosen in sys.argv[2:] or parts:
        with tempfile.TemporaryDirectory(prefix="kirimai-") as home:
            name, times = parts[chosen]([KIRIMAI, os.path.abspath(other)], make_home(home))
        own, others = (1000 * statistics.median(column) for column in zip(*times))
        ratio = statistics.median(first / second for first, second in times)
        print(f"| {name} | {own:,.0f} ms | {others:,.0f} ms | {ratio:.2f} x |", flush=True)


main()
