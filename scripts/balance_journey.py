"""The tables of scripts/balance for the journey, co-op and the duel."""
import itertools
import json
import math
import re
import statistics
import subprocess
from collections import Counter
from typing import Callable

from balance_games import COLUMNS, Games, Run, Summary, header, row

WEAPONS = "katana", "spear", "knives", "greatsword"
FAMILIES = "blood", "fire", "storm", "wind"
ROOMS_IN_A_PLACE = 4
WAYS = "right", "right down", "down", "left down", "left", "left up", "up", "right up"

# From a state, the hero and the nearest enemy, to a line of the script.
Trick = Callable[[Summary, Summary, Summary], str]


def weapon_of(seed: int) -> str:
    return WEAPONS[seed % len(WEAPONS)]


def with_each_weapon_in_turn(run: Run, *options: str, seeds: int = 0) -> Games:
    games = run.each_seed(lambda seed: run.sim(seed, "--weapon", weapon_of(seed), *options), seeds)
    return run.expect_ended(games, " ".join(options))


def way_to(hero: Summary, thing: Summary, turned: float = 0) -> str:
    angle = math.atan2(thing["y"] - hero["y"], thing["x"] - hero["x"]) + turned
    return WAYS[round(angle / math.tau * len(WAYS)) % len(WAYS)]


def distance(hero: Summary, thing: Summary) -> float:
    return math.hypot(thing["x"] - hero["x"], thing["y"] - hero["y"])


def circles(_: Summary, hero: Summary, enemy: Summary) -> str:
    """Spirals in to the length of the blade, and goes round there."""
    too_far = distance(hero, enemy) - enemy["radius"] - 0.8 * hero["reach"]
    return f"6 attack {way_to(hero, enemy, math.pi / 2 - max(-0.8, min(too_far / 15, math.pi / 2)))}"


def taps_guard(state: Summary, hero: Summary, enemy: Summary) -> str:
    """Walks at the enemy, and taps guard and attack by turns, five times a second each."""
    return f"6 {'guard' if state['ticks'] % 12 else 'attack'} {way_to(hero, enemy)}"


