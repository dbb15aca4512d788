"""Working the menus, for the tests of the screens."""

import json
import os
import re

from case import DOWN, ENTER, Case
from emulator import until

CHOSEN = re.compile(r"[|│] > (?=(\S.*))")
LEFT_CORNER = re.compile(r"\+-|[┌└]")
LEFT, MIDDLE, RIGHT, MOVE, WHEEL_UP, WHEEL_DOWN = 0, 1, 2, 35, 64, 65


def witch(more=""):
    """Rules in which the first dart of wave 1 fells the hero. `more` is keys of the witch, and any
    keys that follow belong to the wave."""
    return f"""[actor hero]
health = 1
[actor witch]
like = archer
cooldown = 0
attack = spit
{more}
[animation spit]
like = loose
range = 900
shoot = dart
[actor dart]
like = arrow
speed = 9
[wave 1]
spawn = witch
delay = 0"""


def chosen(game):
    """The chosen row, from its label on. Only a box's left border counts, since the fight behind a
    menu may put a > and a figure beside the right one."""
    lines = game.text().split("\n")
    borders = {corner.start() for line in lines for corner in LEFT_CORNER.finditer(line)}
    return next((found[1].split("  ")[0] for line in lines for found in CHOSEN.finditer(line)
                 if found.start() in borders), None)


def go_to(game, label):
    for _ in range(20):
        before = game.wait_until(lambda: chosen(game))
        if before.startswith(label):
            return
        game.send(DOWN)
        game.wait_until(lambda: chosen(game) != before)
    raise AssertionError(f"no row is {label}\n{game.text()}")


def choose(game, label):
    game.wait_for(label)
    go_to(game, label)
    game.send(ENTER)


def place_of(game, text):
    return game.wait_until(lambda: next(
        ((line.index(text), row) for row, line in enumerate(game.lines()) if text in line), None))


def report(button, place=(0, 5)):
    start = f"\x1b[<{button};{place[0] + 1};{place[1] + 1}"
    return f"{start}M{start}m" if button <= RIGHT else f"{start}M"


def click(game, text, button=LEFT):
    game.send(report(button, place_of(game, text)))


def choose_game(game, name):
    """From the title, one of those under More games."""
    choose(game, "More")
    game.wait_for("Enter play")
    choose(game, name)


class MenuCase(Case):
    def setUp(self):
        super().setUp()
        self.env["KIRIMAI_PUBLIC_DIR"] = os.path.join(self.home, "public")
        os.mkdir(self.env["KIRIMAI_PUBLIC_DIR"])

    def games(self):
        return json.loads(self.run_plainly("games", "--json").stdout)

    def quit(self, *games):
        for game in games:
            game.process.terminate()
            game.wait_for_exit()
        until(lambda: not self.games())

    def wait_for_ticks(self, count):
        """Until the one live game has run that many more."""
        goal = until(self.games)[0]["ticks"] + count
        until(lambda: self.games()[0]["ticks"] >= goal)
