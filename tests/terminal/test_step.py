"""`play --step`, where nothing depends on the clock."""

from case import CTRL_C, DOWN, LEFT, Case, find, kitty, main, press, release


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

    def test_reads_no_settings_and_asks_the_terminal_nothing(self):
        self.write(self.settings, "nonsense\n")
        game = self.step("..")
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertNotRegex(game.output(), rb"\x1b\[(5n|c|\?u)")
        self.assert_restored(game)


main()