def play_trick(run: Run, seed: int, trick: Trick) -> Summary:
    """Between fights it walks to a prize, and steps aside now and then to get round a wall."""
    command = [run.kirimai, "sim", "--rules", "journey", "--seed", str(seed), "--weapon", weapon_of(seed),
               "--ticks", "72000", "--states", "--input", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        while (state := json.loads(game.stdout.readline()))["outcome"] == "running" and state["ticks"] < 72000:
            hero, *others = state["entities"]
            enemies = [thing for thing in others if thing["type"] == "fighter"]
            prizes = [thing for thing in others if thing["type"] in ("pickup", "door")]
            if enemies:
                line = trick(state, hero, min(enemies, key=lambda enemy: distance(hero, enemy)))
            elif prizes:
                line = f"6 {way_to(hero, prizes[0], math.pi / 2 if state['ticks'] % 240 < 48 else 0)}"
            else:
                line = "6 none"
            print(line, file=game.stdin, flush=True)
        game.stdin.close()
    return state


def roster_of(run: Run, game: Summary) -> tuple[frozenset[str], ...]:
    """The roles that the seed brings to each room, as a hero who cannot fall or fight meets them."""
    rooms = []
    for wave in range(1, game["wave"] + 1):
        command = [run.kirimai, "sim", "--rules", "journey", "--seed", str(game["seed"]), "--wave", str(wave),
                   "--weapon", game["weapon"], "--set", "actor hero.health=9999", "--states", "--input", "-"]
        last = subprocess.check_output(command, input="900 none\n", text=True).splitlines()[-1]
        rooms.append(frozenset(thing["kind"] for thing in json.loads(last)["entities"] if thing["type"] == "fighter"))
    return tuple(rooms)


def variety(run: Run, wins: list[Summary]) -> None:
    text = run.rules_text("journey")
    families = {name: family.split(", ") for name, family in
                re.findall(r"^\[upgrade (\w+)\]\n(?:.+\n)*?family = (.*)", text, re.MULTILINE)}
    # A seed has the same rooms whatever the weapon, so each counts once.
    by_seed = list({game["seed"]: game for game in wins}.values())
    layouts = Counter(tuple(game["stages"]) for game in by_seed)
    same_layouts = [game for game in by_seed if layouts[tuple(game["stages"])] > 1]
    twins = len(same_layouts) - len({(tuple(game["stages"]), roster_of(run, game)) for game in same_layouts})
    commonest, times = Counter(name for game in wins for name in set(game["upgrades"])).most_common(1)[0]
    leads: Counter[str] = Counter()
    for game in wins:
        counts = Counter(family for name in game["upgrades"] for family in families.get(name, []))
        most = max(counts[family] for family in FAMILIES)
        tied = [family for family in FAMILIES if counts[family] == most]
        leads.update({family: 1 / len(tied) for family in tied})
    header(f"variety, in {len(wins)} wins of skilled", "result", "target")
    row(f"of {len(by_seed)} seeds, those that repeat another's layouts and rosters", twins, "none")
    row("the commonest upgrade", f"{commonest}, in {times / len(wins):.0%}", "half or less")
    for family in FAMILIES:
        row(f"led by {family}", f"{leads[family] / len(wins):.0%}", "a tenth or more")
        run.expect(leads[family] >= len(wins) / 10, f"{family} leads a tenth of the wins")
    run.expect(twins == 0, "no two wins share both layouts and rosters")
    run.expect(times <= len(wins) / 2, "no upgrade is in over half of the wins")


def journey(run: Run) -> None:
    header("player", *COLUMNS)
    skilled = {weapon: run.play("--rules", "journey", "--bot", "skilled", "--weapon", weapon) for weapon in WEAPONS}
    for weapon, games in skilled.items():
        row(f"skilled, {weapon}", *games.cells())
        run.expect(0.3 <= games.win_rate <= 0.7, f"skilled wins 30 to 70% with the {weapon}")
        run.expect(12 <= statistics.median(games.minutes_to_win or [0]) <= 16,
                   f"a win with the {weapon} takes 12 to 16 minutes")
    rates = [games.win_rate for games in skilled.values()]
    run.expect(max(rates) - min(rates) <= 0.2, "the weapons are within 20 points")

    remote = with_each_weapon_in_turn(run, "--rules", "journey", "--bot", "remote")
    row("remote", *remote.cells())
    run.expect(remote.win_rate >= 0.6 * statistics.mean(rates), "remote wins 0.6 times as often as skilled")
    no_guard = run.scratch_file("no-guard.ini", "[game]\nbase = journey\n[actor hero]\nguard = none\n"
                                "[weapon katana]\nguard = none\n[weapon greatsword]\nguard = none\n"
                                "[upgrade steady_hand]\ntimes = 0\n")
    unguarded = with_each_weapon_in_turn(run, "--rules", no_guard, "--bot", "skilled")
    row("skilled, who may not guard", *unguarded.cells())
    run.expect(unguarded.win_rate <= 2 / 3 * statistics.mean(rates), "without a guard, skilled wins two thirds as often")

    for name, games in (("masher", with_each_weapon_in_turn(run, "--rules", "journey", "--bot", "masher")),
                        ("circles the nearest enemy, swinging", run.each_seed(lambda seed: play_trick(run, seed, circles))),
                        ("taps guard all the time", run.each_seed(lambda seed: play_trick(run, seed, taps_guard)))):
        row(name, *games.cells())
        fell = [game["wave"] if game["outcome"] == "lost" else math.inf for game in games.games]
        run.expect(games.win_rate == 0 and statistics.median(fell) <= ROOMS_IN_A_PLACE,
                   f"{name} never wins, and falls in the first place")
    variety(run, [game for games in skilled.values() for game in games.wins])


def novice(run: Run) -> None:
    """The rules have not been tuned for it, so its only target is that every game ends."""
    header("novice", "clears the first room", "meets the first boss", *COLUMNS[:3])
    for name, assists in ("with no assist", "none"), ("parry", "parry"), ("harm", "harm"), ("both", "parry,harm"):
        games = with_each_weapon_in_turn(run, "--rules", "journey", "--bot", "novice", "--assist", assists,
                                         seeds=max(run.seeds // 5, 1))
        reached = (statistics.mean(wave >= room for wave in games.waves) for room in (2, ROOMS_IN_A_PLACE))
        row(name, *(f"{share:.0%}" for share in reached), *games.cells()[:3])


def seats(run: Run) -> None:
    def play(seed: int, count: int) -> Summary:
        weapons = ",".join(weapon_of(seed + seat) for seat in range(count))
        return run.sim(seed, "--rules", "journey", "--bot", "skilled", "--seats", str(count), "--weapon", weapons)

    header("seats of skilled", *COLUMNS)
    played = {}
    for count in 1, 2, 4:
        played[count] = run.expect_ended(run.each_seed(lambda seed: play(seed, count)), f"{count} seats")
        row(count, *played[count].cells())
        run.expect(abs(played[count].win_rate - played[1].win_rate) <= 0.2, f"{count} seats are within 20 points of one")


def duel(run: Run) -> None:
    def rate(first: tuple[str, str], second: tuple[str, str]) -> float:
        """Of the first (bot, weapon), who changes seats with each seed. No weapon means each in turn."""
        def play(seed: int) -> Summary:
            pair = (first, second) if seed % 2 else (second, first)
            game = run.sim(seed, "--rules", "duel", "--bot", ",".join(bot for bot, _ in pair),
                           "--weapon", ",".join(weapon or weapon_of(seed // 2) for _, weapon in pair))
            return game | {"first_won": game["winner"] == 2 - seed % 2}

        games = run.expect_ended(run.each_seed(play), f"{first} against {second}")
        return statistics.mean(game["first_won"] for game in games.games)

    header("duel", "the first wins", "target")
    for one, other in itertools.combinations(WEAPONS, 2):
        won = rate(("skilled", one), ("skilled", other))
        row(f"{one} against {other}", f"{won:.0%}", "35 to 65%")
        run.expect(0.35 <= won <= 0.65, f"neither of {one} and {other} wins over 65%")
    masher, remote = (rate((bot, ""), ("skilled", "")) for bot in ("masher", "remote"))
    row("masher against skilled", f"{masher:.0%}", "under 10%")
    row("remote against skilled", f"{remote:.0%}", "30% or more")
    run.expect(masher < 0.1, "masher wins under 10% against skilled")
    run.expect(remote >= 0.3, "remote wins 30% against skilled")


TABLES = journey, novice, seats, duel
