"""Every kind and size of terminal."""

import random
import re

from case import RIGHT, Case, main
from emulator import until


def colours(game):
    return {cell.fg for cell in game.cells()} - {"default"}


class Terminals(Case):
    def test_each_terminal_type_plays(self):
        names = ("vt100", "linux", "screen", "tmux-256color", "xterm-unheard-of", "", None)
        for name in names:
            game = self.play(env={"TERM": name})
            self.assertEqual(bool(colours(game)), name != "vt100", name)
            self.assert_walks(game, RIGHT, (1, 0))
            game.send("pq")
            self.assertEqual(game.wait_for_exit(), 0)
            self.assertEqual(game.modes(), game.first_modes)
            self.assertNotIn(b"$<", game.output())

    def test_a_dumb_terminal_is_refused_in_plain_text(self):
        game = self.start("play", env={"TERM": "dumb"})
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertRegex(game.output(), rb'\Akirimai: [^\x1b]*"dumb"[^\x1b]*TERM[^\x1b]*\Z')

    def test_the_c_locale_gets_ascii_even_for_blocks(self):
        game = self.play("--glyphs", "blocks", env={"LC_ALL": "C"})
        self.assertTrue(game.output().isascii())
        self.assertNotRegex(game.output(), rb"\x1b\[\d+b")

    def test_a_utf8_locale_that_the_server_lacks_still_gets_blocks(self):
        for name in ("xx_XX.UTF-8", "xx_XX.utf-8", "xx_XX.UTF8@euro", "UTF-8"):
            game = self.play("--glyphs", "blocks", env={"LC_ALL": name})
            self.assertRegex(game.text(), "[\u2580-\u259f]")

    def test_text_follows_the_locale_and_wide_characters_take_two_cells(self):
        game = self.start("doctor", "--glyphs", "ascii", env={"LC_ALL": "de_XX.utf-8"})
        game.wait_for("Keys")
        for key in "ë山x":
            game.send(key)
            game.wait_until(lambda: re.search(f"press +{key} .* ms", game.text()))
        self.assertIn("press   山", game.text())
        self.assertEqual(game.text().count("山"), 1)

    def test_a_guest_is_drawn_at_most_240_by_70(self):
        game = self.start("play", "--guest", "ann", size=(300, 90))
        game.wait_for("pause")
        self.assertIn("pause", game.lines()[69])
        self.assertFalse([index for index, cell in enumerate(game.cells())
                          if (index % 300 >= 240 or index // 300 >= 70)
                          and (cell.data, cell.bg) != (" ", "default")])

    def test_a_guests_memory_does_not_grow_with_the_window_beyond_that(self):
        def peak(name, **options):
            game = self.start("play", "--guest", name, **options)
            until(lambda: game.frames() > 2)
            with open(f"/proc/{game.process.pid}/status", encoding="utf-8") as status:
                return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1])

        most = 1.2 * peak("ann", size=(241, 71))
        self.assertLess(peak("bob", size=(1000, 1000)), most)
        self.assertLess(peak("cat", size=(0, 0), env={"COLUMNS": "1000", "LINES": "1000"}), most)

    def test_no_color_is_honoured_unless_overruled(self):
        self.assertFalse(colours(self.play(env={"NO_COLOR": "1"})))
        self.assertFalse(colours(self.play("--color", "never")))
        self.assertTrue(colours(self.play("--color", "always", env={"NO_COLOR": "1"})))
        self.assertTrue(colours(self.play(env={"NO_COLOR": ""})))

    def test_the_size_is_the_terminals_then_the_environments_then_80_by_24(self):
        exported = {"COLUMNS": "70", "LINES": "22"}
        self.start("doctor", size=(90, 30), env=exported).wait_for("90 x 30")
        self.start("doctor", size=(0, 0), env=exported).wait_for("70 x 22")
        self.start("doctor", size=(0, 0)).wait_for("80 x 24")

    def test_too_small_pauses_and_a_storm_of_resizes_does_no_harm(self):
        game = self.play()
        dice = random.Random(1)
        for size in [(1, 1), (300, 90)] + [(dice.randint(1, 130), dice.randint(1, 50))
                                           for _ in range(200)]:
            game.resize(*size)
        game.resize(1, 1)
        game.resize(40, 10)
        game.wait_for("too small")
        game.resize(100, 30)
        game.wait_for("The window was too small.")
        self.assert_walks(game, "pd", (1, 0))

    def test_a_window_that_was_too_small_between_two_ticks_pauses_too(self):
        self.write(self.settings, "[game]\nspeed = 50\n")  # for longer ticks
        game = self.play()
        for _ in range(10):
            seen = len(game.output())
            game.resize(40, 10)
            until(lambda: b"small" in game.output()[seen:])
            game.resize(80, 24)
            game.wait_for("The window was too small.")
            game.send("p")
            game.wait_for_no("Paused")

    def test_a_huge_terminal_gets_its_whole_frame(self):
        game = self.start("play", "--step", size=(500, 150))
        game.wait_until(lambda: game.lines()[-1].rstrip().endswith("tick 0"))


main()
