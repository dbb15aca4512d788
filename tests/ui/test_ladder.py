"""What the menus show and offer of a profile, and a seed that is typed in them."""

import glob
import os
import re

from case import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, main
from menus import MenuCase, choose, choose_game, chosen, click, go_to

PROFILE = ".local/state/kirimai/profile"
TAB, BACKSPACE, END = "\t", "\x7f", "\x1b[F"
SCHOOL_DEEDS = ("clean cut", "unbroken", "long reach", "out of reach", "from behind", "swift end",
                "one swing", "mountain")
FULL = ("won journey dan10 katana", *(f"deed journey {deed}" for deed in SCHOOL_DEEDS))
SMALLEST = (60, 20)


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


class LadderCase(MenuCase):
    def earn(self, *facts):
        self.write(PROFILE, "\n".join(("kirimai profile 1", "dojo done", "heard journey the note", *facts, "")))

    def title(self, *arguments, **options):
        game = self.start(*arguments, **options)
        go_to(game, "Journey")
        return game

    def wait_to_match(self, game, pattern):
        return game.wait_until(lambda: re.search(pattern, game.text()))

    def leave_run(self, game, shown="room 1/"):
        """Moves the run that is being played to a.rec, and returns its summary."""
        game.wait_for(shown)
        self.wait_for_ticks(5)
        game.process.terminate()
        game.wait_for_exit()
        (path,) = glob.glob(os.path.join(self.home, ".local/state/kirimai/runs/*.rec"))
        os.replace(path, os.path.join(self.home, "a.rec"))
        return self.summary("a.rec")

    def assert_is_game_of(self, run, *options):
        """Tick for tick, and under the same rules."""
        trace = self.run_plainly("sim", *options, "--ticks", str(run["ticks"]), "--trace", "--record", "b.rec")
        self.assertGreater(run["ticks"], 0)
        self.assertEqual(self.run_plainly("replay", "a.rec", "--trace").stdout, trace.stdout)
        played, simulated = (re.search(r"(?m)^rules .*", self.read(path))[0] for path in ("a.rec", "b.rec"))
        self.assertEqual(played, simulated)


