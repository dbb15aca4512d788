"""The link's figures in docs/performance.md. `make bench-link` runs all of it; or name parts: looks tmux links battle keys parry cost practice host.

It needs what the SSH tests need, and Linux's /proc.
"""

import contextlib
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import drill
from case import DOWN, ENTER, KIRIMAI, make_home
from emulator import FRAME_END, Emulator, Responder, until
from remote import Relay, Sshd

HERE = os.path.dirname(os.path.abspath(__file__))
SECONDS = float(os.environ.get("BENCH_SECONDS", "30"))
BUSY = ["play", "--rules", "link-busy.ini", "--seed", "1", "--bot", "skilled"]
LINKS = (("loopback", None), ("10 Mbit/s, 100 ms", (10e6, 0.1)), ("56 kbit/s, 100 ms", (56e3, 0.1)))


@contextlib.contextmanager
def new_home():
    with tempfile.TemporaryDirectory(prefix="kirimai-") as home:
        for name in ("link-busy.ini", "link-tap.py"):
            shutil.copy(os.path.join(HERE, name), home)
        yield make_home(home)


@contextlib.contextmanager
def over_ssh(env, command, link, responder):
    with contextlib.ExitStack() as stack:
        server = sshd = stack.enter_context(contextlib.closing(Sshd(env["HOME"])))
        sshd.authorize("key")
        if link:
            server = stack.enter_context(contextlib.closing(Relay(sshd.port, *link)))
        client = Emulator(sshd.ssh("key", "-t", command, port=server.port), env, responder=responder)
        stack.callback(client.close)
        until(client.frames, client.text)
        yield client


def arrivals(client):
    """When each frame was complete, and how many bytes had come by then."""
    found, tail, total = [], b"", 0
    for at, data in list(client.chunks):
        total += len(data)
        found += [(at, total)] * (tail + data).count(FRAME_END)
        tail = (tail + data)[1 - len(FRAME_END):]
    return found


def last_look(client):
    """That of the last second."""
    end = client.chunks[-1][0]
    data = b"".join(data for at, data in list(client.chunks) if at > end - 1)
    return "lit, 24-bit" if b"48;2;" in data else "lit, 256" if b"48;5;" in data else "plain"


def measure_link(link, flow_control, game=BUSY, seconds=SECONDS):
    """The terminal has 24-bit colour. One that never answers gets no flow control."""
    responder = Responder(strings={b"+q5463": b"\x1bP1+r5463\x1b\\"}) if flow_control else None
    command = f"{sys.executable} link-tap.py written ./kirimai {' '.join(game)}"
    with new_home() as env:
        with over_ssh(env, command, link, responder) as client:
            time.sleep(seconds)
            arrived, look = arrivals(client), last_look(client)
            with open(os.path.join(env["HOME"], "written"), encoding="ascii") as log:
                written = [float(line) for line in log]
    start = arrived[0][0]

    def ages(first, last):
        return [1000 * (at - sent) for (at, _), sent in zip(arrived, written)
                if first * seconds <= at - start < last * seconds]

    return (f"{look} | {len(arrived) / seconds:.1f} | {arrived[-1][1] / len(arrived):.0f} | "
            f"{statistics.mean(ages(1 / 6, 1 / 3)):.0f} ms | {statistics.mean(ages(5 / 6, 1)):.0f} ms"
            f" | {max(ages(5 / 6, 1)):.0f} ms")


def links():
    print("| link | flow control | look | frames a second | bytes a frame | early age | late age | worst |")
    print("| --- " * 8 + "|")
    for name, link in LINKS:
        for flow_control in (True, False) if (name, link) == LINKS[-1] else (True,):
            print(f"| {name} | {'on' if flow_control else 'off'} | "
                  f"{measure_link(link, flow_control)} |", flush=True)


def battle():
    """The second game is three times as long, to show whether the age grows."""
    name, link = LINKS[-1]
    game = ["play", "--rules", "battle", "--seed", "1", "--bot", "skilled"]
    for seconds in SECONDS, 3 * SECONDS:
        print(f"battle, {name}, {seconds:g} s: {measure_link(link, True, game, seconds)}", flush=True)


