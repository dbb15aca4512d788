"""The list of past runs, and watching, keeping and playing one."""

import glob
import os
import re

from case import DOWN, ENTER, ESCAPE, main
from menus import MenuCase, choose, chosen, click

STATE = ".local/state/kirimai"
SMALLEST = (60, 20)
END, PAGE_UP = "\x1b[F", "\x1b[5~"


def run_line(number, **changes):
    fields = dict(ended=f"2026-12-25T{number // 3600:02}:{number // 60 % 60:02}:{number % 60:02}Z", rules="journey",
                  tuning=1, difficulty="hard", weapon="spear", seed=number, seats=1, speed=100, outcome="lost",
                  wave=5, ticks=9000, score=1200, killer="abbot", build="2 long_blade, forgotten")
    pairs = [f"{key}={value}" for key, value in {**fields, **changes}.items() if value != ""]
    return f"run {' '.join(pairs)} id={number:016x}\n"


def flowing(game):
    return re.sub(r"[\s|]+", " ", game.text())


class History(MenuCase):
    def open(self, lines, *arguments, folder=STATE):
        self.write(folder + "/history", "kirimai history 1\n" + "".join(lines))
        game = self.start(*arguments, size=SMALLEST)
        choose(game, "Profile")
        choose(game, "History")
        return game

    def record(self, folder, numbers):
        self.run_plainly("sim", "--rules", "journey", "--ticks", "600", "--record", "a.rec")
        for number in numbers:
            self.write(f"{folder}/recordings/{number:016x}.rec", self.read("a.rec"))

    def pins(self):
        return sorted(map(os.path.basename, glob.glob(f"{self.home}/{STATE}/**/*.keep", recursive=True)))

    def test_runs_go_by_date_and_one_of_an_older_journey_says_what_is_not_known(self):
        old = run_line(3, ended="2025-01-02T00:00:00Z", tuning="", outcome="won", wave=12, killer="", build="")
        game = self.open([run_line(1, rules="arena", tuning="", weapon="", wave=7), run_line(2), old])
        game.wait_for("Felled by")
        self.assertRegex(flowing(game), "> 2026-12-25 journey hard spear room 5 .*2026-12-25 arena hard wave 7 .*"
                                        "2025-01-02 journey 1.1 hard spear won .*"
                                        "Felled by The Abbot of Ash at 2:30. .*Long blade x2, forgotten ")
        game.send(END)
        game.wait_for("its build is not known")
        game.send(ENTER)
        game.wait_for("this seed makes another run today")
        self.assertEqual(chosen(game), "Play again")

    def test_ten_thousand_runs_scroll_and_the_chosen_one_is_played_again(self):
        game = self.open(run_line(number) for number in range(1, 10001))
        game.wait_for("History (1 of 10000)")
        game.send(END + PAGE_UP + ENTER)
        game.wait_for("seed 11.")
        game.send(ESCAPE)
        game.wait_for("History (9990 of 10000)")
        game.send(ENTER)
        choose(game, "Play again")
        game.wait_for("room 1")
        game.wait_for_frames(3)
        game.process.terminate()
        game.wait_for_exit()
        (run,) = glob.glob(f"{self.home}/{STATE}/runs/*.rec")
        header = dict(re.findall(r"(?m)^(seed|weapons|difficulty) (\w+)$", self.read(run)))
        self.assertEqual(header, {"seed": "11", "weapons": "spear", "difficulty": "hard"})

    def test_the_mouse_keeps_a_run_undoes_that_and_watches_it(self):
        self.record(STATE, [1])
        game = self.open([run_line(1)], "--controls", "mouse")
        click(game, "room 5   +")
        click(game, "Keep ")
        game.wait_for("Stop keeping")
        self.assertEqual(self.pins(), ["0000000000000001.rec.keep"])
        click(game, "Esc back")
        click(game, "room 5   *")
        click(game, "Stop keeping")
        game.wait_for("do not push it out")
        self.assertEqual(self.pins(), [])
        click(game, "Watch")
        game.wait_for("room 1")

    def test_a_guest_is_told_of_the_limit_and_of_damage_with_no_path(self):
        folder = STATE + "/players/ann"
        self.record(folder, range(1, 12))
        for number in range(1, 11):
            self.write(f"{folder}/recordings/{number:016x}.rec.keep", "")
        game = self.open(["run \x1b[2J\n", run_line(11)], "--guest", "ann", folder=folder)
        game.wait_for("Your history cannot all be read.")
        game.send(ENTER + ENTER + DOWN + ENTER)
        game.wait_for("You may keep 10 runs")
        self.assertEqual(len(self.pins()), 10)
        self.assertNotIn(self.home.encode(), game.output())


main()