class Choices(LadderCase):
    def test_the_menus_start_the_game_of_the_options_whatever_the_profile(self):
        for facts in None, FULL:
            if facts:
                self.earn(*facts)
            game = self.title()
            game.send(ENTER + RIGHT + TAB + "4294967295" + ENTER)
            game.wait_for("Choose your weapon: seed 4294967295")
            choose(game, "Knives")
            if not facts:
                game.wait_for("The note")
                game.send("x")
            self.assert_is_game_of(self.leave_run(game), "--rules", "journey", "--seed", "4294967295",
                                   "--weapon", "knives", "--difficulty", "hard")

    def test_options_take_the_school_and_the_rank_that_menus_hide_until_they_are_earned(self):
        options = ("--rules", "journey", "--seed", "7", "--weapon", "naginata", "--difficulty", "dan2")
        self.earn()
        self.assert_is_game_of(self.leave_run(self.start("play", *options)), *options)
        game = self.title(size=SMALLEST)
        game.send(ENTER + UP + RIGHT + RIGHT)
        self.wait_to_match(game, r"(?s)Katana.*\n.*Spear.*\n.*Knives.*> Greatsword.*< easy >.*Deeds earn 8 more")
        game.send(ESCAPE)
        game.wait_for("Difficulty: easy")

        self.earn("won journey dan1 spear", "deed journey out of reach")
        game.wait_for("Won: spear on dan1")
        game.send(ENTER + LEFT + DOWN + DOWN + TAB + "7" + ENTER)
        self.wait_to_match(game, r"(?s)seed 7.*Spear +won on dan1.*> - Naginata.*Knives.*< dan2 >")
        self.assertIn(self.rule_of("dan2") + ":", game.text())
        game.send(ENTER)
        self.assert_is_game_of(self.leave_run(game), *options)

    def rule_of(self, rank):
        rules = self.run_plainly("rules", "journey").stdout
        return re.search(rf"(?s)\[difficulty {rank}\].*?\nlabel = ([^\n]+)", rules)[1]

    def test_a_rank_outlasts_a_game_that_lacks_it_and_the_daily_journey_has_it(self):
        self.earn("won journey hard katana")
        game = self.title()
        go_to(game, "Difficulty")
        game.send(RIGHT + RIGHT)
        game.wait_for("Difficulty: dan1")
        choose_game(game, "arena")
        game.wait_for("> normal")
        self.assertNotIn("dan1", game.text())
        game.send(ENTER + "p")
        choose(game, "Title menu")
        game.wait_for("Difficulty: dan1")
        for path in glob.glob(os.path.join(self.home, ".local/state/kirimai/runs/*.rec")):
            os.remove(path)
        choose(game, "Daily journey")
        self.leave_run(game)
        self.assertIn("difficulty dan1", self.read("a.rec").splitlines()[:30])

    def test_a_mod_offers_all_and_opens_nothing_in_the_journey(self):
        self.earn()
        self.write(".config/kirimai/rules/road.ini", "[game]\nbase = journey\n")
        game = self.title()
        choose_game(game, "road")
        game.send(LEFT + LEFT + DOWN)
        self.wait_to_match(game, r"(?s)> - Iai.*< dan10 >")
        game.send(ENTER + "p")
        choose(game, "Title menu")
        game.wait_for("Difficulty: hard")
        choose(game, "Journey")
        self.wait_to_match(game, r"(?s)> Katana.*< hard >")
        self.assertNotIn("Iai", game.text())

    def test_a_friend_joins_at_a_locked_rank_and_each_turns_through_their_own_schools(self):
        self.earn("won journey hard katana", "deed journey unbroken")
        ann = self.title()
        choose(ann, "Together")
        go_to(ann, "Seats")
        ann.send(RIGHT + UP + UP + TAB + "99" + ENTER)
        ann.wait_for("Together: seed 99")
        ann.send(ENTER + END)
        ann.wait_for("> dan1")
        ann.send(ENTER)
        ann.wait_for("< Katana >")
        ann.send(RIGHT)
        ann.wait_for("< Nito >")
        bob = self.start("--player", "bob")
        choose(bob, "Join")
        bob.wait_for("Deeds earn 8 more")
        bob.send(ENTER)
        self.wait_to_match(bob, rf"(?s)co-op, dan1.*Rule +{self.rule_of('dan1')}.*Nito.*< Katana >")
        bob.send(RIGHT)
        bob.wait_for("< Spear >")
        ann.wait_for("Spear")
        ann.send(ENTER)
        bob.wait_for_no("Waiting for players")
        bob.wait_for("room 1/")
        self.assertEqual(self.leave_run(ann)["seed"], 99)
        self.assertIn("weapons nito, spear, katana", self.read("a.rec").splitlines()[:30])

    def test_the_pause_names_the_rank_and_its_rule(self):
        game = self.start("play", "--rules", "journey", "--difficulty", "dan10", "--seed", "7", size=SMALLEST)
        game.wait_for("room 1/")
        game.send("p")
        game.wait_for("journey, dan10, seed 7. Bare blade: A guard")

    def test_practice_turns_through_the_earned_schools(self):
        self.earn("met journey chaser", "deed journey mountain")
        game = self.title()
        choose(game, "Training")
        choose(game, "Practice")
        choose(game, "Chaser")
        go_to(game, "Weapon")
        for key, weapon in (RIGHT, "Spear"), (LEFT + LEFT, "Nodachi"), (LEFT, "Greatsword"):
            game.send(key)
            game.wait_for(f"< {weapon} >")


class Seeds(LadderCase):
    def test_what_is_no_seed_is_refused_with_its_cause_and_can_be_mended(self):
        game = self.title("--step", size=SMALLEST)
        game.send(ENTER + TAB)
        for text, cause in (("", "Nothing is typed"), ("12q", "only the digits"), ("4294967296", "too large"),
                            ("-1", "only the digits"), ("0" * 30 + "5", "too large"), ("1 2", "only the digits")):
            game.send(BACKSPACE * 30 + text + ENTER)
            game.wait_for(cause)
        game.send(BACKSPACE * 2 + ENTER)
        game.wait_for("Choose your weapon: seed 1")
        game.send(TAB + ESCAPE)
        game.wait_for("Choose your weapon -")

    def test_a_pasted_seed_starts_another_game_and_its_line_ends_choose_nothing(self):
        game = self.title()
        choose(game, "More")
        game.send(TAB + paste(" " * 40 + "2026\r\n\r\n"))
        game.wait_for("2026 _")
        game.send(ENTER)
        game.wait_for("More games: seed 2026")
        game.send(paste("q") + ENTER)
        self.assert_is_game_of(self.leave_run(game, "wave"), "--rules", "arena", "--seed", "2026")

    def test_the_mouse_alone_types_one(self):
        game = self.title("--step", "--controls", "mouse", size=SMALLEST)
        for text in "Journey", "Tab seed":
            click(game, text)
        for text, typed in ("4/", "4_"), ("4/", "44_"), ("7/", "447_"), ("Del", "44_"), ("0   Del", "440_"):
            game.wait_for("Enter use")
            click(game, text)
            game.wait_for(typed)
        click(game, "Enter use")
        game.wait_for("seed 440")


