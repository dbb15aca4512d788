"""What a long past costs the title and the history: `make bench-profile`. It needs Linux."""

import json
import os
import statistics
import subprocess
import sys
import tempfile

from case import ENTER, KIRIMAI, make_home
from emulator import Emulator, Responder
from menus import choose, go_to

RUNS = 10000
ROUNDS = 9
BOUND_SECONDS = 0.2


def names(kind: str) -> list[str]:
    rules = subprocess.check_output([KIRIMAI, "rules", "journey"], text=True)
    return [line[len(kind) + 2:-1] for line in rules.splitlines() if line.startswith(f"[{kind} ")]


def write_past(state: str) -> None:
    """Each run is as long a line as a whole journey leaves, and has its score."""
    build = ", ".join(names("upgrade")[:14])
    enemies = ", ".join(f"{name} 12/0/3/1" for name in names("actor")[:30])
    os.makedirs(f"{state}/scoreboard")
    with open(f"{state}/history", "w", encoding="utf-8") as history, \
            open(f"{state}/scoreboard/scores-3", "w", encoding="utf-8") as scores:
        history.write("kirimai history 1\n")
        scores.write("kirimai scores 3\n")
        for run in range(1, RUNS + 1):
            ended = f"2026-12-25T{run // 3600:02}:{run // 60 % 60:02}:{run % 60:02}Z"
            history.write(f"run ended={ended} rules=journey tuning=1 difficulty=hard weapon=spear seed={run} seats=1 "
                          f"speed=100 outcome=won wave=20 ticks=30000 score={run} build={build} enemies={enemies} "
                          f"id={run:016x}\n")
            scores.write("\t".join((ended, "bench", "yes", "journey", "yes", "0" * 16, "hard", "1", str(run), "no", "100",
                                    "won", "20", str(run), "30000", "seats=1", "weapons=spear", "tuning=1",
                                    f"{run:016x}")) + "\n")


def processor_seconds(game: Emulator) -> float:
    with open(f"/proc/{game.process.pid}/schedstat", encoding="ascii") as file:
        return int(file.read().split()[0]) / 1e9


def visit(env: dict[str, str], heading: str) -> tuple[float, float]:
    """From the start of the process to the title, and from Enter to the history."""
    game = Emulator([KIRIMAI, "--glyphs", "blocks"], env, responder=Responder())
    try:
        game.wait_for("Profile")
        title = processor_seconds(game)
        choose(game, "Profile")
        game.wait_for("History")
        go_to(game, "History")
        before = processor_seconds(game)
        game.send(ENTER)
        game.wait_for(heading)
        return title, processor_seconds(game) - before
    finally:
        game.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        write_past(f"{full}/.local/state/kirimai")
        new, old = make_home(empty), make_home(full)
        first = visit(old, f"1 of {RUNS}")
        rounds = [(visit(new, "No run"), visit(old, f"1 of {RUNS}")) for _ in range(ROUNDS)]
        counted = json.loads(subprocess.check_output([KIRIMAI, "profile", "--json"], env=old))["runs"]
        has_scores = str(RUNS) in subprocess.check_output([KIRIMAI, "scores"], env=old, text=True)
    if counted != RUNS or not has_scores:
        raise SystemExit("the game has not read all of the runs and scores that were made for it")
    figures = [("the title, when the scores have changed", first[0], rounds[0][0][0])]
    for column, name in enumerate(("the title", "the history")):
        figures.append((name, *(statistics.median(pair[home][column] for pair in rounds) for home in (1, 0))))
    for name, long_past, no_past in figures:
        print(f"{name}: {1000 * long_past:.0f} ms with {RUNS:,} runs and {1000 * no_past:.0f} ms with none, "
              f"{long_past / no_past:.1f} x; the bound is {1000 * BOUND_SECONDS:.0f} ms")
    return int(any(long_past >= BOUND_SECONDS for _, long_past, _ in figures))


sys.exit(main())
