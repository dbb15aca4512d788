"""What the tables of scripts/balance share: playing many seeds, and noting the targets missed."""
import itertools
import json
import os
import shlex
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Callable, Iterable, Sequence, TypeVar

TICKS_PER_SECOND = 60
TICKS_PER_MINUTE = 3600
SEEDS_PER_PROCESS = 10  # enough to make reading the rules cheap, and few enough to keep every core busy
DEFAULTS = {("--difficulty", "normal"), ("--seats", "1")}
COLUMNS = "wins", "median wave", "best wave", "minutes to win: median (range)"
WEAPONS = "katana", "spear", "knives", "greatsword"

Summary = dict[str, Any]
Options = tuple[str, ...]  # of sim, each followed by its value
T = TypeVar("T")
U = TypeVar("U")


@dataclass
class Room:
    """One wave of a game, as --tally gives it."""

    wave: int
    fight_ticks: int
    empty_ticks: int
    parries: int
    boss: str | None
    boss_cuts: int
    wounds: list[Summary]
    felled: list[Summary]
    kind: str
    place: int  # from 1; each ends with a boss
    is_cleared: bool

    @property
    def seconds(self) -> float:
        return self.fight_ticks / TICKS_PER_SECOND


def rooms_of(game: Summary) -> list[Room]:
    rooms: list[Room] = []
    for wave, kind in itertools.zip_longest(game["waves"], game.get("rooms", [])):
        rooms.append(Room(**wave, kind="boss" if wave["boss"] and kind != "duel" else kind or "fight",
                          place=1 + sum(room.kind == "boss" for room in rooms),
                          is_cleared=game["outcome"] == "won" or wave["wave"] < game["wave"]))
    return rooms


class Games:
    """The summaries of some games."""

    def __init__(self, games: list[Summary]) -> None:
        self.games = games
        self.wins = [game for game in games if game["outcome"] == "won"]
        self.win_rate = len(self.wins) / len(games)
        self.waves = [game["wave"] for game in games]
        self.minutes = statistics.median(game["ticks"] for game in games) / TICKS_PER_MINUTE
        self.minutes_to_win = [game["ticks"] / TICKS_PER_MINUTE for game in self.wins]

    def cells(self) -> tuple[str, str, int, str]:
        won = self.minutes_to_win
        length = f"{statistics.median(won):.1f} ({min(won):.1f} to {max(won):.1f})" if won else ""
        return f"{self.win_rate:.0%}", f"{statistics.median(self.waves):g}", max(self.waves), length

    def rooms(self) -> list[Room]:
        return [room for game in self.games for room in rooms_of(game)]

    def cleared(self) -> list[Room]:
        return [room for room in self.rooms() if room.is_cleared]


def in_parallel(work: Callable[[T], U], items: Iterable[T]) -> list[U]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))


def grouped(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[Any, list[T]]]:
    return [(value, list(group)) for value, group in itertools.groupby(sorted(items, key=key), key)]


@dataclass
class Run:
    """One run of the script."""

    kirimai: str
    seeds: range
    scratch: str
    journey: str
    duel: str
    bot: str
    difficulty: str
    misses: list[str] = field(default_factory=list)
    played: dict[tuple[int, frozenset[tuple[str, str]]], Summary] = field(default_factory=dict)

    def expect(self, holds: bool, target: str) -> None:
        if not holds and target not in self.misses:
            self.misses.append(target)

    def output(self, *arguments: str) -> str:
        result = subprocess.run([self.kirimai, *arguments], stdout=subprocess.PIPE, text=True, check=False)
        if result.returncode:
            sys.exit(f"balance: failed: {shlex.join(result.args)}")
        return result.stdout

    def in_turn(self, choices: Sequence[T], seed: int) -> T:
        """Each choice has an equal stretch of the seeds."""
        return choices[self.seeds.index(seed) * len(choices) // len(self.seeds)]

    def play_each(self, options_of: Callable[[int], Options], seeds: range | None = None, must_end: bool = True) -> Games:
        """A game that is in several tables is played only once."""
        def key(seed: int) -> tuple[int, frozenset[tuple[str, str]]]:
            options = options_of(seed)
            return seed, frozenset(zip(options[::2], options[1::2])) - DEFAULTS

        def play(batch: list[int]) -> None:
            lines = self.output("sim", "--tally", "--seeds", f"{batch[0]}-{batch[-1]}", *options_of(batch[0]))
            self.played.update(zip(map(key, batch), map(json.loads, lines.splitlines())))

        seeds = seeds or self.seeds
        stretches = itertools.groupby(seeds, lambda seed: (key(seed) in self.played, options_of(seed),
                                                           (seed - self.seeds.start) // SEEDS_PER_PROCESS))
        in_parallel(play, [list(batch) for (is_played, *_), batch in stretches if not is_played])
        for seed in seeds:
            self.expect(not must_end or self.played[key(seed)]["outcome"] != "running",
                        f"this game ends: kirimai sim --seed {seed} {shlex.join(options_of(seed))}")
        return Games([self.played[key(seed)] for seed in seeds])

    def play(self, *options: str, seeds: range | None = None, must_end: bool = True) -> Games:
        return self.play_each(lambda _: options, seeds, must_end)

    def journeys(self, bot: str, *options: str) -> Games:
        """With the weapons in turn."""
        return self.play_each(lambda seed: ("--rules", self.journey, "--bot", bot,
                                            "--weapon", self.in_turn(WEAPONS, seed), *options))

    def sections(self, rules: str) -> dict[str, dict[str, str]]:
        """The keys of each section of some rules, under a title such as "upgrade thorns"."""
        sections: dict[str, dict[str, str]] = {}
        keys: dict[str, str] = {}
        for line in self.output("rules", "--resolved", rules).splitlines():
            if line.startswith("["):
                keys = sections.setdefault(line.strip("[]"), {})
            elif " = " in line:
                name, value = line.split(" = ", 1)
                keys[name] = value
        return sections

    @cached_property
    def no_guard(self) -> Options:
        """Takes the guard from the journey's hero, whatever its weapon and upgrades."""
        return tuple(word for title, keys in self.sections(self.journey).items()
                     if "guard" in keys and title.startswith(("actor hero", "weapon ", "upgrade "))
                     for word in ("--set", f"{title}.guard=none"))

    def scratch_file(self, name: str, text: str) -> str:
        """Another text gets another path, since games are known by their options."""
        path = os.path.join(self.scratch, f"{hash(text) % 2**64:x}-{name}")
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
        return path


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: object) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
