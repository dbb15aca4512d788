"""The codex, and the list of Practice, which is the same screen."""

import re

from case import DOWN, ENTER, LEFT, RIGHT, UP, main
from menus import MOVE, WHEEL_DOWN, MenuCase, choose, chosen, click, go_to, place_of, report

STATE = ".local/state/kirimai"
SMALLEST = (60, 20)
PROFILE = """kirimai profile 1
dojo done
met journey chaser
met journey spearman
met journey boar king
met journey nobody
met arena charger
met classic enemy
seen journey serrated_edge
heard journey the note
"""
RUN = ("run ended=2026-12-25T09:30:00Z rules=journey tuning=1 difficulty=normal weapon=katana seed=7 seats=1 "
       "speed=100 outcome=lost wave=5 ticks=9000 score=1200 killer={} enemies={} id={:016x}\n")
HISTORY = ("kirimai history 1\n" + RUN.format("chaser", "chaser 2/1/0/9, spearman 5/0/6/1", 1) +
           RUN.format("spearman", "spearman 2/1/3/4", 2))


def page(game):
    """The words to the right of the list, as one line."""
    return " ".join(" ".join(line[24:-1] for line in game.lines()[1:18]).split())


class Codex(MenuCase):
    def setUp(self):
        super().setUp()
        self.write(STATE + "/profile", PROFILE)
        self.write(STATE + "/history", HISTORY)

    def open(self, *arguments):
        game = self.start(*arguments, size=SMALLEST)
        choose(game, "Profile")
        choose(game, "Codex")
        game.wait_for("Codex: journey")
        return game

    def test_it_counts_what_is_met_and_gives_the_record_of_all_runs(self):
        game = self.open()
        self.assertRegex(game.line(0), r"\[Enemies 2/\d\d\]- Bosses 1/\d\d - Upgrades 1/\d\d - Story 1/\d")
        game.send("\x1b[F")
        game.wait_for("Not yet met")
        self.assertNotIn("Enter", game.text())
        game.send(ENTER + "\x1b[H" + DOWN * 2)
        game.wait_for("It can first come in room 2.")
        game.send(UP)
        game.wait_for("parry this")
        self.assertIn("Answer: Its point follows you and outreaches you, so parry at the cue and strike back. "
                      "Blows: Parry, or block. Record: 2 runs, 7 kills, 1 death, 9 parries, "
                      "5 damage taken. You lost last time.", page(game))
        column, row = place_of(game, "> Spearman")
        self.assertEqual(game.cursor()[:2], (column, row))

    def test_the_arrows_turn_to_each_chapter_and_tab_to_another_game(self):
        game = self.open()
        game.send(RIGHT)
        game.wait_for("> The Boar King")
        game.send(RIGHT)
        game.wait_for("> Serrated edge")
        self.assertRegex(page(game), r"\d+% of cuts make enemies bleed for \d+ damage Family: Blood")
        game.send(LEFT * 3)
        game.wait_for("[Story 1/")
        self.assertIn("She left you the school, its leaks", page(game))
        game.send(ENTER)
        game.wait_for_no("Codex")
        game.wait_for("You had thought you were the only one.")
        game.wait_until(lambda: game.send("x") or "Codex" in game.text())
        game.send("\t")
        game.wait_for("Codex: arena")
        self.assertEqual(chosen(game), "Charger")
        self.assertNotIn("Story", game.line(0))
        game.send("\t")
        game.wait_for("Codex: journey")

    def test_the_mouse_alone_leafs_through_it_and_practises(self):
        game = self.open("--controls", "mouse")
        game.send(report(MOVE, place_of(game, "Spearman")))
        game.wait_for("Its point follows")
        game.send(report(WHEEL_DOWN))
        game.wait_for("Not yet met")
        click(game, "Upgrades 1/")
        game.wait_for("> Serrated edge")
        click(game, "Bosses 1/")
        game.wait_for("> The Boar King")
        click(game, "Enter practise")
        click(game, "Fight")
        click(game, "pause")
        click(game, "End practice")
        game.wait_for("> The Boar King")
        click(game, "Esc back")
        game.wait_for("Ranks")
        self.assertEqual(self.read(STATE + "/profile"), PROFILE)

    def test_practice_lists_only_those_met_and_of_every_game(self):
        game = self.start(size=SMALLEST)
        choose(game, "Training")
        choose(game, "Practice")
        game.wait_for("Enter practise")
        self.assertEqual(re.findall(r"(?m)^\| [> ] (\w.*?) {2,}\S \|", game.text()),
                         ["Chaser", "Spearman", "The Boar King", "Charger, arena"])
        go_to(game, "Charger")
        game.wait_for("at rest")
        self.assertNotIn("Blows", game.text())
        game.send(ENTER)
        self.hero(game)

    def test_a_file_that_hides_the_only_game_played_is_named_as_the_cause(self):
        self.write(STATE + "/profile", PROFILE.replace("met arena charger\n", ""))
        self.write(".config/kirimai/rules/journey.ini", self.read("ambush.ini"))
        game = self.start(size=SMALLEST)
        choose(game, "Profile")
        choose(game, "Codex")
        game.wait_for("A file in your")


main()