def keys():
    """On a still screen, the first frame after a key is its swing."""
    with new_home() as env:
        with open(os.path.join(env["HOME"], "still.ini"), "w", encoding="ascii") as rules:
            rules.write("[game]\nbase = field.ini\n[animation spin]\nweapon_to = 0\n"
                        "[animation swing]\nframes = 4\n")
        with over_ssh(env, "./kirimai play --rules still.ini", None, Responder()) as client:
            delays = []
            for _ in range(50):
                time.sleep(random.uniform(0.15, 0.2))
                seen, sent = len(client.chunks), time.monotonic()
                client.send(" ")
                delays.append(1000 * (until(lambda: client.chunks[seen:])[0][0] - sent))
    print(f"key to screen over loopback: mean {statistics.mean(delays):.0f} ms, "
          f"worst {max(delays):.0f} ms")


def parry():
    """A player behind a round trip of 150 ms taps guard 200 to 350 ms after PARRY appears."""

    def fight(pair):
        weapon, enemy = pair
        dice, was_lit, due = random.Random(weapon + enemy), False, []
        with new_home() as env:
            os.makedirs(os.path.join(env["HOME"], ".config/kirimai"))
            for name, text in ((".config/kirimai/settings.ini", "[game]\nauto_pause = off\n"),
                               ("drill.ini", drill.RULES.format(enemy=enemy, weapon=weapon))):
                with open(os.path.join(env["HOME"], name), "w", encoding="ascii") as file:
                    file.write(text)
            command = f"./kirimai play --rules drill.ini --weapon {weapon} --seed 1 --record a.rec"
            with over_ssh(env, command, (10e6, 0.15), Responder()) as client:
                end, seen = time.monotonic() + SECONDS / 3, 0
                while time.monotonic() < end or due or was_lit:
                    time.sleep(0.002)
                    if due and time.monotonic() >= due[0]:
                        client.send("g")
                        del due[0]
                    if seen < len(client.chunks):
                        seen = len(client.chunks)
                        is_lit = "PARRY" in client.line(0)
                        if is_lit and not was_lit:
                            due.append(client.chunks[seen - 1][0] + dice.uniform(0.2, 0.35))
                        was_lit = is_lit
                client.send("pq")
                client.wait_for_exit()
            return drill.count_blows(os.path.join(env["HOME"], "a.rec"))

    for weapon in drill.WEAPONS:
        with ThreadPoolExecutor(3) as pool:
            results = list(pool.map(fight, [(weapon, enemy) for enemy in drill.enemies()]))
        parried, missed = map(sum, zip(*results))
        print(f"{weapon}: {parried} of {parried + missed} blows parried, "
              f"{parried / (parried + missed):.0%}", flush=True)


def proc(game, name, field):
    with open(f"/proc/{game.process.pid}/{name}", encoding="ascii") as file:
        return next(int(line[len(field):].split()[0]) for line in file if line.startswith(field))


def watch(games, seconds):
    """The share of a core, and then write calls, frames and bytes, all for each second."""

    def totals():
        return [sum(column) for column in zip(*(
            (proc(game, "schedstat", "") / 1e9, proc(game, "io", "syscw:"), game.frames(),
             len(game.output())) for game in games))]

    time.sleep(1)
    before, start = totals(), time.monotonic()
    time.sleep(seconds)
    elapsed = time.monotonic() - start
    return [(after - first) / elapsed for first, after in zip(before, totals())]


def looks():
    """The three play the same game at the same time, so that they share the machine's noise."""
    choices = {"plain": ["--look", "plain"], "lit, 256": ["--look", "lit", "--truecolor", "never"],
               "lit, 24-bit": ["--look", "lit", "--truecolor", "always"]}
    print("| size | look | bytes a frame | share of a core | against plain | memory | paused wake-ups |")
    print("| --- " * 7 + "|")
    for size in (80, 24), (200, 55):
        with new_home() as env, contextlib.ExitStack() as stack:
            # With no answers there is no flow control, so no effect is ever dropped.
            games = [stack.enter_context(contextlib.closing(Emulator([KIRIMAI, *BUSY, *options], env, size)))
                     for options in choices.values()]
            with ThreadPoolExecutor(len(games)) as pool:
                rates = list(pool.map(lambda game: watch([game], SECONDS), games))
            for name, game, (core, _, frames, sent) in zip(choices, games, rates):
                against = (core / frames) / (rates[0][0] / rates[0][2])
                print(f"| {size[0]} × {size[1]} | {name} | {sent / frames:.0f} | {core:.1%} | {against:.2f} × | "
                      f"{proc(game, 'status', 'VmHWM:') * 1024 / 1e6:.1f} MB | {paused_wake_ups(game)} |",
                      flush=True)


