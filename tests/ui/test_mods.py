"""Mods from the menus, what a modded game leaves behind, and practice that reads its rules again."""

import json
import os
import time

from case import ENTER, ESCAPE, main
from emulator import Responder, until
from menus import MenuCase, choose, choose_game, click, witch

RULES = ".config/kirimai/rules/"
IMP = "[game]\nbase = arena\n[actor imp]\nlike = chaser\nspeed = 0\nhealth = 9\nboss = yes\ntitle = {}\n"
# The hero falls in about a second, on any seed, since no stage gives cover.
PIT = f"""[game]
base = arena
{witch()}
stages = none
"""


class Mods(MenuCase):
    def setUp(self):
        super().setUp()
        self.write(RULES + "imp.ini", IMP.format("Old Imp"))
        self.write(RULES + "pit.ini", PIT)
        self.write(RULES + "tough.ini", "[actor hero]\nhealth = 50\n")

    def tick(self, game, name, place):
        choose(game, f"[ ] {name}")
        game.wait_for(f"[{place}] {name}")

    def test_chosen_mods_have_a_table_and_a_line_of_their_own_and_earn_nothing(self):
        game = self.start(size=(60, 20))
        choose_game(game, "Combine")
        game.wait_for("< journey >")
        self.tick(game, "tough", 1)
        self.tick(game, "pit", 2)
        game.wait_for("pit.ini:4: warning")
        self.assertIn("tough.ini:2", game.text())
        choose(game, "Play")
        game.wait_for("Choose your weapon")
        game.wait_for("Nito")
        game.send(ENTER)
        (score,) = until(self.scores)
        self.assertEqual((score["mods"], score["edited"]), (["tough", "pit"], True))
        self.assertRegex(score["table"], r"^journey\+tough\+pit \(edited, ....\), normal$")
        game.wait_for("REPLAY")
        game.send("q")
        game.wait_for_exit()
        self.assertIn(b"kirimai play --rules journey --mod tough --mod pit --seed ", game.output())
        self.assertEqual(json.loads(self.run_plainly("profile", "--json").stdout)["runs"], 0)

    def test_a_guest_opens_co_op_with_the_mouse_and_sees_no_path(self):
        self.write(RULES + "broken.ini", "[actor hero]\nsped = 1\n")
        game = self.start("--guest", "ann", "--controls", "mouse")
        for text in "Together", "Mods", "broken":
            click(game, text)
        game.wait_for("cannot be played with this game")
        for text, then in ("[1] broken", "[ ] broken"), ("[ ] tough", "[1] tough"), ("[ ] pit", "[2] pit"):
            click(game, text)
            game.wait_for(then)
        game.wait_for("pit.ini:4: warning")
        click(game, "Done")
        game.wait_for("journey with mods")
        click(game, "co-op")
        game.wait_for("Choose the difficulty")
        game.send(ENTER)
        self.assertEqual(until(self.games)[0]["rules"], "journey+tough+pit")
        self.assertNotIn(b".config", game.output())

    def test_a_run_goes_on_without_its_mods_files(self):
        self.write("far/tough.ini", self.read(RULES + "tough.ini"))
        game = self.start("play", "--guest", "ann", "--mod", "far/tough.ini", "--mod", "imp")
        game.wait_for("p pause")
        self.wait_for_ticks(1)
        game.send("pq")
        game.wait_for_exit()
        os.remove(os.path.join(self.home, "far/tough.ini"))
        os.remove(os.path.join(self.home, RULES, "imp.ini"))
        game = self.start("--guest", "ann")
        game.wait_for("> Continue")
        self.assertIn("arena+tough.ini+imp", game.text())
        game.send(ENTER)
        game.wait_for("Your run goes on")

    def practise_imp(self, **options):
        game = self.start("play", "--mod", "imp", **options)
        game.wait_for("p pause")
        game.send("p")
        choose(game, "Practise")
        game.wait_for("> enemy imp")
        game.send(ENTER)
        game.wait_for("Old Imp")
        return game

    def test_a_slow_reading_is_no_stall_and_an_r_that_is_mashed_meanwhile_asks_for_no_other(self):
        game = self.practise_imp(responder=Responder(delay=0.05))
        path = os.path.join(self.home, RULES, "imp.ini")
        os.remove(path)
        os.mkfifo(path)
        game.send("r")
        with open(path, "w", encoding="utf-8") as pipe:  # It opens when the game begins to read.
            game.send("rxr" * 5)
            time.sleep(1)  # twice as long as a stall
            pipe.write(IMP.format("New Imp"))
            self.write("next.ini", IMP.format("Third Imp"))
            os.replace(os.path.join(self.home, "next.ini"), path)
        game.wait_for("New Imp")
        self.assert_walks(game, "a", (-1, 0))
        game.send("p")
        game.wait_for("In the fight, r reads the rules again.")
        self.assertIn("New Imp", game.text())

    def test_practice_reads_the_rules_again_and_survives_a_mistake(self):
        game = self.practise_imp(size=(60, 20))
        for text, mistake in (IMP.format("Bad Imp") + "sped = 1\n", "imp.ini:9:"), ("", "no [actor imp]"):
            self.write(RULES + "imp.ini", text)
            game.send("r")
            game.wait_for("The old rules play on")
            self.assertIn(mistake, game.text())
            game.send(ESCAPE)
            game.wait_until(lambda: "old rules" not in game.text() and "Old Imp" in game.text())
        # Another actor now has its place.
        self.write(RULES + "imp.ini", "[actor elf]\nlike = chaser\n" + IMP.format("New Imp"))
        game.send("r")
        game.wait_for("New Imp")


if __name__ == "__main__":
    main()
