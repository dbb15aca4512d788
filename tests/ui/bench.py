"""What only the real program can show of shared games: `make bench-together`. It needs Linux."""

import contextlib
import glob
import os
import random
import selectors
import signal
import socket
import statistics
import struct
import subprocess
import tempfile
import time
from typing import Callable, Iterator

from case import KIRIMAI, make_home
from emulator import Emulator, Responder, until

KEYS = int(os.environ.get("BENCH_KEYS", "100"))
SECONDS = float(os.environ.get("BENCH_SECONDS", "20"))
WATCHERS = 50
TICK_MS = 1000 / 60
STILL = "[game]\nbase = field.ini\n[animation spin]\nweapon_to = 0\n[animation swing]\nframes = 4\n"


@contextlib.contextmanager
def host() -> Iterator[tuple[str, Callable[..., Emulator]]]:
    """A home, and a function that starts the game there and waits for a text."""
    with tempfile.TemporaryDirectory(prefix="kirimai-") as home, contextlib.ExitStack() as stack:
        env = dict(make_home(home), KIRIMAI_PUBLIC_DIR=home)

        def start(text: str, *arguments: str, size: tuple[int, int] = (80, 24)) -> Emulator:
            game = Emulator([KIRIMAI, *arguments], env, size=size, responder=Responder())
            stack.callback(game.close)
            game.wait_for(text)
            return game

        yield home, start


def delay_ms(game: Emulator) -> float:
    """On a still screen, the first frame after a key is its swing."""
    time.sleep(random.uniform(0.15, 0.2))
    seen, sent = len(game.chunks), time.monotonic()
    game.send(" ")
    return 1000 * (until(lambda: game.chunks[seen:])[0][0] - sent)


def keys() -> None:
    """The two games take turns, so that both meet the same load."""
    with host() as (home, start):
        with open(os.path.join(home, "still.ini"), "w", encoding="ascii") as rules:
            rules.write(STILL)
        play = ("play", "--rules", "still.ini", "--look", "plain")
        shared = start("Waiting", *play, "--seats", "2", "--player", "ann")
        start("pause", "join", "--player", "bob")
        lone = start("pause", *play, "--player", "cat")
        delays = [(delay_ms(lone), delay_ms(shared)) for _ in range(KEYS)]
    for name, column in zip(("lone", "shared"), zip(*delays)):
        print(f"key to screen, {name}: mean {statistics.mean(column):.1f} ms, "
              f"median {statistics.median(column):.1f} ms, worst {max(column):.1f} ms")
    more = statistics.mean(second - first for first, second in delays)
    print(f"a shared game takes {more / TICK_MS:+.2f} ticks more")


def proc(pid: int, name: str, field: str) -> int:
    with open(f"/proc/{pid}/{name}", encoding="ascii") as file:
        return next(int(line[len(field):].split()[0]) for line in file if line.startswith(field))


def watch_clock(path: str, name: str) -> int:
    """Reads the game as that many watchers, prints what its clock costs, and returns its pid."""
    version = subprocess.check_output([KIRIMAI, "--version"]).split()[1]
    with contextlib.ExitStack() as stack:
        watchers = stack.enter_context(selectors.DefaultSelector())
        for _ in range(WATCHERS):
            watcher = stack.enter_context(socket.socket(socket.AF_UNIX))
            watcher.connect(path)
            watcher.sendall(b"@kirimai 2 %s\n@watch\n" % version)
            watchers.register(watcher, selectors.EVENT_READ)
        pid = struct.unpack("3i", watcher.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
        began, used = time.monotonic(), proc(pid, "schedstat", "")
        while time.monotonic() < began + SECONDS:
            for ready, _ in watchers.select(1):
                if not ready.fileobj.recv(1 << 16):
                    raise SystemExit("the clock hung up on a watcher")
        core = (proc(pid, "schedstat", "") - used) / 1e9 / (time.monotonic() - began)
        now, peak, share = (proc(pid, *place) * 1024 / 1e6 for place in (
            ("status", "VmRSS:"), ("status", "VmHWM:"), ("smaps_rollup", "Pss:")))
        print(f"{name}: {core:.1%} of a core, {now:.1f} MB resident, {peak:.1f} MB at its peak, "
              f"{share:.1f} MB PSS")
    return pid


def clock(size: tuple[int, int]) -> None:
    with host() as (home, start):
        def socket_of(epoch: int) -> str:
            pattern = os.path.join(home, f".local/state/kirimai/games/*.{epoch}.*")
            return until(lambda: glob.glob(pattern))[0]

        start("Waiting", "play", "--rules", "journey", "--seats", "4", "--bot", "skilled", size=size)
        for name in "bob", "cy", "dee":
            start("", "join", "--player", name, "--bot", "skilled", size=size)
        name = f"the clock, with 4 players at {size[0]} x {size[1]} and {WATCHERS} watchers"
        os.kill(watch_clock(socket_of(1), name), signal.SIGKILL)
        path = socket_of(2)
        time.sleep(1)
        watch_clock(path, "the same after a takeover")


keys()
clock((80, 24))
clock((120, 40))
