"""The question about glyphs that a first start asks."""

import os
import shutil

from case import DOWN, ENTER, ESCAPE, HERE, main
from emulator import Responder
from menus import MOVE, MenuCase, click, report

QUESTION = "Which looks best?"
NARROW = (5, 3)


def is_sextant(character):
    return 0x1FB00 <= ord(character) <= 0x1FB3B


class FirstStart(MenuCase):
    def begin(self, *arguments, columns=NARROW, delay=0.0, **options):
        return self.start(*arguments, responder=Responder(cursor_columns=columns, delay=delay), **options)

    def assert_not_asked(self, game):
        game.wait_for("? keys")
        self.assertNotIn(QUESTION.encode(), game.output())
        self.assertNotIn(b"\x1b[6n", game.output())

    def test_it_shows_each_set_and_saves_the_answer_once(self):
        for player, keys, answer in ("a", ENTER, "ascii"), ("b", DOWN + ESCAPE, "ascii"), ("c", DOWN + ENTER, "blocks"):
            game = self.begin("--player", player, size=(60, 20))
            game.wait_for(QUESTION)
            thirds = ["".join(line[left:left + 20] for line in game.lines()[:11]) for left in (0, 20, 40)]
            self.assertEqual([("@" in third, third.isascii(), any(map(is_sextant, third))) for third in thirds],
                             [(True, True, False), (True, False, False), (True, False, True)])
            game.send(keys)
            game.wait_for("> Dojo")
            self.assertIn(f"glyphs = {answer}", self.read(f".config/kirimai/players/{player}/settings.ini"))
            self.assert_not_asked(self.begin("--player", player))

    def test_a_set_that_is_drawn_too_wide_is_not_offered(self):
        game = self.begin(columns=(5, 5))
        game.wait_for(QUESTION)
        self.assertIn("blocks", game.text())
        self.assertNotIn("sextants", game.text())
        game = self.begin(columns=(8, 3))
        game.wait_for("> Dojo")
        game.wait_for_frames(25)
        self.assertNotIn(QUESTION.encode(), game.output())
        self.assertTrue(game.text().isascii())

    def test_the_plain_look_offers_no_sextants_since_it_draws_none(self):
        game = self.begin("--look", "plain")
        game.wait_for(QUESTION)
        self.assertIn("blocks", game.text())
        self.assertNotIn("sextants", game.text())

    def test_a_mouse_that_moves_does_not_put_the_question_off_and_can_answer_it(self):
        game = self.begin("--controls", "mouse", delay=0.3)
        game.wait_until(game.frames)
        game.send(report(MOVE, (70, 2)))
        game.wait_for(QUESTION)
        click(game, "blocks")
        game.wait_for("> Dojo")
        self.assertIn("glyphs = blocks", self.read(".config/kirimai/settings.ini"))

    def test_a_late_answer_asks_only_one_who_has_pressed_no_key(self):
        idle, busy = self.begin("--player", "a", delay=0.3), self.begin("--player", "b", delay=60)
        busy.wait_until(busy.frames)
        busy.send(DOWN)
        busy.responder.delay = 0.3
        busy.owed[:] = [(0, answer) for _, answer in busy.owed]
        idle.wait_for(QUESTION)
        busy.wait_until(lambda: not busy.responder.cursor_columns)
        busy.wait_for_frames(30)
        self.assertIn("> Journey", busy.text())

    def test_a_terminal_that_answers_nothing_is_sent_no_sample(self):
        game = self.start()
        self.assert_not_asked(game)
        self.assertTrue(game.output().isascii())

    def test_nobody_is_asked_who_has_chosen_or_has_played_or_cannot_choose(self):
        self.write(".config/kirimai/players/set/settings.ini", "[game]\nglyphs = ascii\n")
        self.write(".local/state/kirimai/players/old/profile", "kirimai profile 1\nmet arena chaser\n")
        shutil.copy(os.path.join(HERE, "../fixtures/home-scores"), self.home + "/.local/state/kirimai/scores")
        for arguments in ["--glyphs", "ascii", "--player", "x"], ["--step"], ["--player", "set"], ["--player", "old"], []:
            self.assert_not_asked(self.begin(*arguments))
        self.assert_not_asked(self.begin("--player", "x", env={"LC_ALL": "C"}))
        game = self.begin("play", "--rules", "ambush.ini", "--player", "x")
        game.wait_for("Enter again")
        game.send(ESCAPE)
        self.assert_not_asked(game)


main()
