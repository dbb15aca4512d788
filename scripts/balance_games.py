"""What the tables of scripts/balance share: playing many seeds, and noting the targets missed."""
import json
import os
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Callable

TICKS_PER_MINUTE = 3600
DEFAULTS = {("--difficulty", "normal"), ("--seats", "1")}
COLUMNS = "wins", "median wave", "best wave", "minutes to win: median (range)"

Summary = dict[str, Any]


class Games:
    """The summaries of one set-up, over seeds 1 to N."""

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


@dataclass
class Run:
    """One run of the script."""

    kirimai: str
    seeds: int
    scratch: str
    misses: list[str] = field(default_factory=list)
    played: dict[tuple[int, frozenset[tuple[str, str]]], Summary] = field(default_factory=dict)

    def expect(self, holds: bool, target: str) -> None:
        if not holds:
            self.misses.append(target)

    def each_seed(self, play: Callable[[int], Summary], seeds: int = 0) -> Games:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return Games(list(pool.map(play, range(1, (seeds or self.seeds) + 1))))

    def sim(self, seed: int, *options: str) -> Summary:
        """Each option has a value. A game that is in several tables is played only once."""
        key = seed, frozenset(zip(options[::2], options[1::2])) - DEFAULTS
        if key not in self.played:
            self.played[key] = json.loads(subprocess.check_output([self.kirimai, "sim", "--seed", str(seed), *options]))
        return self.played[key]

    def expect_ended(self, games: Games, what: str) -> Games:
        hung = [game["seed"] for game in games.games if game["outcome"] == "running"]
        self.expect(not hung, f"every game of {what} ends, but not seeds {hung}")
        return games

    def play(self, *options: str, seeds: int = 0, must_end: bool = True) -> Games:
        games = self.each_seed(lambda seed: self.sim(seed, *options), seeds)
        return self.expect_ended(games, " ".join(options)) if must_end else games

    def rules_text(self, name: str) -> str:
        return subprocess.check_output([self.kirimai, "rules", name], text=True)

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
