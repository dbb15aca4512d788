"""What follows a death: the replay, the last screen and practice."""

import glob
import json
import os
import re

from case import DOWN, ENTER, ESCAPE, RIGHT, main
from emulator import until
from menus import MenuCase, choose, click, go_to, witch

STATE = ".local/state/kirimai"
SMALLEST = (60, 20)
# A boss whose first dart fells the hero, within a second.
DEN = "[game]\nbase = journey\ndrop = waves\n" + witch("""title = The Witch
boss = yes
announce = 0
phase_2 = spit, spit
answer = Send her darts back with a parry, and close in while she reels, since she has no blade at all.""") + "\n"
# The same, but long enough for its replay to be interrupted.
SLOW = ("--set", "wave 1.delay=100")


class Ending(MenuCase):
    def setUp(self):
        super().setUp()
        self.write("den.ini", DEN)
        self.write(self.settings, "[game]\neffects = off\n")

    def fall(self, *arguments, **options):
        return self.start("play", "--rules", "den.ini", *arguments, **options)

    def stored(self):
        paths = glob.glob(os.path.join(self.home, STATE, "**"), recursive=True)
        return {path: self.read(path) for path in paths if os.path.isfile(path)}

    def skip_to(self, game, text):
        game.wait_for("REPLAY")
        game.send("z")
        game.wait_for(text)

    def test_a_death_is_scored_then_replayed_to_its_end_and_then_explained(self):
        game = self.fall(size=SMALLEST)
        game.wait_for("REPLAY")
        self.assertEqual([score["outcome"] for score in self.scores()], ["lost"])
        self.assertEqual(glob.glob(os.path.join(self.home, STATE, "runs/*.rec")), [])
        game.wait_for("Enter again   r same seed   p practise   Esc title")
        self.assertRegex(re.sub(r"[\s|]+", " ", game.text()),
                         r"Score 0, 1st of 1 .*Felled by dart, from The Witch .*Answer Send her darts.*"
                         r"at all\. .*Damage 1 in 1 hit: dart 1 .*Parries 0 made, 0 missed .*Seed \d+ ")

    def test_mashed_keys_skip_nothing_and_a_key_that_skips_starts_nothing(self):
        # Neither a lucky parry nor a lucky swing may send the dart back.
        game = self.fall(*SLOW, "--set", "actor dart.blow=unguardable", "--set", "actor dart.deflectable=no")
        game.hold(" g", lambda: "REPLAY  [###" in game.text())
        game.wait_for("REPLAY  [#######")  # The pause is what makes the next key a deliberate one.
        game.send(ENTER + ENTER)
        bars = set()
        game.wait_until(lambda: bars.add(game.lines()[-1].count("#")) or "Enter again" in game.text())
        self.assertLess(max(bars), 16)
        self.assertEqual(len(self.scores()), 1)

    def test_a_run_that_is_resumed_at_the_last_moment_has_its_replay_and_its_practice(self):
        ticks = json.loads(self.run_plainly("sim", "--rules", "den.ini").stdout)["ticks"]
        self.run_plainly("sim", "--rules", "den.ini", "--ticks", str(ticks - 1), "--record", "a.rec")
        self.write(STATE + "/runs/a.rec", re.sub("driver .*", "driver keys", self.read("a.rec")))
        os.remove(os.path.join(self.home, "den.ini"))
        game = self.start("play", "--resume")
        game.wait_for("Your run goes on")
        game.send("p")
        self.skip_to(game, "p practise")
        game.send("p")
        self.skip_to(game, "Practice: The Witch, with the katana.")

    def test_a_daily_run_says_so_beside_its_seed(self):
        self.run_plainly("sim", "--rules", "arena", "--seed", "7", "--record", "a.rec")
        run = re.sub("(?m)^end outcome=.*\n", "", self.read("a.rec"))
        self.write(STATE + "/runs/a.rec", re.sub("driver .*", "driver keys\ndaily yes", run))
        game = self.start("play", "--resume")
        self.skip_to(game, "r same seed")
        self.assertRegex(game.text(), r"Seed +7 \(daily, normal\)")

    def test_one_key_plays_the_same_seed_weapon_and_difficulty_and_enter_another_seed(self):
        game = self.fall("--weapon", "spear", "--difficulty", "hard")
        seeds = []
        for key in "r", ENTER, "q":
            self.skip_to(game, "r same seed")
            seeds.append(re.search(r"Seed +(\d+) \(hard, spear\)", game.text())[1])
            game.send(key)
        self.assertEqual([seed == seeds[0] for seed in seeds], [True, True, False])
        self.assertEqual(len(self.scores()), 3)

    def test_practice_stores_nothing_and_leads_back_to_the_last_screen(self):
        game = self.fall(size=SMALLEST)
        self.skip_to(game, "p practise")
        before = self.stored()
        game.send("p")
        self.skip_to(game, "p phase or weapon")
        self.assertNotRegex(game.text(), "Score|Seed")
        game.send("p")
        for row, value in ("Phase", "< 2 of 2 >"), ("Weapon", "< Iai >"):
            go_to(game, row)
            game.send(RIGHT)
            game.wait_for(value)
        choose(game, "Fight")
        game.wait_for("REPLAY")
        game.send("r")
        game.wait_for_no("REPLAY")
        self.assertNotIn("Felled by", game.text())
        self.skip_to(game, "Esc back")
        self.assertIn("The Witch, from phase 2, with the iai", game.text())
        game.send(ESCAPE)
        game.wait_for("r same seed")
        self.assertEqual(self.stored(), before)
        game.send("r")
        game.wait_for("REPLAY")
        self.assertEqual(len({score["seed"] for score in self.scores()}), 1)
        self.assertEqual(len(self.scores()), 2)

    def test_practice_has_the_phase_and_the_build_of_the_death_and_starts_again_amid_mashed_keys(self):
        rules = DEN.replace("boss = yes", "health = 10") + (
            "elites = wilting\nelite_chance = 1\n[status wilting]\nevery = 1\nharm = 1\ntime = 7\n")
        self.write("den.ini", rules)
        game = self.fall("--upgrade", "long_blade")
        self.skip_to(game, "p practise")
        game.send("p")
        game.wait_until(lambda: game.send("x") or "Practice: The Witch, from phase 2" in game.text())
        self.assertIn("Long blade", game.text())
        # The mashing keeps Enter from counting, but not r. Only a new fight has a hero of this health.
        self.write("den.ini", rules.replace("health = 1\n", "health = 77\n"))
        game.send("xrx")
        game.wait_for("/77")

    def test_a_signal_or_a_hang_up_in_the_replay_leaves_the_score_and_no_run(self):
        games = [self.fall(*SLOW) for _ in range(2)]
        for game, end in zip(games, (games[0].process.terminate, games[1].hang_up)):
            game.wait_for("REPLAY")
            end()
            until(lambda: game.process.poll() is not None)
        self.assert_restored(games[0])
        self.assertEqual([score["outcome"] for score in self.scores()], ["lost"] * 2)
        self.assertEqual(glob.glob(os.path.join(self.home, STATE, "runs/*.rec")), [])

    def test_the_title_lists_those_met_and_practice_leaves_an_unfinished_run_alone(self):
        self.run_plainly("sim", "--rules", "journey", "--ticks", "9", "--record", "a.rec")
        self.write(STATE + "/runs/a.rec", re.sub("driver .*", "driver keys", self.read("a.rec")))
        self.write(STATE + "/profile", "kirimai profile 1\ndojo done\nmet arena charger\n"
                                       "met journey abbot\nmet journey drummer\nmet journey nobody\n")
        game = self.start(size=SMALLEST)
        choose(game, "Training")
        choose(game, "Practice")
        game.wait_for("Enter practise")
        before = self.stored()
        self.assertEqual(re.findall(r"(?m)^\| [> ] (\w.*?) +\S \|", game.text()),
                         ["Drummer", "The Abbot of Ash", "Charger, arena"])
        choose(game, "Drummer")
        choose(game, "Fight")
        self.hero(game)
        game.wait_for_frames(5)
        game.send("p")
        game.wait_for("r starts it again")
        choose(game, "End practice")
        game.wait_for("Enter practise")
        game.send("q")
        game.wait_for_exit()
        self.assertEqual(self.stored(), before)

    def test_the_mouse_skips_the_replay_and_practises(self):
        game = self.fall("--controls", "mouse")
        click(game, "REPLAY")
        click(game, "p practise")
        click(game, "REPLAY")
        click(game, "p phase or weapon")
        click(game, "Katana >")
        game.wait_for("< Iai >")

    def test_a_shared_game_has_no_replay_and_its_last_screen_scrolls_to_its_end(self):
        # With some seeds the bots dodge the first darts, and fight on.
        game = self.fall("--seed", "20", "--seats", "4", "--assist", "parry", "--set", "actor hero.guard=none",
                         "--set", "animation spit.shoot=60 dart", "--set", "animation spit.spread=360",
                         "--set", "actor dart.deflectable=no", "--set", "actor dart.radius=30", size=SMALLEST)
        game.wait_for("Enter start")
        game.send(ENTER)
        game.wait_for("Enter again")
        self.assertRegex(re.sub(r"[\s|#]+", " ", game.text()),
                         "Felled by dart, from The Witch Answer Send her darts back with a parry, and close in while")
        self.assertNotIn(b"REPLAY", game.output())
        self.assertNotIn("Next weapon", game.text())
        game.send(DOWN * 9)
        game.wait_for("Next weapon")

    def test_a_test_gets_no_replay_and_has_met_nobody(self):
        self.write(".config/kirimai/rules/journey.ini", self.read("ambush.ini"))
        game = self.start("--step")
        choose(game, "Training")
        choose(game, "Practice")
        game.wait_for("You have met no enemy yet")
        game.send(ENTER + ESCAPE)
        choose(game, "Journey")
        game.send("." * 200)
        game.wait_for("Enter again")
        self.assertRegex(game.lines()[-1], r"lost tick \d+$")
        self.assertNotIn(b"REPLAY", game.output())


main()
