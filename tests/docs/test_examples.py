"""The worked examples in docs/ do what they say."""

import glob
import json
import os
import re
import shlex
import shutil
import subprocess

from case import KIRIMAI, Case, main, need

SOURCE = os.path.abspath(os.environ["srcdir"])


def block(page, language, nth=0):
    """A fenced block of that language."""
    with open(f"{SOURCE}/docs/{page}", encoding="utf-8") as file:
        return re.findall(rf"^```{language}\n(.*?)^```", file.read(), re.M | re.S)[nth]


def example_with(words: str) -> int:
    """The place of the first rules in the modding guide that have those words."""
    return next(nth for nth in range(99) if words in block("modding.md", "ini", nth))


class Examples(Case):
    def test_the_hydra_shoots_blocks_and_splits(self):
        rules = block("modding.md", "ini")
        self.assertLess(len(rules.splitlines()), 15)
        self.write("hydra.ini", rules)
        states = self.run_plainly("sim", "--rules", "hydra.ini", "--bot", "skilled", "--states",
                                  "--ticks", "3000").stdout.splitlines()
        seen = [entity for line in states for entity in json.loads(line)["entities"]]
        first = {entity["kind"]: entity["id"] for entity in reversed(seen)}
        self.assertTrue(first["hydra"] < first["shot"] < first["archer"])
        self.assertTrue(all(entity["shield"] > 2 for entity in seen if entity["kind"] == "hydra"))

    def states_of(self, nth, *options):
        self.write("my.ini", block("modding.md", "ini", nth))
        self.assertEqual(self.run_plainly("check", "my.ini").stderr, "")
        lines = self.run_plainly("sim", "--rules", "my.ini", "--bot", "masher", "--states",
                                 "--ticks", "600", *options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def test_frost_chills_those_who_are_cut(self):
        def statuses(*options):
            return {status for state in self.states_of(example_with("frost"), *options)
                    for entity in state["entities"] for status in entity.get("statuses", [])}

        self.assertIn("chilled", statuses("--upgrade", "frost"))
        self.assertNotIn("chilled", statuses())

    def test_the_moat_is_the_first_room_and_has_its_barrel(self):
        first = self.states_of(example_with("moat"))[0]
        self.assertEqual(first["stages"], ["moat"])
        self.assertEqual([entity["type"] for entity in first["entities"]], ["fighter", "prop"])

    def test_the_hounds_join_the_first_room(self):
        states = self.states_of(example_with("+2 hound"), "--weapon", "long katana",
                                "--bot", "skilled", "--ticks", "1500")
        self.assertIn("hound", {entity["kind"] for state in states for entity in state["entities"]})

    def test_the_bog_slows_without_harm(self):
        heroes = [state["entities"][0] for state in self.states_of(example_with("bogged"))]
        bogged = next(hero for hero in heroes if "bogged" in hero.get("statuses", []))
        self.assertEqual(bogged["health"], heroes[0]["health"])

    def test_each_line_of_the_voice_can_be_told(self):
        nth = example_with("turnip")
        self.write("my.ini", block("modding.md", "ini", nth))
        result = self.run_plainly("check", "my.ini")
        self.assertEqual((result.stdout, result.stderr), ("my.ini: ok\n", ""))

    def test_the_crab_is_drawn(self):
        self.write("my.ini", block("modding.md", "ini", example_with("crab")))
        self.assertEqual(self.run_plainly("check", "my.ini").stderr, "")
        screen = self.run_plainly("sim", "--rules", "my.ini", "--seed", "1", "--ticks", "230",
                                  "--screen", "80x24", "--look", "lit", "--color", "never").stdout
        self.assertIn("V o o V", screen)

    def test_the_second_vigour_takes_the_place_of_the_first(self):
        nth = example_with("[upgrade vigour]")
        bare = self.states_of(nth)[0]
        state = self.states_of(nth, "--upgrade", "vigour", "--upgrade", "vigour_2")[0]
        self.assertEqual(state["upgrades"], ["vigour_2"])
        self.assertEqual(state["entities"][0]["health"], bare["entities"][0]["health"] + 6)

    def test_the_kennels_are_a_room_with_a_squad(self):
        nth = example_with("kennels")
        states = self.states_of(nth, "--set", "wave 2.rooms=kennels", "--wave", "2")
        self.assertEqual(states[0]["rooms"], ["hunt"])
        self.assertEqual({entity["kind"] for state in states for entity in state["entities"]
                          if entity["type"] == "fighter"}, {"hero", "hound", "drummer"})

    def test_the_new_component_builds_works_and_changes_no_stored_game(self):
        shutil.copytree(f"{SOURCE}/src", f"{self.home}/src")
        subprocess.run(["chmod", "-R", "u+w", self.home], check=True)
        subprocess.run([need("patch"), "-p1", "--batch"], input=block("modding.md", "diff"),
                       text=True, cwd=self.home, check=True)
        folders = "base ecs input settings game store/fs store/recording store/rules store/text".split()
        sources = [path for folder in folders
                   for path in glob.glob(f"{self.home}/src/{folder}/**/*.c", recursive=True)]
        subprocess.run([*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Isrc", "-o", "wounded",
                        "-D_GNU_SOURCE", '-DPKGDATADIR=""', '-DPACKAGE_VERSION=""',
                        f"{SOURCE}/tests/docs/wounded.c",
                        *glob.glob(f"{os.path.dirname(KIRIMAI)}/generated/*.c"), *sources, "-lm"],
                       cwd=self.home, check=True)
        for key, damage in ("", "2"), ("fury = 2", "4"):
            self.write("my.ini", "[game]\nbase = arena\n[group one]\nspawn = archer\nx = 205\n"
                                 f"y = 90\n[actor hero]\n{key}\n")
            said = subprocess.check_output(
                ["./wounded", "my.ini", f"{SOURCE}/tests/fixtures/chances.rec"],
                cwd=self.home, text=True)
            self.assertEqual(said.strip(), damage)


main()
