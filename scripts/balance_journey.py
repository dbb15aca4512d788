"""The tables of scripts/balance for the journey, co-op and the duel."""
import itertools
import math
from collections import Counter
from functools import partial
from statistics import mean, median

from balance_games import COLUMNS, WEAPONS, Games, Room, Run, grouped, header, in_parallel, rooms_of, row
from balance_tricks import TRICKS, play_trick

FAMILIES = "blood", "fire", "storm", "wind"
ROOMS_IN_A_PLACE = 5


def with_weapon(run: Run, weapon: str, difficulty: str) -> Games:
    return run.play("--rules", run.journey, "--bot", "skilled", "--weapon", weapon, "--difficulty", difficulty)


def by_weapon(run: Run, difficulty: str) -> dict[str, Games]:
    return {weapon: with_weapon(run, weapon, difficulty) for weapon in WEAPONS}


def all_of_skilled(run: Run) -> Games:
    return Games([game for games in by_weapon(run, "normal").values() for game in games.games])


def first_steps(games: Games) -> tuple[float, float]:
    """The shares of games that clear the first room, and that meet a boss."""
    rooms = [rooms_of(game) for game in games.games]
    return mean(own[0].is_cleared for own in rooms), mean(any(room.kind == "boss" for room in own) for own in rooms)


def novice(run: Run) -> None:
    header("novice", "clears the first room", "meets the first boss", *COLUMNS)
    normal, easy = (run.journeys("novice", "--difficulty", level) for level in ("normal", "easy"))
    for level, games in ("normal", normal), ("easy", easy):
        row(level, *(f"{share:.0%}" for share in first_steps(games)), *games.cells())
    clears, meets = first_steps(normal)
    run.expect(clears >= 0.95, "novice clears the first room in 95%")
    run.expect(meets >= 0.75, "novice meets the first boss in 75%")
    run.expect(0.1 <= normal.win_rate <= 0.35, "novice wins 10 to 35%")
    run.expect(easy.win_rate >= 0.6, "novice wins 60% or more on easy")


def masher(run: Run) -> None:
    header("player", "clears the first room", *COLUMNS[:3])
    games = run.journeys("masher")
    clears, _ = first_steps(games)
    row("masher", f"{clears:.0%}", *games.cells()[:3])
    run.expect(clears >= 0.8, "masher clears the first room in 80%")
    run.expect(games.win_rate == 0, "masher never wins")


def exploits(run: Run) -> None:
    header("trick", *COLUMNS[:3])
    for name, trick in TRICKS.items():
        games = Games(in_parallel(partial(play_trick, run, trick=trick), run.seeds))
        row(name, *games.cells()[:3])
        fell = [game["wave"] if game["outcome"] == "lost" else math.inf for game in games.games]
        run.expect(games.win_rate == 0, f"one who {name} never wins")
        run.expect(median(fell) <= ROOMS_IN_A_PLACE, f"one who {name} falls in the first place")


def skilled(run: Run) -> None:
    header("skilled, on normal", *COLUMNS)
    for weapon, games in by_weapon(run, "normal").items():
        row(weapon, *games.cells())
        run.expect(games.win_rate >= 0.8, f"skilled wins 80% or more with the {weapon}")
        run.expect(max(games.minutes_to_win, default=0) < 16, f"every win with the {weapon} takes under 16 minutes")


def hard(run: Run) -> None:
    header("on hard", *COLUMNS)
    rates = []
    for weapon, games in by_weapon(run, "hard").items():
        row(f"skilled, {weapon}", *games.cells())
        run.expect(0.45 <= games.win_rate <= 0.8, f"skilled wins 45 to 80% on hard with the {weapon}")
        rates.append(games.win_rate)
    run.expect(round(max(rates) - min(rates), 6) <= 0.2, "the weapons are within 20 points on hard")
    remote = run.journeys("remote", "--difficulty", "hard")
    row("remote", *remote.cells())
    run.expect(remote.win_rate >= 0.7 * mean(rates), "remote wins 0.7 times as often as skilled on hard")


def unguarded(run: Run) -> None:
    def boss_seconds(games: Games) -> float:
        return median([room.seconds for room in games.cleared() if room.kind == "boss"] or [math.nan])

    guarded, bare = run.journeys("skilled"), run.journeys("skilled", *run.no_guard)
    header("skilled", *COLUMNS, "median seconds over a boss")
    for name, games in ("with a guard", guarded), ("who may not guard", bare):
        row(name, *games.cells(), f"{boss_seconds(games):.0f}")
    run.expect(not any(room.parries for room in bare.rooms()), "one who may not guard never parries")
    run.expect(bare.win_rate >= 0.3, "without a guard, skilled wins 30% or more")
    run.expect(boss_seconds(bare) > boss_seconds(guarded), "without a guard, skilled is slower over a boss")


def fights(run: Run, rooms: list[Room]) -> None:
    header("room, for skilled", "cleared", "median seconds", "95% are within", "the floor is empty for")
    for kind, own in grouped((room for room in rooms if (room.felled or room.boss) and room.kind != "boss"), lambda room: room.kind):
        seconds = sorted(room.seconds for room in own)
        slow = seconds[math.ceil(0.95 * len(seconds)) - 1]
        empty = sum(room.empty_ticks for room in own) / sum(room.fight_ticks for room in own)
        row(kind, len(own), f"{median(seconds):.1f}", f"{slow:.1f}", f"{empty:.1%}")
        if kind == "fight":
            run.expect(median(seconds) < 35, "a fight takes under 35 s in the median")
            run.expect(slow < 55, "95% of fights take under 55 s")
            run.expect(empty < 0.1, "the floor is empty for under a tenth of a fight")


