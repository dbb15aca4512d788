"""The table of scripts/balance for the families of upgrades."""
import random
from statistics import mean

from balance_games import WEAPONS, Options, Run, header, row
from balance_journey import FAMILIES

FAMILY_BUILD = 5
LATE_BUILD = 15
MOST_SEEDS = 40
BUILDS = range(8)  # for each row; the weapons take turns among them
Sections = dict[str, dict[str, str]]


def listed(keys: dict[str, str], name: str) -> set[str]:
    return set(keys[name].split(", ")) if name in keys else set()


def draw_build(sections: Sections, family: str | None, size: int, nth: int) -> Options:
    """Upgrades that a hero could have come by, all of one family and no other, or else of any."""
    upgrades = {title.removeprefix("upgrade "): keys for title, keys in sections.items() if title.startswith("upgrade ")}
    weapon, dice = WEAPONS[nth % len(WEAPONS)], random.Random(nth)
    build: list[str] = []

    def can_take(name: str) -> bool:
        keys = upgrades[name]
        families = {own for held in build for own in listed(upgrades[held], "family")}
        return (name not in build and weapon in (listed(keys, "weapon") or {weapon})
                and listed(keys, "needs") | listed(keys, "improves") <= set(build)
                and listed(keys, "needs_families") <= families
                and (not family or (keys.get("family") == family and "improves" not in keys)))

    for _ in range(size):
        build.append(dice.choice([name for name in upgrades if can_take(name)]))
    return ("--weapon", weapon, *(word for name in build for word in ("--upgrade", name)))


def families(run: Run) -> None:
    """Each game is one boss, against a hero who cannot fall. Without a guard, damage counts for more than posture."""
    sections = run.sections(run.journey)
    waves = [title.removeprefix("wave ") for title, keys in sections.items() if title.startswith("wave ")
             and any(sections[f"actor {name}"].get("boss") == "yes" for name in listed(keys, "one_of"))]
    sturdy = [word for title, keys in sections.items() if "health" in keys
              and title.startswith(("actor hero", "weapon ")) for word in ("--set", f"{title}.health=9999")]
    seeds = run.seeds[:MOST_SEEDS]

    def seconds(builds: list[Options], wave: str, *options: str) -> float:
        games = run.play_each(lambda seed: ("--rules", run.journey, "--bot", "skilled", "--wave", wave,
                                            "--set", f"game.last_wave={wave}", *sturdy,
                                            *builds[seeds.index(seed) * len(builds) // len(seeds)], *options), seeds)
        run.expect(games.win_rate == 1, f"a hero who cannot fall beats the boss of room {wave}")
        return mean(room.seconds for room in games.rooms())

    rows = {"none": (None, 0), **{f"{FAMILY_BUILD} of {family}": (family, FAMILY_BUILD) for family in FAMILIES},
            f"{LATE_BUILD} of any kind": (None, LATE_BUILD)}
    header("upgrades of skilled: mean seconds over a boss", *(f"room {wave}" for wave in waves), "all, with no guard")
    times = []
    for name, (family, size) in rows.items():
        builds = [draw_build(sections, family, size, nth) for nth in BUILDS]
        cells = [seconds(builds, wave) for wave in waves] + [mean(seconds(builds, wave, *run.no_guard) for wave in waves)]
        row(name, *(f"{cell:.0f}" for cell in cells))
        times += [cells] if family else []
    run.expect(all(min(column) >= 2 / 3 * max(column) for column in zip(*times)),
               "no family fells a boss in less than two thirds of another's time")


TABLES = (families,)