class Pages(LadderCase):
    def page(self, name):
        game = self.title("--color", "never", size=SMALLEST)
        choose(game, "Profile")
        choose(game, name)
        return game

    def test_ranks_shows_wins_totals_and_the_next_goal_and_starts_only_an_open_rank(self):
        self.earn("won journey hard katana", "won journey dan1 katana", "won journey hard iai")
        self.write(".local/state/kirimai/history", "kirimai history 1\n" + "".join(
            f"run ended=2026-12-25T09:30:00Z rules={rules} difficulty=hard seed=7 seats=1 speed=100 "
            f"outcome={outcome} wave=5 ticks=9000 score=1200 id={number:016x}\n"
            for number, (rules, outcome) in enumerate(
                (("journey", "won"), ("journey", "lost"), ("arena", "won")), 1)))
        game = self.page("Ranks")
        self.wait_to_match(game, r"(?s)hard +won +iai.*dan1 +\w[\w ]+ won +katana.*> dan2 +\w[\w ]+ open"
                                 r".*dan3 +\w[\w ]+ locked.*2 runs, 1 win\. A win on dan2 opens dan3\.")
        self.assertIn(" Ranks -", game.text())
        game.send(END + ENTER)
        game.wait_for("A win on dan9 opens dan10.")
        game.send(UP * 9)
        game.wait_for("Your best with: katana.")
        game.send(ENTER)
        self.wait_to_match(game, r"(?s)Choose your weapon.*< dan1 >")

    def test_deeds_lists_each_with_its_school(self):
        self.earn("deed journey clean cut", "deed journey of a later release")
        game = self.page("Deeds")
        count = int(self.wait_to_match(game, r"1 of (\d+) done")[1])
        self.assertEqual(count, self.run_plainly("rules", "journey").stdout.count("\n[deed "))
        self.assertIn(" Deeds -", game.text())
        rows = []
        for _ in range(count):
            rows.append(game.wait_until(lambda: self.new_row(game, rows)))
            game.send(DOWN)
        self.assertRegex("\n".join(rows), r"(?i)\[x\] clean cut +Iai \(katana\)")
        self.assertRegex("\n".join(rows), r"(?i)\[ \] mountain +Nodachi \(greatsword\)")

    @staticmethod
    def new_row(game, rows):
        found = re.search(r"> (\[.\] [^|│]*)", game.text())
        return found and found[1].strip() not in rows and found[1].strip()

    def test_a_stepped_title_shows_no_profile_and_offers_what_an_empty_one_does(self):
        self.earn(*FULL)
        game = self.title("--step")
        game.wait_for("Quit")
        self.assertNotRegex(game.text(), "Profile|Won:")
        game.send(ENTER + UP + RIGHT + RIGHT)
        self.wait_to_match(game, r"(?s)> Greatsword.*< easy >")

    def test_the_longest_title_fits_the_smallest_screen(self):
        self.run_plainly("sim", "--ticks", "10", "--record", "a.rec")
        self.write(".local/state/kirimai/runs/a.rec", re.sub("driver .*", "driver keys", self.read("a.rec")))
        self.start("play", "--rules", "field.ini", "--seats", "2", "--player", "bob").wait_for("Waiting")
        game = self.start(size=SMALLEST)
        self.wait_to_match(game, r"(?s)KIRIMAI -.*Dojo.*Continue.*Join bob.*Profile.*Quit.*\? keys")
        self.assertEqual(chosen(game), "Continue")


main()
