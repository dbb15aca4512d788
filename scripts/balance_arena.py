"""The tables of scripts/balance for the arena and the battle."""
import statistics
from typing import Sequence

from balance_games import COLUMNS, Games, Run, header, row
from balance_tricks import WAYS


def bots(run: Run) -> None:
    header("bot", *COLUMNS)
    played = {}
    for bot in "none", "masher", "skilled", "remote":
        played[bot] = run.play("--bot", bot)
        row(bot, *played[bot].cells())
    skilled = played["skilled"]
    run.expect(max(played["none"].waves) == 1, "none loses in wave 1")
    run.expect(played["masher"].win_rate == 0, "masher never wins")
    run.expect(statistics.median(played["masher"].waves) <= 4, "masher falls by wave 4")
    run.expect(0.3 <= skilled.win_rate <= 0.7, "skilled wins 30 to 70%")
    run.expect(8 <= statistics.median(skilled.minutes_to_win or [0]) <= 12, "a win takes 8 to 12 minutes")
    run.expect(played["remote"].win_rate >= skilled.win_rate / 2, "remote wins half as often as skilled")


def difficulties(run: Run) -> None:
    header("bot", "easy", "normal", "hard")
    for bot in "skilled", "remote":
        easy, normal, hard = (run.play("--bot", bot, "--difficulty", level).win_rate
                              for level in ("easy", "normal", "hard"))
        row(bot, f"{easy:.0%}", f"{normal:.0%}", f"{hard:.0%}")
        run.expect(easy > normal > hard, f"the difficulties are in order for {bot}")


def tricks(run: Run) -> None:
    def laps(ticks: int, ways: Sequence[str]) -> str:
        return "".join(f"{ticks} {way} attack\n" for way in ways) * (216000 // ticks // len(ways) + 1)

    header("trick", *COLUMNS[:3])
    for name, script in (("stands in a corner, swinging", "216000 left up attack\n"),
                         ("walks small circles, swinging", laps(15, WAYS)),
                         ("walks large circles, swinging", laps(70, WAYS)),
                         ("dashes in circles, swinging", laps(40, [way + " dash" for way in WAYS]))):
        # One who only runs away can keep that up for ever, so these stop after twenty minutes.
        games = run.play("--input", run.scratch_file("trick.input", script), "--ticks", "72000", must_end=False)
        row(name, *games.cells()[:3])
        run.expect(games.win_rate == 0, f"one who {name} never wins")


def upgrades(run: Run) -> None:
    names = [title.removeprefix("upgrade ") for title in run.sections("arena") if title.startswith("upgrade ")]

    def with_only(kept: str | None, bot: str) -> Games:
        text = "[game]\nbase = arena\n"
        text += "".join(f"[upgrade {name}]\ntimes = {int(name == kept)}\n" for name in names)
        return run.play("--bot", bot, "--rules", run.scratch_file("only.ini", text))

    header("the only upgrade", "skilled wins", "skilled's mean wave", "masher wins")
    bare = None
    for name in [None, *names]:
        skilled, masher = with_only(name, "skilled"), with_only(name, "masher")
        reached = statistics.mean(skilled.waves)
        row(name or "(none)", f"{skilled.win_rate:.0%}", f"{reached:.2f}", f"{masher.win_rate:.0%}")
        run.expect(bare is None or reached > bare, f"{name} is better than nothing")
        run.expect(skilled.win_rate < 0.5 and masher.win_rate == 0, f"{name} does not win alone")
        bare = bare or reached


def battle(run: Run) -> None:
    header("hero", "wins", "median minutes")
    for bot, holds in ("none", lambda rate: rate < 0.3), ("skilled", lambda rate: rate > 0.6):
        games = run.play("--rules", "battle", "--bot", bot, seeds=run.seeds[:max(len(run.seeds) // 8, 1)])
        row(bot, f"{games.win_rate:.0%}", f"{games.minutes:.1f}")
        run.expect(holds(games.win_rate), f"the battle's win rate for {bot} is on target")
        run.expect(2 <= games.minutes <= 3, f"a battle with {bot} lasts two or three minutes")


TABLES = bots, difficulties, tricks, upgrades, battle
