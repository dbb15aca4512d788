"""The lit look: its depth of colour, what reaches the screen, and what a slow link takes away."""

import re
import subprocess
import unicodedata

import pyte

from case import KIRIMAI, Case, helper, main
from emulator import FRAME_END, Responder

DIRECT, INDEXED = b"48;2;", b"48;5;"
KEEPS_THE_COLOUR = {b"$qm": b"\x1bP1$r0;48:2::1:2:3m\x1b\\"}


def frames(game):
    return re.findall(rb"(?s)\x1b\[\?2026h(.*?)\x1b\[\?2026l", game.output())


def depth(game):
    """How the latest background was sent."""
    found = re.findall(rb"48;[25];", b"".join(frames(game)))
    return found[-1] if found else None


def is_lit(game):
    return all(cell.bg != "default" for cell in game.cells())


def seen(cell):
    return (cell.data, cell.bg) if cell.data == " " else (cell.data, cell.fg, cell.bg, cell.bold)


class Depth(Case):
    def test_lit_is_the_default_with_256_colours_only(self):
        self.assertTrue(is_lit(self.play()))
        self.assertIsNone(depth(self.play("--look", "plain")))
        for env in ({"TERM": "xterm"}, {"NO_COLOR": "1"}):
            self.assertIsNone(depth(self.play("--look", "lit", env=env)))

    def test_24_bits_go_by_colorterm_and_the_setting(self):
        told = {"COLORTERM": "truecolor"}
        self.assertEqual(depth(self.play()), INDEXED)
        self.assertEqual(depth(self.play(env=told)), DIRECT)
        self.assertEqual(depth(self.play("--truecolor", "always")), DIRECT)
        self.assertEqual(depth(self.play("--truecolor", "never", env=told)), INDEXED)
        self.assertEqual(depth(self.play("--max-rate", "0", env=dict(told, STY="1.x"))), INDEXED)

    def test_a_terminal_that_says_so_gets_24_bits(self):
        for replies in (KEEPS_THE_COLOUR, {b"+q5463": b"\x1bP1+r5463\x1b\\"}):
            game = self.play(responder=Responder(strings=replies))
            game.wait_until(lambda: DIRECT in b"".join(frames(game)))
            self.assertNotIn("Paused", game.text())

    def test_a_terminal_that_prints_the_query_is_drawn_over(self):
        game = self.play(responder=Responder(strings=None))
        game.wait_until(lambda: b"$qm" in game.output())
        game.wait_for_frames(2)
        self.assertNotRegex(game.text(), "qm|q5")
        self.assertEqual(depth(game), INDEXED)

    def test_with_eight_colours_no_letter_is_lost_on_white_or_has_the_heros_colour(self):
        for colour, wanted in (("yellow", ("brown", "black", False)),
                               ("blue", ("default", "default", True))):
            self.write("dyed.ini", f"[game]\nbase = ambush.ini\n[actor wolf]\ncolour = {colour}\n")
            game = self.play("--step", rules="dyed.ini", env={"TERM": "xterm"})
            self.assertEqual([(c.fg, c.bg, c.bold) for c in game.cells()[80:-80] if c.data == "W"],
                             [wanted])


class StrictScreen(pyte.Screen):
    def cursor_back(self, count=None):
        if self.cursor.x == self.columns:
            raise AssertionError("after the last column, a move left ends elsewhere in kitty than in xterm")
        super().cursor_back(count)


class Picture(Case):
    def assert_paints(self, depth_bits, count, window=(60, 20), name="xterm-256color"):
        result = subprocess.run([helper("paint"), *map(str, (depth_bits, count, *window))],
                                env=dict(self.env, TERM=name), check=True, capture_output=True)
        screen = StrictScreen(*window)
        pyte.ByteStream(screen).feed(result.stdout)
        colour = "{:06x}".format if depth_bits == 24 else pyte.graphics.FG_BG_256.__getitem__
        for place, line in enumerate(result.stderr.splitlines()):
            glyph, accent, foreground, background, bold = map(int, line.split())
            text = unicodedata.normalize("NFC", chr(glyph) + chr(accent)).rstrip("\0")
            wanted = pyte.screens.Char(text, colour(foreground), colour(background), bool(bold))
            if glyph:
                self.assertEqual(seen(screen.buffer[place // 60][place % 60]), seen(wanted), place)
        beyond = {seen(screen.buffer[y][x]) for y in range(window[1]) for x in range(window[0])
                  if x >= 60 or y >= 20}
        self.assertLessEqual(beyond, {(" ", "default")})
        return result.stdout

    def test_random_frames_arrive_as_they_were_drawn(self):
        self.assert_paints(256, 40)
        self.assert_paints(24, 30, name="tmux-256color")
        self.assert_paints(256, 40, window=(70, 30))

    def test_colour_pairs_are_reused_without_a_repaint_or_a_wrong_cell(self):
        sent = self.assert_paints(24, 300)
        self.assertGreater(len(set(re.findall(rb"48;2;[0-9;]+", sent))), 8192)
        self.assertEqual(sent.count(b"\x1b[2J"), 1)

    def test_updates_add_up_to_the_frame_that_sim_prints(self):
        for truecolor, glyphs, name, rules in (("never", "ascii", "xterm-256color", "arena"),
                                               ("always", "blocks", "xterm-256color", "battle"),
                                               ("always", "ascii", "tmux-256color", "arena")):
            options = ["--rules", rules, "--seed", "1", "--bot", "skilled", "--look", "lit",
                       "--color", "always", "--truecolor", truecolor, "--glyphs", glyphs]
            game = self.start("play", "--step", *options, env={"TERM": name})
            for tick in range(0, 301, 25):
                game.wait_until(lambda: b"tick %d\x1b" % tick in game.output())
                game.send("." * 25 * (tick < 300))
            game.wait_for("tick 300")
            printed = subprocess.run([KIRIMAI, "sim", *options, "--ticks", "300", "--screen", "80x24"],
                                     env=self.env, check=True, capture_output=True).stdout
            screen = pyte.Screen(80, 30)
            pyte.ByteStream(screen).feed(printed.replace(b"\n", b"\r\n"))
            self.assertEqual([seen(cell) for cell in game.cells()[:23 * 80]],
                             [seen(screen.buffer[y][x]) for y in range(23) for x in range(80)])

    def test_each_stepped_frame_has_its_tick_whole_and_no_other(self):
        for name in ("xterm-256color", "tmux-256color", "vt100"):
            game = self.start("play", "--step", env={"TERM": name})
            for tick in range(12):
                game.wait_until(lambda: game.lines()[-1].rstrip().endswith(f" tick {tick}"))
                game.send(".")
            ticks = [re.findall(rb"tick (\d+)", frame) for frame in frames(game)]
            self.assertEqual(ticks[:12], [[b"%d" % tick] for tick in range(12)])


class Adapting(Case):
    def test_a_slow_link_loses_24_bits_and_then_the_lit_look(self):
        game = self.play("--bot", "skilled", rules="battle", env={"COLORTERM": "truecolor"},
                         responder=Responder(bytes_a_second=20000))
        self.assertIn(DIRECT, game.output().split(FRAME_END)[0])
        game.wait_until(lambda: game.cells()[0].bg == "default")
        self.assertNotIn(DIRECT, frames(game)[-1])

    def test_a_low_cap_starts_plain_unless_lit_is_chosen(self):
        self.assertIsNone(depth(self.play("--max-rate", "6000")))
        self.assertEqual(depth(self.play("--max-rate", "12000", "--look", "lit")), INDEXED)


main()
