"""What a full lobby costs, and how soon a challenge shows: `make bench-lobby`. It needs Linux."""

import base64
import contextlib
import os
import statistics
import tempfile
import time

from case import ENTER, KIRIMAI, make_home
from emulator import Emulator, Responder, until
from menus import choose, go_to

VISITORS, GAMES, CHALLENGES = 30, 5, 10
SECONDS = float(os.environ.get("BENCH_SECONDS", "20"))


def start(stack: contextlib.ExitStack, env: dict[str, str], *arguments: str) -> Emulator:
    game = Emulator([KIRIMAI, *arguments], env, responder=Responder())
    stack.callback(game.close)
    return game


def visit(stack: contextlib.ExitStack, env: dict[str, str], name: str) -> Emulator:
    key = os.path.join(env["HOME"], name)
    blob = b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + name.encode().ljust(32)
    with open(key, "w", encoding="ascii") as file:
        file.write(f"publickey ssh-ed25519 {base64.b64encode(blob).decode()}\n")
    game = start(stack, dict(env, SSH_USER_AUTH=key, COLORTERM="truecolor"), "--visitor")
    game.wait_for("Your nickname")
    game.send(name + ENTER)
    choose(game, "Together")
    game.wait_for("Open co-op")
    return game


def processor_time(games: list[Emulator]) -> float:
    """In seconds, both in the program and in the kernel."""
    total = 0
    for game in games:
        with open(f"/proc/{game.process.pid}/schedstat", encoding="ascii") as file:
            total += int(file.read().split()[0])
    return total / 1e9


def measure(name: str, visitors: list[Emulator]) -> None:
    time.sleep(3)  # until all have drawn the last arrival
    began, used = time.monotonic(), processor_time(visitors)
    frames = sum(game.frames() for game in visitors)
    time.sleep(SECONDS)
    core = (processor_time(visitors) - used) / (time.monotonic() - began)
    frames = sum(game.frames() for game in visitors) - frames
    print(f"{name}: {core:.2%} of a core together, {frames} frames", flush=True)


def challenge_ms(challenger: Emulator, rival: Emulator, name: str) -> float:
    """On a still screen, the first frame with those words is the challenge."""
    go_to(challenger, f"Challenge {name}")
    seen, sent = len(rival.chunks), time.monotonic()
    challenger.send(ENTER)
    shown = until(lambda: [at for at, data in rival.chunks[seen:] if b"challenges you" in data])[0]
    rival.send("n")
    challenger.wait_for("declined")
    challenger.send(ENTER)
    challenger.wait_for_no("declined")
    return 1000 * (shown - sent)


def main() -> None:
    names = [f"ronin-{first}{second}" for first in "acd" for second in "acdefghjkp"][:VISITORS]
    with tempfile.TemporaryDirectory(prefix="kirimai-") as home, contextlib.ExitStack() as stack:
        env = make_home(home)
        visitors = [visit(stack, env, name) for name in names]
        visitors[0].wait_for(f"{VISITORS - 1} others are here")
        measure(f"{VISITORS} visitors in the lobby", visitors)
        delays = [challenge_ms(visitors[0], visitors[i], names[i]) for i in range(1, CHALLENGES + 1)]
        print(f"from the key to the rival's screen: mean {statistics.mean(delays):.0f} ms, "
              f"worst {max(delays):.0f} ms", flush=True)
        for number in range(GAMES):
            start(stack, env, "play", "--rules", "journey", "--bot", "skilled", "--player",
                  f"player{number}", "--look", "plain")
        visitors[0].wait_for(f"{VISITORS - 1 + GAMES} others are here")
        measure(f"the same, while {GAMES} others play", visitors)


main()
