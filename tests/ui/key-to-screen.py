"""The time from a key to its frame in a shared game, against a lone one: `make bench-together`.

On a still screen, the first frame after a key is its swing. The two games take turns, so that both
meet the same load.
"""

import contextlib
import os
import random
import statistics
import tempfile
import time

from case import KIRIMAI, make_home
from emulator import Emulator, Responder, until

KEYS = int(os.environ.get("BENCH_KEYS", "100"))
TICK_MS = 1000 / 60
STILL = "[game]\nbase = field.ini\n[animation spin]\nweapon_to = 0\n[animation swing]\nframes = 4\n"


def delay_ms(game: Emulator) -> float:
    time.sleep(random.uniform(0.15, 0.2))
    seen, sent = len(game.chunks), time.monotonic()
    game.send(" ")
    return 1000 * (until(lambda: game.chunks[seen:])[0][0] - sent)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="kirimai-") as home, contextlib.ExitStack() as stack:
        env = dict(make_home(home), KIRIMAI_PUBLIC_DIR=home)
        with open(os.path.join(home, "still.ini"), "w", encoding="ascii") as rules:
            rules.write(STILL)

        def start(text: str, *arguments: str) -> Emulator:
            game = Emulator([KIRIMAI, *arguments, "--look", "plain"], env, responder=Responder())
            stack.callback(game.close)
            game.wait_for(text)
            return game

        play = ("play", "--rules", "still.ini")
        shared = start("Waiting", *play, "--seats", "2", "--player", "ann")
        start("pause", "join", "--player", "bob")
        lone = start("pause", *play, "--player", "cat")
        delays = [(delay_ms(lone), delay_ms(shared)) for _ in range(KEYS)]
    print("| key to screen | mean | median | worst |\n| --- | --- | --- | --- |")
    for name, column in zip(("lone", "shared"), zip(*delays)):
        print(f"| {name} | {statistics.mean(column):.1f} ms | {statistics.median(column):.1f} ms"
              f" | {max(column):.1f} ms |")
    more = statistics.mean(second - first for first, second in delays)
    print(f"A shared game takes {more / TICK_MS:+.2f} ticks more; the target is at most one.")


main()