def paused_wake_ups(game):
    game.send("p")
    time.sleep(1)
    before = proc(game, "status", "voluntary_ctxt_switches:")
    time.sleep(2)
    return proc(game, "status", "voluntary_ctxt_switches:") - before


def tmux():
    """Frames are counted as the game writes them. With its effects, a frame is about as large as above."""
    for size in (80, 24), (200, 55):
        with new_home() as env:
            log = os.path.join(env["HOME"], "pane")
            command = ["tmux", "-S", os.path.join(env["HOME"], "socket"), "-f", "/dev/null"]
            start = ["set", "-g", "default-terminal", "tmux-256color", ";", "new-session", KIRIMAI, *BUSY, ";",
                     "pipe-pane", f"cat > {log}"]
            with contextlib.closing(Emulator(command + start, env, size, Responder())):
                time.sleep(SECONDS)
                subprocess.run(command + ["kill-server"], check=True)
            with open(log, "rb") as file:
                frames = file.read().split(FRAME_END)
            look = "lit" if b"48;5;" in b"".join(frames[-60:]) else "plain"
            print(f"tmux, {size[0]} × {size[1]}: {len(frames) / SECONDS:.1f} frames a second, "
                  f"{sum(map(len, frames)) / len(frames):.0f} bytes each, {look}", flush=True)


def cost():
    with new_home() as env:
        waits = []
        for _ in range(20):
            with contextlib.closing(Emulator([KIRIMAI, "play"], env)) as game:
                waits.append(1000 * (until(lambda: arrivals(game))[0][0] - game.started))
        print(f"first frame: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms")
        classic = ["play", "--rules", "classic", "--look", "plain"]
        for name, arguments in ("classic, plain", classic), ("a busy wave", BUSY):
            with contextlib.closing(Emulator([KIRIMAI, *arguments], env, responder=Responder())) as game:
                core, writes, frames, size = watch([game], SECONDS / 3)
                print(f"{name}: {core:.2%} of a core, {proc(game, 'status', 'VmHWM:') / 1024:.1f} MiB "
                      f"at most; a frame is {writes / frames:.2f} writes and {size / frames:.0f} bytes")


def practice():
    """Of all lone games these hold the most rules at once."""

    def fight_again_and_again(game, where):
        for _ in range(5):
            game.wait_for_frames(60)
            game.send("r")
        print(f"practice from {where}: {proc(game, 'status', 'VmHWM:') * 1024 / 1e6:.1f} MB at most")

    with new_home() as env:
        state = os.path.join(env["HOME"], ".local/state/kirimai")
        os.makedirs(state)
        with open(os.path.join(state, "profile"), "w", encoding="utf-8") as profile:
            profile.write("kirimai profile 1\ndojo done\nmet journey abbot\n")
        with contextlib.closing(Emulator([KIRIMAI, "--truecolor", "always"], env, responder=Responder())) as game:
            for row in "Training", "Practice", "The Abbot", "Fight":
                game.wait_for(row)
                while f"> {row}" not in game.text():
                    game.send(DOWN)
                    time.sleep(0.3)
                game.send(ENTER)
            fight_again_and_again(game, "the title")
        doomed = ["play", "--rules", "journey", "--wave", "20", "--seed", "1", "--set", "actor hero.health=1"]
        with contextlib.closing(Emulator([KIRIMAI, *doomed, "--truecolor", "always"], env,
                                         responder=Responder())) as game:
            game.wait_for_frames(30)
            print(f"a journey's last room: {proc(game, 'status', 'VmHWM:') * 1024 / 1e6:.1f} MB at most")
            game.wait_for("p practise")
            game.send("p")
            game.wait_for_no("p practise")
            fight_again_and_again(game, "the last screen")


def host():
    with new_home() as env, contextlib.ExitStack() as stack:
        games = [stack.enter_context(contextlib.closing(
            Emulator([KIRIMAI, *BUSY, "--guest", f"guest{number}"], env, responder=Responder())))
            for number in range(50)]
        core, _, frames, _ = watch(games, SECONDS / 3)
        memory = sum(proc(game, "smaps_rollup", "Pss:") for game in games) / 1024
        print(f"fifty guests: {core:.0%} of a core, {memory:.0f} MiB (PSS), "
              f"{frames / len(games):.1f} frames a second each")


PARTS = {part.__name__: part for part in (looks, tmux, links, battle, keys, parry, cost, practice, host)}
for chosen in sys.argv[1:] or PARTS:
    PARTS[chosen]()
