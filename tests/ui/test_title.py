"""The title menu and the screens round a lone game."""

import datetime
import json
import os
import re

from case import DOWN, ENTER, ESCAPE, HERE, RIGHT, find, kitty, main, press
from menus import MenuCase, choose, choose_game, go_to

FIXTURES = os.path.join(HERE, "..", "fixtures")
AZERTY_Q = "\x1b[113::97u"


class Title(MenuCase):
    def title(self, *arguments, **options):
        game = self.start(*arguments, **options)
        go_to(game, "Journey")
        return game

    def test_it_steps_from_a_busy_first_frame_and_stores_nothing(self):
        first, second = (self.title("--step", size=(160, 44)) for _ in range(2))
        first.wait_for("tick 0")
        beside_the_menu = "".join(line[72:] for line in first.lines()[1:-1])
        self.assertIn("@", beside_the_menu)
        self.assertGreaterEqual(len(re.findall(r"(?<![a-zA-Z])[ABCDHMRS]", beside_the_menu)), 3)
        for game in first, second:
            game.send("." * 40)
            game.wait_for("tick 40")
        self.assertEqual(first.lines(), second.lines())
        choose_game(first, "arena")
        first.wait_for("tick 0")
        first.send("...pq")
        self.assertEqual(first.wait_for_exit(), 0)
        self.assertEqual(sorted(os.listdir(self.home)), ["ambush.ini", "field.ini", "public"])

    def test_a_test_sees_neither_the_users_mods_nor_the_day(self):
        self.write(".config/kirimai/rules/pit.ini", self.read("ambush.ini"))
        game = self.title("--step", size=(160, 44))
        self.assertRegex(game.text(), "Daily journey +the same for everyone")
        self.assertNotIn("pit", game.text())
        choose(game, "More")
        game.wait_for("daily arena")
        self.assertNotIn("pit", game.text())

    def test_the_dojo_is_first_until_a_room_is_cleared_and_then_stays_under_training(self):
        game = self.start(size=(60, 20))
        game.wait_for("> Dojo")
        self.assertRegex(game.text(), r"(?s)KIRIMAI.*\n.*> Dojo.*Quit")
        self.run_plainly("sim", "--bot", "skilled", "--ticks", "3000", "--record", "a.rec")
        self.write(".local/state/kirimai/runs/a.rec", re.sub("driver .*", "driver keys", self.read("a.rec")))
        game = self.start(size=(60, 20))
        game.wait_for("> Continue")
        self.assertNotIn("Dojo", game.text())
        choose(game, "Training")
        game.wait_for("> Dojo")
        game.send(ESCAPE)
        game.wait_for("> Training")
        game.send(ENTER + ENTER)
        game.wait_for("Step 1")

    def test_the_scores_of_an_earlier_release_stand_for_the_dojo(self):
        with open(os.path.join(FIXTURES, "home-scores"), encoding="utf-8") as file:
            scores = file.read()
        self.write(".local/state/kirimai/scores", scores)
        self.start().wait_for("> Dojo")
        self.write(".local/state/kirimai/scores", scores.replace("lost\t1\t0", "lost\t2\t0"))
        game = self.start()
        game.wait_for("> Journey")
        self.assertNotIn("Dojo", game.text())

    def test_two_keys_start_a_journey_with_the_chosen_weapon(self):
        game = self.title()
        game.send(ENTER)
        game.wait_for("Choose your weapon")
        game.send(DOWN + RIGHT + ENTER)
        game.wait_for("room 1/")
        game.wait_for_frames(3)
        game.send("pq")
        game.wait_for_exit()
        run = self.only_run()
        self.assertEqual((run["rules"], run["weapon"]), ("journey", "spear"))
        game = self.start()
        game.wait_for("journey, hard")

    def only_run(self):
        runs = os.path.join(self.home, ".local/state/kirimai/runs")
        (name,) = (name for name in os.listdir(runs) if name.endswith(".rec"))
        return self.summary(os.path.join(runs, name))

    def test_the_daily_journey_takes_its_seed_and_weapon_from_the_utc_date(self):
        def today():
            return int(datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d"))

        self.env["TZ"] = "XXX-23"
        days = [today()]
        self.write(".local/state/kirimai/profile", "kirimai profile 1\nheard journey the note\n")
        game = self.title()
        choose(game, "Daily journey")
        game.wait_for("room 1/")
        game.wait_for_frames(3)
        game.send("pq")
        game.wait_for_exit()
        run = self.only_run()
        self.assertIn(run["seed"], days + [today()])
        self.assertEqual(run["weapon"], ("katana", "spear", "knives", "greatsword")[run["seed"] % 4])

    def test_a_win_is_shown_by_its_weapon(self):
        # The title scores a run that ended as its process did. This one's ending is made a win.
        self.run_plainly("sim", "--rules", "journey", "--weapon", "spear", "--difficulty", "easy",
                         "--record", "a.rec")
        text = re.sub("driver .*", "run 00000000000000aa\ndriver keys", self.read("a.rec"), count=1)
        self.write(".local/state/kirimai/runs/a.rec", text.replace("outcome=lost", "outcome=won"))
        game = self.title()
        game.wait_for("Won: spear on easy")
        game.send(ENTER)
        game.wait_until(lambda: re.search(r"(?i)spear +won on easy", game.text()))

    def test_a_long_list_scrolls_by_rows_and_pages_on_the_smallest_screen(self):
        for number in range(1, 41):
            self.write(f".config/kirimai/rules/mod{number:02}.ini", "[game]\nbase = arena\n")
        game = self.title(size=(60, 20))
        choose(game, "More")
        home, end, page_up, page_down = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"
        for keys, row in (("", "arena"), (page_down, "mod11"), (DOWN, "mod12"), (page_up, "mod01"),
                          (end, "Combine mods"), (page_down + DOWN, "arena"), (DOWN, "mod01"),
                          (home, "arena")):
            game.send(keys)
            game.wait_for(f"> {row}")
        game.wait_for("More games (1 of ")

    def test_a_mod_without_a_game_of_its_own_is_offered_only_for_combining(self):
        for name, text in (("swift", "[actor hero]\nspeed = 2\n"), ("swifter", "[game]\nbase = swift\n"),
                           ("whole", "[game]\nhero = nobody\n"), ("orphan", "[game]\nbase = gone\n")):
            self.write(f".config/kirimai/rules/{name}.ini", text)
        game = self.title()
        self.assertNotIn("swift", game.text())
        choose(game, "More")
        for row in "orphan", "whole", "Combine mods":
            game.wait_for(row)
        self.assertNotIn("swift", game.text())
        choose(game, "Combine")
        game.wait_for("[ ] swifter")

    def test_only_built_in_rules_have_rows_and_a_namesake_takes_its_row_over(self):
        self.write(".config/kirimai/rules/road.ini", "[game]\nbase = journey\ntagline = mine\n")
        self.write(".config/kirimai/rules/journey.ini", self.read("ambush.ini"))
        game = self.title(size=(160, 44))
        game.wait_for("Quit")
        self.assertRegex(game.text(), r"(?s)Journey +twenty rooms.*Daily journey.*Together.*"
                                      r"More games: road +arena, road, battle, classic, duel")
        game.send(ENTER)
        game.wait_for("Felled by")

    def test_the_lobby_first_offers_the_main_game_for_co_op(self):
        game = self.title()
        choose(game, "Together")
        game.wait_until(lambda: re.search(r"Open co-op +< journey >", game.text()))

    def test_a_users_rules_are_offered_and_a_broken_one_says_why(self):
        self.write(".config/kirimai/rules/bad.ini", "[game]\nbase = arena\nwidht = 3\n")
        self.write(".config/kirimai/rules/pit.ini", self.read("ambush.ini"))
        game = self.title()
        game.wait_for("bad, pit")
        choose(game, "More")
        game.wait_for("Enter play")
        choose(game, "bad")
        game.wait_for("Cannot play")
        self.assertIn("widht", game.text())
        game.send(ENTER)
        choose(game, "pit")
        game.wait_for("Felled by")

    def test_a_mods_own_difficulty_is_offered_and_names_its_score(self):
        self.write(".config/kirimai/rules/pit.ini",
                   self.read("ambush.ini") + "[difficulty Last rank]\nactor hero.health = 1\n")
        game = self.title()
        choose(game, "More")
        game.wait_for("Enter play")
        choose(game, "pit")
        game.wait_for("Choose the difficulty")
        choose(game, "last rank")
        game.wait_for("Enter again")
        self.assertRegex(game.text(), r"(?s)Damage +1 in 1 hit.*\(last rank\)")
        (score,) = self.scores()
        self.assertEqual(score["difficulty"], "last rank")

    def test_the_last_of_the_most_difficulties_can_be_chosen(self):
        ranks = "".join(f"[difficulty dan{number}]\nactor hero.health = 1\n" for number in range(1, 62))
        self.write(".config/kirimai/rules/pit.ini", self.read("ambush.ini") + ranks)
        game = self.title()
        choose(game, "More")
        game.wait_for("Enter play")
        choose(game, "pit")
        game.wait_for("Choose the difficulty (2 of 64)")
        game.send("\x1b[F" + ENTER)
        game.wait_for("(dan61)")


class Lone(MenuCase):
    def test_exit_leaves_at_the_end_of_a_game_a_script_or_a_recording(self):
        self.write("script", "7 right\n")
        for arguments, ticks in ((("--rules", "field.ini", "--input", "script"), 7),
                                 (("--rules", "ambush.ini"), None)):
            game = self.start("play", *arguments, "--exit", "--record", "a.rec")
            self.assertEqual(game.wait_for_exit(), 0)
            played = self.summary("a.rec")
            self.assertEqual(played["ticks"] if ticks else played["outcome"], ticks or "lost")
            self.assertEqual(self.start("replay", "a.rec", "--exit").wait_for_exit(), 0)

    def test_a_stepped_replay_shows_what_replay_prints(self):
        path = os.path.join(FIXTURES, "arena.rec")
        game = self.start("replay", path, "--step")
        game.wait_for("tick 0")
        game.send("." * 300)
        game.wait_for("tick 300")
        printed = self.run_plainly("replay", path, "--ticks", "300", "--screen", "80x24").stdout
        self.assertEqual([line.rstrip() for line in game.lines()],
                         [line.rstrip() for line in printed.splitlines()])

    def test_the_key_that_walks_left_on_azerty_quits_nothing(self):
        game = self.play(rules="ambush.ini", responder=kitty())
        game.send(press("p") + AZERTY_Q)
        game.wait_for("Ctrl-C quit")
        game.send(press("p"))
        game.wait_for("Enter again")
        game.send(AZERTY_Q + press(ESCAPE))
        game.wait_for("> Dojo")

    def test_the_last_screen_tells_the_deeds_and_has_none_of_the_fights_hints(self):
        game = self.play(rules="ambush.ini")
        game.wait_for("Enter again")
        self.assertRegex(game.text(), r"(?s)Damage +3 in 3 hits: wolf 3 .*Kills +0")
        self.assertNotRegex(game.text(), r"Space|pause|score \d")

    def test_the_pause_lists_the_build_and_covers_no_offer(self):
        arguments = ("--seed", "1", "--bot", "skilled", "--upgrade", "long_blade", "--upgrade", "long_blade")
        states = self.run_plainly("sim", *arguments, "--states").stdout.splitlines()
        tick = next(state["ticks"] for state in map(json.loads, states)
                    if any(thing["type"] == "pickup" for thing in state["entities"]))
        for size in (60, 20), (80, 24):
            game = self.start("play", "--step", *arguments, size=size)
            game.wait_for("tick 0")
            game.send("." * (tick + 1))
            game.wait_for(f"tick {tick + 1}")
            offers = re.findall(r"[A-Z][a-z]+(?: [a-z]+)*", "\n".join(
                line for line in game.lines()[2:-1] if "Wave cleared" not in line))
            self.assertGreaterEqual(len(offers), 3)
            game.send("p")
            game.wait_for("Long blade x2")
            for words in offers:
                self.assertIn(words, game.text())

    def test_the_pause_says_what_each_upgrade_does_and_a_long_build_scrolls(self):
        upgrades = "".join(f"[upgrade u{number}]\ntext = Does thing {number} {'well ' * 12}to the end\n"
                           "health = +1\n" for number in range(20))
        self.write("many.ini", "[game]\nbase = arena\n" + upgrades)

        def pause(count):
            build = [word for number in range(count) for word in ("--upgrade", f"u{number}")]
            game = self.start("play", "--step", "--rules", "many.ini", *build, size=(60, 20))
            game.wait_for("tick 0")
            game.send("p")
            game.wait_for("Resume")
            return game

        self.assertRegex(pause(2).text(), r"(?s)u0 +Does thing 0.*to the end.*u1 +Does thing 1.*to the end")
        game = pause(20)
        choose(game, "Upgrades")
        game.wait_for("Does thing 0")
        game.send("\x1b[F")
        game.wait_until(lambda: re.search(r"(?s)Does thing 19.*to the end", game.text()))

    def test_taking_an_upgrade_says_so_at_once_and_for_a_while(self):
        for rules in "arena", "journey":
            arguments = ("--rules", rules, "--seed", "1", "--bot", "skilled")
            states = self.run_plainly("sim", *arguments, "--states", "--ticks", "3000").stdout.splitlines()
            tick = next(state["ticks"] for state in map(json.loads, states)
                        if any(event["type"] == "pickup" for event in state["events"]))
            for later, is_told in (-1, False), (0, True), (150, True), (200, False):
                screen = self.run_plainly("sim", *arguments, "--ticks", str(tick + later), "--screen", "120x36")
                self.assertEqual("Took " in screen.stdout, is_told, screen.stdout)
            game = self.start("play", "--step", *arguments)
            game.wait_for("tick 0")
            game.send("." * tick + "p")
            game.wait_for("Upgrades")

    def test_the_pages_behind_the_pause_are_whole_while_offers_lie_on_the_floor(self):
        self.write("short.ini", "[game]\nbase = journey\n[wave 1]\nspawn = none\nroster = spearman\n"
                                "kinds = 1\nbudget = 1\ndelay = 1\n[actor spearman]\ncost = 1\nlifetime = 1\n")
        game = self.start("play", "--rules", "short.ini", "--seed", "1", "--look", "plain", size=(60, 20))
        game.wait_until(lambda: len(re.findall(r"<#.#>", game.text())) == 3)
        game.send("p")
        for row, last_words in ("Keys", "STRIKE."), ("Icons", "of its own."), ("Settings", "hold needs"):
            choose(game, row)
            game.wait_for("Esc back")
            self.assertIn(last_words, game.text())
            game.send(ESCAPE)
            game.wait_for("Paused")

    def test_a_paused_game_that_could_be_watched_is_never_woken(self):
        def wake_ups():
            status = self.read(f"/proc/{game.process.pid}/status")
            return re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", status)[1]

        if not os.path.exists("/proc/self/status"):
            self.skipTest("there is no /proc")
        game, clock = self.play(responder=kitty()), self.play("--player", "clock")
        game.send(press("p"))
        game.wait_for("Paused")

        # The other game's frames tell the time. It lists no lone games, so it asks nothing of this.
        def rests():
            clock.wait_for_frames(20)
            before = wake_ups()
            clock.wait_for_frames(75)
            return wake_ups() == before

        self.assertTrue(rests() or rests())  # The fight's last answers may come in the first.

    def test_the_mouse_leads_the_hero_and_a_click_beside_a_menu_does_nothing(self):
        game = self.start("play", "--rules", "field.ini", "--controls", "mouse", "--step")
        game.wait_for("tick 0")
        game.send("?\x1b[<0;5;5M\x1b[<0;5;5m")
        game.wait_for("Keys: mouse controls")
        game.send("x\x1b[<35;21;8M" + "." * 400)
        game.wait_for("tick 400")
        column, row = find(game.lines(), "@")
        self.assertAlmostEqual(column, 20, delta=1)
        self.assertAlmostEqual(row, 7, delta=1)


main()