def bosses(run: Run, rooms: list[Room]) -> None:
    header("boss, for skilled", "beaten", "median seconds", "median cuts", "median parries")
    for (_, boss), own in grouped((room for room in rooms if room.kind == "boss"), lambda room: (room.wave, room.boss)):
        seconds, cuts = median(room.seconds for room in own), median(room.boss_cuts for room in own)
        row(boss, len(own), f"{seconds:.0f}", f"{cuts:g}", f"{median(room.parries for room in own):g}")
        run.expect(seconds < 70, f"{boss} takes under 70 s in the median")
        run.expect(cuts <= 45, f"{boss} takes 45 cuts or fewer in the median")


def common_enemies(run: Run, rooms: list[Room]) -> None:
    """Those who fell with no cut, and the weak ones of other kinds of room, would only flatter the figure."""
    header("place", "common enemies cut down", "median cuts", "mean cuts", "took more than three")
    for place, own in grouped((room for room in rooms if room.kind == "fight"), lambda room: room.place):
        cuts = [enemy["cuts"] for room in own for enemy in room.felled if enemy["cuts"]]
        row(place, len(cuts), f"{median(cuts):g}", f"{mean(cuts):.1f}", f"{mean(count > 3 for count in cuts):.0%}")
        run.expect(median(cuts) <= 3, f"a common enemy of place {place} takes three cuts or fewer in the median")


def tempo(run: Run) -> None:
    rooms = all_of_skilled(run).cleared()
    for table in fights, bosses, common_enemies:
        table(run, rooms)


def variety(run: Run) -> None:
    wins = all_of_skilled(run).wins
    run.expect(bool(wins), "skilled wins a game whose variety can be measured")
    if not wins:
        return
    kinds = [len({room.kind for room in rooms_of(game)} - {"boss"}) for game in wins]
    # Two wins of one seed are meant to have much in common, so only those of different seeds are compared.
    courses = {(game["seed"], (*game["stages"], *(room.boss or room.kind for room in rooms_of(game)))) for game in wins}
    twins = len(courses) - len({course for _, course in courses})
    commonest, times = Counter(name for game in wins for name in set(game["upgrades"])).most_common(1)[0]
    sections = run.sections(run.journey)
    leads: Counter[str] = Counter()
    for game in wins:
        counts = Counter(family for name in game["upgrades"]
                         for family in sections[f"upgrade {name}"].get("family", "").split(", "))
        most = max(counts[family] for family in FAMILIES)
        tied = [family for family in FAMILIES if counts[family] == most]
        leads.update({family: 1 / len(tied) for family in tied})
    header(f"variety, in {len(wins)} wins of skilled", "result", "target")
    row("kinds of room in a win: fewest (median)", f"{min(kinds)} ({median(kinds):g})", "five or more")
    row("wins with the layouts, kinds of room and bosses of another seed's", twins, "none")
    row("the commonest upgrade", f"{commonest}, in {times / len(wins):.0%}", "half or less")
    for family in FAMILIES:
        row(f"led by {family}", f"{leads[family] / len(wins):.0%}", "a tenth or more")
        run.expect(leads[family] >= len(wins) / 10, f"{family} leads a tenth of the wins")
    run.expect(min(kinds) >= 5, f"every win has five kinds of room, but {sum(count < 5 for count in kinds)} have fewer")
    run.expect(twins == 0, "no two wins are alike")
    run.expect(times <= len(wins) / 2, "no upgrade is in over half of the wins")


def seats(run: Run) -> None:
    def options(count: int, seed: int) -> tuple[str, ...]:
        first = WEAPONS.index(run.in_turn(WEAPONS, seed))
        return ("--rules", run.journey, "--difficulty", "hard", "--bot", "skilled", "--seats", str(count),
                "--weapon", ",".join((2 * WEAPONS)[first:first + count]))

    header("seats of skilled, on hard", *COLUMNS)
    played = {}
    for count in 1, 2, 4:
        played[count] = run.play_each(partial(options, count))
        row(count, *played[count].cells())
        run.expect(round(abs(played[count].win_rate - played[1].win_rate), 6) <= 0.2,
                   f"{count} seats are within 20 points of one")


def duel(run: Run) -> None:
    def rate(first: tuple[str, str], second: tuple[str, str]) -> float:
        """Of the first (bot, weapon), who has each seat for half of the seeds. No weapon means each in turn."""
        def seat_of_first(seed: int) -> int:
            return run.in_turn((1, 2), seed)

        def options(seed: int) -> tuple[str, ...]:
            pair = (first, second) if seat_of_first(seed) == 1 else (second, first)
            return ("--rules", run.duel, "--bot", ",".join(bot for bot, _ in pair),
                    "--weapon", ",".join(weapon or run.in_turn(2 * WEAPONS, seed) for _, weapon in pair))

        return mean(game["winner"] == seat_of_first(game["seed"]) for game in run.play_each(options).games)

    header("duel", "the first wins", "target")
    for one, other in itertools.combinations(WEAPONS, 2):
        won = rate(("skilled", one), ("skilled", other))
        row(f"{one} against {other}", f"{won:.0%}", "35 to 65%")
        run.expect(0.35 <= won <= 0.65, f"neither of {one} and {other} wins over 65%")
    mashing, remote = (rate((bot, ""), ("skilled", "")) for bot in ("masher", "remote"))
    row("masher against skilled", f"{mashing:.0%}", "under 10%")
    row("remote against skilled", f"{remote:.0%}", "25 to 50%")
    run.expect(mashing < 0.1, "masher wins under 10% against skilled")
    run.expect(0.25 <= remote <= 0.5, "remote wins 25 to 50% against skilled")


TABLES = novice, masher, exploits, skilled, hard, unguarded, tempo, variety, seats, duel
