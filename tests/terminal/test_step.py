"""`--step` and `--exit`, where nothing depends on the clock."""

import json
import os

from case import CTRL_C, DOWN, LEFT, RIGHT, Case, find, kitty, main, press, release


class Step(Case):
    def step(self, keys, *arguments, size=(80, 24), ticks=None, **options):
        game = self.start("play", "--step", "--seed", "7", *arguments, size=size, **options)
        game.wait_for("tick 0")
        self.advance(game, keys, ticks or keys.count("."))
        return game

    def advance(self, game, keys, tick):
        game.send(keys)
        game.wait_until(lambda: game.lines()[-1].rstrip().endswith(f"tick {tick}"))

    def assert_shows(self, game, script, *arguments):
        self.write("script", script)
        size = f"{len(game.lines()[0])}x{len(game.lines())}"
        sim = self.run_plainly("sim", "--seed", "7", "--input", "script", "--screen", size,
                               *arguments)
        self.assertEqual([line.rstrip() for line in game.lines()],
                         [line.rstrip() for line in sim.stdout.splitlines()], sim.stderr)

    def test_shows_what_sim_prints(self):
        keys = "wa" + "." * 27 + " " + "." * 13 + DOWN + "." * 150 + "x" + "." * 20
        script = "27 left up\n1 left up attack\n12 left up\n150 down\n20 none\n"
        for rules, glyphs, size in (("classic", "ascii", (80, 24)), ("arena", "ascii", (60, 20)),
                                    ("arena", "blocks", (200, 50))):
            arguments = ("--rules", rules, "--glyphs", glyphs)
            self.assert_shows(self.step(keys, *arguments, size=size), script, *arguments)

    def test_every_frame_on_the_way_is_right_under_a_following_camera(self):
        game = self.step("s.", "--rules", "classic", env={"LC_ALL": "C"})
        for tick in range(2, 80):
            self.advance(game, ".", tick)
        self.assert_shows(game, "79 down\n", "--rules", "classic")

    def test_small_updates_end_in_the_colours_of_one_large_one(self):
        def inks(game):
            return [(cell.data, cell.reverse, cell.data == " " or (cell.fg, cell.bold))
                    for cell in game.cells()]

        stepped = self.step("." * 400, "--bot", "masher")
        for tick in range(404, 601, 4):
            self.advance(stepped, "....", tick)
        self.assertEqual(inks(stepped), inks(self.step("." * 600, "--bot", "masher")))

    def test_hold_controls_take_presses_and_releases(self):
        keys = press("d") + press(".") * 9 + press(" ") + release(" ") + "." + release("d") + "..."
        game = self.step(keys, "--controls", "hold", ticks=13, responder=kitty())
        self.assert_shows(game, "9 right\n1 right attack\n3 none\n", "--controls", "hold")

    def test_the_hero_walks(self):
        game = self.step(".", "--rules", "field.ini")
        column, row = self.hero(game)
        self.advance(game, LEFT + "." * 80, 81)
        self.assertAlmostEqual(self.hero(game)[0], column - 10, delta=1)
        self.assertEqual(self.hero(game)[1], row)

    def test_a_swing_knocks_an_enemy_back(self):
        self.write("post.ini", self.read("field.ini").replace("[animation swing]", """
            [actor post]
            glyph = Q
            move = stand
            radius = 9
            weight = 1
            idle = still
            [group post]
            spawn = post
            x = 178
            y = 68
            [animation swing]
            cut = 1
            knockback = 30"""))
        game = self.step("." * 30, "--rules", "post.ini")
        before = find(game.lines(), "Q")
        self.advance(game, " " + "." * 90, 120)
        self.assertGreaterEqual(find(game.lines(), "Q")[0], before[0] + 3)

    def test_no_key_of_a_flood_is_dropped(self):
        game = self.step("d.a." * 3000, "--rules", "field.ini")
        self.assert_shows(game, "1 right\n1 left\n" * 3000, "--rules", "field.ini")

    def test_ctrl_c_does_not_overtake_the_keys_before_it(self):
        game = self.step(".", "--record", "a.rec")
        game.send("." * 14 + CTRL_C)
        self.assertEqual(game.wait_for_exit(), -2)
        self.assertIn('"ticks":15,', self.run_plainly("replay", "--verify", "a.rec").stdout)

    def test_a_pause_stops_the_ticks(self):
        game = self.step("...")
        game.send("p..")
        game.wait_for("Paused")
        self.advance(game, "p.", 4)

    def test_the_lit_look_shows_what_sim_prints(self):
        arguments = ("--look", "lit", "--glyphs", "blocks", "--wave", "5", "--colliders")
        self.assert_shows(self.step("d" + "." * 200, *arguments), "200 right\n", *arguments)

    def test_every_frame_has_its_tick_whole_among_the_bytes(self):
        for look in "plain", "lit":
            game = self.step(".", "--look", look)
            self.assertIn(b"tick 0", game.output())
            for tick in range(2, 23):
                seen = len(game.output())
                self.advance(game, ".", tick)
                self.assertIn(b"tick %d" % tick, game.output()[seen:])

    def test_a_game_that_ends_says_so_before_the_tick(self):
        arguments = ("--rules", "ambush.ini")
        ending = json.loads(self.run_plainly("sim", "--seed", "7", *arguments).stdout)
        game = self.step("." * (ending["ticks"] + 9), *arguments, ticks=ending["ticks"])
        self.assertRegex(game.lines()[-1], r"\blost +tick \d+$")
        self.assertIn(b"lost", game.output())
        self.assert_shows(game, "9999 none\n", *arguments)

    def test_exit_leaves_when_the_game_the_script_or_the_recording_ends(self):
        self.write("script", "5 up\n0 none\n")
        for arguments, keys in (
                ("play --step --rules ambush.ini", "." * 2000), ("play --input script", ""),
                ("play --step --input script --record a.rec", "....."), ("replay a.rec", ""),
                ("replay --step a.rec", ".....")):
            game = self.start(*arguments.split(), "--exit")
            if keys:
                game.wait_for("tick 0")
                game.send(keys)
            self.assertEqual(game.wait_for_exit(), 0, arguments)
        self.assertIn('"ticks":5,', self.run_plainly("replay", "--verify", "a.rec").stdout)

    def test_a_replay_steps_on_and_back_through_its_snapshots(self):
        # The large battle has room for two snapshots, and takes four.
        for scale, ticks, moves in (
                ("1", "320", (("..." + RIGHT, 303), (",", 302), (LEFT, 2))),
                ("10", "60", ((RIGHT, 60), (",", 59)))):
            self.run_plainly("sim", "--rules", "battle", "--scale", scale, "--ticks", ticks,
                             "--record", "a.rec")
            game = self.start("replay", "--step", "a.rec")
            game.wait_for("tick 0")
            self.advance(game, *moves[0])
            for keys, tick in moves[1:]:
                self.advance(game, keys, tick)
                printed = self.run_plainly("replay", "a.rec", "--ticks", str(tick), "--screen", "80x24")
                self.assertEqual(game.lines()[:-1], printed.stdout.splitlines()[:-1])

    def test_a_replay_keeps_its_cue_when_it_steps_back(self):
        states = self.run_plainly("sim", "--seed", "7", "--rules", "journey", "--ticks", "900",
                                  "--states", "--record", "a.rec").stdout.splitlines()
        lit = [json.loads(state)["cue"] for state in states]
        last = lit.index(False, lit.index(True)) - 1
        game = self.start("replay", "--step", "a.rec")
        game.wait_for("tick 0")
        self.advance(game, "." * (last + 1), last + 1)
        self.advance(game, ",", last)
        self.assertIn("PARRY", game.line(0))
        printed = self.run_plainly("replay", "a.rec", "--ticks", str(last), "--screen", "80x24")
        self.assertEqual(game.lines()[:-1], printed.stdout.splitlines()[:-1])

    def test_the_title_menu_steps_and_writes_nothing(self):
        before = os.listdir(self.home)
        game = self.start("--step")
        game.wait_for("tick 0")
        self.advance(game, "...", 3)
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(os.listdir(self.home), before)

    def test_reads_no_settings_and_asks_the_terminal_nothing(self):
        self.write(self.settings, "nonsense\n")
        game = self.step("..")
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertNotRegex(game.output(), rb"\x1b\[(5n|c|\?u)")
        self.assert_restored(game)


main()
