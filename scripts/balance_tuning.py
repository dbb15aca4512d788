"""The tables of scripts/balance that have no targets. They show where a bot loses, and what helps."""
from collections import Counter
from statistics import mean, median

from balance_games import COLUMNS, Games, Room, Run, grouped, header, row
from balance_journey import first_steps


def chosen_games(run: Run) -> Games:
    return run.journeys(run.bot, "--difficulty", run.difficulty)


def harm_by_source(rooms: list[Room]) -> Counter[str]:
    return Counter(wound["name"] for room in rooms for wound in room.wounds for _ in range(wound["damage"]))


def losses_in(name: object, rooms: list[Room]) -> None:
    harm = harm_by_source(rooms)
    row(name, len(rooms), sum(not room.is_cleared for room in rooms), f"{harm.total() / len(rooms):.1f}",
        f"{mean(room.parries for room in rooms):.1f}", f"{median(room.seconds for room in rooms):.0f}",
        ", ".join(f"{source} {damage / harm.total():.0%}" for source, damage in harm.most_common(4)))


def losses(run: Run) -> None:
    games = chosen_games(run)
    rooms = games.rooms()
    header(f"{run.bot} on {run.difficulty}", *COLUMNS)
    for weapon, own in grouped(games.games, lambda game: game["weapon"]):
        row(weapon, *Games(own).cells())
    row("all", *games.cells())
    columns = "entered", "fell", "mean health lost", "mean parries", "median seconds", "chiefly to"
    header("room", *columns)
    for (wave, boss), own in grouped(rooms, lambda room: (room.wave, room.boss if room.kind == "boss" else "")):
        losses_in(f"{wave} {boss}".strip(), own)
    header("kind of room", *columns)
    for kind, own in grouped(rooms, lambda room: room.kind):
        losses_in(kind, own)
    header("source", "health lost in a game", "last wounds")
    killers = Counter(room.wounds[-1]["name"] for room in rooms if room.wounds and not room.is_cleared)
    for source, damage in harm_by_source(rooms).most_common():
        row(source, f"{damage / len(games.games):.2f}", killers[source])


def roles(run: Run) -> None:
    rooms = chosen_games(run).rooms()
    harm = harm_by_source(rooms)
    header(f"enemy, for {run.bot}", "felled", "with no cut", "mean cuts of the rest", "health that its body took, for each")
    for name, own in grouped((enemy for room in rooms for enemy in room.felled), lambda enemy: enemy["name"]):
        cuts = [enemy["cuts"] for enemy in own if enemy["cuts"]]
        row(name, len(own), f"{1 - len(cuts) / len(own):.0%}", f"{mean(cuts or [0]):.1f}", f"{harm[name] / len(own):.2f}")


def assists(run: Run) -> None:
    header("novice, with the assist", "clears the first room", "meets the first boss", *COLUMNS[:3])
    for names in "parry", "harm", "parry,harm":
        games = run.journeys("novice", "--assist", names)
        row(names.replace(",", " and "), *(f"{share:.0%}" for share in first_steps(games)), *games.cells()[:3])


TABLES = losses, roles, assists
