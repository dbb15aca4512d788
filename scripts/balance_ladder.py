"""The tables of scripts/balance for what a player earns: the ranks and the schools."""
from itertools import pairwise

from balance_games import COLUMNS, Run, header, row
from balance_journey import with_weapon

CLEAR_STEP = 0.05
# Of the difference between two rates near 50%, on 200 seeds each.
STANDARD_ERROR = 0.05


def ranks(run: Run) -> None:
    labels = {title.removeprefix("difficulty "): keys.get("label", "").strip('"')
              for title, keys in run.sections(run.journey).items() if title.startswith("difficulty ")}
    ladder = list(labels)[list(labels).index("hard"):]
    header("skilled, on", "which adds", *COLUMNS)
    rates = {}
    for rank in ladder:
        games = run.journeys("skilled", "--difficulty", rank)
        row(rank, labels[rank], *games.cells())
        rates[rank] = games.win_rate
    for lower, higher in pairwise(ladder[::3]):
        run.expect(round(rates[lower] - rates[higher], 6) >= CLEAR_STEP, f"skilled wins 5 points less on {higher} than on {lower}")
    for lower, higher in pairwise(ladder):
        run.expect(round(rates[higher] - rates[lower], 6) < STANDARD_ERROR, f"{higher} is no easier than {lower}")
    run.expect(0.03 <= rates[ladder[-1]] <= 0.25, f"skilled wins 3 to 25% on {ladder[-1]}")


def schools(run: Run) -> None:
    header("school of skilled, on hard", "its weapon", "which wins", *COLUMNS)
    for title, keys in run.sections(run.journey).items():
        if not title.startswith("weapon ") or "school_of" not in keys:
            continue
        school, weapon = title.removeprefix("weapon "), keys["school_of"]
        games, usual = with_weapon(run, school, "hard"), with_weapon(run, weapon, "hard").win_rate
        row(school, weapon, f"{usual:.0%}", *games.cells())
        run.expect(round(abs(games.win_rate - usual), 6) <= 0.2, f"{school} wins within 20 points of the {weapon} on hard")


TABLES = ranks, schools
